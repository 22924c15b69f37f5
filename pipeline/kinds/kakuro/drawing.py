"""A Kakuro on paper: grey blocks, with the sum across above a diagonal and the sum down below."""

from collections.abc import Iterator, Mapping, Sequence

from pipeline.core.figure import Figure, LegendEntry, box_of, shaded
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Panel
from pipeline.core.shapes import BLACK, WHITE, Shape, Strokes, centred
from pipeline.core.style import Design, Style
from pipeline.kinds.kakuro.puzzle import ACROSS, WAYS, Kakuro, Run
from pipeline.kit.draw.drawing import Drawing
from pipeline.kit.draw.glyphs import CORNER
from pipeline.kit.families.latin.drawing import DigitDrawing
from pipeline.kit.model.puzzle import moved

WITH_SUMS = 2.5  # the smallest square that holds two sums, in ems
SUM = 0.33  # the size of a sum, as a part of a square's side
TINT, SPARING_TINT, TINT_IN_A_PANEL = 0.32, 0.27, 0.75


class KakuroDrawing(DigitDrawing[Kakuro]):
    def __init__(self, is_a_panel: bool = False) -> None:
        self._is_a_panel = is_a_panel

    def panel_figure(self, puzzle: Kakuro, panel: Panel, design: Design) -> Figure:
        """Its blocks are dark, so that nobody takes them for the shading."""
        return Drawing.panel_figure(KakuroDrawing(is_a_panel=True), puzzle, panel, design)

    def ems_for_clues(self, puzzle: Kakuro) -> float:
        return WITH_SUMS

    def ground(self, puzzle: Kakuro, side: float, style: Style) -> Iterator[Shape]:
        clues = puzzle.clues if side > WITH_SUMS * style.least - 0.01 else {}
        return _blocks(puzzle.blocks(), clues, side, style, self._is_a_panel)

    def legend(self, puzzles: Sequence[Kakuro], design: Design) -> list[LegendEntry]:
        def entry(way: str) -> LegendEntry:
            run = Run(way, (moved(CORNER, "R" if way == ACROSS else "D"),))
            meaning = design.words(f"kakuro.legend.{way}")
            return LegendEntry(
                lambda side: list(_blocks([CORNER], {run: 7}, side, design.style)), meaning
            )

        return list(map(entry, WAYS))


def _blocks(
    blocks: Sequence[Square],
    clues: Mapping[Run, int | None],
    side: float,
    style: Style,
    are_dark: bool = False,
) -> Iterator[Shape]:
    sums = {run: total for run, total in clues.items() if total is not None}
    yield shaded(
        blocks, side, TINT_IN_A_PANEL if are_dark else SPARING_TINT if style.sparing else TINT
    )
    outlines = [box_of(square, side).corners for square in blocks]
    yield Strokes(outlines, style.hairline, style.quiet, closed=True)
    diagonals = [
        box_of(own, side).corners[::2] for own in sorted({run.clue_square for run in sums})
    ]
    yield Strokes(diagonals, style.hairline, WHITE if are_dark else style.quiet)
    for run, total in sums.items():
        (row, column), (right, down) = (
            run.clue_square,
            (0.72, 0.25) if run.way == ACROSS else (0.28, 0.75),
        )
        size = max(style.least, side * SUM)
        yield centred(
            (column + right) * side,
            (row + down) * side,
            str(total),
            size,
            "given",
            WHITE if are_dark else BLACK,
        )
