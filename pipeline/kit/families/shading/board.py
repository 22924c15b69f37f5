"""Boards whose squares are each filled or empty, with counts."""

from collections.abc import Hashable, Iterator, Mapping
from typing import ClassVar

from pipeline.core.puzzle import bits
from pipeline.kit.model.grid import Squares
from pipeline.kit.model.puzzle import BLANK, Count, GridPuzzle, Span
from pipeline.kit.solve.board import Board, Deduction

EMPTY = BLANK


class ShadingBoard(Board):
    FILLED: ClassVar[str] = "#"

    def __init__(self, puzzle: GridPuzzle, total: int | None = None) -> None:
        """`total` is how many squares are filled, if the puzzle tells that."""
        super().__init__(puzzle)
        self.filled: Squares = 0
        self.spans, self.total = puzzle.spans(), total

    def apply(self, deduction: Deduction) -> None:
        filled = deduction.put.get(self.FILLED, 0)
        self.filled |= filled
        self.open &= ~(filled | deduction.put.get(EMPTY, 0))
        if deduction.unit and deduction.settled_count:
            self.give_count(self.grid.units.index(deduction.unit), deduction.settled_count)

    def give_count(self, line: int, count: Count) -> None:
        span = count.span(self.grid.lines[line].bit_count())
        self.spans = [*self.spans[:line], span, *self.spans[line + 1 :]]

    @property
    def marks(self) -> Hashable:
        return self.filled, self.open

    def known(self) -> Mapping[str, Squares]:
        return {self.FILLED: self.filled, EMPTY: self.grid.squares & ~(self.filled | self.open)}

    def verb(self, value: str) -> str:
        return "fill" if value == self.FILLED else "clear"

    def wants(self, line: int) -> Span:
        """The fewest and the most squares that a line has still to fill."""
        (fewest, most), used = self.spans[line], (self.filled & self.grid.lines[line]).bit_count()
        return fewest - used, most - used

    def suppositions(self) -> Iterator[tuple[Deduction, Deduction]]:
        for square in bits(self.open):
            for value, opposite in ((self.FILLED, EMPTY), (EMPTY, self.FILLED)):
                says = f"suppose.{self.verb(value)}"
                supposed = Deduction(says, put={value: square}, at=square)
                yield supposed, Deduction("what_if", put={opposite: square}, at=square)

    def breach(self) -> Deduction | None:
        filled, free = self.filled, self.filled | self.open
        for unit, (fewest, most) in zip(self.grid.units, self.spans, strict=True):
            if (unit.squares & filled).bit_count() > most:
                return Deduction("breach.too_many", unit=unit)
            if (unit.squares & free).bit_count() < fewest:
                return Deduction("breach.too_few", unit=unit)
        return None
