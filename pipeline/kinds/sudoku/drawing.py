"""A Sudoku on paper: digits, and a heavy line round each box."""

from collections.abc import Iterator, Sequence

from pipeline.core.figure import LegendEntry, middle
from pipeline.core.shapes import Ink, Shape
from pipeline.core.style import Design, Style
from pipeline.kinds.sudoku.puzzle import Sudoku
from pipeline.kinds.sudoku.shapes import shape
from pipeline.kit.draw.drawing import Values
from pipeline.kit.draw.outlines import bold_outlines
from pipeline.kit.families.latin.boxes import boxes
from pipeline.kit.families.latin.drawing import DigitDrawing
from pipeline.kit.model.puzzle import BLANK


class SudokuDrawing(DigitDrawing[Sudoku]):
    def ground(self, puzzle: Sudoku, side: float, style: Style) -> Iterator[Shape]:
        yield bold_outlines(boxes(len(puzzle.grid)), side, style)

    def givens(self, puzzle: Sudoku, side: float, style: Style) -> Iterator[Shape]:
        if puzzle.has_shapes:
            return _shapes(puzzle.givens(), side, 1, style)
        return super().givens(puzzle, side, style)

    def marks(
        self, puzzle: Sudoku, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        """The solver's shapes are smaller than the given ones."""
        if puzzle.has_shapes:
            return _shapes(
                {s: own for s, own in values.items() if puzzle[s] == BLANK}, side, 0.75, style
            )
        return super().marks(puzzle, values, ink, side, style)

    def notes(self, puzzle: Sudoku, design: Design) -> list[LegendEntry]:
        """The shapes to use, since a grid may not show them all."""

        def entry(digit: str) -> LegendEntry:
            return LegendEntry(
                lambda side: shape(digit, side / 2, side / 2, side * 1.4, design.style), ""
            )

        return list(map(entry, puzzle.digits)) if puzzle.has_shapes else []

    def legend(self, puzzles: Sequence[Sudoku], design: Design) -> list[LegendEntry]:
        """One entry for each size of puzzle, which says what digits it uses."""
        keys = []
        for digits in sorted({own.digits for own in puzzles if not own.has_shapes}, key=len):
            phrase = "sudoku.legend.digits" if len(digits) <= 9 else "sudoku.legend.letters"
            meaning = design.words(phrase, side=len(digits))
            keys.append(LegendEntry(self.given_digit(digits[-1], design.style), meaning))
        return keys


def _shapes(digits: Values, side: float, scale: float, style: Style) -> Iterator[Shape]:
    for square, digit in digits.items():
        yield from shape(digit, *middle(square, side), side * scale, style)
