"""The second judge: the rules as constraints."""

from pipeline.kinds.sudoku.puzzle import Sudoku
from pipeline.kit.families.latin.boxes import boxes
from pipeline.kit.families.latin.search import require_units
from pipeline.kit.solve.search import Formula, Search


def _constrain(puzzle: Sudoku, formula: Formula) -> None:
    require_units(puzzle, formula, boxes(len(puzzle.grid)))


SEARCH: Search[Sudoku] = Search(lambda puzzle: puzzle.digits, _constrain)
