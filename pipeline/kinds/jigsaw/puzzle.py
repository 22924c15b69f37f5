"""A Jigsaw Sudoku, and its file."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pipeline.core.problems import refusal
from pipeline.core.puzzle import turns_and_mirrors
from pipeline.kit.families.latin.digits import with_digits_renamed
from pipeline.kit.families.latin.puzzle import DigitPuzzle, read_digits
from pipeline.kit.families.regions.regions import read_regions, relettered
from pipeline.kit.model.notation import written
from pipeline.kit.model.puzzle import Rows


@dataclass(frozen=True, kw_only=True)
class Jigsaw(DigitPuzzle):
    kind = "jigsaw"

    regions: Rows

    def in_standard_form(self) -> "Jigsaw":
        return replace(self, regions=relettered(self.regions))


def read(data: Mapping[str, Any]) -> Jigsaw:
    (grid, solution), regions = read_digits(data), read_regions(data["regions"])
    if len(regions) != len(grid):
        message = f"the regions have {len(regions)} rows, but the grid has {len(grid)}."
        raise refusal("bad-size", f"{message} Make them one size.", "regions")
    return Jigsaw(grid=grid, regions=regions, solution=solution)


def write(puzzle: Jigsaw) -> dict[str, Any]:
    data = written(puzzle)
    return {"grid": data["grid"], "regions": list(puzzle.regions)} | data


def fingerprint(puzzle: Jigsaw) -> Hashable:
    """A value shared by puzzles that differ only by a turn, a mirror or renamed digits."""

    def numbered(regions: tuple[tuple[str, ...], ...]) -> list[int]:
        letters = "".join(map("".join, regions))
        return list(map(letters.index, letters))

    turned = zip(turns_and_mirrors(puzzle.grid), turns_and_mirrors(puzzle.regions), strict=True)
    return min((with_digits_renamed(grid), *numbered(regions)) for grid, regions in turned)
