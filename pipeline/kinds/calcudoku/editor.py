"""Draw a Calcudoku's cages, and type their clues."""

from pipeline.core.puzzle import Size
from pipeline.kinds.calcudoku.puzzle import Calcudoku
from pipeline.kit.families.regions.cages import TYPED_SIGNS
from pipeline.kit.families.regions.editor import CageEditor
from pipeline.kit.model.puzzle import rows_of


class CalcudokuEditor(CageEditor[Calcudoku]):
    signs = TYPED_SIGNS

    def blank(self, size: Size) -> Calcudoku:
        return Calcudoku(grid=rows_of(size, {}))
