"""The time limit that the search and the reasoner share."""

import math
from time import monotonic, thread_time

TIMEOUT = 10.0


class OutOfTime(Exception):
    pass


class Deadline:
    """A limit in seconds or, where every run must end alike, in rounds of work.

    The seconds are the processor's, so that a busy machine gives the same verdict as an idle one.
    """

    def __init__(self, seconds: float = math.inf, rounds: float = math.inf) -> None:
        self.seconds = seconds
        self._end = thread_time() + seconds
        self._earliest = monotonic() + seconds  # this clock is far quicker to read
        self._rounds = rounds
        self._cancelled = False

    def cancel(self) -> None:
        """Make the next `check` raise `OutOfTime`. Any thread may call this."""
        self._cancelled = True

    def check(self) -> None:
        self._rounds -= 1
        if self._cancelled or self._rounds < 0:
            raise OutOfTime
        if monotonic() > self._earliest and thread_time() > self._end:
            raise OutOfTime
