"""The second judge: the rules as constraints."""

from pipeline.kinds.sudoku.puzzle import Sudoku, boxes
from pipeline.kit.solve.search import Formula, Search


def _constrain(puzzle: Sudoku, formula: Formula) -> None:
    for unit in (*puzzle.size.lines(), *boxes(len(puzzle.grid))):
        formula.all_different(unit)
    for square, digit in puzzle.givens().items():
        formula.require(formula.has(square, digit))


SEARCH: Search[Sudoku] = Search(lambda puzzle: puzzle.digits, _constrain)
