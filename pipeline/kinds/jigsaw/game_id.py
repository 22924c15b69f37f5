"""Game IDs of the jigsaw puzzles of Simon Tatham's Solo."""

from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.puzzle import Size
from pipeline.kit.families.latin.digits import digits_from
from pipeline.kit.families.regions.game_ids import areas_from
from pipeline.kit.families.regions.regions import lettered
from pipeline.kit.model.game_ids import check_solo


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    check_solo(variant, "j")
    side, (givens, _, layout) = size.width, description.partition(",")
    regions = lettered(Size(side, side), areas_from(side, layout))
    return {"kind": "jigsaw", "grid": digits_from(side, givens), "regions": list(regions)}


GAME_ID = GameId(_read, sign=None, is_square=True, variant="x?j")
