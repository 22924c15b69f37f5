"""The first judge: check one answer against the rules, and find impossible clues."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.kinds.killer.puzzle import Killer
from pipeline.kit.families.latin.boxes import named_boxes
from pipeline.kit.families.latin.rules import broken_units, repeated_givens
from pipeline.kit.families.regions.rules import broken_sum, impossible_sum
from pipeline.kit.model.puzzle import Rows


def broken_rules(puzzle: Killer, answer: Rows) -> Iterator[Problem]:
    yield from broken_units(puzzle, answer, named_boxes(len(puzzle.grid)))
    for cage in puzzle.cages:
        yield from broken_sum(answer, cage.squares, cage.target, cage.name)


def impossible_clues(puzzle: Killer) -> Iterator[Problem]:
    side = len(puzzle.grid)
    yield from repeated_givens(puzzle, named_boxes(side))
    for cage in puzzle.cages:
        yield from impossible_sum(puzzle.grid, cage.squares, cage.target, side, cage.name)
    is_all_caged = sum(len(cage.squares) for cage in puzzle.cages) == side * side
    found, total = sum(cage.target for cage in puzzle.cages), side * sum(range(side + 1))
    if is_all_caged and found != total:
        message = (
            f"the cages add up to {found}, but a full grid adds up to {total}. Look for a slip."
        )
        yield Problem("totals-differ", message, "cages")
