"""The search: a shortest route, and then any detour from it."""

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.kinds.maze.puzzle import Maze, Ways
from pipeline.kit.families.edges.links import moves_along


def search(maze: Maze, deadline: Deadline) -> list[str]:
    deadline.check()
    route = _shortest(maze.ways, maze.start, maze.goal)
    other = _with_a_detour(maze.ways, route)
    return [moves_along(own) for own in (route, other) if own]


def _shortest(ways: Ways, start: Square, goal: Square) -> list[Square]:
    came_from, queue = {start: start}, [start]
    for room in queue:
        for other in ways[room]:
            if other not in came_from:
                came_from[other] = room
                queue.append(other)
    return _traced(came_from, goal) if goal in came_from else []


def _with_a_detour(ways: Ways, route: list[Square]) -> list[Square]:
    """Another route, or none. Any other must leave this one and come back to it elsewhere, and
    since this one is shortest, it must pass through other rooms to do so."""
    places = {room: place for place, room in enumerate(route)}
    came_from = {room: room for room in route}
    for place, fork in enumerate(route):
        queue = [fork]
        for room in queue:
            for other in ways[room]:
                if room != fork and places.get(other, -1) > place:
                    return route[:place] + _traced(came_from, room) + route[places[other] :]
                if other not in came_from:
                    came_from[other] = room
                    queue.append(other)
    return []


def _traced(came_from: dict[Square, Square], end: Square) -> list[Square]:
    """The way to `end` from the room that came from itself."""
    back = [end]
    while came_from[back[-1]] != back[-1]:
        back.append(came_from[back[-1]])
    return back[::-1]
