"""A Train Tracks puzzle, and its file."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from pipeline.core.problems import counted, listed, refusal
from pipeline.core.puzzle import Square
from pipeline.kit.families.edges.links import edge
from pipeline.kit.families.edges.route.course import Course
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import Alphabet, with_counts
from pipeline.kit.model.puzzle import MOVES, GridPuzzle, Rows, moved, rows_of, symbols_in

PIECES = {"─": "LR", "│": "UD", "┌": "DR", "┐": "DL", "└": "UR", "┘": "UL"}  # the sides each joins

SQUARES = Alphabet(
    "." + "".join(PIECES),
    ". for an empty square, and ─ │ ┌ ┐ └ ┘ or - | F 7 L J for the pieces. "
    "A and B are not typed: they are the two pieces that lead off the board",
    also_typed=dict(zip("-|F7LJflj", "─│┌┐└┘┌└┘", strict=True)),
)


class Exit(NamedTuple):
    square: Square
    move: str  # off the board


@dataclass(frozen=True, kw_only=True)
class Tracks(GridPuzzle):
    kind = "tracks"

    solution: Rows | None = None

    @property
    def exits(self) -> list[Exit]:
        """Where given pieces lead off the board: A, and then B."""
        found = [
            Exit(square, move)
            for square, piece in self.givens().items()
            for move in PIECES[piece]
            if not self.size.holds(moved(square, move))
        ]
        return sorted(found, key=lambda way: "LURD".index(way.move))

    @property
    def course(self) -> Course:
        """The puzzle as a route: a given piece is a required square, walled on two sides."""
        givens, (start, end) = self.givens(), (way.square for way in self.exits)
        walls = frozenset(
            edge(square, moved(square, move))
            for square, piece in givens.items()
            for move in MOVES
            if move not in PIECES[piece] and self.size.holds(moved(square, move))
        )
        required = [square for square in givens if square not in (start, end)]
        return Course(
            size=self.size,
            spans=self.spans(),
            start=start,
            ends=[end],
            required=required,
            walls=walls,
        )

    @property
    def elements(self) -> set[str]:
        return super().elements | ({"pieces"} if len(self.givens()) > 2 else set())

    def true_counts(self) -> list[int]:
        return self.tally(symbols_in(self.solution or ()))

    def symbol_name(self, symbol: str) -> str:
        return f"the piece {symbol}"


def pieces_along(way: Sequence[Square]) -> dict[Square, str]:
    """The piece in each square but the first and the last, which lie off the board."""
    pieces = {}
    for (before, square), (_, after) in pairwise(pairwise(way)):
        sides = "".join(move for move in MOVES if moved(square, move) in (before, after))
        pieces[square] = next(piece for piece, own in PIECES.items() if own == sides)
    return pieces


def laid(puzzle: Tracks, moves: str) -> Rows:
    """The track that makes these moves from A to B."""
    start, end = puzzle.exits
    way = [moved(*start), start.square]
    for move in moves + end.move:
        way.append(moved(way[-1], move))
    return rows_of(puzzle.size, pieces_along(way))


def read(data: Mapping[str, Any]) -> Tracks:
    puzzle = Tracks(grid=SQUARES.read(data["grid"]))
    ends = [way.square for way in puzzle.exits]
    if len(ends) != 2 or ends[0] == ends[1]:
        message = (
            f"the given pieces lead off the board in {counted(len(ends), 'place')}. Two pieces "
            "must each lead off once: they are A and B."
        )
        raise refusal("bad-ends", message, listed(dict.fromkeys(ends), 5) or "grid")
    return with_counts(replace(puzzle, solution=SQUARES.read_solution(data, puzzle.size)), data)


def fingerprint(puzzle: Tracks) -> Hashable:
    givens = puzzle.givens().items()
    rails = [(square, move, "=") for square, piece in givens for move in ("", *PIECES[piece])]
    return kit.fingerprint(puzzle.size, [*rails, *kit.count_features(puzzle)])
