"""Hard techniques for a route, which use arithmetic over the whole board."""

from itertools import starmap
from operator import eq

from pipeline.kit.families.edges.grid import Cut
from pipeline.kit.families.edges.route.board import Board, Deduction
from pipeline.kit.model.counts import settled_by_adding


def crossings(board: Board) -> Deduction | None:
    """Each crossing of a straight cut changes sides. So the route crosses an odd number of times
    if it starts and ends on different sides, and an even number if not."""
    open_ways = board.open_ways
    for cut in board.grid.cuts:
        last = cut.links & open_ways
        if last.bit_count() == 1 and (odd := crosses_oddly(board, cut)) is not None:
            case = "crossings.odd" if odd else "crossings.even"
            if (cut.links & board.links).bit_count() % 2 == odd:
                return Deduction(case, cut=last, line=cut.line)
            return Deduction(case, links=last, line=cut.line)
    return None


def totals(board: Board) -> Deduction | None:
    """Rows and columns count the same squares. What the others can and must hold may leave a
    line with a bound, or with no count, only one number."""
    if all(starmap(eq, board.spans)):
        return None
    if settled := settled_by_adding(_spans_now(board), board.grid.size.height):
        line, count = settled
        return Deduction("totals", line=line, settled_count=count)
    return None


def crosses_oddly(board: Board, cut: Cut) -> bool | None:
    """Whether the route crosses the cut an odd number of times; None if it may end either side."""
    ends_before = board.possible_ends & cut.before
    if ends_before and ends_before != board.possible_ends:
        return None
    return bool(ends_before) != bool(board.start & cut.before)


def route_length(board: Board) -> int | None:
    spans, height = _spans_now(board), board.grid.size.height
    for lines in (spans[:height], spans[height:]):
        if all(fewest == most for fewest, most in lines):
            return sum(most for _, most in lines)
    return None


def _spans_now(board: Board) -> list[tuple[int, int]]:
    """Each line's count, narrowed by the squares already marked in it."""
    on, free = board.on, ~board.off
    return [
        (max(fewest, (squares & on).bit_count()), min(most, (squares & free).bit_count()))
        for squares, (fewest, most) in zip(board.grid.lines, board.spans, strict=True)
    ]
