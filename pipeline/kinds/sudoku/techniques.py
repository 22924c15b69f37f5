"""The third judge's ladder."""

from pipeline.core.reasoning import Grade
from pipeline.kit.families.latin import boxes, sets, singles
from pipeline.kit.families.latin.board import LatinBoard
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf

SINGLES = (boxes.place_in_box, singles.place_in_line, singles.only_digit)

LADDER: Ladder[LatinBoard, Deduction] = Ladder(
    start=lambda puzzle: LatinBoard(puzzle, boxes.boxed_layout(puzzle.size)),
    rungs={
        Grade.GENTLE: (boxes.place_in_box,),
        Grade.EASY: (singles.place_in_line,),
        Grade.MEDIUM: (singles.only_digit, boxes.pointing, boxes.claiming),
        Grade.HARD: (sets.pairs, sets.triples, sets.x_wing),
        Grade.EXPERT: (sets.xy_wing, sets.swordfish),
    },
    sweeps=(Sweep(singles.sweep_singles, SINGLES),),
    what_if=WhatIf(
        suppositions=LatinBoard.suppositions, following=SINGLES, breach=LatinBoard.breach
    ),
)
