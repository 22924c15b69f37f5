"""The first judge's checks for a grid in which each line, and perhaps each box, has every digit."""

from collections.abc import Iterator, Mapping, Sequence

from pipeline.core.problems import Problem
from pipeline.core.puzzle import Square
from pipeline.kit.families.latin.digits import repeated_digits
from pipeline.kit.model.puzzle import GridPuzzle, Rows
from pipeline.kit.model.rules import changed_givens, lines_of, unfilled_squares

Named = Mapping[str, Sequence[Square]]


def broken_units(puzzle: GridPuzzle, answer: Rows, boxes: Named | None = None) -> Iterator[Problem]:
    yield from unfilled_squares(answer)
    yield from changed_givens(puzzle, answer)
    yield from repeated_digits(answer, {**lines_of(puzzle.size), **(boxes or {})})


def repeated_givens(puzzle: GridPuzzle, boxes: Named | None = None) -> Iterator[Problem]:
    return repeated_digits(puzzle.grid, {**lines_of(puzzle.size), **(boxes or {})})
