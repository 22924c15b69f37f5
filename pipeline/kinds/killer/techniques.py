"""The third judge's ladder."""

from pipeline.core.reasoning import Grade
from pipeline.kinds.killer.puzzle import Killer
from pipeline.kit.families.latin import boxes, sets, singles
from pipeline.kit.families.regions import techniques as cages
from pipeline.kit.families.regions.board import CageBoard
from pipeline.kit.families.regions.cages import PLUS
from pipeline.kit.families.regions.totals import by_totals, several_units, single_units
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf


def start(puzzle: Killer) -> CageBoard:
    clues = ((cage.squares, cage.target, PLUS) for cage in puzzle.cages)
    return CageBoard(puzzle, boxes.boxed_layout(puzzle.size), clues, all_differ=True)


def unit_total(board: CageBoard) -> Deduction | None:
    """The rule of 45. A unit's digits have a known sum. If its cages account for all but one
    square, or stick out by one, the difference is that square's digit."""
    return by_totals(board, single_units(board.layout), PLUS, 1, "unit_total")


def area_total(board: CageBoard) -> Deduction | None:
    """The rule of 45 over several units, which leave one square over."""
    return by_totals(board, several_units(board.layout), PLUS, 1, "area_total")


def leftover_sum(board: CageBoard) -> Deduction | None:
    """Several squares that the rule of 45 leaves over have a known sum, as if they were a cage."""
    areas = single_units(board.layout) + several_units(board.layout)
    return by_totals(board, areas, PLUS, 5, "leftover_sum")


GENTLE = (cages.last_square, boxes.place_in_box, singles.place_in_line, singles.only_digit)
EASY = (cages.one_combination,)
BY_CAGES = (*GENTLE, *EASY, cages.few_ways, cages.needed_digit)
SHORT = cages.outside_the_combination, cages.in_no_way_of_a_few

LADDER: Ladder[CageBoard, Deduction] = Ladder(
    start=start,
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: EASY,
        Grade.MEDIUM: (
            unit_total,
            cages.few_ways,
            cages.needed_digit,
            boxes.pointing,
            boxes.claiming,
            sets.pairs,
        ),
        Grade.HARD: (cages.every_way, area_total),
        Grade.EXPERT: (leftover_sum,),
    },
    sweeps=(
        Sweep(
            cages.sweeping(cages.in_no_way, cages.used_up_by_the_cage), (*BY_CAGES, cages.every_way)
        ),
        Sweep(cages.sweeping(*SHORT, cages.used_up_by_the_cage), BY_CAGES),
        Sweep(cages.sweeping(cages.outside_the_combination), (*GENTLE, *EASY)),
        Sweep(cages.sweeping(cages.wrong_for_the_last_square), GENTLE),
    ),
    what_if=WhatIf(
        suppositions=CageBoard.suppositions,
        following=(*GENTLE, cages.every_way),
        breach=CageBoard.breach,
    ),
)
