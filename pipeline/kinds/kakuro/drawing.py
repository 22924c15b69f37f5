"""A Kakuro on paper: grey blocks, with the sum across above a diagonal and the sum down below."""

from collections.abc import Iterator, Mapping, Sequence

from pipeline.core.figure import LegendEntry, box_of, shaded
from pipeline.core.puzzle import Square
from pipeline.core.shapes import Shape, Strokes, centred
from pipeline.core.style import Design, Style
from pipeline.kinds.kakuro.puzzle import ACROSS, WAYS, Kakuro, Run
from pipeline.kit.draw.glyphs import CORNER
from pipeline.kit.families.latin.drawing import DigitDrawing
from pipeline.kit.model.puzzle import moved

WITH_SUMS = 2.5  # the smallest square that holds two sums, in ems
SUM = 0.33  # the size of a sum, as a part of a square's side
TINT, SPARING_TINT = 0.36, 0.3  # darker than the shading of a hint


class KakuroDrawing(DigitDrawing[Kakuro]):
    def ems_for_clues(self, puzzle: Kakuro) -> float:
        return WITH_SUMS

    def ground(self, puzzle: Kakuro, side: float, style: Style) -> Iterator[Shape]:
        clues = puzzle.clues if side > WITH_SUMS * style.least - 0.01 else {}
        return _blocks(puzzle.blocks(), clues, side, style)

    def legend(self, puzzles: Sequence[Kakuro], design: Design) -> list[LegendEntry]:
        def entry(way: str) -> LegendEntry:
            run = Run(way, (moved(CORNER, "R" if way == ACROSS else "D"),))
            meaning = design.words(f"kakuro.legend.{way}")
            return LegendEntry(
                lambda side: list(_blocks([CORNER], {run: 7}, side, design.style)), meaning
            )

        return list(map(entry, WAYS))


def _blocks(
    blocks: Sequence[Square], clues: Mapping[Run, int | None], side: float, style: Style
) -> Iterator[Shape]:
    sums = {run: total for run, total in clues.items() if total is not None}
    yield shaded(blocks, side, SPARING_TINT if style.sparing else TINT)
    outlines = [box_of(square, side).corners for square in blocks]
    yield Strokes(outlines, style.hairline, style.quiet, closed=True)
    diagonals = [
        box_of(own, side).corners[::2] for own in sorted({run.clue_square for run in sums})
    ]
    yield Strokes(diagonals, style.hairline, style.quiet)
    for run, total in sums.items():
        (row, column), (right, down) = (
            run.clue_square,
            (0.72, 0.25) if run.way == ACROSS else (0.28, 0.75),
        )
        size = max(style.least, side * SUM)
        yield centred((column + right) * side, (row + down) * side, str(total), size, "given")
