"""A Takara to and from the keys of its file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pipeline.core.problems import Problem, listed, quoted, refuse_any
from pipeline.core.puzzle import Square
from pipeline.kinds.takara.puzzle import ENTRANCE, TREASURE, Takara
from pipeline.kit.families.edges.links import Edge, edge, edge_name
from pipeline.kit.model.notation import SQUARE, Alphabet, squeezed, with_counts, written
from pipeline.kit.model.puzzle import MOVES

SQUARES = Alphabet(
    ".#ST+^v<>",
    ". for plain, # for a void, S for the entrance, T for a treasure, + for a marker and "
    "^ v < > for arrows",
    also_typed=dict(zip("stV宝↑↓←→", "STvT^v<>", strict=True)),
)
WALL = re.compile(f"{SQUARE}-{SQUARE}")


def read(data: Mapping[str, Any]) -> Takara:
    puzzle = Takara(grid=SQUARES.read(data["grid"]))
    problems = list(_missing_ends(puzzle))
    moves = squeezed(data.get("solution", "")).upper()
    if unknown := [move for move in moves if move not in MOVES]:
        message = f"{quoted(unknown[0])} is not a move. Write the route with U, D, L and R."
        problems.append(Problem("bad-move", message, "solution"))
    walls = frozenset(_walls(data.get("walls", ()), puzzle, problems))
    refuse_any(dict.fromkeys(problems))
    return with_counts(replace(puzzle, walls=walls, solution=moves or None), data)


def write(puzzle: Takara) -> dict[str, Any]:
    walls = [edge_name(wall) for wall in sorted(puzzle.walls)]
    return (
        {"grid": list(puzzle.grid), "walls": walls}
        | written(puzzle)
        | {"solution": puzzle.solution}
    )


def _missing_ends(puzzle: Takara) -> Iterator[Problem]:
    entrances = puzzle.find(ENTRANCE)
    if not entrances:
        yield Problem("no-entrance", "there is no entrance. Mark one square S.", "grid")
    if len(entrances) > 1:
        message = f"there are {len(entrances)} entrances. Keep one S."
        yield Problem("many-entrances", message, listed(entrances, 5))
    if not puzzle.find(TREASURE):
        yield Problem("no-treasure", "there is no treasure. Mark a square T.", "grid")


def _walls(typed: list[str], puzzle: Takara, problems: list[Problem]) -> Iterator[Edge]:
    width, height = puzzle.size
    for text in typed:
        found = WALL.fullmatch(squeezed(text).lower())
        if not found:
            fault = 'is not a wall. Name the two squares that it parts, as "r1c4-r1c5".'
        else:
            r1, c1, r2, c2 = (int(number) - 1 for number in found.groups())
            squares = Square(r1, c1), Square(r2, c2)
            if not all(map(puzzle.size.holds, squares)):
                last = Square(height - 1, width - 1)
                fault = f"is off the board. Name squares from r1c1 to {last}."
            elif abs(r1 - r2) + abs(c1 - c2) != 1:
                fault = "names squares that do not touch. Name two that share an edge."
            else:
                yield edge(*squares)
                continue
        problems.append(Problem("bad-wall", f"{quoted(text)} {fault}", "walls"))
