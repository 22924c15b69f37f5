"""A grid of digits on paper."""

from collections.abc import Iterator
from typing import TypeVar

from pipeline.core.figure import middle
from pipeline.core.shapes import Ink, Shape, centred
from pipeline.core.style import Style
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.glyphs import Symbol, boxed
from pipeline.kit.model.puzzle import BLANK, GridPuzzle, Rows, symbols_in

P = TypeVar("P", bound=GridPuzzle)


class DigitDrawing(Drawing[P]):
    """Draws a grid of digits: the given ones bold, and the solver's light."""

    def given_digit(self, digit: str, style: Style) -> Symbol:
        """A given digit in a box, as a symbol for a legend."""
        return boxed(
            lambda s: [centred(s / 2, s / 2, digit, _digit_size(s, style), "given")], style
        )

    def givens(self, puzzle: P, side: float, style: Style) -> Iterator[Shape]:
        for square, digit in puzzle.givens().items():
            yield centred(*middle(square, side), digit, _digit_size(side, style), "given")

    def marks(
        self, puzzle: P, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        for square, digit in values.items():
            if puzzle[square] == BLANK:
                yield centred(*middle(square, side), digit, _digit_size(side, style), ink=ink)

    def solved(self, puzzle: P, answer: Rows, side: float, style: Style) -> Iterator[Shape]:
        return self.marks(puzzle, symbols_in(answer), style.quiet, side, style)


def _digit_size(side: float, style: Style) -> float:
    """In large print a digit takes more of its square, if that brings it to 20 pt."""
    return max(style.least, side * 0.62, min(style.least * 1.25, side * 0.72))
