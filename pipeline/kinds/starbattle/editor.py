"""Draw a Star Battle's regions."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.editor import Field, Tool
from pipeline.core.problems import quoted, refusal
from pipeline.core.puzzle import Size, Square
from pipeline.core.typed import plain
from pipeline.kinds.starbattle.puzzle import StarBattle, with_regions
from pipeline.kit.draw.editor import GridEditor
from pipeline.kit.families.regions import editor as regions

MOST_STARS = 10


class StarBattleEditor(GridEditor[StarBattle]):
    def blank(self, size: Size) -> StarBattle:
        return with_regions(regions.rows_as_regions(size))

    def tools(self, puzzle: StarBattle) -> Sequence[Tool[StarBattle]]:
        return regions.region_tools()

    def typed(self, puzzle: StarBattle, square: Square, key: str) -> StarBattle:
        return puzzle

    def fields(self, puzzle: StarBattle) -> Sequence[Field[StarBattle]]:
        return [
            Field(
                label="Stars in each row, column and region",
                text=str(puzzle.stars),
                typed=_with_stars,
            )
        ]

    def cropped(self, puzzle: StarBattle, size: Size) -> StarBattle:
        return with_regions(regions.within(puzzle.regions, size), puzzle.stars)

    def rows(self, puzzle: StarBattle) -> Sequence[Sequence[str]]:
        return regions.with_regions_named(super().rows(puzzle), puzzle.regions)


def _with_stars(puzzle: StarBattle, text: str) -> StarBattle:
    if plain(text) not in map(str, range(1, MOST_STARS + 1)):
        raise refusal("bad-value", f"{quoted(text)} is not a number from 1 to {MOST_STARS}.")
    return replace(puzzle, stars=int(plain(text)), solution=None)
