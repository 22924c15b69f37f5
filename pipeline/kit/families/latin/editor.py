"""A grid of digits in the studio's editor."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from pipeline.core.editor import Tool
from pipeline.core.puzzle import Size, Square
from pipeline.kit.draw.editor import GridEditor
from pipeline.kit.families.latin.puzzle import DigitPuzzle
from pipeline.kit.model.puzzle import BLANK

P = TypeVar("P", bound=DigitPuzzle)

EMPTY_KEYS = ".0 "


class DigitEditor(GridEditor[P]):
    """Edits a grid of digits, which is typed a row at a time. A click only chooses a square."""

    def tools(self, puzzle: P) -> Sequence[Tool[P]]:
        help = "Click a square and type. The cursor moves on, and a space leaves a square empty."
        return [Tool("Select", "↖", help, lambda puzzle, stroke: puzzle), *super().tools(puzzle)]

    def symbols(self, puzzle: P) -> Mapping[str, str]:
        return {digit: f"Digit {digit}" for digit in puzzle.digits}

    def cursor_advancing_keys(self, puzzle: P) -> str:
        digits = "".join(self.symbols(puzzle))
        return digits + digits.lower() + EMPTY_KEYS

    def typed(self, puzzle: P, square: Square, key: str) -> P:
        return super().typed(puzzle, square, BLANK if key in EMPTY_KEYS else key.upper())

    def cropped(self, puzzle: P, size: Size) -> P:
        return replace(super().cropped(puzzle, size), solution=None)
