"""A Takara: one route from the entrance to a treasure, with counts along the edges."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from pipeline.core.puzzle import Square
from pipeline.kit.families.edges.links import Edge, edge, moves_along
from pipeline.kit.families.edges.route.course import Course
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.puzzle import MOVES, Feature, GridPuzzle, moved

PLAIN, VOID, ENTRANCE, TREASURE, MARKER = ".", "#", "S", "T", "+"
ARROWS = {"^": "U", "v": "D", "<": "L", ">": "R"}


class Element(StrEnum):
    WALLS = "walls"
    VOIDS = "voids"
    ARROWS = "arrows"
    MARKERS = "markers"
    BOUNDS = "bounds"
    BLANKS = "blanks"
    DECOYS = "decoys"


@dataclass(frozen=True, kw_only=True)
class Takara(GridPuzzle):
    kind = "takara"
    OUTSIDE = VOID

    walls: frozenset[Edge] = frozenset()
    solution: str | None = None

    @property
    def entrance(self) -> Square:
        return self.find(ENTRANCE)[0]

    @property
    def arrows(self) -> dict[Square, Square]:
        """Each arrow's square, and the square that it points to."""
        return {s: moved(s, ARROWS[self[s]]) for s in self.find("".join(ARROWS))}

    @property
    def course(self) -> Course:
        return Course(
            size=self.size,
            spans=self.spans(),
            start=self.entrance,
            ends=self.find(TREASURE),
            required=self.find(MARKER),
            blocked=self.find(VOID),
            walls=self.walls,
            arrows=self.arrows,
        )

    @property
    def elements(self) -> set[str]:
        present = {
            Element.WALLS: self.walls,
            Element.VOIDS: self.find(VOID),
            Element.ARROWS: self.arrows,
            Element.MARKERS: self.find(MARKER),
            Element.BOUNDS: [count for count in self.counts if count and count.bound],
            Element.BLANKS: None in self.counts,
            Element.DECOYS: self.find(TREASURE)[1:],
        }
        return {element for element, found in present.items() if found}

    def open_sides(self, square: Square) -> list[str]:
        """The moves out of a square that meet no border, wall or void."""
        sides = {move: moved(square, move) for move in MOVES}
        return [
            move
            for move, beyond in sides.items()
            if self[beyond] != VOID and edge(square, beyond) not in self.walls
        ]

    def route(self, moves: str) -> list[Square]:
        squares = [self.entrance]
        for move in moves:
            squares.append(moved(squares[-1], move))
        return squares

    def true_counts(self) -> list[int]:
        """The stored route's count for each line, or an empty list if it leaves the board."""
        route = self.route(self.solution or "")
        return self.tally(route) if all(map(self.size.holds, route)) else []

    def symbol_name(self, symbol: str) -> str:
        noun = {VOID: "void", MARKER: "marker"}.get(symbol, "arrow")
        return f"the {noun} {symbol}"


def differences(puzzle: Takara, one: str, other: str) -> list[Square]:
    """The squares that the two routes use differently."""
    first, second = ({edge(*pair) for pair in pairwise(puzzle.route(m))} for m in (one, other))
    return sorted({square for link in first ^ second for square in link})


def fingerprint(puzzle: Takara) -> Hashable:
    return kit.fingerprint(puzzle.size, _features(puzzle))


def _features(puzzle: Takara) -> Iterator[Feature]:
    yield from kit.count_features(puzzle)
    for square, symbol in puzzle.givens().items():
        if symbol in ARROWS:
            yield from ((square, "", "arrow"), (square, ARROWS[symbol], "head"))
        else:
            yield square, "", symbol
    for wall in puzzle.walls:
        yield wall[0], moves_along(list(wall)), "|"
