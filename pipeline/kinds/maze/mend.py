"""Mends for a maze that has no route, or more than one."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pipeline.core.deadline import Deadline
from pipeline.core.problems import Problem, listed
from pipeline.core.puzzle import Square
from pipeline.kinds.maze.puzzle import Maze, gaps_along, neighbours
from pipeline.kit.families.edges.links import Edge, edge_name, moves_along


def advise(maze: Maze, solutions: Sequence[str], deadline: Deadline) -> Iterator[Problem]:
    deadline.check()
    route = maze.route(solutions[0]) if solutions else _through_fewest_walls(maze)
    if not route:
        message = (
            "the start and the treasure are in separate pieces of the maze. Join the pieces with "
            "rooms, or move one of the two."
        )
        yield Problem("clash", message, listed([maze.start, maze.goal]))
        return
    to_open = gaps_along(route) - maze.gaps
    opened = maze.with_gaps(maze.gaps | to_open)
    to_close = _short_cuts(opened, route)
    mended = replace(opened.with_gaps(opened.gaps - to_close), solution=moves_along(route))
    changes = [*_order("take out", "the wall", to_open), *_order("put in", "a wall", to_close)]
    message = f"{', and '.join(changes)}. Then there is exactly one route."
    yield Problem("mend", message, severity="warning", mended=mended)


def _order(verb: str, one_wall: str, walls: set[Edge]) -> Iterable[str]:
    noun = one_wall if len(walls) == 1 else f"{len(walls)} walls,"
    return [f"{verb} {noun} at {listed(map(edge_name, sorted(walls)))}"] if walls else []


def _through_fewest_walls(maze: Maze) -> list[Square]:
    """The route that needs the fewest walls taken out, or none if no rooms join the two ends."""
    ways, beside, start = maze.ways, neighbours(maze.rooms), maze.start
    came_from: dict[Square, Square] = {}
    queue = deque([(start, start)])
    while queue:
        room, before = queue.popleft()
        if room not in came_from:
            came_from[room] = before
            queue.extendleft((other, room) for other in ways[room])
            queue.extend((other, room) for other in beside[room])
    if maze.goal not in came_from:
        return []
    back = [maze.goal]
    while back[-1] != start:
        back.append(came_from[back[-1]])
    return back[::-1]


def _short_cuts(maze: Maze, route: list[Square]) -> set[Edge]:
    """The gaps to close so that this route is the only one, and no room is sealed off. Each room
    belongs to the nearest of the route's, and a gap between two owners makes another route."""
    ways, owners, queue = maze.ways, {room: room for room in route}, list(route)
    for room in queue:
        for other in ways[room]:
            if other not in owners:
                owners[other] = owners[room]
                queue.append(other)
    return {(a, b) for a, b in maze.gaps - gaps_along(route) if owners.get(a) != owners.get(b)}
