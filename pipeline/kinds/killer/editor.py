"""Draw a Killer Sudoku's cages, and type their sums."""

from pipeline.core.puzzle import Size
from pipeline.kinds.killer.puzzle import Killer
from pipeline.kit.families.regions.editor import CageEditor
from pipeline.kit.model.puzzle import rows_of


class KillerEditor(CageEditor[Killer]):
    def blank(self, size: Size) -> Killer:
        return Killer(grid=rows_of(size, {}))
