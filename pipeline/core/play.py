"""How a puzzle is played on a screen. The site's script knows a kind only by this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pipeline.core.figure import Figure
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark
from pipeline.core.shapes import Box, Shape

NOTHING = "."  # the value of a spot that has a cross, or is left empty
ONE, TWO = "1", "2"  # the values of a spot with lines; a word that is found has ONE
USED = "o"  # the value of a square that a route goes through
WHOLE_SQUARE = Box(0.06, 0.06, 0.88, 0.88)  # less a margin


class Spot(NamedTuple):
    """A place that takes a value: a square, or a line between two points. It is measured in
    halves of a square from the grid's corner, so that (1, 1) is the middle of the first square."""

    x: int
    y: int
    far_x: int
    far_y: int

    @classmethod
    def between(cls, one: Square, other: Square) -> "Spot":
        return cls(2 * one.column + 1, 2 * one.row + 1, 2 * other.column + 1, 2 * other.row + 1)

    @classmethod
    def on(cls, square: Square) -> "Spot":
        return cls.between(square, square)

    @property
    def is_a_square(self) -> bool:
        return self[:2] == self[2:]


class Value(NamedTuple):
    """Something that a player can put in a square."""

    symbol: str  # one character, as in the answer
    name: str
    draw: Callable[[Square, float], Iterable[Shape]]  # in that square, given its side


class Help(NamedTuple):
    """One hint, in its three stages."""

    look: str
    why: str
    result: str
    shaded: Sequence[Square]
    marks: Mapping[Spot, str]
    ringed: Sequence[Spot] = ()
    shaded_later: Sequence[Square] = ()  # from the second stage on
    clues: Sequence[Square] = ()  # the places, just outside the grid, of those that it speaks of
    candidates: Sequence[tuple[Spot, str]] = ()
    struck: Sequence[tuple[Spot, str]] = ()


def on_its_square(mark: Mark) -> tuple[Spot, str]:
    return Spot.on(mark.square), mark.sign


@dataclass(frozen=True, kw_only=True)
class Play:
    input: Literal["digits", "shading", "lines", "words"]
    figure: Figure
    answer: Mapping[Spot, str]  # every spot, with its value
    given: Mapping[Spot, str] = field(default_factory=dict)  # part of the answer, already there

    # For digits and shading.
    values: Sequence[Value] = ()
    is_uniform: bool = True  # a value looks the same in every square
    candidate_room: Box = WHOLE_SQUARE  # as parts of a square

    # For lines. Both are parts of a square's side.
    thickness: float = 0.28
    inset: float = 0  # how far a line stops short of its ends
    most_lines: int = 1  # on one spot

    labels: Sequence[str] = ()  # for words: one for each spot

    # A kind with a ladder says where each mark of a step goes. Any other gives its own hints.
    placed: Callable[[Mark], tuple[Spot, str]] = on_its_square
    hints: Sequence[Help] | None = None
