"""The rules, as a plain check of one route; and what is amiss in a maze whatever its route."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.core.problems import Problem, counted, listed, nothing_to_solve
from pipeline.kinds.maze.puzzle import WALL, Maze, reached


def broken_rules(maze: Maze, moves: str) -> Iterator[Problem]:
    route, visited, size = maze.route(moves), {maze.start}, maze.size
    for number, (room, onward) in enumerate(pairwise(route), 1):
        if not size.holds(onward):
            code, fault = "leaves-board", "leaves the grid"
        elif maze.grid[2 * onward.row + 1][2 * onward.column + 1] == WALL:
            code, fault = "enters-void", "leaves the maze's shape"
        elif maze.grid[room.row + onward.row + 1][room.column + onward.column + 1] == WALL:
            code, fault = "crosses-wall", f"goes through the wall to {onward}"
        elif onward in visited:
            code, fault = "revisits-square", f"enters {onward} again"
        else:
            visited.add(onward)
            continue
        yield Problem(code, f"move {number} of the solution {fault}. Correct it.", str(room))
        return
    if route[-1] != maze.goal:
        message = f"the solution ends here, and the treasure is at {maze.goal}. Correct it."
        yield Problem("misses-treasure", message, str(route[-1]))


def impossible_clues(maze: Maze) -> Iterator[Problem]:
    from_start = reached(maze.ways, maze.start)
    if maze.goal not in from_start:
        from_goal = reached(maze.ways, maze.goal)
        name, own = (
            ("start", from_start) if len(from_start) <= len(from_goal) else ("treasure", from_goal)
        )
        message = (
            f"no route leads from the start to the treasure: the {name} is shut in, with "
            f"{counted(len(own), 'room')} in all. Open a way out."
        )
        yield Problem("walled-in", message, str(own[0]))


def remarks(maze: Maze, moves: str) -> Iterator[Problem]:
    within_reach = reached(maze.ways, maze.start)
    if len(within_reach) == len(moves) + 1:
        yield nothing_to_solve()
    if sealed := sorted(maze.rooms.difference(within_reach)):
        message = (
            f"{counted(len(sealed), 'room')} cannot be reached from the start. Open a wall, or "
            "write # for a room that is outside the maze."
        )
        yield Problem("sealed-rooms", message, listed(sealed, 5), "warning")
