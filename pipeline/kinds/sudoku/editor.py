"""Type a Sudoku's givens."""

from pipeline.core.puzzle import Size
from pipeline.kinds.sudoku.puzzle import Sudoku
from pipeline.kit.families.latin.editor import DigitEditor
from pipeline.kit.model.puzzle import rows_of


class SudokuEditor(DigitEditor[Sudoku]):
    def blank(self, size: Size) -> Sudoku:
        return Sudoku(grid=rows_of(size, {}))
