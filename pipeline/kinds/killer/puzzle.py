"""A Killer Sudoku, and its file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size
from pipeline.kit.families.latin.boxes import BOXES
from pipeline.kit.families.latin.puzzle import read_digits
from pipeline.kit.families.regions.cages import CagePuzzle, read_cages

SIGNS = dict.fromkeys(("", "+", ":"), "")  # that may be typed after a sum, which needs none


@dataclass(frozen=True, kw_only=True)
class Killer(CagePuzzle):
    kind = "killer"


def read(data: Mapping[str, Any]) -> Killer:
    grid, solution = read_digits(data)
    if (side := len(grid)) not in BOXES:
        raise refusal(
            "bad-size", f"a Killer Sudoku has 4, 6 or 9 rows, and this has {side}.", "grid"
        )
    cages = read_cages(data["cages"], Size(side, side), SIGNS)
    return Killer(grid=grid, cages=cages, solution=solution)
