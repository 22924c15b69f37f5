"""Cages: squares whose digits make a number. How files write them, and puzzles that have them."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from pipeline.core.problems import Problem, quoted, refuse_any
from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.latin.puzzle import DigitPuzzle
from pipeline.kit.families.regions.regions import border_features
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import SQUARE, squares_named, squeezed, written

PLUS, MINUS, TIMES, DIVIDE = SIGNS = "+", "−", "×", "÷"
TYPED_SIGNS = {"+": PLUS, "-": MINUS, "": ""} | dict.fromkeys("×x*·", TIMES)
TYPED_SIGNS |= dict.fromkeys("÷/:", DIVIDE)
MOST_FIGURES = 9  # in a clue
CAGE = re.compile(
    rf"([-+×x*·÷/]?)([0-9]{{1,{MOST_FIGURES}}})([-+×x*·÷/:]?)[,:=]?((?:{SQUARE}[,;-]?)+)"
)


class Cage(NamedTuple):
    squares: tuple[Square, ...]  # in reading order
    target: int
    sign: str = ""

    def __str__(self) -> str:
        return " ".join([self.clue, *map(str, self.squares)])

    @property
    def clue(self) -> str:
        return f"{self.target}{self.sign}"

    @property
    def name(self) -> str:
        return f"the cage {self.clue} at {self.squares[0]}"


@dataclass(frozen=True, kw_only=True)
class CagePuzzle(DigitPuzzle):
    cages: tuple[Cage, ...] = ()  # in the reading order of their first squares

    def with_cages(self, cages: Iterable[Cage]) -> Self:
        return replace(self, cages=tuple(sorted(cages)))

    def cage_at(self, square: Square) -> Cage | None:
        return next((cage for cage in self.cages if square in cage.squares), None)


def read_cages(typed: Sequence[str], size: Size, signs: Mapping[str, str]) -> tuple[Cage, ...]:
    """`signs` has each sign that may be typed, and the one that it stands for."""
    cages: list[Cage] = []
    problems: list[Problem] = []
    owners: dict[Square, str] = {}
    for number, text in enumerate(typed, 1):
        cage = _cage(text, signs)
        if fault := next(_faults(cage, size, owners), ""):
            problems.append(Problem("bad-cage", f"{quoted(text)} {fault}", f"cage {number}"))
        elif cage:
            cages.append(cage)
            owners |= dict.fromkeys(cage.squares, text)
    refuse_any(problems)
    return tuple(sorted(cages))


def write(puzzle: CagePuzzle) -> dict[str, Any]:
    data = written(puzzle)
    return {"grid": data["grid"], "cages": list(map(str, puzzle.cages))} | data


def fingerprint(puzzle: CagePuzzle) -> Hashable:
    features = list(border_features(cage.squares for cage in puzzle.cages))
    features += [(square, "", f"({cage.clue})") for cage in puzzle.cages for square in cage.squares]
    features += [(square, "", digit) for square, digit in puzzle.givens().items()]
    return kit.fingerprint(puzzle.size, features)


def _cage(text: str, signs: Mapping[str, str]) -> Cage | None:
    found = CAGE.fullmatch(squeezed(text).lower())
    if not found or (sign := found[1] + found[3]) not in signs:
        return None
    return Cage(tuple(sorted(squares_named(found[4]))), int(found[2]), signs[sign])


def _faults(cage: Cage | None, size: Size, owners: Mapping[Square, str]) -> Iterator[str]:
    if not cage:
        clue = f"its clue, of up to {MOST_FIGURES} figures,"
        yield f'is not a cage of this kind. Write {clue} and then its squares: "6 r1c2 r2c2".'
        return
    for place, square in enumerate(cage.squares):
        if not size.holds(square):
            yield f"has {square}, which is outside the {size} grid."
        elif square in cage.squares[:place]:
            yield f"names {square} twice. Look for a slip."
        elif square in owners:
            yield f"overlaps {quoted(owners[square])} at {square}. Take it out of one of them."
    if len(pieces := kit.pieces_of(cage.squares)) > 1:
        yield f"is not one piece: {min(pieces[1])} is not joined to {min(pieces[0])}."
