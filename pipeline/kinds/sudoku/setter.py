"""Set a new Sudoku."""

from dataclasses import replace
from random import Random

from pipeline.core.puzzle import Size
from pipeline.kinds.sudoku.puzzle import Sudoku
from pipeline.kit.families.latin.board import filled_at_random
from pipeline.kit.families.latin.setter import GivensSetter
from pipeline.kit.model.puzzle import rows_of


class SudokuSetter(GivensSetter[Sudoku]):
    def solved_at_random(self, size: Size, random: Random) -> Sudoku:
        blank = Sudoku(grid=rows_of(size, {}))
        return replace(blank, solution=filled_at_random(self.ladder.start(blank), random))
