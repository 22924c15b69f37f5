"""A grid of digits on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

from pipeline.core.figure import LegendEntry, middle
from pipeline.core.play import Play
from pipeline.core.shapes import BLACK, Box, Ink, Point, Role, Shape, centred
from pipeline.core.style import Design, Style
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.glyphs import Symbol, boxed
from pipeline.kit.families.latin.puzzle import DigitPuzzle
from pipeline.kit.model.puzzle import BLANK, Rows, symbols_in

P = TypeVar("P", bound=DigitPuzzle)


class DigitDrawing(Drawing[P]):
    """Draws a grid of digits: the given ones bold, and the solver's light."""

    candidate_room: ClassVar[Box] = Play.candidate_room  # on a screen

    def given_digit(self, digit: str, style: Style) -> Symbol:
        """A given digit in a box, as a symbol for a legend."""
        return boxed(
            lambda s: [centred(s / 2, s / 2, digit, _digit_size(s, style), "given")], style
        )

    def digit_places(self, puzzle: P, side: float, style: Style) -> tuple[float, Point]:
        """The size of a digit, and how far it stands from the middle of its square."""
        return _digit_size(side, style), (0, 0)

    def givens(self, puzzle: P, side: float, style: Style) -> Iterator[Shape]:
        return self._digits(puzzle, puzzle.givens(), "given", BLACK, side, style)

    def marks(
        self, puzzle: P, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        own = {square: digit for square, digit in values.items() if puzzle[square] == BLANK}
        return self._digits(puzzle, own, "digit", ink, side, style)

    def play(self, puzzle: P, answer: Rows, design: Design) -> Play:
        names = {digit: puzzle.value_name(digit) for digit in puzzle.digits}
        values = self.values_to_play(puzzle, names, design.style)
        play = super().play(puzzle, answer, design)
        return replace(play, input="digits", values=values, candidate_room=self.candidate_room)

    def digits_legend(self, puzzles: Sequence[P], design: Design) -> list[LegendEntry]:
        """One entry for each size of puzzle, which says what digits it uses."""
        key = f"{puzzles[0].kind}.legend.digits"
        return [
            LegendEntry(self.given_digit(str(side), design.style), design.words(key, side=side))
            for side in sorted({len(puzzle.grid) for puzzle in puzzles})
        ]

    def _digits(
        self, puzzle: P, digits: Values, role: Role, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        size, (right, down) = self.digit_places(puzzle, side, style)
        for square, digit in digits.items():
            x, y = middle(square, side)
            yield centred(x + right, y + down, digit, size, role, ink)

    def solved(self, puzzle: P, answer: Rows, side: float, style: Style) -> Iterator[Shape]:
        return self.marks(puzzle, symbols_in(answer), style.quiet, side, style)


def _digit_size(side: float, style: Style) -> float:
    """In large print a digit takes more of its square, if that brings it to 20 pt."""
    return max(style.least, side * 0.62, min(style.least * 1.25, side * 0.72))
