"""Make a puzzle that has no clues to add, by changing its solution where the reasoner stalls."""

from math import inf

from pipeline.core.puzzle import Square
from pipeline.kit.generate.requirements import OVERUSE_PENALTY, Requirements
from pipeline.kit.generate.setter import P
from pipeline.kit.model.puzzle import differences

SLACK = 0.3  # how much worse a change may make the penalty, on average
MOST_CHANGES_A_SQUARE = 25

MOST_COUNTED = 4  # solutions of an expert puzzle
# A hard puzzle with a few solutions is nearer to expert than one that needs no what-if.
AMBIGUOUS, TOO_EASY = 2, 3  # penalties


def reworked(required: Requirements[P], puzzle: P) -> P | None:
    """Change the puzzle at random until it meets the requirements."""
    random, area = required.random, required.order.area
    penalty, where = _penalty(required, puzzle, inf)
    best, tries_left = penalty, (patience := required.setter.changes_a_square * area)
    for _ in range(MOST_CHANGES_A_SQUARE * area):
        if not penalty or tries_left < 0 or penalty == inf:
            break
        changed = required.setter.varied(puzzle, random.choice(where), required.order, random)
        tries_left -= 1 if changed else 0.2
        if changed:
            # A change may make things a little worse, to get out of a dead end.
            limit = penalty + (random.expovariate(1 / SLACK) if penalty > OVERUSE_PENALTY else 0)
            new_penalty, new_where = _penalty(required, changed, limit)
            if new_penalty < best:
                best, tries_left = new_penalty, patience
            if new_penalty <= limit:
                puzzle, penalty, where = changed, new_penalty, new_where
    return puzzle if penalty <= OVERUSE_PENALTY else None


def _penalty(required: Requirements[P], puzzle: P, limit: float) -> tuple[float, list[Square]]:
    """Return how far the puzzle is from the requirements, and the squares at which to change it.
    Work stops as soon as that is known to be more than the limit."""
    area, everywhere = required.order.area, puzzle.size.squares()
    if not required.setter.finished(puzzle, required.order, required.mix, required.random):
        return inf, everywhere
    board, has_easier_start = required.to_the_crux(puzzle)
    least = required.start_penalty(board.open_count, has_easier_start)
    if least > limit:
        return inf, everywhere
    # What-ifs are slow to find out that there are two solutions.
    if required.ladder.what_if and not board.solved:
        cost = required.setter.cost_of_an_open_square(required.order)
        has_many = least + TOO_EASY + board.open_count * cost, board.unsettled()
        if limit > has_many[0] and board.open_count > required.least_open:
            return has_many  # most likely, and as good as the puzzle before
        enough = min(MOST_COUNTED, 1 + max(0, limit - least - AMBIGUOUS) * MOST_COUNTED)
        found = required.guessed_solutions(board, enough)
        if found is None or len(found) > enough:
            return has_many
        if len(found) > 1:
            differing = differences(puzzle, found[0].answer(), found[-1].answer())
            return least + AMBIGUOUS + (len(found) - 1) / MOST_COUNTED, differing
    run = required.from_the_crux(board, has_easier_start)
    if run.board.solved:
        return required.penalty(run), everywhere
    left = required.setter.work_left(run.board) / area * (1 if required.ladder.what_if else 8)
    return required.penalty(run) + 0.5 + left, run.board.unsettled()
