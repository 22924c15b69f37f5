"""Game IDs of Simon Tatham's Bridges."""

import re
from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size
from pipeline.kit.model.game_ids import grid_from, wrong_layout


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    if re.search("m(?!2(?![0-9]))|L", variant):
        message = (
            "only Bridges with up to two bridges a pair, and with loops allowed, can be imported."
        )
        raise refusal("unsupported", message)
    if not re.fullmatch("[a-z1-8]+", description):
        raise wrong_layout(size)
    return {"kind": "bridges", "grid": grid_from(size, list(description), str)}


GAME_ID = GameId(_read, sign=None, variant="(i[0-9]+e[0-9]+)?m[0-9]")
