"""A maze to and from the keys of its file."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pipeline.core.problems import Problem, listed, quoted, refusal, refuse_any
from pipeline.core.puzzle import Square
from pipeline.kinds.maze.puzzle import GOAL, START, Maze
from pipeline.kit.model.notation import Alphabet, squeezed
from pipeline.kit.model.puzzle import MOVES, Rows, squares_with

MOST_ROOMS = 100  # on a side

CHARACTERS = Alphabet(
    "#.ST",
    "# for a wall, . for a room or a gap, S for the start and T for the treasure",
    also_typed=dict(zip("st宝█■", "STT##", strict=True)),
    widest=2 * MOST_ROOMS + 1,
)


def read(data: Mapping[str, Any]) -> Maze:
    grid = CHARACTERS.read(data["grid"])
    width, height = len(grid[0]), len(grid)
    if min(width, height) < 3 or not width % 2 or not height % 2:
        message = (
            f"the grid is {width} characters by {height}. Make each an odd number, 3 or more: "
            "a wall, and then a room and a wall in turn."
        )
        raise refusal("bad-size", message, "grid")
    problems = list(_faulty_ends(grid))
    moves = squeezed(data.get("solution", "")).upper()
    if unknown := [move for move in moves if move not in MOVES]:
        message = f"{quoted(unknown[0])} is not a move. Write the route with U, D, L and R."
        problems.append(Problem("bad-move", message, "solution"))
    refuse_any(problems)
    typed = Maze(grid=grid)
    return replace(typed.with_gaps(typed.gaps), solution=moves or None)


def write(maze: Maze) -> dict[str, Any]:
    return {"grid": list(maze.grid), "solution": maze.solution}


def _faulty_ends(grid: Rows) -> Iterator[Problem]:
    for symbol, name, if_none, if_many in (
        (START, "start", "no-entrance", "many-entrances"),
        (GOAL, "treasure", "no-treasure", "many-treasures"),
    ):
        places = squares_with(grid, symbol)
        if not places:
            yield Problem(if_none, f"there is no {name}. Mark one room {symbol}.", "grid")
        elif astray := [place for place in places if not (place.row % 2 and place.column % 2)]:
            message = (
                f"{symbol} stands where a wall or a gap belongs. Move it into a room: an even row "
                "and an even column, counting from 1."
            )
            where = f"grid, row {astray[0].row + 1}, character {astray[0].column + 1}"
            yield Problem("bad-square", message, where)
        elif len(places) > 1:
            rooms = (Square(row // 2, column // 2) for row, column in places)
            message = f"there are {len(places)} {name}s. Keep one {symbol}."
            yield Problem(if_many, message, listed(rooms, 5))
