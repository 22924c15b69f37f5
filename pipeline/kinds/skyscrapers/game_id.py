"""Game IDs of Simon Tatham's Towers."""

import re
from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.puzzle import Size
from pipeline.kit.families.latin.digits import digits_from
from pipeline.kit.model.game_ids import bad_id
from pipeline.kit.model.puzzle import BLANK


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    side, (edges, _, givens) = size.width, description.partition(",")
    clues = edges.split("/")
    if size.height != side or len(clues) != 4 * side or not re.fullmatch("[0-9/]*", edges):
        raise bad_id(f"a Towers ID of size {side} has {4 * side} clues, parted by /.")
    grid = digits_from(side, givens) if givens else [BLANK * side] * side
    names = ("top", "bottom", "left", "right")
    lists = {name: clues[n * side : (n + 1) * side] for n, name in enumerate(names)}
    return {"kind": "skyscrapers", "grid": grid, **lists}


GAME_ID = GameId(_read, sign="/", is_square=True)
