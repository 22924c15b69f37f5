"""The first judge: check one answer against the rules, and find givens that clash."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.kinds.futoshiki.puzzle import Futoshiki
from pipeline.kit.families.latin.rules import broken_units, repeated_givens
from pipeline.kit.model.puzzle import BLANK, Rows


def broken_rules(puzzle: Futoshiki, answer: Rows) -> Iterator[Problem]:
    yield from broken_units(puzzle, answer)
    yield from _false_signs(puzzle, answer)


def impossible_clues(puzzle: Futoshiki) -> Iterator[Problem]:
    yield from repeated_givens(puzzle)
    yield from _false_signs(puzzle, puzzle.grid)


def _false_signs(puzzle: Futoshiki, rows: Rows) -> Iterator[Problem]:
    for sign in puzzle.signs:
        smaller, larger = (rows[row][column] for row, column in sign)
        if BLANK not in (smaller, larger) and smaller >= larger:
            message = f"the sign says that {smaller} is less than {larger}."
            yield Problem("false-sign", message, str(sign))
