"""Game IDs of Simon Tatham's Loopy, on a square grid."""

import re
from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size
from pipeline.kit.model.game_ids import grid_from, wrong_layout


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    if re.match("t(?!0(?![0-9]))", variant):
        raise refusal("unsupported", "only Loopy on a grid of squares can be imported.")
    if not re.fullmatch("[a-z0-4]+", description):
        raise wrong_layout(size)
    return {"kind": "slitherlink", "grid": grid_from(size, list(description), str)}


GAME_ID = GameId(_read, sign=None, variant="t[0-9]")
