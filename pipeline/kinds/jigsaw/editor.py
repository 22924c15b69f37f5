"""Draw a Jigsaw Sudoku's regions, and type its givens."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.editor import Tool
from pipeline.core.puzzle import Size
from pipeline.kinds.jigsaw.puzzle import Jigsaw
from pipeline.kit.families.latin.editor import DigitEditor
from pipeline.kit.families.regions import editor as regions
from pipeline.kit.model.puzzle import rows_of


class JigsawEditor(DigitEditor[Jigsaw]):
    def blank(self, size: Size) -> Jigsaw:
        return Jigsaw(grid=rows_of(size, {}), regions=regions.rows_as_regions(size))

    def tools(self, puzzle: Jigsaw) -> Sequence[Tool[Jigsaw]]:
        return [*regions.region_tools(), *super().tools(puzzle)]

    def cropped(self, puzzle: Jigsaw, size: Size) -> Jigsaw:
        return replace(super().cropped(puzzle, size), regions=regions.within(puzzle.regions, size))

    def rows(self, puzzle: Jigsaw) -> Sequence[Sequence[str]]:
        return regions.with_regions_named(super().rows(puzzle), puzzle.regions)
