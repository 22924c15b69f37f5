"""A Calcudoku on paper: a bold line round each cage, and its clue in the corner."""

from collections.abc import Iterator, Sequence

from pipeline.core.figure import LegendEntry
from pipeline.core.shapes import Shape
from pipeline.core.style import Design, Style
from pipeline.kinds.calcudoku.puzzle import NAMES, Calcudoku
from pipeline.kit.draw.glyphs import number
from pipeline.kit.draw.outlines import bold_outlines
from pipeline.kit.families.regions.cages import PLUS
from pipeline.kit.families.regions.drawing import CageDrawing

LEGEND = {PLUS: "plus", **NAMES, "": "no_sign"}


class CalcudokuDrawing(CageDrawing[Calcudoku]):
    def ground(self, puzzle: Calcudoku, side: float, style: Style) -> Iterator[Shape]:
        yield bold_outlines((cage.squares for cage in puzzle.cages), side, style)

    def legend(self, puzzles: Sequence[Calcudoku], design: Design) -> list[LegendEntry]:
        used = {cage.sign for puzzle in puzzles for cage in puzzle.cages if len(cage.squares) > 1}
        return self.digits_legend(puzzles, design) + [
            LegendEntry(number(f"3{sign}"), design.words(f"calcudoku.legend.{name}"))
            for sign, name in LEGEND.items()
            if sign in used
        ]
