"""The reasoner: it shades out the dead ends, as a person may, and follows what is left."""

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Grade, Reasoning
from pipeline.kinds.maze.grading import grade_of
from pipeline.kinds.maze.puzzle import Maze, reached
from pipeline.kit.families.edges.links import moves_along


def reason(maze: Maze, deadline: Deadline) -> Reasoning:
    deadline.check()
    ways, route, goal = _without_dead_ends(maze), [maze.start], maze.goal
    while route[-1] != goal:
        here = route[-1]
        onward = [room for room in ways[here] if room not in route[-2:]]
        if len(onward) > 1:
            # A loop is no dead end, but it is as useless if the only way on from it is back here.
            deadline.check()
            useful = set(reached(ways, goal, barred=[here]))
            onward = [room for room in onward if room in useful]
        if len(onward) != 1:
            return Reasoning(None, Grade.EXPERT, frozenset(), tuple(sorted(ways.keys() - route)))
        route += onward
    return Reasoning(moves_along(route), grade_of(maze.ways, route), frozenset())


def _without_dead_ends(maze: Maze) -> dict[Square, list[Square]]:
    """A route leaves each room by another gap than it came in by, so a room with one is unused."""
    ways = {room: list(own) for room, own in maze.ways.items()}
    ends, to_look_at = (maze.start, maze.goal), list(ways)
    while to_look_at:
        room = to_look_at.pop()
        if room in ways and len(ways[room]) < 2 and room not in ends:
            for other in ways.pop(room):
                ways[other].remove(room)
                to_look_at.append(other)
    return ways
