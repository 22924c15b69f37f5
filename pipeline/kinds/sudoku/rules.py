"""The first judge: check one answer against the rules, and find givens that clash."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.kinds.sudoku.puzzle import Sudoku
from pipeline.kit.families.latin.boxes import named_boxes
from pipeline.kit.families.latin.rules import broken_units, repeated_givens
from pipeline.kit.model.puzzle import Rows


def broken_rules(puzzle: Sudoku, answer: Rows) -> Iterator[Problem]:
    return broken_units(puzzle, answer, named_boxes(len(puzzle.grid)))


def impossible_clues(puzzle: Sudoku) -> Iterator[Problem]:
    return repeated_givens(puzzle, named_boxes(len(puzzle.grid)))
