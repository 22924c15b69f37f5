"""The second judge: the rules as constraints."""

from pipeline.kinds.kakuro.puzzle import BLACK, Kakuro
from pipeline.kit.families.regions.search import require_different
from pipeline.kit.solve.search import Formula, Search


def _constrain(puzzle: Kakuro, formula: Formula) -> None:
    for run, total in puzzle.clues.items():
        require_different(formula, run.squares, puzzle.digits, total)
    for square, digit in puzzle.givens().items():
        formula.require(formula.has(square, digit))


SEARCH: Search[Kakuro] = Search(
    lambda puzzle: puzzle.digits, _constrain, scenery=BLACK, no_value=BLACK
)
