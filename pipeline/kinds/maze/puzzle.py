"""A maze: rooms, the gaps between them, a start and a goal."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import ClassVar, Self

from pipeline.core.puzzle import Puzzle, Size, Square, turns_and_mirrors
from pipeline.kit.families.edges.links import Edge, edge
from pipeline.kit.model.puzzle import Rows, moved

WALL, OPEN, START, GOAL = "#.ST"

Ways = Mapping[Square, Sequence[Square]]  # each room, and those that are one step from it


@dataclass(frozen=True, kw_only=True)
class Maze(Puzzle):
    """`grid` is as in the file, with a wall wherever there is no room, and no gap between two."""

    kind: ClassVar[str] = "maze"

    grid: Rows
    solution: str | None = None

    @property
    def size(self) -> Size:
        return Size(len(self.grid[0]) // 2, len(self.grid) // 2)

    @property
    def start(self) -> Square:
        return self._room_of(START)

    @property
    def goal(self) -> Square:
        return self._room_of(GOAL)

    @property
    def ways(self) -> Ways:
        return ways_in(self.grid)

    @property
    def rooms(self) -> set[Square]:
        return set(self.ways)

    @property
    def gaps(self) -> set[Edge]:
        return {(one, other) for one, own in self.ways.items() for other in own if one < other}

    @property
    def is_shaped(self) -> bool:
        return len(self.ways) < self.size.width * self.size.height

    def route(self, moves: str) -> list[Square]:
        return list(accumulate(moves, moved, initial=self.start))

    def with_gaps(self, gaps: Iterable[Edge]) -> Self:
        """The maze with these gaps and no others. It has no stored solution."""
        grid = grid_of(self.size, self.rooms, gaps, self.start, self.goal)
        return replace(self, grid=grid, solution=None)

    def _room_of(self, symbol: str) -> Square:
        row, column = divmod("".join(self.grid).index(symbol), len(self.grid[0]))
        return Square(row // 2, column // 2)


def grid_of(
    size: Size, rooms: set[Square], gaps: Iterable[Edge], start: Square, goal: Square
) -> Rows:
    """A file's rows. A gap that is not between two of the rooms is left out."""
    rows = [[WALL] * (2 * size.width + 1) for _ in range(2 * size.height + 1)]
    for room in rooms:
        symbol = START if room == start else GOAL if room == goal else OPEN
        rows[2 * room.row + 1][2 * room.column + 1] = symbol
    for one, other in gaps:
        if one in rooms and other in rooms:
            rows[one.row + other.row + 1][one.column + other.column + 1] = OPEN
    return tuple(map("".join, rows))


@lru_cache(maxsize=8)  # and not kept on the puzzle, of which a book may hold thousands
def ways_in(grid: Rows) -> Ways:
    size = Size(len(grid[0]) // 2, len(grid) // 2)
    rooms = [s for s in size.squares() if grid[2 * s.row + 1][2 * s.column + 1] != WALL]
    return {
        room: [o for o in beside if grid[room[0] + o[0] + 1][room[1] + o[1] + 1] != WALL]
        for room, beside in neighbours(rooms).items()
    }


def neighbours(rooms: Iterable[Square]) -> Ways:
    """The ways between these rooms if there were no walls."""
    known: dict[tuple[int, int], Square] = {room: room for room in sorted(rooms)}
    return {
        room: [
            known[place]
            for place in (
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            )
            if place in known
        ]
        for (row, column), room in known.items()
    }


def reached(ways: Ways, origin: Square, barred: Iterable[Square] = ()) -> list[Square]:
    """The rooms that can be reached from one without entering any that is barred, nearest first."""
    found, seen = [origin], {origin, *barred}
    for room in found:
        for other in ways[room]:
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


def gaps_along(route: Sequence[Square]) -> set[Edge]:
    return {edge(*pair) for pair in pairwise(route)}


def fingerprint(maze: Maze) -> Hashable:
    return "/".join(map("".join, min(turns_and_mirrors(maze.grid))))


def differences(maze: Maze, one: str, other: str) -> list[Square]:
    """The rooms at which two routes part, or meet again."""
    first, second = maze.route(one), maze.route(other)
    unshared = {room for gap in gaps_along(first) ^ gaps_along(second) for room in gap}
    return sorted(unshared.intersection(first, second))
