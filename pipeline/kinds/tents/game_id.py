"""Game IDs of Simon Tatham's Tents."""

import re
from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.puzzle import Size
from pipeline.kit.model.game_ids import bad_id, wrong_layout


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    layout, *counts = description.split(",")
    if len(counts) != sum(size) or not all(re.fullmatch("[0-9]{1,3}", c) for c in counts):
        raise bad_id(f"a {size} Tents ID ends with {sum(size)} counts, and this one does not.")
    area, codes = size.width * size.height, "_abcdefghijklmnopqrstuvwxy"
    if len(layout) > area + 1 or not re.fullmatch("[_a-z]*", layout):
        raise wrong_layout(size)
    squares = "".join("." * 25 if code == "z" else "." * codes.index(code) + "T" for code in layout)
    if squares[area:] != "T":  # the last tree stands just past the end
        raise wrong_layout(size)
    grid = [squares[start : start + size.width] for start in range(0, area, size.width)]
    return {
        "kind": "tents",
        "grid": grid,
        "columns": counts[: size.width],
        "rows": counts[size.width :],
    }


GAME_ID = GameId(_read, sign="^[^/S]*,[^/S]*$")
