"""Set a puzzle that has no clues to add, by changing its solution where it is at fault."""

from dataclasses import replace
from math import inf

from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.requirements import STALENESS, Requirements
from pipeline.kit.generate.setter import P
from pipeline.kit.model.puzzle import differences

CHANGES_A_SQUARE = 5  # that may be tried with no gain

# A larger board at random has too many solutions to mend two at a time. So a large expert puzzle
# starts from a medium one, which has one solution already.
MOST_EXPERT_FROM_SCRATCH = 100  # squares


def reworked(required: Requirements[P], puzzle: P) -> P | None:
    """Each change is kept if it makes the puzzle no worse."""
    if required.grade is Grade.EXPERT and required.order.area > MOST_EXPERT_FROM_SCRATCH:
        medium = replace(required, order=replace(required.order, grade=Grade.MEDIUM))
        puzzle = reworked(medium, puzzle) or puzzle
    fault, where = _fault(required, puzzle)
    patience = CHANGES_A_SQUARE * required.order.area
    for _ in range(5 * patience):
        if not fault or not patience:
            break
        patience -= 1
        if change := required.setter.changed(
            puzzle, required.random.choice(where), required.random
        ):
            its_fault, its_where = _fault(required, change.puzzle)
            if its_fault < fault:
                patience = CHANGES_A_SQUARE * required.order.area
            if its_fault <= fault:
                puzzle, fault, where = change.puzzle, its_fault, its_where
    return puzzle if fault <= STALENESS else None


def _fault(required: Requirements[P], puzzle: P) -> tuple[float, list[Square]]:
    """How far it is from meeting the brief, and the squares at which to change it."""
    area, everywhere = required.order.area, puzzle.size.squares()
    if not required.setter.finished(puzzle, required.order, required.mix, required.random):
        return inf, everywhere
    # What-ifs are slow to find out that there are two solutions.
    if required.grade is Grade.EXPERT and len(found := required.solutions(puzzle)) > 1:
        doubt = differences(puzzle, *found)
        return 4 + len(doubt) / area, doubt
    run = required.run(puzzle)
    if run.board.solved:
        return required.fault(run), everywhere
    weight = 2 if required.grade is Grade.EXPERT else 8
    return required.fault(run) + 0.5 + weight * run.board.open_count / area, run.board.unsettled()
