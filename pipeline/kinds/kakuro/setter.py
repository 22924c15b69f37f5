"""Set a new Kakuro: a pattern of black squares, and digits whose sums tell a good deal."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.kakuro.digits import Digits, chosen_digit
from pipeline.kinds.kakuro.pattern import random_pattern
from pipeline.kinds.kakuro.puzzle import BLACK, Kakuro, Run, runs_in
from pipeline.kit.generate.clues import Clue
from pipeline.kit.generate.setter import GIVENS, Setter
from pipeline.kit.model.puzzle import Rows, rows_of, squares_with, symbols_in

LONGEST_RUN: dict[Grade | None, int] = {Grade.GENTLE: 4, Grade.EASY: 5, Grade.MEDIUM: 6}
# How strongly a digit is preferred for leaving few candidates in its two runs.
STRICTNESS: dict[Grade | None, float] = {Grade.GENTLE: 7, Grade.EASY: 3}
PASSES = 6  # over all the squares, before the reasoner is asked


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
    changes_a_square = 1
    small_area = 49

    def what_if_odds(self, order: Order) -> float:
        return 0.03 if order.area <= 100 else 0

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Kakuro:
        grid = random_pattern(order.size, LONGEST_RUN.get(order.grade, 7), random)
        white = squares_with(grid, ".")
        digits = {square: (square.row + square.column) % 9 + 1 for square in white}
        for strictness in (0, 0, *[STRICTNESS.get(order.grade, 2.5)] * PASSES):
            for square in random.sample(white, len(white)):
                digits[square] = chosen_digit(square, digits, grid, strictness, random)
        return _with_sums(grid, digits)

    def varied(self, puzzle: Kakuro, near: Square, order: Order, random: Random) -> Kakuro | None:
        if puzzle[near] == BLACK:
            return None
        digits = {
            s: int(own) for s, own in symbols_in(puzzle.solution or ()).items() if own != BLACK
        }
        digit = chosen_digit(near, digits, puzzle.grid, 1, random, other_than=digits[near])
        return None if digit == digits[near] else _with_sums(puzzle.grid, digits | {near: digit})

    def work_left(self, board: Any) -> float:
        return float(board.open_count + board.choices_left / 4) / 2

    def clues_of(self, puzzle: Kakuro) -> Iterator[Clue]:
        yield from (SumClue(run, total) for run, total in puzzle.clues.items() if total is not None)
        yield from super().clues_of(puzzle)


def _with_sums(grid: Rows, digits: Digits) -> Kakuro:
    sums = tuple(sum(digits[square] for square in run.squares) for run in runs_in(grid))
    symbols = symbols_in(grid) | {square: str(digit) for square, digit in digits.items()}
    return Kakuro(grid=grid, sums=sums, solution=rows_of(Size(len(grid[0]), len(grid)), symbols))
