"""The third judge's ladder."""

from pipeline.core.reasoning import Grade
from pipeline.kinds.calcudoku.puzzle import Calcudoku
from pipeline.kit.families.latin import sets, singles
from pipeline.kit.families.latin.board import plain_layout
from pipeline.kit.families.regions import techniques as cages
from pipeline.kit.families.regions.board import CageBoard
from pipeline.kit.families.regions.cages import PLUS, TIMES
from pipeline.kit.families.regions.totals import by_totals, several_units, single_units
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf


def start(puzzle: Calcudoku) -> CageBoard:
    return CageBoard(puzzle, plain_layout(puzzle.size), puzzle.cages, all_differ=False)


def area_total(board: CageBoard) -> Deduction | None:
    """Whole lines have a known sum. So have the squares that their cages leave over."""
    areas = single_units(board.layout) + several_units(board.layout)
    return by_totals(board, areas, PLUS, 3, "area_total")


def line_product(board: CageBoard) -> Deduction | None:
    """A line has a known product. So have the squares that its cages leave over."""
    return by_totals(board, single_units(board.layout), TIMES, 3, "line_product")


GENTLE = (cages.last_square, singles.place_in_line, singles.only_digit)
EASY = (cages.one_combination,)
MEDIUM = (cages.every_way, cages.needed_digit)

LADDER: Ladder[CageBoard, Deduction] = Ladder(
    start=start,
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: EASY,
        Grade.MEDIUM: MEDIUM,
        Grade.HARD: (sets.pairs, area_total, line_product, sets.x_wing),
    },
    sweeps=(
        Sweep(
            cages.sweeping(cages.in_no_way, cages.used_up_by_the_cage), (*GENTLE, *EASY, *MEDIUM)
        ),
        Sweep(
            cages.sweeping(cages.wrong_for_the_last_square, cages.outside_the_combination),
            (*GENTLE, *EASY),
        ),
        Sweep(cages.sweeping(cages.wrong_for_the_last_square), GENTLE),
    ),
    what_if=WhatIf(
        suppositions=CageBoard.suppositions,
        following=(*GENTLE, cages.every_way),
        breach=CageBoard.breach,
    ),
)
