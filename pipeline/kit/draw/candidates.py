"""The small pencil marks that show what a square could still be."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from pipeline.core.figure import middle, ring
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark
from pipeline.core.shapes import Point, Shape, Strokes, centred
from pipeline.core.style import Style
from pipeline.kit.solve.board import NOT

ROOM = 0.82  # for one candidate, in ems

Candidates = Mapping[str, bool]  # and whether each is struck out


def candidates_in(pencilled: Sequence[Mark], new: Sequence[Mark]) -> dict[Square, Candidates]:
    """The pencil marks of each square that the new marks do not settle."""
    found: dict[Square, dict[str, bool]] = {}
    settled = {square for square, sign in new if not sign.startswith(NOT)}
    for square, sign in (*pencilled, *new):
        if square not in settled:
            found.setdefault(square, {})[sign.removeprefix(NOT)] = sign.startswith(NOT)
    return dict(found)


@dataclass(frozen=True)
class InTheMiddle:
    """Sets candidates in a block in the middle of their square."""

    share: float = 1  # of the square's side, which they may use

    def least_ems(self, most: int, is_ringed: bool) -> float:
        """The smallest square that holds so many. A ring leaves less room."""
        across = ceil(sqrt(most))
        return (across * ROOM + (0.9 if across > 1 and is_ringed else 0.2)) / self.share

    def draw(self, square: Square, own: Candidates, side: float, style: Style) -> Iterator[Shape]:
        size, across = max(style.least, side * self.share * 0.3), ceil(sqrt(len(own)))
        return in_rows(own, middle(square, side), across, (size * ROOM,) * 2, size, style)

    def ring(self, square: Square, side: float, style: Style) -> Shape:
        return ring(*middle(square, side), side * self.share, style)


def in_rows(
    own: Candidates, centre: Point, across: int, step: Point, size: float, style: Style
) -> Iterator[Shape]:
    down = ceil(len(own) / across)
    for place, (value, is_struck) in enumerate(sorted(own.items())):
        row, column = divmod(place, across)
        x = centre[0] + (column - (across - 1) / 2) * step[0]
        y = centre[1] + (row - (down - 1) / 2) * step[1]
        yield centred(x, y, value, size)
        if is_struck:
            wide, high = step[0] * 0.44, size * 0.36
            yield Strokes([[(x - wide, y + high), (x + wide, y - high)]], style.hairline)
