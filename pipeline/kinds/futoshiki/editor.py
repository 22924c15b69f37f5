"""Draw a Futoshiki's signs, and type its givens."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pipeline.core.editor import Stroke, Tool
from pipeline.core.puzzle import Size
from pipeline.kinds.futoshiki.puzzle import Futoshiki, Sign
from pipeline.kit.families.latin.editor import DigitEditor
from pipeline.kit.model.puzzle import rows_of


class FutoshikiEditor(DigitEditor[Futoshiki]):
    def blank(self, size: Size) -> Futoshiki:
        return Futoshiki(grid=rows_of(size, {}))

    def tools(self, puzzle: Futoshiki) -> Sequence[Tool[Futoshiki]]:
        help = "Drag from a smaller square to a larger, and again to take the sign away."
        return [Tool("Sign", "<", help, _signed), *super().tools(puzzle)]

    def cropped(self, puzzle: Futoshiki, size: Size) -> Futoshiki:
        inside = (sign for sign in puzzle.signs if all(map(size.holds, sign)))
        return super().cropped(puzzle, size).with_signs(inside)

    def rows(self, puzzle: Futoshiki) -> Sequence[Sequence[str]]:
        rows = list(map(list, super().rows(puzzle)))
        for (row, column), larger in puzzle.signs:
            rows[row][column] = f"{rows[row][column]} less than {larger}".strip()
        return rows


def _signed(puzzle: Futoshiki, stroke: Stroke) -> Futoshiki:
    signs = set(puzzle.signs)
    for smaller, larger in pairwise(stroke.squares):
        signs = (signs ^ {Sign(smaller, larger)}) - {Sign(larger, smaller)}
    return (
        puzzle if signs == set(puzzle.signs) else replace(puzzle.with_signs(signs), solution=None)
    )
