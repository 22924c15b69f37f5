"""A random pattern of black squares for a Kakuro, which is the same after a half turn."""

from itertools import count
from random import Random

from pipeline.core.puzzle import Size
from pipeline.kinds.kakuro.puzzle import BLACK
from pipeline.kit.families.regions.shapes import any_square, is_one_piece
from pipeline.kit.model.grid import Grid, Squares, grid_of
from pipeline.kit.model.puzzle import Rows, rows_of

MOST_WHITE, LEAST_WHITE = 0.68, 0.56  # of the grid
LEAST_IN_A_LINE = 0.39
TRIES = 4  # for each square of the grid, before starting again


def random_pattern(size: Size, longest: int, random: Random) -> Rows:
    """The white squares are one piece, each in two runs. `size` leaves out the rim."""
    grid = grid_of(size)
    # A large grid seldom comes out with only short runs, so allow longer ones after a few tries.
    tries = (_white_squares(grid, min(9, longest + n // 4), random) for n in count())
    white = next(filter(None, tries))
    rows = rows_of(size, dict.fromkeys(grid.named(grid.squares ^ white), BLACK))
    return (BLACK * (size.width + 1), *(BLACK + row for row in rows))


def _white_squares(grid: Grid, longest: int, random: Random) -> Squares:
    """Blacken squares until no run is too long and no block of white is too large; or return 0."""
    white, area, last = grid.squares, grid.squares.bit_count(), 1 << grid.squares.bit_length() - 1
    for _ in range(TRIES * area):
        crowded = _in_blocks(grid, white, longest + 1, 1) | _in_blocks(grid, white, 1, longest + 1)
        crowded = crowded or _in_blocks(grid, white, 3, 3)
        if not crowded and white.bit_count() <= MOST_WHITE * area:
            return white
        square = any_square(crowded or white, random)
        less = white & ~(square | last // square)
        while lone := less & ~(grid.sideways(less) & grid.up_and_down(less)):
            less ^= lone
        if _is_well_filled(grid, less) and is_one_piece(grid, less):
            white = less
    return 0


def _is_well_filled(grid: Grid, white: Squares) -> bool:
    is_even = all(
        (line & white).bit_count() >= LEAST_IN_A_LINE * line.bit_count() for line in grid.lines
    )
    return is_even and white.bit_count() >= LEAST_WHITE * grid.squares.bit_count()


def _in_blocks(grid: Grid, white: Squares, width: int, height: int) -> Squares:
    """The squares that are in an all-white rectangle of this size."""
    for move in "L" * (width - 1) + "U" * (height - 1):
        white &= grid.moved(white, move)
    for move in "R" * (width - 1) + "D" * (height - 1):
        white |= grid.moved(white, move)
    return white
