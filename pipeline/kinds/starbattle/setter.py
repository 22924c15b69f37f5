"""Set a new Star Battle: place the stars, grow regions round them, and move their borders."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from pipeline.core.generator import Order
from pipeline.core.problems import listed
from pipeline.core.puzzle import Square, bits
from pipeline.core.reasoning import Grade
from pipeline.kinds.starbattle.puzzle import STAR, StarBattle, with_regions
from pipeline.kit.families.regions.regions import lettered, regions_in
from pipeline.kit.families.regions.shapes import any_square
from pipeline.kit.generate.setter import Change, Setter
from pipeline.kit.model.grid import Grid, Squares, grid_of, union
from pipeline.kit.model.puzzle import beside, pieces_of, rows_of, squares_with, with_symbol

TWO_STARS_FROM = 10  # squares on a side
# How many regions stay as small as they can be, to give a beginner a start.
SMALLEST: dict[Grade | None, int] = {Grade.GENTLE: 1, Grade.EASY: 1}


class StarBattleSetter(Setter[StarBattle]):
    mend_sorts = ()
    small_area = 49
    no_solution_message = "the stars cannot be placed in these regions. Move some of their borders."

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> StarBattle:
        grid, each = grid_of(order.size), 2 if order.size.width >= TWO_STARS_FROM else 1
        while True:
            stars = _stars(grid, each, random)
            seeds = list(bits(stars)) if each == 1 else _joined_in_pairs(grid, stars, random)
            if seeds and (
                regions := _grown(grid, seeds, SMALLEST.get(order.grade, 0) * each, random)
            ):
                solution = rows_of(order.size, dict.fromkeys(grid.named(stars), STAR))
                puzzle = with_regions(
                    lettered(order.size, map(grid.named, regions)), each, solution
                )
                if self.finished(puzzle, order, mix, random):
                    return puzzle

    def changed(
        self, puzzle: StarBattle, near: Square, random: Random
    ) -> Change[StarBattle] | None:
        """Give a square to a region beside it, with any part of its own that this cuts off."""
        regions, stars = puzzle.regions, set(squares_with(puzzle.solution or (), STAR))
        own = regions[near.row][near.column]
        rest = pieces_of(set(squares_with(regions, own)) - {near})
        given = {near}.union(*(piece for piece in rest if piece.isdisjoint(stars)))
        touched = (
            other for square in given for other in beside(square) if puzzle.size.holds(other)
        )
        others = sorted({regions[row][column] for row, column in touched} - {own})
        if near in stars or not others or sum(not piece.isdisjoint(stars) for piece in rest) > 1:
            return None
        letter = random.choice(others)
        for square in given:
            regions = with_symbol(regions, square, letter)
        return Change(
            f"move {listed(sorted(given), most=len(given))} to region {letter}",
            replace(puzzle, regions=regions),
        )

    def finished(
        self, puzzle: StarBattle, order: Order, mix: Collection[str], random: Random
    ) -> StarBattle | None:
        """Refuse regions that give their stars away, and one that fills most of the grid."""
        areas = regions_in(puzzle.regions).values()
        smallest = sum(len(area) < 2 * puzzle.stars for area in areas)
        most_smallest = (
            SMALLEST.get(order.grade, 0) + (order.grade is Grade.GENTLE)
        ) * puzzle.stars**2
        if smallest > most_smallest or max(map(len, areas)) > max(3.2 * len(areas), order.area / 3):
            return None
        return replace(puzzle, regions=lettered(puzzle.size, areas))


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
