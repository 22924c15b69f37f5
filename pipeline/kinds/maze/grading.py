"""A maze's grade: how far astray a solver goes who always turns toward the goal."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.maze.puzzle import Ways

# The fewest rooms off the route that such a solver enters, from the easier end.
LEAST_ASTRAY = {Grade.GENTLE: 0, Grade.EASY: 6, Grade.MEDIUM: 30, Grade.HARD: 80, Grade.EXPERT: 200}
LONG_TURNING = 5  # rooms


class Lure(NamedTuple):
    """The chance that a wrong turning is taken, by a solver from each end."""

    forward: float
    backward: float


def grade_of(ways: Ways, route: Sequence[Square]) -> Grade:
    """For a maze that has no other route."""
    turnings = list(_wrong_turnings(ways, route))
    astray, taken = min(
        (sum(lure[end] * rooms for lure, rooms in turnings), sum(lure[end] for lure, _ in turnings))
        for end in (0, 1)
    )
    grade = max(grade for grade, least in LEAST_ASTRAY.items() if astray >= least)
    is_deceptive = astray >= LONG_TURNING * taken and leads_away(route)
    return grade if is_deceptive else min(grade, Grade.EASY)


def lure_of(route: Sequence[Square], place: int, turning: Square) -> Lure:
    """For a room beside the route's room at `place`. It is taken if it lies nearer to the far end
    than the right one does, and half of the time if it lies as near."""

    def chance(right: Square, end: Square) -> float:
        lead = distance(right, end) - distance(turning, end)
        return 1 if lead > 0 else 0 if lead else 0.5

    return Lure(
        chance(route[place + 1], route[-1]) if place < len(route) - 1 else 0,
        chance(route[place - 1], route[0]) if place else 0,
    )


def leads_away(route: Sequence[Square]) -> bool:
    return any(distance(b, route[-1]) > distance(a, route[-1]) for a, b in pairwise(route))


def distance(one: Square, other: Square) -> int:
    """In a straight line, and squared, so that ties are exact."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _wrong_turnings(ways: Ways, route: Sequence[Square]) -> Iterator[tuple[Lure, int]]:
    """Each one's lure and its number of rooms. One that loops back has two mouths or three."""
    seen = set(route)
    for place, fork in enumerate(route):
        for mouth in ways[fork]:
            if mouth in seen:
                continue
            rooms = [mouth]
            seen.add(mouth)
            for room in rooms:
                onward = [other for other in ways[room] if other not in seen]
                seen.update(onward)
                rooms += onward
            lures = (lure_of(route, place, own) for own in ways[fork] if own in rooms)
            yield Lure(*map(max, zip(*lures, strict=True))), len(rooms)
