"""The sizes and grades that are worth offering: those that can be made, and that fit the page."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.jobs.generate import batches
from pipeline.judges import Report
from pipeline.kinds import KINDS

SAMPLES = 2  # of each size; it is offered if all of them fit
LARGEST_SAMPLE = 12  # squares on a side


def sizes_on_offer(kind: str, fits: Callable[[Report], bool]) -> dict[int, list[Grade]]:
    """The grades on offer for each side of a square grid, up to the largest that `fits`."""
    generator = KINDS[kind].generator
    sides = list(filter(generator.grades_at, generator.sizes.sides))
    fitting = bisect_left(sides, True, key=lambda side: not all(map(fits, _samples(kind, side))))
    return {side: generator.grades_at(side) for side in sides[:fitting]}


@cache
def _samples(kind: str, side: int) -> list[Report]:
    """Puzzles for testing a size's fit. Large ones are slow to make, so small ones are resized."""
    own, size = KINDS[kind], Size(side, side)
    if "list_" in own.generator.options:  # quick to make, and a list of words grows with its grid
        return batches.samples(kind, side, Grade.GENTLE, 1, seed=0)
    if side > LARGEST_SAMPLE and not own.generator.library:
        smaller = _samples(kind, LARGEST_SAMPLE)
        return [replace(r, puzzle=own.editor.resized(r.puzzle, size)) for r in smaller if r.puzzle]
    quickest = None if own.generator.library else Grade.GENTLE
    return batches.samples(kind, side, quickest, SAMPLES, seed=0)
