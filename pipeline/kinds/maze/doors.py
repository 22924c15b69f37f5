"""Where a maze's outer wall opens, for a start or a goal that is at its edge."""

from collections.abc import Collection
from typing import NamedTuple

from pipeline.core.puzzle import Size, Square
from pipeline.kinds.maze.puzzle import Maze, neighbours, reached
from pipeline.kit.model.puzzle import MOVES, moved

WAYS_IN, WAYS_OUT = "ULRD", "DRLU"  # the sides, the best first


class End(NamedTuple):
    """The start or the goal. Its symbol stands outside its door or, with none, in its room."""

    room: Square
    door: str  # the side that is open
    is_roomy: bool  # its symbol may be larger than a room


def ends_of(maze: Maze) -> tuple[End, End]:
    rooms, start, goal = maze.rooms, maze.start, maze.goal
    outside = open_air(maze.size, rooms)
    are_apart = max(abs(start.row - goal.row), abs(start.column - goal.column)) > 2

    def end(room: Square, sides: str) -> End:
        doors = [side for side in sides if moved(room, side) in outside]
        roomy = [side for side in doors if is_clear(rooms, room, side)]
        return End(room, [*roomy, *doors, ""][0], bool(roomy) and are_apart)

    first = end(start, WAYS_IN)
    if first.door:  # two symbols cannot stand in one place
        outside.remove(moved(start, first.door))
    return first, end(goal, WAYS_OUT)


def open_air(size: Size, rooms: Collection[Square]) -> set[Square]:
    """The squares round a maze, to one beyond its grid. A courtyard is no part of them."""
    rows, columns = range(-1, size.height + 1), range(-1, size.width + 1)
    empty = (Square(r, c) for r in rows for c in columns if (r, c) not in rooms)
    return set(reached(neighbours(empty), Square(-1, -1)))


def is_clear(rooms: Collection[Square], room: Square, side: str) -> bool:
    """Whether there is no room in a space two deep and three wide on that side of this one."""
    down, right = MOVES[side]
    return not any(
        (room.row + down * out + right * aside, room.column + right * out + down * aside) in rooms
        for out in (1, 2)
        for aside in (-1, 0, 1)
    )
