"""A nonogram from an image."""

from functools import partial

from PIL.Image import Image

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Size
from pipeline.kinds.nonogram.mend import changes
from pipeline.kinds.nonogram.puzzle import Nonogram
from pipeline.kinds.nonogram.sketch import sketch_repair


def trace(
    image: Image, size: Size | None, inks: int, repair: Deadline | None
) -> tuple[Nonogram, str]:
    """The puzzle, and a sketch that shows any squares that were changed to make it solvable."""
    from pipeline.kinds.nonogram.pictures import FINE, traced
    from pipeline.kinds.nonogram.pictures.solvable import solvable

    tracing = partial(traced, image, size, inks, None)
    as_traced, puzzle = solvable(tracing, repair) if repair else (tracing(FINE).puzzle,) * 2
    original = as_traced.solution
    assert original
    sketch = sketch_repair(puzzle, original)
    if puzzle.solution != original:
        sketch += f"\nRepaired (++ filled, -- cleared): {changes(puzzle, original)}."
    return puzzle, sketch
