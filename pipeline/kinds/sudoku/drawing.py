"""A Sudoku on paper: digits, and a heavy line round each box."""

from collections.abc import Iterator, Sequence

from pipeline.core.figure import LegendEntry
from pipeline.core.shapes import Box, Shape, Strokes
from pipeline.core.style import Design, Style
from pipeline.kinds.sudoku.puzzle import Sudoku, boxes
from pipeline.kit.families.latin.drawing import DigitDrawing


class SudokuDrawing(DigitDrawing[Sudoku]):
    def ground(self, puzzle: Sudoku, side: float, style: Style) -> Iterator[Shape]:
        width, height = puzzle.box
        corners = (box[0] for box in boxes(len(puzzle.grid)))
        outlines = [
            Box(c * side, r * side, width * side, height * side).corners for r, c in corners
        ]
        yield Strokes(outlines, max(style.rule, side * 0.05), closed=True)

    def legend(self, puzzles: Sequence[Sudoku], design: Design) -> list[LegendEntry]:
        """One entry for each size of puzzle, which says what digits it uses."""
        keys = []
        for digits in sorted({puzzle.digits for puzzle in puzzles}, key=len):
            phrase = "sudoku.legend.digits" if len(digits) <= 9 else "sudoku.legend.letters"
            meaning = design.words(phrase, side=len(digits))
            keys.append(LegendEntry(self.given_digit(digits[-1], design.style), meaning))
        return keys
