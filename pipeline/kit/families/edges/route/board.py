"""A partly solved route, and the deductions that are made on it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import NamedTuple, Self

from pipeline.core.puzzle import Answer, Square, bits
from pipeline.kit.families.edges.grid import Links, grid_of
from pipeline.kit.families.edges.links import moves_along
from pipeline.kit.families.edges.route.course import Course
from pipeline.kit.model.grid import Squares
from pipeline.kit.model.puzzle import Count


class Deduction(NamedTuple):
    """One step's result and reason. `says` is a technique's name, then a dot and the case."""

    says: str
    on: Squares = 0
    off: Squares = 0
    links: Links = 0
    cut: Links = 0
    real: Squares = 0
    fake: Squares = 0
    at: Squares = 0  # the squares that it rests on
    line: int | None = None  # the line that it rests on
    settled_count: int | None = None
    trial: tuple["Deduction", ...] = ()  # a what-if: the supposition, its steps, the breach

    @property
    def technique(self) -> str:
        return self.says.partition(".")[0]

    def proved_by(self, trial: tuple["Deduction", ...]) -> "Deduction":
        return self._replace(trial=trial)


# A stretch of route, as seen from one of its tips: the far tip, and all its squares.
Piece = tuple[Squares, Squares]


class Board(ABC):
    """A partly solved route. A square that is off or fully linked loses its other ways at once."""

    def __init__(self, course: Course) -> None:
        self.grid = grid = grid_of(course.size)
        self.start, self.required = grid.bit(course.start), grid.mask(course.required)
        self.arrows = {grid.bit(a): grid.bit(b) for a, b in course.arrows.items()}
        self.spans = course.spans

        self.on: Squares = 0
        self.off: Squares = 0
        self.undecided: Squares = grid.squares
        self.short_of_links: Squares = 0  # on the route, and still short of links
        self.ends = self.possible_ends = grid.mask(course.ends)
        self.end: Squares = 0  # the true one of `ends`, once it is known
        self.links: Links = 0
        self.ways: Links = grid.links  # links made, and links still possible

        self._pieces: dict[Squares, Piece] = {}
        self._traced: Links = 0
        self.loop: Squares = 0

        walls = sum(grid.link(*wall) for wall in course.walls)
        self.mark(off=grid.mask(course.blocked), cut=walls)

    def copy(self) -> Self:
        """Return a shallow copy, which is safe as a board never changes a list or dict in place."""
        copied = object.__new__(type(self))
        copied.__dict__ = self.__dict__.copy()
        return copied

    def apply(self, deduction: Deduction) -> None:
        _, on, off, links, cut, real, fake, _, line, settled_count, _ = deduction
        if settled_count is not None and line is not None:
            self.give_count(line, Count(settled_count))
        self.mark(on, off, links, cut, real, fake)

    def mark(
        self,
        on: Squares = 0,
        off: Squares = 0,
        links: Links = 0,
        cut: Links = 0,
        real: Squares = 0,
        fake: Squares = 0,
    ) -> None:
        grid = self.grid
        if off:
            self.off |= off
            cut |= grid.around(off)
            fake |= off
        if real:
            self.end = self.possible_ends = real
        if on or links or real:
            self.links |= links
            one, two, _ = grid.tally(self.links)
            self.on |= on | one | real
            fully_linked = two | (one & (self.start | self.end))
            self.short_of_links = self.on & ~fully_linked
            cut |= grid.around(fully_linked) & ~self.links
            fake |= two
        self.possible_ends &= ~fake
        self.undecided &= ~(self.on | off)
        self.ways &= ~cut
        self.one_way, self.two_ways, self.three_ways = grid.tally(self.ways)

    @abstractmethod
    def give(self, square: Square, symbol: str) -> None:
        """Add a given symbol to the board."""

    def give_count(self, line: int, count: Count) -> None:
        span = count.span(self.grid.lines[line].bit_count())
        self.spans = [*self.spans[:line], span, *self.spans[line + 1 :]]

    @property
    def solved(self) -> bool:
        return bool(self.end and not self.short_of_links)

    @property
    def open_count(self) -> int:
        return self.undecided.bit_count()

    @property
    def choices_left(self) -> int:
        return 0 if self.solved else self.open_ways.bit_count()

    @property
    def marks(self) -> Hashable:
        return self.on, self.off, self.links, self.ways, self.possible_ends, self.end

    @property
    def open_ways(self) -> Links:
        return self.ways & ~self.links

    def used(self, line: int) -> int:
        return (self.on & self.grid.lines[line]).bit_count()

    def pieces(self) -> dict[Squares, Piece]:
        """Each stretch of linked squares, keyed by both of its tips."""
        if fresh := self.links & ~self._traced:
            pieces = self._pieces = self._pieces.copy()
            self._traced = self.links
            for link in bits(fresh):
                one, other = self.grid.ends_of[link]
                tip, some = pieces.pop(one, (one, one))
                far_tip, others = pieces.pop(other, (other, other))
                if tip == other:
                    self.loop = some
                else:
                    pieces[tip] = far_tip, some | others
                    pieces[far_tip] = tip, some | others
        return self._pieces

    def piece_from(self, tip: Squares) -> Piece:
        return self.pieces().get(tip) or (tip, tip)

    def far_tip(self, tip: Squares) -> Squares:
        return self.piece_from(tip)[0]

    def needs_more_than(self, squares: Squares) -> bool:
        """Whether a route of just these squares would leave a route square out or a count short."""
        return bool(self.on & ~squares) or any(
            (squares & line).bit_count() < fewest
            for line, (fewest, _) in zip(self.grid.lines, self.spans, strict=True)
        )

    def walk(self, here: Squares) -> list[Squares]:
        """The squares along the links from a tip."""
        squares, passed = [], 0
        while here:
            squares.append(here)
            passed |= here
            here = self.grid.beside(here, self.links) & ~passed
        return squares

    def moves(self) -> str:
        return moves_along([self.grid.square(square) for square in self.walk(self.start)])

    def answer(self) -> Answer:
        return self.moves()

    def unsettled(self) -> list[Square]:
        return self.grid.named(self.undecided | self.short_of_links)
