"""Game IDs of Simon Tatham's Tracks."""

import re
from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.puzzle import Size
from pipeline.kinds.tracks.puzzle import PIECES
from pipeline.kit.model.game_ids import bad_id, grid_from
from pipeline.kit.model.puzzle import BLANK

SIDES = {"U": 2, "D": 8, "L": 4, "R": 1}


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    width, height = size
    layout, *counts = description.split(",")
    if len(counts) != sum(size) or not all(re.fullmatch("S?[0-9]{1,3}", c) for c in counts):
        raise bad_id(f"a {size} Tracks ID ends with {sum(size)} counts, and this one does not.")
    exits = [column for column, count in enumerate(counts[:width]) if "S" in count]
    entries = [row for row, count in enumerate(counts[width:]) if "S" in count]
    if len(exits) != 1 or len(entries) != 1 or not re.fullmatch("[a-z3569AC]*", layout):
        raise bad_id(
            "a Tracks ID has a layout of gaps and pieces, and S on one column and one row."
        )
    by_code = {f"{sum(map(SIDES.__getitem__, sides)):X}": piece for piece, sides in PIECES.items()}
    grid = grid_from(size, list(layout), by_code.__getitem__)
    if BLANK in (grid[entries[0]][0], grid[height - 1][exits[0]]):
        raise bad_id("this layout has no piece at one of the ends that are marked S.")
    numbers = [int(count.removeprefix("S")) for count in counts]
    return {"kind": "tracks", "grid": grid, "rows": numbers[width:], "columns": numbers[:width]}


GAME_ID = GameId(_read, sign=None)
