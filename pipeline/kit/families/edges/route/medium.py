"""Medium techniques for a route: nearly full lines, and regions with one way in."""

from collections.abc import Iterator
from functools import lru_cache

from pipeline.core.puzzle import bits
from pipeline.kit.families.edges.grid import Branch, Grid, Links
from pipeline.kit.families.edges.route.board import Board, Deduction
from pipeline.kit.model.grid import Squares


def one_more(board: Board) -> Deduction | None:
    """A line with room for one more square cannot link two of its undecided squares. And if a
    route square cannot get its links without one of them, that uses the room up."""
    grid = board.grid
    for line, free in _lines_with_room_for_one(board):
        if pairs := grid.between(free, free) & board.ways:
            return Deduction("one_more.pairs", cut=pairs, line=line)
        one, two, _ = grid.tally(board.ways & ~grid.around(free))
        linkable_elsewhere = two | one & (board.start | board.possible_ends)
        for square in bits(board.short_of_links & ~linkable_elsewhere):
            if others := free & ~grid.beside(square, board.ways):
                return Deduction("one_more.claimed", off=others, at=square, line=line)
    return None


def one_to_spare(board: Board) -> Deduction | None:
    """A line that can leave out only one more square must use any square whose loss would make
    a dead end of its neighbour in that line, for that would leave out two."""
    grid = board.grid
    passages = board.undecided & ~board.three_ways & ~board.possible_ends
    for line, squares in enumerate(grid.lines):
        if squares & passages and (squares & ~board.off).bit_count() == board.spans[line][0] + 1:
            needed = grid.beside(squares & passages, board.ways) & squares & board.undecided
            if needed:
                return Deduction("one_to_spare", on=needed, line=line)
    return None


def pockets(board: Board) -> Deduction | None:
    """A route that enters a region through its only door cannot come out again, so it stays
    out of one that holds no possible end."""
    for squares, door in reversed(_branches(board.grid, board.start, board.ways)):
        if not squares & board.possible_ends:
            return Deduction("pockets", off=squares, at=door)
    return None


def bottlenecks(board: Board) -> Deduction | None:
    """If a region with one door holds a route square, or every possible end, the route goes
    through that door, by its only link if it has but one, and ends inside."""
    for squares, door in _branches(board.grid, board.start, board.ways):
        if squares & board.on or not board.possible_ends & ~squares:
            inward = board.grid.between(door, squares) & board.ways
            if door & board.undecided:
                return Deduction("bottlenecks.square", on=door, at=squares)
            if inward.bit_count() == 1 and inward & ~board.links:
                return Deduction("bottlenecks.link", links=inward, at=squares)
            if outside := board.possible_ends & ~squares:
                return Deduction("bottlenecks.treasure", fake=outside, at=door)
    return None


def _lines_with_room_for_one(board: Board) -> Iterator[tuple[int, Squares]]:
    on, undecided, spans = board.on, board.undecided, board.spans
    for line, squares in enumerate(board.grid.lines):
        if squares & undecided and (squares & on).bit_count() + 1 == spans[line][1]:
            yield line, squares & undecided


@lru_cache(maxsize=1)
def _branches(grid: Grid, entrance: Squares, ways: Links) -> list[Branch]:
    return list(grid.branches(entrance, ways))


TECHNIQUES = (pockets, bottlenecks, one_to_spare, one_more)
