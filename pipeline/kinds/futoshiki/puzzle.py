"""A Futoshiki, and its file."""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from pipeline.core.problems import Problem, quoted, refuse_any
from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.edges.links import moves_along
from pipeline.kit.families.latin.puzzle import DigitPuzzle, read_digits
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import SQUARE, squares_named, squeezed, written


class Sign(NamedTuple):
    smaller: Square
    larger: Square

    def __str__(self) -> str:
        return f"{min(self)}{'<' if self.smaller < self.larger else '>'}{max(self)}"


@dataclass(frozen=True, kw_only=True)
class Futoshiki(DigitPuzzle):
    kind = "futoshiki"

    signs: tuple[Sign, ...] = ()  # in reading order

    @property
    def elements(self) -> set[str]:
        return {"givens"} if self.givens() else set()

    def with_signs(self, signs: Iterable[Sign]) -> Self:
        return replace(self, signs=tuple(sorted(set(signs), key=sorted)))


def read(data: Mapping[str, Any]) -> Futoshiki:
    grid, solution = read_digits(data)
    puzzle, signs, problems = Futoshiki(grid=grid, solution=solution), set[Sign](), []
    for number, typed in enumerate(data["signs"], 1):
        text = squeezed(typed).lower()
        squares = squares_named(text)[:: 1 if "<" in text else -1]
        if not re.fullmatch(f"{SQUARE}[<>]{SQUARE}", text):
            fault = 'is not a sign. Write two squares with < or > between them: "r1c1<r1c2".'
        elif not all(map(puzzle.size.holds, squares)):
            fault = f"is outside the {puzzle.size} grid."
        elif squares[0] not in kit.beside(squares[1]):
            fault = "is between squares that do not share a side."
        elif Sign(*squares[::-1]) in signs:
            fault = "is the opposite of an earlier sign. Keep one."
        else:
            signs.add(Sign(*squares))
            continue
        problems.append(Problem("bad-sign", f"{quoted(typed)} {fault}", f"sign {number}"))
    refuse_any(problems)
    return puzzle.with_signs(signs)


def write(puzzle: Futoshiki) -> dict[str, Any]:
    data = written(puzzle)
    return {"grid": data["grid"], "signs": list(map(str, puzzle.signs))} | data


def fingerprint(puzzle: Futoshiki) -> Hashable:
    """At double size, each sign is a mark on one side of its smaller square."""
    features = [(Square(2 * r, 2 * c), "", digit) for (r, c), digit in puzzle.givens().items()]
    for sign in puzzle.signs:
        features.append(
            (Square(2 * sign.smaller.row, 2 * sign.smaller.column), moves_along(list(sign)), "<")
        )
    side = 2 * len(puzzle.grid) - 1
    return kit.fingerprint(Size(side, side), features)
