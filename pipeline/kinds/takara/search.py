"""The second judge: count a Takara's routes."""

from pipeline.core.deadline import Deadline
from pipeline.kinds.takara.puzzle import Takara
from pipeline.kit.families.edges.route import search as routes


def search(puzzle: Takara, deadline: Deadline, most: int = 2) -> list[str]:
    return routes.search(puzzle.course, deadline, most)
