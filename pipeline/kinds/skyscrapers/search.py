"""The second judge: the rules as constraints."""

from collections.abc import Iterator, Sequence

from pipeline.core.puzzle import Square
from pipeline.kinds.skyscrapers.puzzle import Skyscrapers
from pipeline.kit.families.latin.search import require_units
from pipeline.kit.solve.search import Fact, Formula, Search


def _constrain(puzzle: Skyscrapers, formula: Formula) -> None:
    require_units(puzzle, formula)
    for view, count, span in zip(puzzle.views, puzzle.counts, puzzle.spans(), strict=True):
        if count:
            formula.between(*span, _seen(view.squares, puzzle.digits, formula))


def _seen(squares: Sequence[Square], heights: str, formula: Formula) -> Iterator[Fact]:
    """For each square, a fact that is true just when nothing before it is taller."""
    for place, square in enumerate(squares):
        seen = formula.new_fact()
        for number, height in enumerate(heights):
            here = formula.has(square, height)
            hiding = [formula.has(s, h) for s in squares[:place] for h in heights[number + 1 :]]
            formula.one_of([-here, seen, *hiding])
            for taller in hiding:
                formula.one_of([-here, -seen, -taller])
        yield seen


SEARCH: Search[Skyscrapers] = Search(lambda puzzle: puzzle.digits, _constrain)
