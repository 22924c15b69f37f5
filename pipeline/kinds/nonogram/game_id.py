"""Game IDs of Simon Tatham's Pattern."""

from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size
from pipeline.kit.model.game_ids import bad_id


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    if "," in description:
        message = "this Pattern has squares given in advance, which is not supported."
        raise refusal("unsupported", message)
    clues = description.split("/")
    if len(clues) != sum(size):
        raise bad_id(f"a {size} Pattern has {sum(size)} clues, but this ID has {len(clues)}.")
    runs = [clue.replace(".", " ") for clue in clues]
    return {"kind": "nonogram", "columns": runs[: size.width], "rows": runs[size.width :]}


GAME_ID = GameId(_read, sign="/")
