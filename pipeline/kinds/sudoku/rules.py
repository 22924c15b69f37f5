"""The first judge: check one answer against the rules, and find givens that clash."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.core.puzzle import Square
from pipeline.kinds.sudoku.puzzle import Sudoku, boxes
from pipeline.kit.families.latin.digits import repeated_digits
from pipeline.kit.model.puzzle import Rows
from pipeline.kit.model.rules import changed_givens, lines_of, unfilled_squares


def broken_rules(puzzle: Sudoku, answer: Rows) -> Iterator[Problem]:
    yield from unfilled_squares(answer)
    yield from changed_givens(puzzle, answer)
    yield from repeated_digits(answer, _units(puzzle))


def impossible_clues(puzzle: Sudoku) -> Iterator[Problem]:
    return repeated_digits(puzzle.grid, _units(puzzle))


def _units(puzzle: Sudoku) -> dict[str, list[Square]]:
    named = {f"box {number}": box for number, box in enumerate(boxes(len(puzzle.grid)), 1)}
    return lines_of(puzzle.size) | named
