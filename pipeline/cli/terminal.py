"""What the command says, and how it ends."""

import codecs
import errno
import io
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, TextIO

import typer

from pipeline.core.problems import Misuse, Problem, Refusal, unforeseen

if TYPE_CHECKING:
    from pipeline.jobs.proof import Made

# For a console that has no such characters.
STAND_INS = str.maketrans("─│║═█·–’┘┐└┌┤├┴┬┼", "-|H=#.-'+++++++++") | str.maketrans(
    {"宝": "T", "≥": ">=", "≤": "<="}
)
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class ProgressLine:
    """A line that rewrites itself on a terminal, and a line now and then in a log."""

    def __init__(self) -> None:
        self.last, self.showing = monotonic(), 0

    def __call__(self, job: str, done: int, total: int) -> None:
        live = sys.stderr.isatty()
        if monotonic() - self.last > (0.1 if live else 2):
            self.last = monotonic()
            text = f"{job}: {done:,} of {total:,}" if total > 1 else f"{job}..."
            self.clear()
            _write(sys.stderr, text if live else f"{text}\n")
            self.showing = len(text) if live else 0

    def clear(self) -> None:
        if self.showing:
            _write(sys.stderr, f"\r{' ' * self.showing}\r")
            self.showing = 0


progress = ProgressLine()


def make_safe() -> None:
    def stand_in(error: Any) -> tuple[str, int]:
        text = error.object[error.start : error.end].translate(STAND_INS)
        return text.encode("ascii", "backslashreplace").decode(), error.end

    codecs.register_error("stand-in", stand_in)
    sys.stdout = sys.stdout or _nowhere()  # Python gives None for a stream that is closed
    sys.stderr = sys.stderr or _nowhere()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")


def say(text: object = "", aside: bool = False) -> None:
    """Print plain text to standard output, or to standard error if `aside`."""
    progress.clear()
    safe = CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(text))
    _write(sys.stderr if aside else sys.stdout, f"{safe}\n")


def _write(stream: TextIO, text: str) -> None:
    """Write and flush, ignoring a closed pipe, as after `| head -1`."""
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EBADF, errno.EINVAL):  # the last is Windows's
            raise
        with _nowhere() as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def _nowhere() -> TextIO:
    return Path(os.devnull).open("w", encoding="utf-8")


def tell(problems: Iterable[Problem], aside: bool = False, most_alike: int | None = None) -> None:
    seen: Counter[str] = Counter()
    for problem in problems:
        seen[problem.code] += 1
        if problem.is_of_a_request:
            problem = replace(problem, where=f"--{problem.where.strip('_').replace('_', '-')}")
        if not most_alike or seen[problem.code] <= most_alike:
            say(str(problem).replace("\n", "\\n"), aside)
    for code, count in seen.items():
        if most_alike and count > most_alike:
            say(f"... and {count - most_alike} more like it. [{code}]", aside)


def announce(made: "Made", aside: bool = False) -> None:
    tell(made.warnings, aside=True, most_alike=20)
    for path, about in made.files.items():
        say(f"Wrote {path}: {about}.", aside)


def without_tracebacks(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except Refusal as error:
            tell(error.problems, aside=True)
            raise typer.Exit(2 if isinstance(error, Misuse) else 1) from None
        except KeyboardInterrupt:
            raise _stopped() from None
        except typer.Exit:
            raise
        except Exception as error:
            if isinstance(error.__context__, KeyboardInterrupt):  # wrapped by an import
                raise _stopped() from None
            if os.environ.get("PUZZLEBOOK_TRACEBACK"):
                raise
            tell([unforeseen(error)], aside=True)
            raise typer.Exit(1) from None
        finally:
            progress.clear()

    return run


def _stopped() -> typer.Exit:
    say("Stopped. Nothing is half-written: a save that had begun was finished.", aside=True)
    return typer.Exit(130)
