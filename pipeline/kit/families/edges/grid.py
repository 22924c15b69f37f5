"""Sets of links between squares, as the bits of one integer.

All the shifting is here, so that techniques can be written in a solver's words.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pipeline.core.puzzle import Size, Square, bits
from pipeline.kit.families.edges.links import Edge
from pipeline.kit.model import grid
from pipeline.kit.model.grid import Squares

Links = int


class Cut(NamedTuple):
    """The straight edge between a line and the next."""

    line: int
    before: Squares
    links: Links


class Branch(NamedTuple):
    """Squares that can be reached only through `door`."""

    squares: Squares
    door: Squares


class Grid(grid.Grid):
    """A grid with bits for links too. A link across has its left square's bit; a link down has
    its upper square's, moved up by `shift`."""

    def __init__(self, size: Size) -> None:
        super().__init__(size)
        width, height = size
        self.shift = self.stride * (height + 1)
        self.links = self.between(self.squares, self.squares)
        self.ends_of = {link: tuple(bits(self.joined(link))) for link in bits(self.links)}
        self._links_of = {square: self.around(square) & self.links for square in bits(self.squares)}
        self._joined = cache(self.joined)  # only ever of some of one square's links
        self.dark = self.mask(square for square in size.squares() if sum(square) % 2)
        self.cuts = [
            Cut(line, before, self.between(before, self.squares & ~before))
            for start, end in ((0, height), (height, height + width))
            for line in range(start, end - 1)
            for before in [sum(self.lines[start : line + 1])]
        ]

    def link(self, one: Square, other: Square) -> Links:
        return self.between(self.bit(one), self.bit(other))

    def edges(self, links: Links) -> list[Edge]:
        return [
            (self.square(a), self.square(b)) for a, b in map(self.ends_of.__getitem__, bits(links))
        ]

    def around(self, squares: Squares) -> Links:
        """Every link that touches these squares."""
        return squares | squares >> 1 | (squares | squares >> self.stride) << self.shift

    def between(self, some: Squares, others: Squares) -> Links:
        down = some & others >> self.stride | others & some >> self.stride
        return some & others >> 1 | others & some >> 1 | down << self.shift

    def joined(self, links: Links) -> Squares:
        """Every square that these links touch."""
        across, down = links & self.squares, links >> self.shift
        return across | across << 1 | down | down << self.stride

    def beside(self, squares: Squares, links: Links) -> Squares:
        """The squares one step from these, along these links."""
        down, stride = links >> self.shift, self.stride
        sideways = (squares & links) << 1 | squares >> 1 & links
        return sideways | (squares & down) << stride | squares >> stride & down

    def tally(self, links: Links) -> tuple[Squares, Squares, Squares]:
        """The squares that touch at least one, at least two and at least three of these links."""
        right, down = links & self.squares, links >> self.shift
        left, up = right << 1, down << self.stride
        level, upright = right | left, down | up
        through, along = right & left, down & up
        return level | upright, through | along | level & upright, through & upright | along & level

    def enclosed_by(self, links: Links) -> Squares:
        """The squares that touch four of these links."""
        right, down = links & self.squares, links >> self.shift
        return right & right << 1 & down & down << self.stride

    def reach(self, squares: Squares, links: Links) -> Squares:
        across, down, stride = links & self.squares, links >> self.shift, self.stride
        while True:
            more = squares | (squares & across) << 1 | squares >> 1 & across
            more |= (more & down) << stride | more >> stride & down
            if more == squares:
                return squares
            squares = more

    def branches(self, root: Squares, links: Links) -> Iterator[Branch]:
        """Yield each region that `root` reaches through only one square, by a depth-first walk."""
        joined, links_of = self._joined, self._links_of
        unseen = self.squares ^ root
        path = []
        here, near = root, joined(links_of[root] & links)
        part, touched = root, near
        while True:
            if new := near & unseen:
                path.append((here, near, part, touched))
                here = part = new & -new
                near = touched = joined(links_of[here] & links)
                unseen ^= here
            elif path:
                here, near, its_part, its_touched = path.pop()
                if touched ^ part == here:
                    yield Branch(part, here)
                part, touched = part | its_part, touched | its_touched
            else:
                return


@cache
def grid_of(size: Size) -> Grid:
    return Grid(size)
