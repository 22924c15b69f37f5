"""The first judge: check one answer against the rules, and find impossible clues."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.kinds.skyscrapers.puzzle import Skyscrapers, seen_in
from pipeline.kit.families.latin.rules import broken_units, repeated_givens
from pipeline.kit.model.counts import unmet_counts
from pipeline.kit.model.puzzle import Rows


def broken_rules(puzzle: Skyscrapers, answer: Rows) -> Iterator[Problem]:
    yield from broken_units(puzzle, answer)
    yield from unmet_counts(puzzle, seen_in(answer, puzzle.views), "the solution shows")


def impossible_clues(puzzle: Skyscrapers) -> Iterator[Problem]:
    yield from repeated_givens(puzzle)
    for view, (fewest, most) in enumerate(puzzle.spans()):
        where, count = puzzle.count_place(view), puzzle.counts[view]
        if not most:
            message = (
                f"the count is {count}, but one building is always seen. For none, write null."
            )
            yield Problem("count-too-small", message, where)
        elif fewest > most:
            message = f"the count is {count}, but the line has {len(puzzle.grid)} buildings."
            yield Problem("count-too-large", f"{message} Lower it.", where)
