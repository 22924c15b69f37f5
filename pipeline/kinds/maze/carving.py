"""Carve a maze of a wanted grade: first its route, then the wrong turnings, and last the places
at which they leave the route, since those decide which of them a solver takes."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.maze import doors
from pipeline.kinds.maze.grading import LEAST_ASTRAY, Lure, distance, leads_away, lure_of
from pipeline.kinds.maze.puzzle import Maze, Ways, gaps_along, grid_of, neighbours
from pipeline.kit.families.edges.links import Edge, moves_along
from pipeline.kit.model.puzzle import MOVES, moved

TRIES = 200
LONGEST_ROUTE = 0.45  # as a part of the rooms, but for the smallest mazes
ALONG_THE_EDGE = 0.4  # the most of a route that follows the outer wall, which is too easily seen
FORKING = 0.12  # how often a wrong turning grows from its middle, and not from its tip
FAR_APART = 0.85  # the least squared distance between the ends, as a part of the greatest
ROUNDS_OF_TUNING = 4
LARGE = 500  # rooms


class Manner(NamedTuple):
    pull: float  # how often the route steps toward the goal, and not at random
    winding: float  # the route's least length, over that of a direct one
    spacing: float  # rooms of the route to each wrong turning


MANNERS = {
    Grade.GENTLE: Manner(0.3, 1.2, 3),
    Grade.EASY: Manner(0.2, 1.3, 4),
    Grade.MEDIUM: Manner(0.12, 1.5, 6),
    Grade.HARD: Manner(0.06, 1.7, 8),
    Grade.EXPERT: Manner(0.03, 1.9, 10),
}


class Mouth(NamedTuple):
    """A place at which a wrong turning could leave the route."""

    gap: Edge
    lure: Lure


class Turning(NamedTuple):
    rooms: int
    mouths: list[Mouth]


def carved(size: Size, rooms: set[Square], grade: Grade, random: Random) -> Iterator[Maze]:
    """Mazes that fill these rooms, which are one piece. Nearly all are of the grade."""
    beside, manner, edge = neighbours(rooms), MANNERS[grade], _edge_rooms(size, rooms)
    for tried in range(TRIES):
        start, goal = _ends(edge, random)
        route = _route(beside, start, goal, manner.pull, random)
        # A narrow maze has no room to wind in, so less is asked of it at each try.
        slack = tried / 40
        direct = abs(start.row - goal.row) + abs(start.column - goal.column)
        shortest = direct * (manner.winding - slack)
        if not shortest <= len(route) <= max(9, len(rooms) * (LONGEST_ROUTE + slack / 10)):
            continue
        if sum(len(beside[room]) < 4 for room in route) > len(route) * (ALONG_THE_EDGE + slack):
            continue
        if grade >= Grade.MEDIUM and not leads_away(route):
            continue
        gaps, turnings = _wrong_turnings(beside, route, grade, random)
        if mouths := _mouths(turnings, grade, random):
            gaps += [*gaps_along(route), *(mouth.gap for mouth in mouths)]
            yield Maze(grid=grid_of(size, rooms, gaps, start, goal), solution=moves_along(route))


def _edge_rooms(size: Size, rooms: set[Square]) -> list[Square]:
    """Those that could have a door. In a rectangle, they are on its two shorter sides."""
    if len(rooms) == size.width * size.height:
        lines = (0, size.height - 1) if size.height >= size.width else (size.height, sum(size) - 1)
        return [room for line in lines for room in size.line(line)]
    return [
        room for room in sorted(rooms) if any(_faces_out(size, rooms, room, side) for side in MOVES)
    ]


def _faces_out(size: Size, rooms: set[Square], room: Square, side: str) -> bool:
    beyond = moved(room, side)
    while size.holds(beyond) and beyond not in rooms:
        beyond = moved(beyond, side)
    return beyond not in rooms and doors.is_clear(rooms, room, side)


def _ends(edge: Sequence[Square], random: Random) -> tuple[Square, Square]:
    """Two rooms that are far apart, with the upper or left one first."""
    pairs = [(random.choice(edge), random.choice(edge)) for _ in range(60)]
    pairs.append((edge[0], edge[-1]))
    least = FAR_APART * max(distance(*pair) for pair in pairs)
    one, other = next(pair for pair in pairs if distance(*pair) >= least)
    is_level = abs(one.column - other.column) > 1.5 * abs(one.row - other.row)
    start, goal = sorted((one, other), key=lambda room: room.column if is_level else room.row)
    return start, goal


def _route(beside: Ways, start: Square, goal: Square, pull: float, random: Random) -> list[Square]:
    """A walk that never enters a room twice, and steps back when it is stuck."""
    route, seen = [start], {start}
    while route[-1] != goal:
        onward = [room for room in beside[route[-1]] if room not in seen]
        if not onward:
            route.pop()
            continue
        if goal in onward or random.random() < pull:
            route.append(min(onward, key=lambda room: distance(room, goal)))
        else:
            route.append(random.choice(onward))
        seen.add(route[-1])
    return route


def _wrong_turnings(
    beside: Ways, route: list[Square], grade: Grade, random: Random
) -> tuple[list[Edge], list[Turning]]:
    """Fill the other rooms with trees that grow at the same time from beside the route. Returns
    the gaps within them, and the trees, which are not yet joined to it."""
    owners, gaps = dict.fromkeys(route, -1), list[Edge]()
    verge = [
        (p, room) for p, fork in enumerate(route) for room in beside[fork] if room not in owners
    ]
    random.shuffle(verge)
    if grade <= Grade.MEDIUM and len(beside) > LARGE:
        # One long turning that cannot help being taken would put the maze above its grade.
        verge.sort(key=lambda seed: lure_of(route, *seed).forward)
    sizes: list[int] = []

    def grow(seeds: list[Square]) -> None:
        growing = [[seed] for seed in dict.fromkeys(seeds) if seed not in owners]
        for (seed,) in growing:
            owners[seed] = len(sizes)
            sizes.append(1)
        while growing:
            for tips in growing:
                at = random.randrange(len(tips)) if random.random() < FORKING else -1
                if onward := [room for room in beside[tips[at]] if room not in owners]:
                    room = random.choice(onward)
                    owners[room] = owners[tips[at]]
                    sizes[owners[room]] += 1
                    gaps.append((tips[at], room))
                    tips.append(room)
                else:
                    tips.pop(at)
            growing = [tips for tips in growing if tips]

    grow([room for _, room in verge[: round(len(route) / MANNERS[grade].spacing)]])
    for _, room in verge:  # the pockets that the route has cut off
        grow([room])
    turnings = [Turning(rooms, []) for rooms in sizes]
    for place, room in verge:
        mouth = Mouth((route[place], room), lure_of(route, place, room))
        turnings[owners[room]].mouths.append(mouth)
    return gaps, turnings


def _mouths(turnings: Sequence[Turning], grade: Grade, random: Random) -> list[Mouth] | None:
    """A mouth for each turning, so that the maze is of the grade from its start, and no easier
    from its goal. None if changing them one at a time does not bring that about."""
    least = LEAST_ASTRAY[grade]
    most = LEAST_ASTRAY[Grade(grade + 1)] - 1 if grade < Grade.EXPERT else inf

    def miss(forward: float, backward: float) -> float:
        return max(0, least - forward, forward - most) + max(0, least - backward)

    chosen = [random.choice(turning.mouths) for turning in turnings]
    forward, backward = (
        sum(mouth.lure[end] * own.rooms for mouth, own in zip(chosen, turnings, strict=True))
        for end in (0, 1)
    )
    for _ in range(ROUNDS_OF_TUNING):
        for index in random.sample(range(len(turnings)), len(turnings)):
            if not miss(forward, backward):
                return chosen
            (rooms, mouths), old = turnings[index], chosen[index].lure
            outcomes = {
                mouth: (
                    forward + rooms * (mouth.lure.forward - old.forward),
                    backward + rooms * (mouth.lure.backward - old.backward),
                )
                for mouth in mouths
            }
            chosen[index], (forward, backward) = min(outcomes.items(), key=lambda o: miss(*o[1]))
    return None
