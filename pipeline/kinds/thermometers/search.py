"""The second judge: the rules as constraints."""

from itertools import pairwise

from pipeline.kinds.thermometers.puzzle import MERCURY, Thermometers
from pipeline.kit.model.puzzle import BLANK
from pipeline.kit.solve.search import Formula, Search


def _constrain(puzzle: Thermometers, formula: Formula) -> None:
    for square in sorted(set(puzzle.size.squares()).difference(*puzzle.tubes)):
        formula.require(formula.has(square, BLANK))
    for tube in puzzle.tubes:
        for lower, upper in pairwise(tube):
            formula.implies(formula.has(upper, MERCURY), formula.has(lower, MERCURY))
    formula.counts(puzzle, MERCURY)


SEARCH: Search[Thermometers] = Search(lambda puzzle: MERCURY + BLANK, _constrain)
