"""Game IDs of Simon Tatham's Unequal."""

import re
from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size
from pipeline.kit.model.game_ids import wrong_layout
from pipeline.kit.model.puzzle import moved, rows_of

SIGN = "^([0-9]{1,2}[URDL]{0,4},)+$"


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    """Each square has its digit or 0, and then the ways to its smaller neighbours."""
    if variant.startswith("a"):
        raise refusal("unsupported", "Unequal's Adjacent puzzles cannot be imported.")
    codes = re.findall("([0-9]+)([URDL]*)", description)
    if not re.match(SIGN, description) or len(codes) != size.width * size.height:
        raise wrong_layout(size)
    if size.width > 9 or any(len(digit) > 1 for digit, _ in codes):
        raise refusal("too-large", "a Futoshiki may have at most 9 rows, and digits up to 9.")
    squares = dict(zip(size.squares(), codes, strict=True))
    grid = rows_of(size, {square: digit for square, (digit, _) in squares.items()})
    signs = [f"{s}>{moved(s, move)}" for s, (_, moves) in squares.items() for move in moves]
    return {"kind": "futoshiki", "grid": list(grid), "signs": signs}


GAME_ID = GameId(_read, sign=SIGN, is_square=True)
