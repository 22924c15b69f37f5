"""The third judge's ladder."""

from pipeline.core.puzzle import bits, first
from pipeline.core.reasoning import Grade
from pipeline.kinds.slitherlink.board import CROSS, LINE, Board
from pipeline.kinds.slitherlink.corners import past_corners
from pipeline.kinds.slitherlink.inside import inside_and_outside, round_a_number
from pipeline.kit.families.edges.lattice import Places
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf


def met_number(board: Board) -> Deduction | None:
    """A number that has all its lines has no others. One that has only just enough sides left
    uses them all."""
    full, tight, _, _ = _decided(board)
    return _round(board, full, CROSS, "met_number.full") or _round(
        board, tight, LINE, "met_number.tight"
    )


def two_at_a_dot(board: Board) -> Deduction | None:
    """The loop has two lines at a dot, or none. So a line with one way on takes it, and no line
    goes to a dot that has two already or that has no way on."""
    _, _, closed, onward = _decided(board)
    return _round(board, onward, LINE, "two_at_a_dot.onward") or _round(
        board, closed, CROSS, "two_at_a_dot.closed"
    )


def _every_closed_dot(board: Board) -> Deduction | None:
    """Cross out at once the sides of all the dots that can take no more lines. Within a what-if,
    a solver does not count those one by one."""
    crosses = board.lattice.next_to(_decided(board)[2]) & board.open
    return Deduction("two_at_a_dot.closed", put={CROSS: crosses}) if crosses else None


def _decided(board: Board) -> tuple[Places, Places, Places, Places]:
    """The numbers whose open sides are all empty, and those whose are all lines; then the same of
    the dots."""
    lattice, (zero, one, two, three, four) = board.lattice, board.numbers
    has, may = lattice.tally(board.lines), lattice.tally(board.lines | board.open)
    full = zero | one & has[1] | two & has[2] | three & has[3]
    tight = one & ~may[2] | two & ~may[3] | three & ~may[4] | four
    closed, onward = lattice.dots & (has[2] | ~may[2]), lattice.dots & has[1] & ~may[3]
    return full, tight, closed, onward & ~closed


def _round(board: Board, places: Places, value: str, says: str) -> Deduction | None:
    """Settle the open sides of the first of these places that has any."""
    if not (place := first(places & board.lattice.next_to(board.open))):
        return None
    return Deduction(says, put={value: board.lattice.next_to(place) & board.open}, at=place)


def _sweep(board: Board) -> None:
    next_to = board.lattice.next_to
    while True:
        full, tight, closed, onward = _decided(board)
        lines, crosses = next_to(tight | onward) & board.open, next_to(full | closed) & board.open
        if not lines | crosses:
            return
        board.settle(lines, crosses)


def threes(board: Board) -> Deduction | None:
    """Two 3s side by side have a line on each far side, and one between them that cannot run
    straight on, unless the whole loop is just round the pair. Two that meet at a corner have lines
    on the four sides away from it."""
    lattice, every = board.lattice, board.numbers[3]
    for along, across in ((1, lattice.stride), (lattice.stride, 1)):
        for one in bits(every & every >> 2 * along):
            pair, between = one | one << 2 * along, one << along
            lines = one >> along | between << 2 * along
            if board.unmet(lattice.next_to(pair) ^ between):
                lines |= between
            put = {LINE: lines, CROSS: between << 2 * across | between >> 2 * across}
            if put := {value: own for value, sides in put.items() if (own := sides & board.open)}:
                return Deduction("threes.beside", put=put, at=pair)
    for step in (lattice.stride + 1, lattice.stride - 1):
        for one in bits(every & every >> 2 * step):
            pair = one | one << 2 * step
            if lines := lattice.next_to(pair) & ~lattice.next_to(one << step) & board.open:
                return Deduction("threes.corner", put={LINE: lines}, at=pair)
    return None


def closed_corner(board: Board) -> Deduction | None:
    """Where no line can come to a square's corner from beyond, as in a corner of the grid, its two
    sides there are both lines or both empty. For a 3 they are lines, and for a 1 empty."""
    lattice, usable = board.lattice, board.lines | board.open
    has, may = lattice.tally(board.lines), lattice.tally(usable)
    bends = lattice.dots & may[2] & ~may[3] & ~has[1] & ~lattice.flanked(usable)
    for number, value, case in ((3, LINE, "three"), (1, CROSS, "one")):
        for dot in bits(bends & lattice.corners(board.numbers[number])):
            sides = lattice.next_to(dot) & usable
            if square := lattice.next_to_several(sides) & board.numbers[number]:
                return Deduction(f"closed_corner.{case}", put={value: sides}, at=square)
    return None


def no_early_loop(board: Board) -> Deduction | None:
    """There is only one loop. So a path may not close while there are other lines, or numbers that
    it would leave unmet."""
    lattice = board.lattice
    for one, other in board.far_end.items():
        side = lattice.next_to(one) & lattice.next_to(other) & board.open
        if side and (len(board.far_end) > 2 or board.unmet(board.lines | side)):
            return Deduction("no_early_loop", put={CROSS: side}, at=side)
    return None


GENTLE = (met_number, two_at_a_dot)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: (threes, closed_corner),
        Grade.MEDIUM: (no_early_loop, past_corners),
        Grade.HARD: (inside_and_outside,),
        Grade.EXPERT: (round_a_number,),
    },
    sweeps=(Sweep(_sweep, GENTLE),),
    what_if=WhatIf(
        suppositions=Board.suppositions,
        following=(met_number, _every_closed_dot, two_at_a_dot, no_early_loop, closed_corner),
        breach=Board.breach,
    ),
)
