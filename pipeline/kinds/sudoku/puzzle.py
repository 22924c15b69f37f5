"""A Sudoku, and its file."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pipeline.core.problems import refusal
from pipeline.core.puzzle import turns_and_mirrors
from pipeline.core.words import SHAPES
from pipeline.kit.families.latin.boxes import BOXES
from pipeline.kit.families.latin.digits import with_digits_renamed
from pipeline.kit.families.latin.puzzle import DigitPuzzle, read_digits

SHAPE_SIGNS = dict(zip("123456", "○■△★◇▼", strict=True))  # as a sentence shows each digit's shape


@dataclass(frozen=True, kw_only=True)
class Sudoku(DigitPuzzle):
    kind = "sudoku"

    has_shapes: bool = False  # how it is printed; no file says so

    @property
    def words_variant(self) -> str:
        return SHAPES if self.has_shapes else ""

    def value_name(self, value: str) -> str:
        return SHAPE_SIGNS[value] if self.has_shapes else value


def with_shapes(puzzle: Sudoku) -> Sudoku | None:
    return replace(puzzle, has_shapes=True) if len(puzzle.grid) <= len(SHAPE_SIGNS) else None


def read(data: Mapping[str, Any]) -> Sudoku:
    side = len(data["grid"])
    if side not in BOXES:
        message = f"a Sudoku has 4, 6, 9 or 16 rows, and this has {side}. Give each its own quotes."
        raise refusal("bad-size", message, "grid")
    grid, solution = read_digits(data, max(BOXES))
    return Sudoku(grid=grid, solution=solution)


def fingerprint(puzzle: Sudoku) -> Hashable:
    """A value shared by puzzles that differ only by a turn, a mirror or renamed digits."""
    return min(map(with_digits_renamed, turns_and_mirrors(puzzle.grid)))
