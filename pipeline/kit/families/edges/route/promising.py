"""Where a new clue is likely to lead to a step at once. Most others are tried in vain."""

from pipeline.kit.families.edges.grid import Links
from pipeline.kit.families.edges.route.board import Board
from pipeline.kit.model.grid import Squares, union

CUTS_AIMED_AT = 2
NEARLY_SETTLED = 5  # open links in a cut


def links_to_wall(board: Board) -> Links:
    """The links whose loss would leave a square with no way to spare, or make it a dead end."""
    return board.grid.around(_with_one_way_to_spare(board))


def squares_to_leave_out(board: Board) -> Squares:
    """The squares whose loss would take a neighbour's spare way, or a line's spare square."""
    free = ~board.off
    lines = zip(board.grid.lines, board.spans, strict=True)
    tight = union(line for line, (fewest, _) in lines if (line & free).bit_count() == fewest + 1)
    return tight | board.grid.beside(_with_one_way_to_spare(board), board.open_ways)


def squares_to_require(board: Board) -> Squares:
    """The squares that, once on the route, would need all their ways or would fill a line."""
    lines = zip(board.grid.lines, board.spans, strict=True)
    full = union(line for line, (_, most) in lines if (line & board.on).bit_count() + 1 == most)
    return full | board.undecided & ~board.three_ways


def nearly_settled_cuts(board: Board) -> Links:
    """The open links of the cuts that are nearest to having just one, which `crossings` settles."""
    open_ways = board.open_ways
    cuts = [cut.links & open_ways for cut in board.grid.cuts]
    cuts = [links for links in cuts if 1 < links.bit_count() <= NEARLY_SETTLED]
    return sum(sorted(cuts, key=int.bit_count)[:CUTS_AIMED_AT])


def _with_one_way_to_spare(board: Board) -> Squares:
    has_four_ways = board.grid.enclosed_by(board.ways)
    return board.short_of_links & ~has_four_ways | board.undecided & ~board.three_ways
