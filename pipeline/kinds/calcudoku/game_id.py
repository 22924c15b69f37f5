"""Game IDs of Simon Tatham's Keen."""

import re
from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.puzzle import Size
from pipeline.kit.families.regions.cages import DIVIDE, MINUS, PLUS, TIMES, Cage
from pipeline.kit.families.regions.game_ids import areas_from
from pipeline.kit.model.game_ids import bad_id
from pipeline.kit.model.puzzle import BLANK

SIGNS = {"a": PLUS, "s": MINUS, "m": TIMES, "d": DIVIDE}
CLUES = "([asmd][0-9]{1,9})+"


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    side, (layout, _, typed) = size.width, description.partition(",")
    areas, clues = areas_from(side, layout), re.findall("([asmd])([0-9]+)", typed)
    if not re.fullmatch(CLUES, typed) or len(clues) != len(areas):
        raise bad_id(
            f"this layout has {len(areas)} cages, so a comma and as many clues must follow."
        )
    cages = [
        str(Cage(tuple(area), int(number), SIGNS[letter] if len(area) > 1 else ""))
        for area, (letter, number) in zip(areas, clues, strict=True)
    ]
    return {"kind": "calcudoku", "grid": [BLANK * side] * side, "cages": cages}


GAME_ID = GameId(_read, sign=f"^[a-z_][a-z0-9_]*,{CLUES}$", is_square=True)
