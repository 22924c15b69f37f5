"""Set a new Star Battle: place the stars, grow regions round them, and move their borders."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from pipeline.core.generator import Order
from pipeline.core.problems import listed
from pipeline.core.puzzle import Square, bits, first
from pipeline.core.reasoning import Grade
from pipeline.kinds.starbattle.puzzle import STAR, StarBattle, with_regions
from pipeline.kit.families.regions.regions import lettered, regions_in, relettered
from pipeline.kit.families.regions.shapes import any_square
from pipeline.kit.generate.setter import Change, Setter
from pipeline.kit.model.grid import Grid, Squares, grid_of, union
from pipeline.kit.model.puzzle import rows_of, squares_with, with_symbol

TWO_STARS_FROM = 10  # squares on a side


class StarBattleSetter(Setter[StarBattle]):
    mend_sorts = ()
    small_area = 49
    no_solution_message = "the stars cannot be placed in these regions. Move some of their borders."

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> StarBattle:
        size, each = order.size, 2 if order.size.width >= TWO_STARS_FROM else 1
        grid = grid_of(size)
        while True:
            stars = _stars(grid, each, random)
            seeds = list(bits(stars)) if each == 1 else _joined_in_pairs(grid, stars, random)
            if regions := seeds and _grown(grid, seeds, _smallest(order), random):
                solution = rows_of(size, dict.fromkeys(grid.named(stars), STAR))
                puzzle = with_regions(lettered(size, map(grid.named, regions)), each, solution)
                if self.finished(puzzle, order, mix, random):
                    return puzzle

    def changed(
        self, puzzle: StarBattle, near: Square, random: Random
    ) -> Change[StarBattle] | None:
        """Give a square to another region, with a path that leads there and any part of its own
        region that this cuts off."""
        regions, grid = puzzle.regions, grid_of(puzzle.size)
        own = grid.mask(squares_with(regions, regions[near.row][near.column]))
        stars, path = own & grid.mask(squares_with(puzzle.solution or (), STAR)), grid.bit(near)
        while not (outside := grid.next_to(path) & ~own) and grid.next_to(path) & ~(stars | path):
            path |= any_square(grid.next_to(path) & ~(stars | path), random)
        kept = grid.piece(first(stars), own & ~path)
        if not outside or path & stars or stars & ~kept:
            return None
        row, column = grid.square(any_square(outside, random))
        letter, given = regions[row][column], grid.named(own ^ kept)
        for square in given:
            regions = with_symbol(regions, square, letter)
        return Change(
            f"move {listed(given, most=len(given))} to region {letter}",
            replace(puzzle, regions=regions),
        )

    def varied(
        self, puzzle: StarBattle, near: Square, order: Order, random: Random
    ) -> StarBattle | None:
        if not (changed := super().varied(puzzle, near, order, random)):
            return None
        return replace(changed, regions=relettered(changed.regions))

    def finished(
        self, puzzle: StarBattle, order: Order, mix: Collection[str], random: Random
    ) -> StarBattle | None:
        """Refuse regions that give their stars away, and one that fills most of the grid."""
        areas = regions_in(puzzle.regions).values()
        smallest = sum(len(area) < 2 * puzzle.stars for area in areas)
        most = _smallest(order) + (puzzle.stars**2 if order.grade is Grade.GENTLE else 0)
        return puzzle if smallest <= most and max(map(len, areas)) <= 3.3 * len(areas) else None


def _smallest(order: Order) -> int:
    """How many regions stay as small as they can be, to give a beginner a start."""
    if order.size.width < TWO_STARS_FROM:
        return 1 if order.grade in (Grade.GENTLE, Grade.EASY) else 0
    return (
        order.size.width - 8 + {Grade.GENTLE: 1, Grade.EASY: 0}.get(order.grade or Grade.EASY, -2)
    )


def _stars(grid: Grid, each: int, random: Random) -> Squares:
    """Give stars to the line that has least room to spare, and start again at a dead end."""
    while True:
        stars, free = 0, grid.squares
        while short := [line for line in grid.lines if (line & stars).bit_count() < each]:
            if not (places := min((line & free for line in short), key=int.bit_count)):
                break
            stars |= any_square(places, random)
            full = union(line for line in short if (line & stars).bit_count() == each)
            free &= ~(stars | grid.touching(stars) | full)
        else:
            return stars


def _joined_in_pairs(grid: Grid, stars: Squares, random: Random) -> list[Squares]:
    """Join each star to a near one by a shortest path. Returns [] if one cannot be joined."""
    paths, free = [], grid.squares ^ stars
    while stars:
        rings = [any_square(stars, random)]
        stars ^= rings[0]
        while not grid.next_to(rings[-1]) & stars:
            rings.append(grid.next_to(rings[-1]) & free & ~union(rings))
            if not rings[-1]:
                return []
        path = end = any_square(grid.next_to(rings[-1]) & stars, random)
        for ring in reversed(rings):
            path |= (end := any_square(grid.next_to(end) & ring, random))
        paths.append(path)
        stars, free = stars & ~path, free & ~path
    return paths


def _grown(grid: Grid, regions: list[Squares], left_small: int, random: Random) -> list[Squares]:
    """Let the regions take the free squares, each at its own pace. Returns [] if some are left."""
    regions = sorted(random.sample(regions, len(regions)), key=int.bit_count)
    free, paces = grid.squares ^ union(regions), [random.uniform(0.3, 1) ** 2 for _ in regions]
    while free:
        growing = [n for n in range(left_small, len(regions)) if grid.next_to(regions[n]) & free]
        if not growing:
            return []
        (place,) = random.choices(growing, [paces[n] for n in growing])
        regions[place] |= any_square(grid.next_to(regions[place]) & free, random)
        free &= ~regions[place]
    return regions
