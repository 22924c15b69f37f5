"""The second judge: the rules as constraints."""

from pipeline.core.puzzle import Square
from pipeline.kinds.tents.puzzle import GRASS, TENT, TREE, Tents
from pipeline.kit.model.puzzle import beside
from pipeline.kit.solve.search import Fact, Formula, Search


def _constrain(puzzle: Tents, formula: Formula) -> None:
    """Add a fact for each tree and square beside it. Each tree and tent is in exactly one pair."""
    pairs: dict[Square, list[Fact]] = {square: [] for square in puzzle.size.squares()}
    for tree in puzzle.trees:
        places = [s for s in beside(tree) if s in pairs and puzzle[s] != TREE]
        own = [formula.new_fact() for _ in places]
        formula.exactly(1, own)
        for place, pair in zip(places, own, strict=True):
            pairs[place].append(pair)
    for square, own in pairs.items():
        formula.exactly(1, [formula.has(square, GRASS), *own])
    formula.apart(TENT, offsets=[(0, 1), (1, -1), (1, 0), (1, 1)])
    formula.counts(puzzle, TENT, total=len(puzzle.trees))


SEARCH: Search[Tents] = Search(lambda puzzle: TENT + GRASS, _constrain, scenery=TREE)
