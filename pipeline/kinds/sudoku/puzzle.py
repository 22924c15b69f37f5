"""A Sudoku, and its file."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square, turns_and_mirrors
from pipeline.core.words import SHAPES
from pipeline.kit.families.latin.digits import DIGITS, digits_up_to
from pipeline.kit.model.puzzle import BLANK, GridPuzzle, Rows

BOXES = {4: Size(2, 2), 6: Size(3, 2), 9: Size(3, 3), 16: Size(4, 4)}  # by the grid's side
SHAPE_SIGNS = dict(zip("123456", "○■△★◇▼", strict=True))  # as a sentence shows each digit's shape


@dataclass(frozen=True, kw_only=True)
class Sudoku(GridPuzzle):
    kind = "sudoku"

    solution: Rows | None = None
    has_shapes: bool = False  # how it is printed; no file says so

    @property
    def words_variant(self) -> str:
        return SHAPES if self.has_shapes else ""

    def value_name(self, value: str) -> str:
        return SHAPE_SIGNS[value] if self.has_shapes else value

    @property
    def digits(self) -> str:
        return DIGITS[: len(self.grid)]

    @property
    def box(self) -> Size:
        return BOXES[len(self.grid)]


def with_shapes(puzzle: Sudoku) -> Sudoku | None:
    return replace(puzzle, has_shapes=True) if len(puzzle.grid) <= len(SHAPE_SIGNS) else None


def boxes(side: int) -> list[list[Square]]:
    """The squares of each box, in reading order."""
    box = BOXES[side]
    return [
        [Square(top + row, left + column) for row, column in box.squares()]
        for top in range(0, side, box.height)
        for left in range(0, side, box.width)
    ]


def read(data: Mapping[str, Any]) -> Sudoku:
    side = len(data["grid"])
    if side not in BOXES:
        message = f"a Sudoku has 4, 6, 9 or 16 rows, and this has {side}. Give each its own quotes."
        raise refusal("bad-size", message, "grid")
    alphabet = digits_up_to(side)
    grid = alphabet.read_square(data["grid"])
    return Sudoku(grid=grid, solution=alphabet.read_solution(data, Size(side, side)))


def fingerprint(puzzle: Sudoku) -> Hashable:
    """A value shared by puzzles that differ only by a turn, a mirror or renamed digits."""

    def renamed(rows: tuple[tuple[str, ...], ...]) -> str:
        text = "".join(chain(*rows))
        in_order = "".join(dict.fromkeys(text.replace(BLANK, "")))
        return text.translate(str.maketrans(in_order, DIGITS[: len(in_order)]))

    return min(map(renamed, turns_and_mirrors(puzzle.grid)))
