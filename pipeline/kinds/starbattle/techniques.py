"""The third judge's board and ladder."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import comb

from pipeline.core.puzzle import bits, first
from pipeline.core.reasoning import Grade
from pipeline.kinds.starbattle.puzzle import STAR, StarBattle
from pipeline.kit.families.regions.regions import regions_in
from pipeline.kit.families.shading.board import EMPTY, ShadingBoard
from pipeline.kit.model.grid import Grid, Squares, Unit, union
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf

MOST_PLACINGS = 3000  # that are tried in one unit
FEW_PLACES = 4  # in which a beginner sees that there is only one placing


class Board(ShadingBoard):
    FILLED = STAR

    def __init__(self, puzzle: StarBattle) -> None:
        super().__init__(puzzle)
        areas, self.stars = regions_in(puzzle.regions).values(), puzzle.stars
        self.regions = [Unit("region", n, self.grid.mask(own)) for n, own in enumerate(areas, 1)]
        self.units = self.regions + self.grid.units

    def needs(self, units: list[Unit]) -> list[tuple[Unit, Squares, int]]:
        """Each of these units that has open squares, those squares, and the stars that it lacks."""
        return [
            (unit, free, self.stars - (unit.squares & self.filled).bit_count())
            for unit in units
            if (free := unit.squares & self.open)
        ]

    def breach(self) -> Deduction | None:
        if touching := self.filled & self.grid.touching(self.filled):
            return Deduction("breach.touching", at=first(touching))
        for unit in self.units:
            need = self.stars - (unit.squares & self.filled).bit_count()
            if need < 0:
                return Deduction("breach.too_many", unit=unit)
            if need and _most(self.grid, unit.squares & self.open, need) < need:
                return Deduction("breach.too_few", unit=unit)
        return None


def round_a_star(board: Board) -> Deduction | None:
    """Stars do not touch, so the squares round one are empty."""
    if empty := board.grid.touching(board.filled) & board.open:
        stars = board.filled & board.grid.touching(empty)
        return Deduction("round_a_star", put={EMPTY: empty}, at=stars)
    return None


def all_its_stars(board: Board) -> Deduction | None:
    """A row, column or region that has all its stars is otherwise empty."""
    for unit, free, need in board.needs(board.units):
        if need <= 0:
            return Deduction("all_its_stars", put={EMPTY: free}, unit=unit)
    return None


def last_places(board: Board) -> Deduction | None:
    """If a unit's few open squares can hold its stars in only one way, that is the way."""
    for unit, free, need in board.needs(board.units):
        if stars := _only_placing(board.grid, free, need):
            return Deduction("last_places", put={STAR: stars}, unit=unit, at=stars)
    return None


def _only_placing(grid: Grid, free: Squares, need: int) -> Squares:
    if need < 1 or free.bit_count() > (FEW_PLACES if need > 1 else 1):
        return 0
    placings = list(_placings(grid, free, need))
    return placings[0] if len(placings) == 1 else 0


def confined(board: Board) -> Deduction | None:
    """If a region's open squares lie in one line, and it lacks as many stars as that line, the
    rest of the line is empty. The same holds for a line whose open squares lie in one region."""
    regions, lines = board.needs(board.regions), board.needs(board.grid.units)
    for region, in_region, need in regions:
        for line, in_line, its_need in lines:
            if in_region & in_line and need == its_need and in_region != in_line:
                if not in_region & ~in_line:
                    return Deduction(
                        "confined.region",
                        put={EMPTY: in_line ^ in_region},
                        because=region.squares,
                        unit=region,
                        other=line,
                    )
                if not in_line & ~in_region:
                    return Deduction(
                        "confined.line",
                        put={EMPTY: in_line ^ in_region},
                        because=line.squares,
                        unit=line,
                        other=region,
                    )
    return None


def every_placing(board: Board) -> Deduction | None:
    """Try every way to place a unit's stars. A square that has a star in all of them has one, and
    a square that all of them touch, or leave out, is empty."""
    for unit, free, need in board.needs(board.units):
        stars, empty = _in_every_placing(board.grid, free, need)
        if stars:
            return Deduction("every_placing.star", put={STAR: stars}, unit=unit)
        if empty := empty & board.open:
            return Deduction("every_placing.empty", put={EMPTY: empty}, unit=unit)
    return None


@lru_cache(maxsize=20_000)
def _in_every_placing(grid: Grid, free: Squares, need: int) -> tuple[Squares, Squares]:
    if need < 1 or comb(free.bit_count(), need) > MOST_PLACINGS:
        return 0, 0
    stars, empty = free, grid.squares
    for placing in _placings(grid, free, need):
        stars &= placing
        empty &= grid.touching(placing) | free ^ placing
    return stars, empty


def regions_in_lines(board: Board) -> Deduction | None:
    """Take one line, or two side by side. If the stars that regions cannot put elsewhere are all
    that the lines lack, the other regions have none there. If the most that the regions can put
    there is only just enough, a region that must put all its stars there has none elsewhere."""
    return _in_a_band(board, range(1, 3), "regions_in_lines")


def regions_in_many_lines(board: Board) -> Deduction | None:
    """Count as for regions inside lines, over three or more lines side by side."""
    return _in_a_band(board, range(3, board.grid.size.width // 2 + 2), "regions_in_many_lines")


def _in_a_band(board: Board, widths: range, name: str) -> Deduction | None:
    grid, regions = board.grid, board.needs(board.regions)
    for band, lines in _bands(grid, widths):
        lacking = lines * board.stars - (band & board.filled).bit_count()
        meeting = [(free, need) for _, free, need in regions if free & band]
        fewest = {free: need - _most(grid, free & ~band, need) for free, need in meeting}
        spare = band & union(free for free, stars in fewest.items() if not stars)
        if spare and sum(fewest.values()) == lacking:
            return Deduction(f"{name}.full", put={EMPTY: spare}, at=band)
        most = {free: _most(grid, free & band, need) for free, need in meeting}
        spare = ~band & union(free for free, need in meeting if most[free] == need)
        if spare and sum(most.values()) == lacking:
            return Deduction(f"{name}.short", put={EMPTY: spare}, at=band)
    return None


@cache
def _bands(grid: Grid, widths: range) -> list[tuple[Squares, int]]:
    """Each set of so many lines that lie side by side, and their number; the fewest first."""
    return [
        (union(line.squares for line in lines[start : start + number]), number)
        for number in widths
        for lines in (grid.rows, grid.columns)
        for start in range(len(lines) - number + 1)
    ]


def _placings(grid: Grid, free: Squares, need: int) -> Iterator[Squares]:
    """Every way to put so many stars in these squares, with none touching."""
    if not need:
        yield 0
        return
    for star in bits(free):
        free ^= star
        yield from (star | rest for rest in _placings(grid, free & ~grid.touching(star), need - 1))


def _most(grid: Grid, free: Squares, limit: int) -> int:
    """How many stars these squares can hold, up to a limit."""
    if limit < 2 or not free:
        return limit if free else 0
    return _most_of_several(grid, free, limit)


@lru_cache(maxsize=50_000)
def _most_of_several(grid: Grid, free: Squares, limit: int) -> int:
    star = first(free)
    with_it = 1 + _most(grid, free & ~star & ~grid.touching(star), limit - 1)
    return with_it if with_it == limit else max(with_it, _most(grid, free ^ star, limit))


def _sweep(board: Board) -> None:
    """Take every gentle step."""
    while True:
        before = board.open
        board.open &= ~board.grid.touching(board.filled)
        for unit in board.units:
            if free := unit.squares & board.open:
                need = board.stars - (unit.squares & board.filled).bit_count()
                if need <= 0:
                    board.open ^= free
                elif free.bit_count() <= FEW_PLACES and (
                    stars := _only_placing(board.grid, free, need)
                ):
                    board.filled |= stars
                    board.open &= ~(free | board.grid.touching(stars))
        if board.open == before:
            return


GENTLE = (round_a_star, all_its_stars, last_places)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: (confined,),
        Grade.MEDIUM: (every_placing,),
        Grade.HARD: (regions_in_lines,),
        Grade.EXPERT: (regions_in_many_lines,),
    },
    sweeps=(Sweep(_sweep, GENTLE),),
    what_if=WhatIf(
        suppositions=Board.suppositions,
        following=(*GENTLE, every_placing, confined),
        breach=Board.breach,
    ),
)
