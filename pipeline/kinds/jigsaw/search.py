"""The second judge: the rules as constraints."""

from pipeline.kinds.jigsaw.puzzle import Jigsaw
from pipeline.kit.families.latin.search import require_units
from pipeline.kit.families.regions.regions import regions_in
from pipeline.kit.solve.search import Formula, Search


def _constrain(puzzle: Jigsaw, formula: Formula) -> None:
    require_units(puzzle, formula, regions_in(puzzle.regions).values())


SEARCH: Search[Jigsaw] = Search(lambda puzzle: puzzle.digits, _constrain)
