"""Set a new Kakuro: a pattern of black squares, and digits whose sums tell a good deal."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import Any

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.kakuro.pattern import random_pattern
from pipeline.kinds.kakuro.puzzle import BLACK, Kakuro, Run, runs_in
from pipeline.kit.families.regions.fillings import sets_adding_to
from pipeline.kit.generate.clues import Clue
from pipeline.kit.generate.setter import GIVENS, Setter
from pipeline.kit.model.grid import union
from pipeline.kit.model.puzzle import Rows, rows_of, squares_with, symbols_in

LONGEST_RUN: dict[Grade | None, int] = {Grade.GENTLE: 4, Grade.EASY: 5, Grade.MEDIUM: 6}
# How strongly a digit is preferred for leaving few candidates in its two runs.
STRICTNESS: dict[Grade | None, float] = {Grade.GENTLE: 3, Grade.EASY: 2.5}
PASSES = 6  # over all the squares, before the reasoner is asked

Digits = dict[Square, int]


@dataclass(frozen=True)
class SumClue:
    run: Run
    total: int

    def name(self, puzzle: Kakuro) -> str:
        return f"the sum {self.total} of {self.run.name}"

    def added_to(self, puzzle: Kakuro) -> Kakuro:
        return puzzle.with_clues(puzzle.clues | {self.run: self.total})

    def taken_from(self, puzzle: Kakuro) -> Kakuro:
        return puzzle.with_clues(puzzle.clues | {self.run: None})

    def mark(self, board: Any) -> None:
        raise NotImplementedError("no mend adds a sum")


class KakuroSetter(Setter[Kakuro]):
    mend_sorts = (GIVENS,)
    small_area = 49

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Kakuro:
        grid = random_pattern(order.size, LONGEST_RUN.get(order.grade, 7), random)
        white = squares_with(grid, ".")
        digits = {square: (square.row + square.column) % 9 + 1 for square in white}
        for strictness in (0, 0, *[STRICTNESS.get(order.grade, 2)] * PASSES):
            for square in random.sample(white, len(white)):
                digits[square] = _chosen(square, digits, grid, strictness, random)
        return _with_sums(grid, digits)

    def varied(self, puzzle: Kakuro, near: Square, order: Order, random: Random) -> Kakuro | None:
        if puzzle[near] == BLACK:
            return None
        digits = {
            s: int(own) for s, own in symbols_in(puzzle.solution or ()).items() if own != BLACK
        }
        digit = _chosen(near, digits, puzzle.grid, 1, random, other_than=digits[near])
        return None if digit == digits[near] else _with_sums(puzzle.grid, digits | {near: digit})

    def clues_of(self, puzzle: Kakuro) -> Iterator[Clue]:
        yield from (SumClue(run, total) for run, total in puzzle.clues.items() if total is not None)
        yield from super().clues_of(puzzle)


def _with_sums(grid: Rows, digits: Digits) -> Kakuro:
    sums = tuple(sum(digits[square] for square in run.squares) for run in runs_in(grid))
    symbols = symbols_in(grid) | {square: str(digit) for square, digit in digits.items()}
    return Kakuro(grid=grid, sums=sums, solution=rows_of(Size(len(grid[0]), len(grid)), symbols))


def _chosen(
    square: Square,
    digits: Digits,
    grid: Rows,
    strictness: float,
    random: Random,
    other_than: int = 0,
) -> int:
    """A digit for the square, at random. The fewer candidates that it leaves in the squares of
    its two runs, the likelier it is."""
    through = _runs_through(grid)
    others = [[digits[s] for s in run if s != square] for run in through[square]]
    crossing = [
        [
            _usable(sum(digits[s] for s in through[own][1 - way]), len(through[own][1 - way]))
            for own in run
            if own != square
        ]
        for way, run in enumerate(through[square])
    ]
    weights = {}
    for digit in sorted(set(range(1, 10)).difference([other_than], *others)):
        across, down = (_usable(sum(own) + digit, len(own) + 1) for own in others)
        candidates = (across & down).bit_count()
        for usable, crossed in zip((across, down), crossing, strict=True):
            for other in crossed:
                candidates *= (usable & other).bit_count()
        weights[digit] = candidates**-strictness
    return random.choices(list(weights), list(weights.values()))[0] if weights else digits[square]


@lru_cache(maxsize=2)
def _runs_through(grid: Rows) -> dict[Square, list[tuple[Square, ...]]]:
    """The squares of each white square's run across, and of its run down."""
    through: dict[Square, list[tuple[Square, ...]]] = {}
    for run in runs_in(grid):
        for square in run.squares:
            through.setdefault(square, []).append(run.squares)
    return through


@cache
def _usable(total: int, length: int) -> int:
    return union(sets_adding_to(total, length))
