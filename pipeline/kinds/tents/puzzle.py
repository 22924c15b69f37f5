"""A Tents puzzle, and its file."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pipeline.core.puzzle import Square
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import Alphabet, with_counts
from pipeline.kit.model.puzzle import GridPuzzle, Rows, squares_with

GRASS, TREE, TENT = ".", "T", "A"

GRID = Alphabet(".T", ". for grass and T for a tree", also_typed={"t": TREE})
SOLUTION = Alphabet(".TA", ". for grass, T for a tree and A for a tent", {"t": TREE, "a": TENT})


@dataclass(frozen=True, kw_only=True)
class Tents(GridPuzzle):
    kind = "tents"

    solution: Rows | None = None

    @property
    def trees(self) -> list[Square]:
        return self.find(TREE)

    def true_counts(self) -> list[int]:
        return self.tally(squares_with(self.solution or (), TENT))


def read(data: Mapping[str, Any]) -> Tents:
    puzzle = Tents(grid=GRID.read(data["grid"]))
    return with_counts(replace(puzzle, solution=SOLUTION.read_solution(data, puzzle.size)), data)


def fingerprint(puzzle: Tents) -> Hashable:
    trees = [(tree, "", TREE) for tree in puzzle.trees]
    return kit.fingerprint(puzzle.size, [*trees, *kit.count_features(puzzle)])
