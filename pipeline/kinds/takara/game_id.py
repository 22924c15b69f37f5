"""Game IDs of Simon Tatham's Tracks as Takara: each piece is a marker with walls beside it."""

from typing import Any

from pipeline.core.kind import GameId
from pipeline.core.puzzle import Size
from pipeline.kinds import KINDS
from pipeline.kinds.takara import notation
from pipeline.kinds.takara.puzzle import ENTRANCE, MARKER, TREASURE, Takara
from pipeline.kit.model.puzzle import rows_of


def _read(size: Size, variant: str, description: str) -> dict[str, Any]:
    kind = KINDS["tracks"]
    assert kind.game_id
    tracks = kind.read(kind.game_id.read(size, variant, description))
    course = tracks.course
    ends = {course.start: ENTRANCE, course.ends[0]: TREASURE}
    grid = rows_of(size, dict.fromkeys(course.required, MARKER) | ends)
    puzzle = Takara(grid=grid, walls=course.walls, counts=tracks.counts)
    return {"kind": "takara", **notation.write(puzzle)}


GAME_ID = GameId(_read, sign="^[^/]*S[^/]*$")
