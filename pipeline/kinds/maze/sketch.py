"""A maze and its route drawn in characters, for the terminal."""

from itertools import pairwise

from pipeline.kinds.maze.puzzle import OPEN, Maze

LONGEST_QUOTED = 60  # moves


def answer_in_a_line(moves: str) -> str:
    return moves if len(moves) <= LONGEST_QUOTED else ""


def sketch_answer(maze: Maze, moves: str) -> str:
    """A room is three characters wide, and has a dot if the route passes through it."""
    (width, height), ways = maze.size, maze.ways
    canvas = [[" "] * (4 * width + 1) for _ in range(2 * height + 1)]
    for room in ways:
        y, x = 2 * room.row + 1, 4 * room.column + 2
        for way in (-1, 1):
            is_open = maze.grid[y + way][x // 2] == OPEN
            canvas[y + way][x - 2 : x + 3] = "+   +" if is_open else "+---+"
            canvas[y][x + 2 * way] = " " if maze.grid[y][x // 2 + way] == OPEN else "|"
    for one, other in pairwise(maze.route(moves)):
        canvas[one.row + other.row + 1][2 * (one.column + other.column) + 2] = "•"
        canvas[2 * other.row + 1][4 * other.column + 2] = "•"
    for (row, column), letter in ((maze.start, "S"), (maze.goal, "T")):
        canvas[2 * row + 1][4 * column + 2] = letter
    labels = (f" r{y // 2 + 1}" if y % 2 else "" for y in range(len(canvas)))
    lines = ["".join(row) + label for row, label in zip(canvas, labels, strict=True)]
    lines.append(" " + " ".join(f"c{column + 1}".center(3) for column in range(width)))
    return "\n".join(line.rstrip() for line in lines)
