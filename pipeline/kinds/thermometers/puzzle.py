"""A Thermometers puzzle, and its file."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any

from pipeline.core.problems import Problem, quoted, refusal, refuse_any
from pipeline.core.puzzle import Size, Square
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import Alphabet, squeezed, with_counts, written
from pipeline.kit.model.puzzle import MOVES, GridPuzzle, Rows, moved, rows_of, squares_with

MERCURY = "#"

SOLUTION = Alphabet(".#", "# for a filled square and . for an empty one")
THERMOMETER = re.compile(r"R([0-9]{1,4})C([0-9]{1,4})([UDLR]*)")
ALSO_TYPED = str.maketrans("↑↓←→", "UDLR", ",:-")
MOVE_BY_STEP = {step: move for move, step in MOVES.items()}

Tube = tuple[Square, ...]  # the squares of one thermometer, from its bulb to its tip


@dataclass(frozen=True, kw_only=True)
class Thermometers(GridPuzzle):
    """A Thermometers puzzle. Its `grid` is blank, and only gives the size."""

    kind = "thermometers"

    tubes: tuple[Tube, ...]
    solution: Rows | None = None

    @property
    def elements(self) -> set[str]:
        bent = any(len(set(moves_of(tube))) > 1 for tube in self.tubes)
        return super().elements | ({"bends"} if bent else set())

    def in_standard_form(self) -> "Thermometers":
        return replace(self, tubes=tuple(sorted(self.tubes)))

    def true_counts(self) -> list[int]:
        return self.tally(squares_with(self.solution or (), MERCURY))


def moves_of(tube: Tube) -> str:
    return "".join(MOVE_BY_STEP[b.row - a.row, b.column - a.column] for a, b in pairwise(tube))


def tube_text(tube: Tube) -> str:
    return f"{tube[0]} {moves_of(tube)}".strip()


def read(data: Mapping[str, Any]) -> Thermometers:
    size = _size(data)
    puzzle = Thermometers(grid=rows_of(size, {}), tubes=_tubes(data["thermometers"], size))
    return with_counts(replace(puzzle, solution=SOLUTION.read_solution(data, size)), data)


def write(puzzle: Thermometers) -> dict[str, Any]:
    rest = {key: value for key, value in written(puzzle).items() if key != "grid"}
    return {"thermometers": list(map(tube_text, puzzle.tubes))} | rest


def fingerprint(puzzle: Thermometers) -> Hashable:
    features = list(kit.count_features(puzzle))
    for tube in puzzle.tubes:
        features.append((tube[0], "", "bulb"))
        features += [(s, move, "tube") for s, move in zip(tube[:-1], moves_of(tube), strict=True)]
    return kit.fingerprint(puzzle.size, features)


def _size(data: Mapping[str, Any]) -> Size:
    """The grid's size, from the lists of counts or, where one is "auto", from the solution."""

    def lines(key: str) -> int:
        if not data[key]:
            message = f"this list is empty. Give a count for each of the {key}, or null for none."
            raise refusal("bad-size", message, key)
        if isinstance(data[key], list):
            return len(data[key])
        if "solution" not in data:
            message = '"auto" is counted from "solution". Add the solution, or write the counts.'
            raise refusal("auto-without-route", message, key)
        solution = SOLUTION.read(data["solution"], "solution")
        return len(solution if key == "rows" else solution[0])

    return Size(height=lines("rows"), width=lines("columns"))


def _tubes(typed: Sequence[str], size: Size) -> tuple[Tube, ...]:
    tubes: list[Tube] = []
    owners: dict[Square, str] = {}
    problems: list[Problem] = []
    for number, text in enumerate(typed, 1):
        tube = _tube(text)
        if fault := _fault(tube, size, owners):
            where = f"thermometer {number}"
            problems.append(Problem("bad-thermometer", f"{quoted(text)} {fault}", where))
        else:
            tubes.append(tube)
            owners |= dict.fromkeys(tube, text)
    refuse_any(problems)
    return tuple(tubes)


def _tube(text: str) -> Tube:
    """The squares of a thermometer such as "r1c1 RRD", or none if the text cannot be read."""
    found = THERMOMETER.fullmatch(squeezed(text).upper().translate(ALSO_TYPED))
    if not found:
        return ()
    bulb = Square(int(found[1]) - 1, int(found[2]) - 1)
    return tuple(accumulate(found[3], moved, initial=bulb))


def _fault(tube: Tube, size: Size, owners: Mapping[Square, str]) -> str | None:
    if not tube:
        return 'is not a thermometer. Name its bulb, then its moves in U, D, L and R: "r1c1 RRD".'
    last = Square(size.height - 1, size.width - 1)
    board = f"There are counts only for r1c1 to {last}: keep it within those."
    if not size.holds(tube[0]):
        return f"has its bulb off the board. {board}"
    for place, square in enumerate(tube):
        if not size.holds(square):
            return f"runs off the board after {tube[place - 1]}. {board}"
        if square in tube[:place]:
            return f"runs into itself at {square}. Change its moves."
        if square in owners:
            return f"overlaps {quoted(owners[square])} at {square}. Shorten or move one of them."
    return None
