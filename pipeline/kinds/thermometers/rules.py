"""The first judge: check one answer against the rules, and find impossible counts."""

from collections.abc import Iterator
from itertools import chain, pairwise

from pipeline.core.problems import Problem, counted
from pipeline.kinds.thermometers.puzzle import MERCURY, Thermometers
from pipeline.kit.model.counts import unequal_totals, unmet_counts
from pipeline.kit.model.puzzle import Rows, squares_with


def broken_rules(puzzle: Thermometers, answer: Rows) -> Iterator[Problem]:
    filled = set(squares_with(answer, MERCURY))
    for square in sorted(filled.difference(*puzzle.tubes)):
        message = "the solution fills this square, but it is in no thermometer."
        yield Problem("stray-mercury", message, str(square))
    for tube in puzzle.tubes:
        for lower, upper in pairwise(tube):
            if upper in filled and lower not in filled:
                message = f"this square is filled, but {lower}, on the way from its bulb, is empty."
                yield Problem("stray-mercury", message, str(upper))
    yield from unmet_counts(puzzle, puzzle.tally(filled), "the solution fills")


def impossible_clues(puzzle: Thermometers) -> Iterator[Problem]:
    room = puzzle.tally(chain(*puzzle.tubes))
    too_large = [line for line, (fewest, _) in enumerate(puzzle.spans()) if fewest > room[line]]
    for line in too_large:
        message = (
            f"the count is {puzzle.counts[line]}, but the line has "
            f"{counted(room[line], 'square')} of thermometer. Lower it, or add a thermometer."
        )
        yield Problem("count-too-large", message, puzzle.count_place(line))
    if not too_large:
        yield from unequal_totals(puzzle)
