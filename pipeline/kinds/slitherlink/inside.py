"""Which squares are on the same side of the loop."""

from collections.abc import Iterator
from itertools import product

from pipeline.core.puzzle import bits, first
from pipeline.kinds.slitherlink.board import CROSS, LINE, Board
from pipeline.kit.families.edges.lattice import Places
from pipeline.kit.solve.board import Deduction

Patch = tuple[Places, Places]  # squares joined by settled sides: those on one side, and the others


def inside_and_outside(board: Board) -> Deduction | None:
    """Crossing a line leads into or out of the loop, and crossing an empty side does not. So there
    is a line between two squares just when a walk from one to the other crosses an odd number."""
    lattice = board.lattice
    for one, other in _patches(board):
        apart = lattice.next_to(one) & lattice.next_to(other)
        if side := first(lattice.flanked(one | other) & board.open):
            ends = lattice.next_to(side) & (one | other)
            put = {LINE if side & apart else CROSS: side}
            return Deduction("inside_and_outside", put=put, at=side, because=_walk(board, ends))
    return None


def round_a_number(board: Board) -> Deduction | None:
    """Two neighbours of a number that are on the same side of the loop both have a line to it, or
    neither has. If they are on different sides, just one has. That may settle its sides."""
    lattice, patches = board.lattice, list(_patches(board))
    for number in (1, 2, 3):
        for square in bits(board.numbers[number] & lattice.next_to_several(board.open)):
            if found := _by_neighbours(board, patches, square, number):
                return found
    return None


def _patches(board: Board) -> Iterator[Patch]:
    """Each patch of more than one square. The first has the rim outside the grid."""
    lattice, crosses = board.lattice, board.lattice.sides & ~(board.lines | board.open)
    rim = lattice.next_to(lattice.sides) & ~(lattice.cells | lattice.dots)
    squares = lattice.cells | rim
    left, one = lattice.next_to(crosses | board.lines) & squares | rim, rim
    while one:
        other, before = 0, 0
        while one | other != before:
            before, sides, other_sides = one | other, lattice.next_to(one), lattice.next_to(other)
            one |= lattice.next_to(sides & crosses) & squares
            one |= lattice.next_to(other_sides & board.lines) & squares & ~before
            other |= lattice.next_to(other_sides & crosses) & squares
            other |= lattice.next_to(sides & board.lines) & squares & ~before
        yield one, other
        left &= ~before
        one = first(left)


def _by_neighbours(
    board: Board, patches: list[Patch], square: Places, number: int
) -> Deduction | None:
    """Neighbours in one patch fix each other's sides of the square. Try each way."""
    lattice = board.lattice
    free = sides = lattice.next_to(square) & board.open
    choices: list[tuple[Places, ...]] = []  # for each set of sides, those that may be its lines
    linked = 0
    for one, other in patches:
        if (own := lattice.next_to(one | other) & sides).bit_count() > 1 and not square & (
            one | other
        ):
            choices.append((own & lattice.next_to(one), own & lattice.next_to(other)))
            free &= ~own
            linked |= _walk(board, lattice.next_to(own) & (one | other))
    if not choices:
        return None
    need = number - (lattice.next_to(square) & board.lines).bit_count()
    every = map(sum, product(*choices, *((0, side) for side in bits(free))))
    ways = [lines for lines in every if lines.bit_count() == need]
    for value, wanted in ((LINE, len(ways)), (CROSS, 0)):
        if found := sum(s for s in bits(sides) if sum(bool(way & s) for way in ways) == wanted):
            return Deduction(
                "round_a_number", put={value: found}, at=square, because=linked | square
            )
    return None


def _walk(board: Board, ends: Places) -> Places:
    """The squares of shortest walks over settled sides, from the first of these to the others. A
    walk may go round outside the grid."""
    lattice, settled = board.lattice, board.lattice.sides & ~board.open
    rim = lattice.next_to(lattice.sides) & ~(lattice.cells | lattice.dots)

    def onward(squares: Places) -> Places:
        return lattice.next_to(lattice.next_to(squares) & settled) & ~lattice.dots | (
            rim if squares & rim else 0
        )

    rings, seen = [first(ends)], first(ends)
    while ends & ~seen and rings[-1]:
        rings.append(onward(rings[-1]) & ~seen)
        seen |= rings[-1]
    walk = here = 0
    for ring in reversed(rings):
        here = sum({first(onward(own) & ring) for own in bits(here)}) | ends & ring
        walk |= here
    return walk & lattice.cells
