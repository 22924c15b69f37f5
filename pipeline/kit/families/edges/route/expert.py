"""Expert techniques for a route: parity in a region, and parity along a line."""

from functools import lru_cache
from itertools import combinations

from pipeline.core.puzzle import bits, first
from pipeline.kit.families.edges.grid import Grid, Links
from pipeline.kit.families.edges.route.board import Board, Deduction
from pipeline.kit.families.edges.route.hard import crosses_oddly
from pipeline.kit.model.grid import Squares

# A person can picture every way to place this many more squares in a line.
LINE_ROOM = 3


def region_parity(board: Board) -> Deduction | None:
    """Loose ends pair up. In a region with one undecided way out, an odd number of them must
    use that way and an even number cannot. Possible ends must be all inside or all outside."""
    grid, ways, ends = board.grid, board.open_ways, board.possible_ends
    one, two, _ = grid.tally(board.links)
    tips = one & ~two
    loose = tips ^ board.start  # the start is loose until it has its one link
    left = grid.joined(ways)
    while left:
        root = first(left)
        whole = grid.reach(root, ways)
        left &= ~whole
        for branch, door in grid.branches(root, ways):
            way_out = grid.between(door, branch) & ways
            if way_out.bit_count() > 1:
                continue
            for region in sorted((branch, whole & ~branch), key=int.bit_count):
                if region & ends in (0, ends):
                    end_inside = 1 if region & ends else 0
                    if ((region & loose).bit_count() + end_inside) % 2:
                        return Deduction("region_parity.odd", links=way_out, at=region)
                    return Deduction("region_parity.even", cut=way_out, at=region)
    return None


def line_parity(board: Board) -> Deduction | None:
    """List each way through a nearly full line that meets its count and crosses both of its
    long edges the right number of times, odd or even. The true way is among them, so whatever
    they all agree on is true."""
    return ways_through_a_line(board, "line_parity", LINE_ROOM)


def ways_through_a_line(board: Board, technique: str, room: int) -> Deduction | None:
    grid = board.grid
    odd = {cut.line: (cut.links, crosses_oddly(board, cut)) for cut in grid.cuts}
    for line, squares in enumerate(grid.lines):
        if not squares & board.undecided or board.spans[line][1] - board.used(line) > room:
            continue
        near, edges = grid.around(squares), (odd.get(line - 1, (0, None)), odd.get(line, (0, None)))
        always, ever = _links_always_and_ever(
            grid,
            squares & ~board.off,
            squares & board.on,
            near & board.ways,
            near & board.links,
            squares & (board.start | board.end),
            squares & board.possible_ends,
            board.spans[line],
            edges,
        )
        links, cut = always & board.open_ways, near & board.open_ways & ~ever
        if ever and (links or cut):
            off = squares & board.undecided & ~grid.joined(ever)
            case = "crossing" if any(parity is not None for _, parity in edges) else "plain"
            cut &= ~grid.around(off)
            return Deduction(f"{technique}.{case}", off=off, links=links, cut=cut, line=line)
    return None


@lru_cache(maxsize=512)
def _links_always_and_ever(
    grid: Grid,
    free: Squares,
    on: Squares,
    ways: Links,
    links: Links,
    tips: Squares,
    possible_ends: Squares,
    span: tuple[int, int],
    edges: tuple[tuple[Links, bool | None], ...],
) -> tuple[Links, Links]:
    """The links that every way through a line uses, and the links that some way uses.

    Part-made ways are merged when they are alike in what matters further on: the link into the
    next square, the squares used, and the parity of the crossings of each edge.
    """
    (first_edge, _), (second_edge, _) = edges
    along = grid.between(free, free)
    parts = {(0, 0, 0, 0): (0, 0)}
    for square in bits(free):
        own = grid.around(square) & ways
        behind = own & grid.between(square, free & square - 1)
        degrees = (1,) if square & tips else (1, 2) if square & possible_ends else (2,)
        shapes = [sum(some) for degree in degrees for some in combinations(bits(own), degree)]
        shapes = [s for s in shapes if not own & links & ~s] + ([] if square & on else [0])
        grown: dict[tuple[int, int, int, int], tuple[Links, Links]] = {}
        for (link_in, used, before, after), (always, ever) in parts.items():
            for shape in shapes:
                if shape & behind == link_in and used + bool(shape) <= span[1]:
                    state = (
                        shape & along & ~behind,
                        used + bool(shape),
                        before ^ bool(shape & first_edge),
                        after ^ bool(shape & second_edge),
                    )
                    both, either = grown.get(state, (-1, 0))
                    grown[state] = both & (always | shape), either | ever | shape
        parts = grown
    always, ever = -1, 0
    for (_, used, *crossed), (both, either) in parts.items():
        if used >= span[0] and all(
            o in (None, c) for (_, o), c in zip(edges, crossed, strict=True)
        ):
            always, ever = always & both, ever | either
    return always, ever


TECHNIQUES = (region_parity, line_parity)
