"""Gentle techniques for a route, each of which looks at one square or one count."""

from pipeline.core.puzzle import first
from pipeline.kit.families.edges.route.board import Board, Deduction


def plain_counts(board: Board) -> Deduction | None:
    """A line whose count is 0 is off the route, and one whose count is its length is on it."""
    for line, (fewest, most) in enumerate(board.spans):
        squares = board.grid.lines[line]
        if not most and (rest := squares & board.undecided):
            return Deduction("plain_counts.zero", off=rest, line=line)
        if fewest == squares.bit_count() and (rest := squares & board.undecided):
            return Deduction("plain_counts.full", on=rest, line=line)
    return None


def two_links(board: Board) -> Deduction | None:
    """A route square has two links and an end has one, so with no way to spare it takes all.

    A possible end could have either, unless it has just one way: then it is the end.
    """
    tight = board.short_of_links & ~board.three_ways
    if not tight:
        return None
    tips = board.start | board.possible_ends
    only_one_way = board.one_way & ~board.two_ways
    tight &= (board.two_ways & ~tips) | (only_one_way & tips)
    if not tight:
        return None
    if cornered := tight & board.possible_ends & ~board.end:
        real = first(cornered)
        links = board.grid.around(real) & board.open_ways
        return Deduction("two_links.treasure", links=links, real=real, at=real)
    links = board.grid.around(tight) & board.open_ways
    return Deduction("two_links.squares", links=links, at=tight)


def dead_ends(board: Board) -> Deduction | None:
    """A square in mid-route needs a way in and a way out, so one with fewer is off the route.

    A possible end needs only the way in.
    """
    stuck = board.undecided & ~(board.two_ways | (board.one_way & board.possible_ends))
    return Deduction("dead_ends", off=stuck, at=stuck) if stuck else None


def met_counts(board: Board) -> Deduction | None:
    """A line that has the most route squares that its count allows can have no more."""
    on, undecided, spans = board.on, board.undecided, board.spans
    for line, squares in enumerate(board.grid.lines):
        if squares & undecided and (squares & on).bit_count() == spans[line][1]:
            case = "met_counts.met" if spans[line][1] else "met_counts.zero"
            return Deduction(case, off=squares & undecided, line=line)
    return None


def tight_counts(board: Board) -> Deduction | None:
    """A line with just as many free squares as its count needs must use them all."""
    free, undecided, spans = ~board.off, board.undecided, board.spans
    for line, squares in enumerate(board.grid.lines):
        if squares & undecided and (squares & free).bit_count() == spans[line][0]:
            return Deduction("tight_counts", on=squares & undecided, line=line)
    return None


def sweep(board: Board) -> None:
    """Apply `two_links`, `dead_ends`, `met_counts` and `tight_counts` until none helps."""
    lines = list(zip(board.grid.lines, board.spans, strict=True))
    changed = board.grid.squares
    while True:
        before = board.undecided
        while step := two_links(board) or dead_ends(board):
            board.apply(step)
        undecided, used = board.undecided, board.on
        changed |= before ^ undecided
        free, on, off = used | undecided, 0, 0
        for squares, (fewest, most) in lines:
            if squares & changed and (rest := squares & undecided):
                if (squares & used).bit_count() == most:
                    off |= rest
                elif (squares & free).bit_count() == fewest:
                    on |= rest
        if not (changed := on | off):
            return
        board.mark(on, off)


TECHNIQUES = (two_links, dead_ends, met_counts, tight_counts)
