"""The third judge's ladder: that of Sudoku, and the law of leftovers."""

from functools import lru_cache

from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.kinds.jigsaw.puzzle import Jigsaw
from pipeline.kit.families.latin import boxes, sets, singles
from pipeline.kit.families.latin.board import LatinBoard, Layout
from pipeline.kit.families.regions.regions import regions_in
from pipeline.kit.model.grid import Squares, Unit, grid_of, union
from pipeline.kit.model.puzzle import Rows
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf

MOST_LEFT_OVER = 6  # squares, on each side of the line


def start(puzzle: Jigsaw) -> LatinBoard:
    return LatinBoard(puzzle, _layout(puzzle.regions))


@lru_cache(maxsize=4)
def _layout(regions: Rows) -> Layout:
    grid, areas = grid_of(Size(len(regions), len(regions))), regions_in(regions).values()
    return Layout(grid, [Unit("region", n, grid.mask(own)) for n, own in enumerate(areas, 1)])


def leftovers(board: LatinBoard) -> Deduction | None:
    """The first few lines hold every digit as often as the same number of regions do. So the
    squares of those lines that are outside the regions hold the same digits as the squares of
    the regions that are outside the lines."""
    for one, other in _leftover_squares(board.layout):
        for digit, places in board.may.items():
            anywhere = places | board.has[digit]
            for here, there in ((one, other), (other, one)):
                if places & here and not anywhere & there:
                    lost = {digit: places & here}
                    return Deduction(
                        "leftovers", rule_out=lost, because=one | other, at=there, values=digit
                    )
    return None


@lru_cache(maxsize=4)
def _leftover_squares(layout: Layout) -> list[tuple[Squares, Squares]]:
    """For each straight line across the grid, the two sets of squares that match; fewest first."""
    found = []
    for lines in (layout.grid.rows, layout.grid.columns):
        for number in range(1, len(lines)):
            band = union(line.squares for line in lines[:number])
            regions = (region.squares for region in layout.boxes.all)
            nearest = union(sorted(regions, key=lambda own: (own & ~band).bit_count())[:number])
            if 0 < (band & ~nearest).bit_count() <= MOST_LEFT_OVER:
                found.append((band & ~nearest, nearest & ~band))
    return sorted(found, key=lambda pair: pair[0].bit_count())


SINGLES = (boxes.place_in_box, singles.place_in_line, singles.only_digit)

LADDER: Ladder[LatinBoard, Deduction] = Ladder(
    start=start,
    rungs={
        Grade.GENTLE: (boxes.place_in_box,),
        Grade.EASY: (singles.place_in_line,),
        Grade.MEDIUM: (singles.only_digit, boxes.pointing, boxes.claiming),
        Grade.HARD: (sets.pairs, leftovers, sets.triples, sets.x_wing),
    },
    sweeps=(Sweep(singles.sweep_singles, SINGLES),),
    what_if=WhatIf(
        suppositions=LatinBoard.suppositions, following=SINGLES, breach=LatinBoard.breach
    ),
)
