"""Type a Sudoku's givens."""

from collections.abc import Mapping

from pipeline.core.puzzle import Size
from pipeline.kinds.sudoku.puzzle import Sudoku
from pipeline.kit.families.latin.editor import DigitEditor
from pipeline.kit.model.puzzle import rows_of


class SudokuEditor(DigitEditor[Sudoku]):
    def blank(self, size: Size) -> Sudoku:
        return Sudoku(grid=rows_of(size, {}))

    def symbols(self, puzzle: Sudoku) -> Mapping[str, str]:
        return {digit: f"Digit {digit}" for digit in puzzle.digits}
