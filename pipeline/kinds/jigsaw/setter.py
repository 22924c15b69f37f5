"""Set a new Jigsaw Sudoku."""

from contextlib import suppress
from random import Random

from pipeline.core.deadline import Deadline, OutOfTime
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.jigsaw.puzzle import Jigsaw
from pipeline.kit.families.latin.digits import DIGITS
from pipeline.kit.families.latin.setter import GivensSetter
from pipeline.kit.families.regions.regions import lettered
from pipeline.kit.families.regions.shapes import any_square, is_one_piece
from pipeline.kit.model.grid import Grid, Squares, grid_of
from pipeline.kit.model.puzzle import rows_of

TRADES = 4  # that are tried for each square of the grid


class JigsawSetter(GivensSetter[Jigsaw]):
    def solved_at_random(self, size: Size, random: Random) -> Jigsaw:
        """Some regions have no solution, or none that a short search finds, so try others."""
        grid, blank = grid_of(size), rows_of(size, {})
        while True:
            regions = lettered(size, map(grid.named, _regions(grid, random)))
            digits = random.sample(DIGITS[: size.width], size.width)
            begun = rows_of(size, dict(zip(random.choice(size.lines()), digits, strict=True)))
            with suppress(OutOfTime):
                for answer in self.search(
                    Jigsaw(grid=begun, regions=regions), Deadline(rounds=1), 1
                ):
                    return Jigsaw(grid=blank, regions=regions, solution=answer)


def _regions(grid: Grid, random: Random) -> list[Squares]:
    """Start from blocks, and have neighbours trade squares until none is a line.
    A trade that makes the outlines much longer is refused, to keep the regions compact."""
    regions = _blocks(grid)
    tries = TRADES * grid.squares.bit_count()
    while (tries := tries - 1) > 0 or set(regions) & set(grid.lines):
        place = random.randrange(len(regions))
        one = regions[place]
        taken = any_square(grid.next_to(one) & ~one, random)
        other = next(region for region in regions if region & taken)
        trade = taken | any_square(grid.next_to(other ^ taken) & one or one, random)
        loss = (
            _joins(grid, one)
            + _joins(grid, other)
            - _joins(grid, one ^ trade)
            - _joins(grid, other ^ trade)
        )
        if (
            random.random() < 0.6**loss
            and is_one_piece(grid, one ^ trade)
            and is_one_piece(grid, other ^ trade)
        ):
            regions[regions.index(other)], regions[place] = other ^ trade, one ^ trade
    return regions


def _blocks(grid: Grid) -> list[Squares]:
    """Zigzag along bands of two or three rows, and cut that path into equal lengths."""
    side, path = grid.size.width, list[Square]()
    height = 3 if side % 2 else 2
    for band, top in enumerate(range(0, side, height)):
        for step, column in enumerate(range(side)[:: -1 if band % 2 else 1]):
            rows = range(top, min(side, top + height))[:: -1 if step % 2 else 1]
            path += (Square(row, column) for row in rows)
    return [grid.mask(path[start : start + side]) for start in range(0, len(path), side)]


def _joins(grid: Grid, region: Squares) -> int:
    return sum((region & grid.moved(region, move)).bit_count() for move in "RD")
