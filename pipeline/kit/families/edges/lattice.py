"""The squares of a grid, their sides and their corners, as the bits of one integer.

They are laid out at double size, with a rim of squares outside the grid. So the four places next
to a square are its sides, and the four next to a corner are the sides that meet there.
"""

from functools import cache

from pipeline.core.puzzle import Size, Square, bits
from pipeline.kit.model.grid import Grid
from pipeline.kit.model.puzzle import MOVES

Places = int


class Lattice(Grid):
    def __init__(self, size: Size) -> None:
        super().__init__(Size(2 * size.width + 3, 2 * size.height + 3))
        self.inner = size
        self.cells = sum(map(self.cell, size.squares()))
        self.sides = self.next_to(self.cells)
        self.dots = self.corners(self.cells)

    def cell(self, square: Square) -> Places:
        return self.bit(Square(2 * square.row + 2, 2 * square.column + 2))

    def cells_named(self, places: Places) -> list[Square]:
        doubled = self.named(places & self.cells)
        return [Square(row // 2 - 1, column // 2 - 1) for row, column in doubled]

    def sides_named(self, places: Places) -> list[tuple[Square, str]]:
        """Each side by a square and a move. It is the top or the left only on the grid's border."""

        def named(side: Places) -> tuple[Square, str]:
            (square, *_), (row, column) = self.cells_named(self.next_to(side)), self.square(side)
            step = row - 2 * square.row - 2, column - 2 * square.column - 2
            return square, next(move for move in MOVES if MOVES[move] == step)

        return list(map(named, bits(places & self.sides)))

    def tally(self, sides: Places) -> list[Places]:
        """The places that are next to at least none, one, two, three, four and five of these."""
        left, right, up, down = sides >> 1, sides << 1, sides >> self.stride, sides << self.stride
        level, upright, both, along = left | right, up | down, left & right, up & down
        two, three = both | along | level & upright, both & upright | along & level
        return [-1, level | upright, two, three, both & along, 0]


@cache
def lattice_of(size: Size) -> Lattice:
    return Lattice(size)
