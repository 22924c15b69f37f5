"""The second judge: the rules as constraints."""

from pipeline.kinds.killer.puzzle import Killer
from pipeline.kit.families.latin.boxes import boxes
from pipeline.kit.families.latin.search import require_units
from pipeline.kit.families.regions.search import require_different
from pipeline.kit.solve.search import Formula, Search


def _constrain(puzzle: Killer, formula: Formula) -> None:
    require_units(puzzle, formula, boxes(len(puzzle.grid)))
    for cage in puzzle.cages:
        require_different(formula, cage.squares, puzzle.digits, cage.target)


SEARCH: Search[Killer] = Search(lambda puzzle: puzzle.digits, _constrain)
