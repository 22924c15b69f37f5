"""Game IDs of the killer puzzles of Simon Tatham's Solo."""

import re
from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.latin.boxes import BOXES
from pipeline.kit.families.latin.digits import digits_from
from pipeline.kit.families.regions.cages import Cage
from pipeline.kit.families.regions.game_ids import areas_from
from pipeline.kit.model.game_ids import bad_id, check_solo, symbols_from


def _read(box: Size, variant: str, description: str) -> dict[str, Any]:
    """Read the givens, the cages and their sums. The size is a box's height and then its width."""
    check_solo(variant, "k")
    side = box.width * box.height
    if side not in (4, 6, 9) or sorted(box) != sorted(BOXES[side]):
        raise refusal("unsupported", "a killer Solo must have boxes of 2x2, 2x3 or 3x3.")
    if not re.fullmatch("[^,]*,[^,]*,[a-z0-9_]*", description):
        raise bad_id("a killer ID has its digits, its cages and its sums, parted by commas.")
    givens, layout, numbers = description.split(",")
    grid, areas = digits_from(side, givens), areas_from(side, layout)
    sums = symbols_from(Size(side, side), re.findall("[a-z]|[0-9]{1,3}", numbers))
    totals = [sum(int(sums.get(square, 0)) for square in area) for area in areas]
    if box.width > box.height:  # transpose it, so that its boxes are wider than they are tall
        grid = list(map("".join, zip(*grid, strict=True)))
        areas = [[Square(column, row) for row, column in area] for area in areas]
    cages = [str(Cage(tuple(area), total)) for area, total in zip(areas, totals, strict=True)]
    return {"kind": "killer", "grid": grid, "cages": cages}


GAME_ID = GameId(_read, sign=None, variant="j?k")
