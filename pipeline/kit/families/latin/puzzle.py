"""A puzzle whose squares each take a digit, and what the files of such kinds share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.latin.digits import DIGITS, digits_up_to
from pipeline.kit.model.puzzle import GridPuzzle, Rows

LARGEST = 9


@dataclass(frozen=True, kw_only=True)
class DigitPuzzle(GridPuzzle):
    solution: Rows | None = None

    @property
    def digits(self) -> str:
        return DIGITS[: len(self.grid)]

    def blocks(self) -> list[Square]:
        """The squares that take no digit."""
        return []


def read_digits(data: Mapping[str, Any], largest: int = LARGEST) -> tuple[Rows, Rows | None]:
    """The square grid and the solution of a file whose digits run from 1 to the grid's side."""
    side = len(data["grid"])
    if side > largest:
        message = f"the grid has {side} rows, and the limit is {largest}. Make it smaller."
        raise refusal("too-large", message, "grid")
    alphabet = digits_up_to(side)
    return alphabet.read_square(data["grid"]), alphabet.read_solution(data, Size(side, side))
