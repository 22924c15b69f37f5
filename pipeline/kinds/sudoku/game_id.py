"""Game IDs of Simon Tatham's Solo."""

from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size
from pipeline.kit.families.latin.boxes import BOXES
from pipeline.kit.families.latin.digits import digits_from
from pipeline.kit.model.game_ids import check_solo


def _read(box: Size, variant: str, description: str) -> dict[str, Any]:
    """Read a Solo ID, whose size is a box's height and then its width."""
    check_solo(variant, "")
    side = box.width * box.height
    if side not in BOXES or sorted(box) != sorted(BOXES[side]):
        raise refusal("unsupported", "a Solo must have boxes of 2x2, 2x3, 3x3 or 4x4.")
    grid = digits_from(side, description)
    if box.width > box.height:  # transpose it, so that its boxes are wider than they are tall
        grid = list(map("".join, zip(*grid, strict=True)))
    return {"kind": "sudoku", "grid": grid}


GAME_ID = GameId(_read, sign="^[^/,S]*$")
