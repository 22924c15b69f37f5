"""The second judge's constraints for a grid in which each unit has every digit."""

from collections.abc import Iterable, Sequence

from pipeline.core.puzzle import Square
from pipeline.kit.model.puzzle import GridPuzzle
from pipeline.kit.solve.search import Formula


def require_units(
    puzzle: GridPuzzle, formula: Formula, boxes: Iterable[Sequence[Square]] = ()
) -> None:
    """Require the given digits, and every digit once in each line and each box."""
    for unit in (*puzzle.size.lines(), *boxes):
        formula.all_different(unit)
    for square, digit in puzzle.givens().items():
        formula.require(formula.has(square, digit))
