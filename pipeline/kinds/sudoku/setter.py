"""Set a new Sudoku."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, bits, first
from pipeline.core.reasoning import Grade
from pipeline.kinds.sudoku.puzzle import Sudoku
from pipeline.kit.families.latin.board import filled_at_random
from pipeline.kit.families.latin.hard_givens import hard_givens
from pipeline.kit.families.latin.many_boards import ManyBoards
from pipeline.kit.families.latin.setter import GivensSetter, unavoidable_sets
from pipeline.kit.generate.clues import Clue
from pipeline.kit.model.puzzle import rows_of, squares_with


class SudokuSetter(GivensSetter[Sudoku]):
    grades_from_likely_clues = (Grade.HARD,)
    tries_for_variety = 4

    def solved_at_random(self, size: Size, random: Random) -> Sudoku:
        blank = Sudoku(grid=rows_of(size, {}))
        return replace(blank, solution=filled_at_random(self.ladder.start(blank), random))

    def likely_clues(self, puzzle: Sudoku, order: Order, random: Random) -> Iterator[list[Clue]]:
        board = self.ladder.start(puzzle)
        grid, squares = board.grid, list(bits(board.open))
        solution = [grid.mask(squares_with(puzzle.solution or (), d)) for d in puzzle.digits]
        opposites = sorted({a | b for a, b in zip(squares, reversed(squares), strict=True)})
        many = ManyBoards(board.layout, solution)
        unavoidable = [own for own, _ in unavoidable_sets(puzzle.solution, grid, board.layout)]
        for groups in hard_givens(many, opposites, unavoidable, "pairs" in order.overused, random):
            yield [self.pair(puzzle, grid.square(first(group))) for group in groups]
