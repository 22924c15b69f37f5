"""Easy techniques for a route, which follow from its being in one piece."""

from pipeline.core.puzzle import first
from pipeline.kit.families.edges.route.board import Board, Deduction


def no_loops(board: Board) -> Deduction | None:
    """Joining the two tips of one piece, directly or through a square that has no other way,
    would close a loop, and the route has none."""
    grid, ways = board.grid, board.open_ways
    passages = board.undecided & ~board.three_ways & ~board.possible_ends
    for tip, (far_tip, squares) in board.pieces().items():
        if tip < far_tip and (near := grid.beside(tip, ways)):
            if near & far_tip:
                return Deduction("no_loops.link", cut=grid.between(tip, far_tip), at=squares)
            if closing := near & passages & grid.beside(far_tip, ways):
                return Deduction("no_loops.square", off=first(closing), at=squares)
    return None


def no_early_finish(board: Board) -> Deduction | None:
    """The route cannot be complete while a route square is left out of it or a count is short."""
    head, so_far = board.piece_from(board.start)
    if head & board.possible_ends & ~board.end and board.needs_more_than(so_far):
        return Deduction("no_early_finish.treasure", fake=head, at=so_far)
    if board.end:
        tail, rest = board.piece_from(board.end)
        link = board.grid.between(head, tail) & board.open_ways
        if link and board.needs_more_than(so_far | rest):
            return Deduction("no_early_finish.link", cut=link, at=so_far | rest)
    return None


def out_of_reach(board: Board) -> Deduction | None:
    """Every route square is joined to the start, so one with no way to it is off the route."""
    lost = (board.undecided | board.on) & ~board.grid.reach(board.start, board.ways)
    return Deduction("out_of_reach", off=lost, at=lost) if lost else None


TECHNIQUES = (out_of_reach, no_early_finish, no_loops)
