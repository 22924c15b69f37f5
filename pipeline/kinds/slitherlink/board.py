"""A Slitherlink part-way solved. Its deductions are about places of a `Lattice`."""

from collections.abc import Hashable, Iterator, Mapping

from pipeline.core.puzzle import Square, bits, first
from pipeline.core.reasoning import Mark
from pipeline.core.words import Words
from pipeline.kinds.slitherlink.puzzle import INSIDE, NUMBERS, Slitherlink
from pipeline.kit.families.edges.lattice import Places, lattice_of
from pipeline.kit.families.edges.marks import CUT
from pipeline.kit.model.grid import Squares, union
from pipeline.kit.solve import board
from pipeline.kit.solve.board import Deduction

LINE, CROSS = "", CUT  # a mark's sign is one of these, and then the move to its side


class Board(board.Board):
    """`open` has the sides that are not yet settled."""

    def __init__(self, puzzle: Slitherlink) -> None:
        super().__init__(puzzle)
        self.lattice = lattice = lattice_of(puzzle.size)
        self.open, self.lines = lattice.sides, 0
        self.numbers = [sum(map(lattice.cell, puzzle.find(number))) for number in NUMBERS]
        self.far_end: dict[Places, Places] = {}  # for the dot at each end of each path
        self.closing: Places = 0  # the sides that closed a loop

    def apply(self, deduction: Deduction) -> None:
        self.settle(deduction.put.get(LINE, 0), deduction.put.get(CROSS, 0))

    def settle(self, lines: Places, crosses: Places) -> None:
        if lines := lines & self.open:
            self.lines |= lines
            far_end = self.far_end = self.far_end.copy()
            for side in bits(lines):
                dots = self.lattice.next_to(side) & self.lattice.dots
                one = dots & -dots
                start, end = far_end.pop(one, one), far_end.pop(dots ^ one, dots ^ one)
                if end == one:
                    self.closing |= side
                else:
                    far_end[start], far_end[end] = end, start
        self.open &= 0 if self.closing else ~(lines | crosses)

    def give(self, square: Square, symbol: str) -> None:
        self.numbers = self.numbers.copy()
        self.numbers[int(symbol)] |= self.lattice.cell(square)

    @property
    def open_count(self) -> int:
        return (self.lattice.next_to(self.open) & self.lattice.cells).bit_count()

    @property
    def choices_left(self) -> int:
        return self.open.bit_count()

    @property
    def marks(self) -> Hashable:
        return self.lines, self.open

    def unsettled(self) -> list[Square]:
        return self.squares_of(self.open)

    def known(self) -> Mapping[str, Squares]:
        """The squares that have an odd number of lines to their left."""
        inside = 0
        for line in bits(self.lines & self.lattice.sideways(self.lattice.cells)):
            inside ^= self.lattice.rows[self.lattice.square(line).row].squares & -line
        return {INSIDE: self.grid.mask(self.lattice.cells_named(inside))}

    def verb(self, value: str) -> str:
        return "fill" if value == LINE else "clear"

    def squares_of(self, places: Places) -> list[Square]:
        """Those among the places, and those that touch a side or a dot among them."""
        lattice = self.lattice
        touched = lattice.next_to(places & lattice.sides) | lattice.corners(places & lattice.dots)
        return lattice.cells_named(places | touched)

    def marks_on(self, places: Places, sign: str) -> list[Mark]:
        return [Mark(square, sign + move) for square, move in self.lattice.sides_named(places)]

    def places_in_words(self, places: Places, words: Words) -> str:
        if sides := self.lattice.sides_named(places):
            return words.series(
                words(f"slitherlink.side.{move}", at=words.square(s)) for s, move in sides
            )
        return super().places_in_words(places, words)

    def suppositions(self) -> Iterator[tuple[Deduction, Deduction]]:
        """Beside the ends of lines first, as a person would."""
        at_ends = self.open & self.lattice.next_to(union(self.far_end))
        for side in (*bits(at_ends), *bits(self.open ^ at_ends)):
            for value, opposite in ((LINE, CROSS), (CROSS, LINE)):
                supposed = Deduction(f"suppose.{self.verb(value)}", put={value: side}, at=side)
                yield supposed, Deduction("what_if", put={opposite: side}, at=side)

    def breach(self) -> Deduction | None:
        lattice = self.lattice
        has, may = lattice.tally(self.lines), lattice.tally(self.lines | self.open)
        if self.closing and (
            self.far_end or self.closing.bit_count() > 1 or self.unmet(self.lines)
        ):
            return Deduction("breach.early_loop")
        if stuck := lattice.dots & (has[3] | has[1] & ~may[2]):
            return Deduction("breach.dot", at=first(stuck))
        if wrong := union(own & (has[n + 1] | ~may[n]) for n, own in enumerate(self.numbers)):
            return Deduction("breach.number", at=first(wrong))
        if len(self.far_end) > 2:
            within_reach = lattice.piece(first(self.lines), self.lines | self.open | lattice.dots)
            if self.lines & ~within_reach:
                return Deduction("breach.cut_off")
        return None

    def unmet(self, lines: Places) -> Places:
        """The numbers that these lines alone would not meet."""
        has = self.lattice.tally(lines)
        return union(own & (has[n + 1] | ~has[n]) for n, own in enumerate(self.numbers))
