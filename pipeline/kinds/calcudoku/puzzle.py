"""A Calcudoku, and its file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pipeline.core.puzzle import Size
from pipeline.kit.families.latin.puzzle import read_digits
from pipeline.kit.families.regions.cages import (
    DIVIDE,
    MINUS,
    TIMES,
    TYPED_SIGNS,
    CagePuzzle,
    read_cages,
)

NAMES = {MINUS: "minus", TIMES: "times", DIVIDE: "divide"}  # for --with and --without


@dataclass(frozen=True, kw_only=True)
class Calcudoku(CagePuzzle):
    kind = "calcudoku"

    @property
    def elements(self) -> set[str]:
        return {NAMES[cage.sign] for cage in self.cages if cage.sign in NAMES}


def read(data: Mapping[str, Any]) -> Calcudoku:
    grid, solution = read_digits(data)
    cages = read_cages(data["cages"], Size(len(grid), len(grid)), TYPED_SIGNS)
    return Calcudoku(grid=grid, cages=cages, solution=solution)
