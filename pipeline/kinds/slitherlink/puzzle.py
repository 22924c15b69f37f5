"""A Slitherlink, and its file."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import Alphabet
from pipeline.kit.model.puzzle import GridPuzzle, Rows

INSIDE = "#"
NUMBERS = "01234"

GRID = Alphabet(f".{NUMBERS}", "0 to 4, and . for a square with no number")
SOLUTION = Alphabet(".#", "# for a square inside the loop and . for one outside")


@dataclass(frozen=True, kw_only=True)
class Slitherlink(GridPuzzle):
    kind = "slitherlink"

    solution: Rows | None = None

    def shows(self, answer: Rows) -> bool:
        return False


def read(data: Mapping[str, Any]) -> Slitherlink:
    puzzle = Slitherlink(grid=GRID.read(data["grid"]))
    return replace(puzzle, solution=SOLUTION.read_solution(data, puzzle.size))


def fingerprint(puzzle: Slitherlink) -> Hashable:
    return kit.fingerprint(puzzle.size, ((s, "", number) for s, number in puzzle.givens().items()))
