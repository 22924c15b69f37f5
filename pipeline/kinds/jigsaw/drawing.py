"""A Jigsaw Sudoku on paper: digits, and a bold line round each region."""

from collections.abc import Iterator, Sequence

from pipeline.core.figure import LegendEntry
from pipeline.core.shapes import Shape
from pipeline.core.style import Design, Style
from pipeline.kinds.jigsaw.puzzle import Jigsaw
from pipeline.kit.draw.outlines import bold_outlines
from pipeline.kit.draw.sketch import Between
from pipeline.kit.families.latin.drawing import DigitDrawing
from pipeline.kit.families.regions.regions import borders_in_letters, regions_in


class JigsawDrawing(DigitDrawing[Jigsaw]):
    def ground(self, puzzle: Jigsaw, side: float, style: Style) -> Iterator[Shape]:
        yield bold_outlines(regions_in(puzzle.regions).values(), side, style)

    def legend(self, puzzles: Sequence[Jigsaw], design: Design) -> list[LegendEntry]:
        return self.digits_legend(puzzles, design)

    def between(self, puzzle: Jigsaw) -> Between:
        return borders_in_letters(puzzle.size, regions_in(puzzle.regions).values())
