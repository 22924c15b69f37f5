"""Set a new Slitherlink: a winding loop, and numbers that stand alike after a half turn."""

from collections.abc import Collection
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Square
from pipeline.kinds.slitherlink.board import Board
from pipeline.kinds.slitherlink.puzzle import INSIDE, Slitherlink
from pipeline.kinds.slitherlink.rules import sides_used
from pipeline.kit.families.regions.shapes import any_square
from pipeline.kit.generate.clues import Clue, Given, Together
from pipeline.kit.generate.setter import GIVENS, Setter
from pipeline.kit.model.grid import Grid, Squares, grid_of, union
from pipeline.kit.model.puzzle import rows_of, squares_with

INSIDE_SHARE = 0.56  # of the grid


class SlitherlinkSetter(Setter[Slitherlink]):
    added_clue_sorts = mend_sorts = (GIVENS,)
    clues_tried = 3
    swaps_tried = 6
    expert_by_swaps_from = 0
    small_area = 49

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Slitherlink:
        grid = grid_of(order.size)
        inside = dict.fromkeys(grid.named(_inside(grid, random)), INSIDE)
        return Slitherlink(grid=rows_of(order.size, {}), solution=rows_of(order.size, inside))

    def places(self, puzzle: Slitherlink, board: Board, sort: str) -> int:
        blank = board.lattice.next_to(board.open) & ~union(board.numbers)
        return board.grid.mask(board.lattice.cells_named(blank))

    def symbol_at(self, puzzle: Slitherlink, square: Square) -> str:
        return str(sides_used(square, set(squares_with(puzzle.solution or (), INSIDE))))

    def added_clue(self, puzzle: Slitherlink, board: Board, sort: str, place: int) -> Clue:
        square, (width, height) = board.grid.square(place), puzzle.size
        pair = square, Square(height - 1 - square.row, width - 1 - square.column)
        return Together(tuple(Given(own, self.symbol_at(puzzle, own)) for own in pair))

    def most_added_clues(self, order: Order) -> float:
        return order.area * 0.35


def _inside(grid: Grid, random: Random) -> Squares:
    """Grow the inside from one square, thinly where it can, and then fill some of its bends."""
    inside, area = any_square(grid.squares, random), grid.squares.bit_count()
    while True:
        joinable = _joinable(grid, inside)
        thin = joinable & ~grid.next_to_several(inside)
        if not joinable or (not thin and inside.bit_count() >= INSIDE_SHARE * area):
            return inside
        inside |= any_square(thin if thin and random.random() < 0.85 else joinable, random)


def _joinable(grid: Grid, inside: Squares) -> Squares:
    """The squares that can join the inside and leave one loop: going round such a square, the
    inside starts just once."""
    ring = [inside] * 8
    for place, moves in enumerate(("U", "UR", "R", "DR", "D", "DL", "L", "UL")):
        for move in moves:
            ring[place] = grid.moved(ring[place], move)
    once = twice = 0
    for before, after in zip(ring, [*ring[1:], ring[0]], strict=True):
        twice |= once & after & ~before
        once |= after & ~before
    return grid.next_to(inside) & ~inside & once & ~twice
