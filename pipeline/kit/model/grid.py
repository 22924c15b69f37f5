"""Sets of squares as the bits of one integer.

All the shifting is here, so that techniques can be written in a solver's words.
"""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from pipeline.core.puzzle import Size, Square, bits

Squares = int


def union(some: Iterable[Squares]) -> Squares:
    return reduce(or_, some, 0)


class Unit(NamedTuple):
    """A set of squares that a rule applies to, such as a row."""

    sort: str  # a phrase under [place]
    number: int  # from 1
    squares: Squares


class Grid:
    """The bit layout of one size of grid. A spare bit ends each row, so that shifts never wrap."""

    def __init__(self, size: Size) -> None:
        self.size = width, height = size
        self.stride = width + 1
        self.lines = [self.mask(size.line(index)) for index in range(height + width)]
        self.squares = sum(self.lines[:height])
        self.rows = [Unit("row", n, line) for n, line in enumerate(self.lines[:height], 1)]
        self.columns = [Unit("column", n, line) for n, line in enumerate(self.lines[height:], 1)]
        self.units = self.rows + self.columns

    def bit(self, square: Square) -> Squares:
        return 1 << square.row * self.stride + square.column

    def mask(self, squares: Iterable[Square]) -> Squares:
        return sum(map(self.bit, squares))

    def square(self, bit: Squares) -> Square:
        return Square(*divmod(bit.bit_length() - 1, self.stride))

    def named(self, squares: Squares) -> list[Square]:
        return [self.square(bit) for bit in bits(squares)]

    def moved(self, squares: Squares, move: str) -> Squares:
        """Move each square one step up, down, left or right, dropping any that leave the board."""
        step = self.stride if move in "UD" else 1
        return (squares << step if move in "DR" else squares >> step) & self.squares

    def sideways(self, squares: Squares) -> Squares:
        return (squares << 1 | squares >> 1) & self.squares

    def up_and_down(self, squares: Squares) -> Squares:
        return (squares << self.stride | squares >> self.stride) & self.squares

    def next_to(self, squares: Squares) -> Squares:
        """Every square that shares an edge with one of these."""
        stride = self.stride
        return (squares << 1 | squares >> 1 | squares << stride | squares >> stride) & self.squares

    def piece(self, start: Squares, within: Squares) -> Squares:
        """The squares of `within` that are joined to `start` by their sides."""
        while (more := start | self.next_to(start) & within) != start:
            start = more
        return start

    def next_to_several(self, squares: Squares) -> Squares:
        """Every square that shares an edge with two or more of these."""
        left, right = squares >> 1, squares << 1
        up, down = squares >> self.stride, squares << self.stride
        return (left & right | up & down | (left | right) & (up | down)) & self.squares

    def flanked(self, squares: Squares) -> Squares:
        """Every square that lies between two of these, across or down."""
        down = self.stride
        return (squares << 1 & squares >> 1 | squares << down & squares >> down) & self.squares

    def run(self, start: Squares, move: str, length: int) -> Squares:
        """The `length` squares in a line from `start`, to the right ("R") or down."""
        line = self.lines[0] if move == "R" else self.lines[self.size.height]
        beyond = 1 << length * (1 if move == "R" else self.stride)
        return start * (line & beyond - 1)

    def corners(self, squares: Squares) -> Squares:
        return self.up_and_down(self.sideways(squares))

    def touching(self, squares: Squares) -> Squares:
        """Every square that shares an edge or a corner with one of these."""
        beside = self.sideways(squares)
        return beside | self.up_and_down(beside | squares)


@cache
def grid_of(size: Size) -> Grid:
    return Grid(size)
