"""The second judge: count the tracks that fit."""

from pipeline.core.deadline import Deadline
from pipeline.kinds.tracks.puzzle import Tracks, laid
from pipeline.kit.families.edges.route import search as routes
from pipeline.kit.model.puzzle import Rows


def search(puzzle: Tracks, deadline: Deadline, most: int = 2) -> list[Rows]:
    return [laid(puzzle, moves) for moves in routes.search(puzzle.course, deadline, most)]
