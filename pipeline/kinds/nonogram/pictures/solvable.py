"""Trace an image and repair it as little as possible, so that line logic can finish it."""

from collections.abc import Callable
from contextlib import suppress

from pipeline.core.deadline import Deadline, OutOfTime
from pipeline.kinds.nonogram.pictures import BOLD, FINE, SHADED, Outline, Tracing
from pipeline.kinds.nonogram.puzzle import Nonogram
from pipeline.kinds.nonogram.repair import repaired

SLIGHT_REPAIR = 130  # trials, which come to about one square in a hundred


def solvable(trace: Callable[[Outline], Tracing], deadline: Deadline) -> tuple[Nonogram, Nonogram]:
    """The picture before and after its repair. If a fine outline needs so much repair that it
    would look ragged, a heavier one is used."""
    tracing = trace(FINE)
    for outline in (SHADED, BOLD):
        if (heavier := trace(outline)).puzzle == tracing.puzzle:
            break
        with suppress(OutOfTime):
            return tracing.puzzle, repaired(*tracing, Deadline(rounds=SLIGHT_REPAIR))
        tracing = heavier
    return tracing.puzzle, repaired(*tracing, deadline)
