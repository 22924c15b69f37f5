"""The second judge: the rules as constraints."""

from pipeline.kinds.starbattle.puzzle import STAR, StarBattle
from pipeline.kit.families.regions.regions import regions_in
from pipeline.kit.model.puzzle import BLANK
from pipeline.kit.solve.search import Formula, Search


def _constrain(puzzle: StarBattle, formula: Formula) -> None:
    for unit in (*puzzle.size.lines(), *regions_in(puzzle.regions).values()):
        formula.exactly(puzzle.stars, (formula.has(square, STAR) for square in unit))
    formula.apart(STAR, [(0, 1), (1, -1), (1, 0), (1, 1)])


SEARCH: Search[StarBattle] = Search(lambda puzzle: STAR + BLANK, _constrain)
