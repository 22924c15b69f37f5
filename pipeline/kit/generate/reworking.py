"""Make a puzzle that has no clues to add, by changing its solution where the reasoner stalls."""

from dataclasses import replace
from math import inf

from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.requirements import OVERUSE_PENALTY, Requirements
from pipeline.kit.generate.setter import P
from pipeline.kit.model.puzzle import differences

CHANGES_A_SQUARE = 5  # that may be tried with no gain

# A larger board at random has too many solutions to mend two at a time. So a large expert puzzle
# starts from a medium one, which has one solution already.
MOST_EXPERT_FROM_SCRATCH = 100  # squares


def reworked(required: Requirements[P], puzzle: P) -> P | None:
    """Change the puzzle at random until it meets the requirements. A worse change is undone."""
    if required.grade is Grade.EXPERT and required.order.area > MOST_EXPERT_FROM_SCRATCH:
        medium = replace(required, order=replace(required.order, grade=Grade.MEDIUM))
        puzzle = reworked(medium, puzzle) or puzzle
    penalty, where = _penalty(required, puzzle)
    tries_left = CHANGES_A_SQUARE * required.order.area
    for _ in range(5 * tries_left):
        if not penalty or not tries_left:
            break
        tries_left -= 1
        near = required.random.choice(where)
        if changed := required.setter.varied(puzzle, near, required.order, required.random):
            new_penalty, new_where = _penalty(required, changed)
            if new_penalty < penalty:
                tries_left = CHANGES_A_SQUARE * required.order.area
            if new_penalty <= penalty:
                puzzle, penalty, where = changed, new_penalty, new_where
    return puzzle if penalty <= OVERUSE_PENALTY else None


def _penalty(required: Requirements[P], puzzle: P) -> tuple[float, list[Square]]:
    """Return how far the puzzle is from the requirements, and the squares at which to change it."""
    area, everywhere = required.order.area, puzzle.size.squares()
    if not required.setter.finished(puzzle, required.order, required.mix, required.random):
        return inf, everywhere
    # What-ifs are slow to find out that there are two solutions.
    if required.grade is Grade.EXPERT and len(found := required.solutions(puzzle)) > 1:
        differing = differences(puzzle, *found)
        return 4 + len(differing) / area, differing
    run = required.run(puzzle)
    if run.board.solved:
        return required.penalty(run), everywhere
    weight = 2 if required.grade is Grade.EXPERT else 8
    return required.penalty(run) + 0.5 + weight * run.board.open_count / area, run.board.unsettled()
