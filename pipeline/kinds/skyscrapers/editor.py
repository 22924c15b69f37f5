"""Type the counts and the given heights of a Skyscrapers."""

from collections.abc import Iterator, Mapping

from pipeline.core.puzzle import Size
from pipeline.kinds.skyscrapers.puzzle import EDGES, Skyscrapers
from pipeline.kit.families.latin.editor import DigitEditor
from pipeline.kit.model.puzzle import rows_of


class SkyscrapersEditor(DigitEditor[Skyscrapers]):
    def blank(self, size: Size) -> Skyscrapers:
        return Skyscrapers(grid=rows_of(size, {}), counts=(None,) * len(EDGES) * size.width)

    def symbols(self, puzzle: Skyscrapers) -> Mapping[str, str]:
        return {height: f"Height {height}" for height in puzzle.digits}

    def count_places(self, puzzle: Skyscrapers) -> Iterator[tuple[str, int]]:
        return ((view.edge, view.line % puzzle.size.width) for view in puzzle.views)
