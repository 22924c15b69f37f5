"""What passes from square to square through their corners.

Along a diagonal, squares and dots take turns. Between each and the next is a pair of sides, which
has 0, 1 or 2 lines. The two pairs of a square add up to its number, and those of a dot to 0 or 2.
A pair has the bit of the square or dot above it.
"""

from itertools import permutations

from pipeline.core.puzzle import first
from pipeline.kinds.slitherlink.board import CROSS, LINE, Board
from pipeline.kit.families.edges.lattice import Places
from pipeline.kit.model.grid import union
from pipeline.kit.solve.board import Deduction

LONGEST = 9  # squares and dots that one step may pass through

Counts = list[Places]  # the pairs that may have 0, 1 and 2 lines


def past_corners(board: Board) -> Deduction | None:
    """How many lines a number can have at one of its corners limits those of the square across
    that corner, and so on along the diagonal."""
    diagonals = [_Diagonal(board, aside) for aside in (1, -1)]
    for length in range(1, LONGEST + 1):
        narrowed = [own for own, other in permutations(diagonals) if own.narrow(other)]
        for diagonal in narrowed:
            if found := diagonal.deduction(length):
                return found
        if not narrowed:
            break
    return None


class _Diagonal:
    """The pairs along every diagonal that leads down and to one side."""

    def __init__(self, board: Board, aside: int) -> None:
        self.board, self.step = board, board.lattice.stride + aside
        self.offsets = board.lattice.stride, aside  # from a pair's bit to its two sides
        self.lines = [_shifted(board.lines | board.open, -offset) for offset in self.offsets]
        self.empty = [~_shifted(board.lines, -offset) for offset in self.offsets]
        (line, other_line), (empty, other_empty) = self.lines, self.empty
        self.counts = [
            empty & other_empty,
            line & other_empty | empty & other_line,
            line & other_line,
        ]
        dots = board.lattice.dots
        free = ~(dots | union(board.numbers))
        # The squares and dots whose two pairs may have each total.
        self.allow = [
            free | own | (dots if n in (0, 2) else 0) for n, own in enumerate(board.numbers)
        ]

    def narrow(self, crossing: "_Diagonal") -> bool:
        """Keep only the counts that agree with the pairs on both sides. True if any are lost."""
        before, allow, step = self.counts, self.allow, self.step
        above = [own << step | (1 << step) - 1 for own in before]
        self.counts = [
            before[n]
            & (above[0] & allow[n] | above[1] & allow[n + 1] | above[2] & allow[n + 2])
            & (before[0] & allow[n] | before[1] & allow[n + 1] | before[2] & allow[n + 2]) >> step
            for n in range(3)
        ]
        # A 2 whose lines both meet at one of two corners has one line at each of its other corners.
        uneven = self.board.numbers[2] & ~crossing.counts[1]
        self.counts[0] &= ~uneven
        self.counts[2] &= ~uneven
        return self.counts != before

    def deduction(self, length: int) -> Deduction | None:
        board, (none, one, two) = self.board, self.counts
        for offset, line, empty in zip(
            self.offsets, self.lines[::-1], self.empty[::-1], strict=True
        ):
            unsettled = _shifted(board.open, -offset) & (board.lattice.dots | ~board.lattice.sides)
            for value, could_differ in (
                (LINE, none & empty | one & line),
                (CROSS, one & empty | two & line),
            ):
                if pair := first(unsettled & ~could_differ):
                    put = {value: _shifted(pair, offset)}
                    return Deduction(
                        "past_corners", put=put, at=self._numbers_near(pair, length) or put[value]
                    )
        return None

    def _numbers_near(self, pair: Places, length: int) -> Places:
        """The unbroken chain of numbers on a pair's diagonal, as far as the step reached."""
        numbers, chain = union(self.board.numbers), 0
        for place, step in ((pair, -self.step), (pair << self.step, self.step)):
            for _ in range(length):
                if not place & (numbers | self.board.lattice.dots):
                    break
                chain, place = chain | place & numbers, _shifted(place, step)
        return chain


def _shifted(places: Places, by: int) -> Places:
    return places << by if by > 0 else places >> -by
