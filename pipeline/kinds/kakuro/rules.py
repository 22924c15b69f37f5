"""The first judge: check one answer against the rules, and find impossible clues."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.kinds.kakuro.puzzle import BLACK, WAYS, Kakuro
from pipeline.kit.families.regions.rules import broken_sum, impossible_sum
from pipeline.kit.model.puzzle import Rows, squares_with
from pipeline.kit.model.rules import changed_givens, unfilled_squares


def broken_rules(puzzle: Kakuro, answer: Rows) -> Iterator[Problem]:
    for square in sorted(set(puzzle.blocks()) ^ set(squares_with(answer, BLACK))):
        message = "this square is black in only one of the grid and the solution."
        yield Problem("changes-given", message, str(square))
    yield from unfilled_squares(answer)
    yield from changed_givens(puzzle, answer)
    for run, total in puzzle.clues.items():
        yield from broken_sum(answer, run.squares, total, run.name)


def impossible_clues(puzzle: Kakuro) -> Iterator[Problem]:
    clues = puzzle.clues
    for run, total in clues.items():
        yield from impossible_sum(puzzle.grid, run.squares, total, 9, run.name)
    covered = [{s for run in clues if run.way == way for s in run.squares} for way in WAYS]
    across, down = (sum(clues[run] or 0 for run in clues if run.way == way) for way in WAYS)
    if None not in puzzle.sums and covered[0] == covered[1] and across != down:
        message = f"the sums across add up to {across}, but those down to {down}. Look for a slip."
        yield Problem("totals-differ", message)
