"""The second judge: the rules as constraints."""

from pipeline.kinds.futoshiki.puzzle import Futoshiki
from pipeline.kit.families.latin.search import require_units
from pipeline.kit.solve.search import Formula, Search


def _constrain(puzzle: Futoshiki, formula: Formula) -> None:
    require_units(puzzle, formula)
    has, digits = formula.has, puzzle.digits
    for smaller, larger in puzzle.signs:
        for place, digit in enumerate(digits):
            formula.one_of([-has(smaller, digit), *(has(larger, d) for d in digits[place + 1 :])])
            formula.one_of([-has(larger, digit), *(has(smaller, d) for d in digits[:place])])


SEARCH: Search[Futoshiki] = Search(lambda puzzle: puzzle.digits, _constrain)
