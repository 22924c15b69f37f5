"""A Star Battle, and its file."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pipeline.core.puzzle import Size
from pipeline.kit.families.regions.regions import (
    border_features,
    read_regions,
    regions_in,
    relettered,
)
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import Alphabet
from pipeline.kit.model.puzzle import GridPuzzle, Rows, Span, rows_of

STAR = "*"
SOLUTION = Alphabet(".*", "* for a star and . for an empty square", dict.fromkeys("★☆#", STAR))


@dataclass(frozen=True, kw_only=True)
class StarBattle(GridPuzzle):
    """A Star Battle. Its `grid` is blank, and only gives the size."""

    kind = "starbattle"

    regions: Rows
    stars: int = 1  # in each row, column and region
    solution: Rows | None = None

    def in_standard_form(self) -> "StarBattle":
        return replace(self, regions=relettered(self.regions))

    def spans(self) -> list[Span]:
        return [(self.stars, self.stars)] * sum(self.size)


def with_regions(regions: Rows, stars: int = 1, solution: Rows | None = None) -> StarBattle:
    blank = rows_of(Size(len(regions), len(regions)), {})
    return StarBattle(grid=blank, regions=regions, stars=stars, solution=solution)


def read(data: Mapping[str, Any]) -> StarBattle:
    regions = read_regions(data["regions"])
    solution = SOLUTION.read_solution(data, Size(len(regions), len(regions)))
    return with_regions(regions, int(data.get("stars", 1)), solution)


def write(puzzle: StarBattle) -> dict[str, Any]:
    solution = puzzle.solution and list(puzzle.solution)
    return {"stars": puzzle.stars, "regions": list(puzzle.regions), "solution": solution}


def fingerprint(puzzle: StarBattle) -> Hashable:
    borders = border_features(regions_in(puzzle.regions).values())
    return puzzle.stars, kit.fingerprint(puzzle.size, borders)
