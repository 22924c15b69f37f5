"""The first judge: check one answer against the rules, and find impossible clues."""

from collections.abc import Iterator
from math import prod

from pipeline.core.problems import Problem, listed
from pipeline.kinds.calcudoku.puzzle import Calcudoku
from pipeline.kit.families.latin.rules import broken_units, repeated_givens
from pipeline.kit.families.regions.cages import DIVIDE, MINUS, PLUS, SIGNS, TIMES, Cage
from pipeline.kit.model.puzzle import BLANK, Rows


def broken_rules(puzzle: Calcudoku, answer: Rows) -> Iterator[Problem]:
    yield from broken_units(puzzle, answer)
    for cage in puzzle.cages:
        digits = [answer[row][column] for row, column in cage.squares]
        if BLANK not in digits and not _makes(cage, list(map(int, digits))):
            message = f"the solution has {listed(digits)} here, which do not make the clue."
            yield Problem("wrong-total", message, cage.name)


def impossible_clues(puzzle: Calcudoku) -> Iterator[Problem]:
    yield from repeated_givens(puzzle)
    side = len(puzzle.grid)
    for cage in puzzle.cages:
        length, target = len(cage.squares), cage.target
        in_reach = {
            PLUS: length <= target <= length * side,
            MINUS: target <= side + 1 - length,
            TIMES: target > 0 and prod(range(1, side + 1)) ** length % target == 0,
            DIVIDE: 0 < target <= side,
        }
        if not any(in_reach[sign] for sign in cage.sign or SIGNS):
            message = f"digits from 1 to {side} cannot make that in this cage. Change the clue."
            yield Problem("impossible-total", message, cage.name)


def _makes(cage: Cage, digits: list[int]) -> bool:
    largest, *rest = sorted(digits, reverse=True)
    is_made = {
        PLUS: sum(digits) == cage.target,
        MINUS: largest - sum(rest) == cage.target,
        TIMES: prod(digits) == cage.target,
        DIVIDE: largest == prod(rest) * cage.target,
    }
    return any(is_made[sign] for sign in cage.sign or SIGNS)
