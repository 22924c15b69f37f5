"""A Battleships puzzle, and its file."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pipeline.core.puzzle import Square
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import Alphabet, with_counts, written
from pipeline.kit.model.puzzle import MOVES, GridPuzzle, Rows, moved, squares_with

SHIP, SEA = "#", "."  # in a solution
WATER, SINGLE, MIDDLE = "~", "o", "+"  # given, as is SHIP for a part of any shape
ENDS = {"<": "R", ">": "L", "^": "D", "v": "U"}  # each with the way in which its ship goes on

GRID = Alphabet(
    ".~o<>^v+#",
    ". for unknown, ~ for water, o for a ship of one square, < > ^ v for ends, + for a middle "
    "and # for any part of a ship",
    also_typed={"O": SINGLE, "V": "v", "≈": WATER},
)
SOLUTION = Alphabet(
    ".#", "# for a ship and . for water", dict.fromkeys("oO<>^vV+", SHIP) | {WATER: SEA}
)


@dataclass(frozen=True, kw_only=True)
class Battleships(GridPuzzle):
    kind = "battleships"

    fleet: tuple[int, ...]  # the longest first
    solution: Rows | None = None

    @property
    def elements(self) -> set[str]:
        given = {"water" if symbol == WATER else "ships" for symbol in self.givens().values()}
        return super().elements | given

    def true_counts(self) -> list[int]:
        return self.tally(squares_with(self.solution or (), SHIP))

    def symbol_name(self, symbol: str) -> str:
        return f"the {'water' if symbol == WATER else 'part'} {symbol}"


def part_at(square: Square, ships: Collection[Square]) -> str:
    """The symbol that would be given in this square, if these are all the squares of ship."""
    if square not in ships:
        return WATER
    onward = "".join(move for move in MOVES if moved(square, move) in ships)
    return {"": SINGLE, **{move: end for end, move in ENDS.items()}}.get(onward, MIDDLE)


def read(data: Mapping[str, Any]) -> Battleships:
    fleet = tuple(sorted(map(int, data["fleet"]), reverse=True))
    puzzle = Battleships(grid=GRID.read(data["grid"]), fleet=fleet)
    return with_counts(replace(puzzle, solution=SOLUTION.read_solution(data, puzzle.size)), data)


def write(puzzle: Battleships) -> dict[str, Any]:
    return {"grid": list(puzzle.grid), "fleet": list(puzzle.fleet)} | written(puzzle)


def fingerprint(puzzle: Battleships) -> Hashable:
    features = list(kit.count_features(puzzle))
    for square, symbol in puzzle.givens().items():
        if symbol in ENDS:
            features += [(square, "", "end"), (square, ENDS[symbol], "on")]
        else:
            features.append((square, "", symbol))
    return puzzle.fleet, kit.fingerprint(puzzle.size, features)
