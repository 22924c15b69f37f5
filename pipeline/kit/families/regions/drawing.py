"""Cages on paper: a clue in the corner of the first square, and digits that keep clear of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import ClassVar, TypeVar

from pipeline.core.curves import rounded
from pipeline.core.figure import middle, ring
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark
from pipeline.core.shapes import CAP_HEIGHT, Box, Point, Shape, Text
from pipeline.core.style import Style
from pipeline.kit.draw.candidates import ROOM, Candidates, InTheMiddle, in_rows
from pipeline.kit.draw.sketch import Between
from pipeline.kit.families.latin.drawing import DigitDrawing
from pipeline.kit.families.regions.cages import Cage, CagePuzzle
from pipeline.kit.families.regions.regions import borders_in_letters

P = TypeVar("P", bound=CagePuzzle)

# As parts of a square's side.
CLUE, CLUE_INSET = 0.27, 0.08
DIGIT, DIGIT_DOWN, RING = 0.5, 0.11, 0.31

# In ems.
FIGURE = 0.57  # the widest character of a clue
WITH_A_CLUE = 2.7  # the smallest square that holds a clue and a ringed digit


@dataclass(frozen=True)
class UnderAClue(InTheMiddle):
    """Sets candidates in one or two close rows, below the place for a cage's clue."""

    def least_ems(self, most: int, is_ringed: bool) -> float:
        return 0 if not most else 3.1 if most <= 8 else 3.45

    def draw(self, square: Square, own: Candidates, side: float, style: Style) -> Iterator[Shape]:
        size, (x, y) = max(style.least, side * 0.26), middle(square, side)
        across = len(own) if len(own) <= 3 else ceil(len(own) / 2)
        step = min(size * ROOM, side * 0.76 / across), size * ROOM
        return in_rows(own, (x, y + side * 0.14), across, step, size, style)

    def ring(self, square: Square, side: float, style: Style) -> Shape:
        x, y = square.column * side, square.row * side
        box = Box(x + side * 0.05, y + side * 0.35, side * 0.9, side * 0.6)
        return ring(x, y, side, style)._replace(lines=[rounded(box, side * 0.2)])


class CageDrawing(DigitDrawing[P]):
    candidates: ClassVar[InTheMiddle | None] = UnderAClue()
    candidate_room = Box(0.14, 0.29, 0.72, 0.63)

    def ems_for_clues(self, puzzle: P) -> float:
        widest = max((len(cage.clue) for cage in puzzle.cages), default=0)
        return max(WITH_A_CLUE, widest * FIGURE / (1 - 1.6 * CLUE_INSET))

    def shows_clues(self, puzzle: P, side: float, style: Style) -> bool:
        return side > self.ems_for_clues(puzzle) * style.least - 0.01

    def clue(self, cage: Cage, side: float, style: Style) -> Text:
        room = side * (1 - 1.6 * CLUE_INSET) / (len(cage.clue) * FIGURE)
        size, (row, column) = max(style.least, min(side * CLUE, room)), cage.squares[0]
        x, y = (column + CLUE_INSET) * side, (row + CLUE_INSET) * side + size * CAP_HEIGHT
        return Text(x, y, cage.clue, size, "given")

    def givens(self, puzzle: P, side: float, style: Style) -> Iterator[Shape]:
        yield from super().givens(puzzle, side, style)
        if self.shows_clues(puzzle, side, style):
            yield from (self.clue(cage, side, style) for cage in puzzle.cages)

    def digit_places(self, puzzle: P, side: float, style: Style) -> tuple[float, Point]:
        if self.shows_clues(puzzle, side, style):
            return max(style.least, side * DIGIT), (0, side * DIGIT_DOWN)
        return super().digit_places(puzzle, side, style)

    def between(self, puzzle: P) -> Between:
        return borders_in_letters(puzzle.size, (cage.squares for cage in puzzle.cages))

    def ring(self, mark: Mark, side: float, style: Style) -> Shape:
        x, y = middle(mark.square, side)
        return ring(x, y + side * (DIGIT_DOWN + 0.02), side, style, RING)
