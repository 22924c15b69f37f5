"""A puzzle as a drawing that can be made at any size of square."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.core.curves import arc
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Mark, Panel
from pipeline.core.shapes import (
    BLACK,
    CAP_HEIGHT,
    Box,
    Fills,
    Group,
    Ink,
    Point,
    Shape,
    Strokes,
    Text,
)
from pipeline.core.style import Design, Style


class Margins(NamedTuple):
    """The room that clues and labels take round a grid."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


@dataclass(frozen=True)
class Figure:
    """A scalable grid. `margins` and `draw` take a square's side; the grid's corner is (0, 0)."""

    grid: Size
    smallest: float
    largest: float
    margins: Callable[[float], Margins]
    draw: Callable[[float], list[Shape]]

    def extent(self, side: float) -> tuple[float, float]:
        left, top, right, bottom = self.margins(side)
        return left + self.grid.width * side + right, top + self.grid.height * side + bottom

    def side_within(self, width: float, height: float) -> float | None:
        """The largest square at which the figure fits, or None if even the smallest does not."""

        def overflows(quarter_points: int) -> bool:
            across, down = self.extent(self.smallest + quarter_points / 4)
            return across > width or down > height

        steps = range(max(0, int((self.largest - self.smallest) * 4)) + 1)
        fitting = bisect_right(steps, False, key=overflows)
        return self.smallest + (fitting - 1) / 4 if fitting else None

    def at(self, x: float, y: float, side: float) -> Group:
        """The figure with the top left of its whole extent at (x, y)."""
        left, top, _, _ = self.margins(side)
        return Group(x + left, y + top, self.draw(side))


class PartSolved(NamedTuple):
    """A puzzle that someone is in the middle of. Every mark on it agrees with the answer."""

    figure: Figure
    pencil: Square  # where the last mark was made
    sights: Sequence[Square]  # squares that a cover should not hide; repeats count more


class LegendEntry(NamedTuple):
    """A symbol, drawn in a square of the given side, and what it means."""

    symbol: Callable[[float], list[Shape]]
    meaning: str


def middle(square: Square, side: float) -> Point:
    return (square.column + 0.5) * side, (square.row + 0.5) * side


def box_of(square: Square, side: float) -> Box:
    return Box(square.column * side, square.row * side, side, side)


def shaded(squares: Iterable[Square], side: float, ink: Ink) -> Fills:
    return Fills([box_of(square, side).corners for square in squares], ink)


def ring(
    x: float, y: float, side: float, style: Style, radius: float = 0.45, ink: Ink = BLACK
) -> Strokes:
    """The ring that shows a step's result. `radius` is a part of a square's side."""
    width = max(style.hairline * 1.5, min(side * 0.075, style.rule * 1.5))
    return Strokes([arc(x, y, side * radius, 0, 1)], width, ink, closed=True)


def inked(panel: Panel, style: Style) -> list[tuple[list[Mark], Ink]]:
    """A panel's marks with their inks. Earlier marks are grey, but never on the shading."""
    shading = set(panel.shaded)
    return [
        ([mark for mark in panel.earlier if mark.square not in shading], style.earlier_marks),
        (
            [*(mark for mark in panel.earlier if mark.square in shading), *panel.new],
            style.new_marks,
        ),
    ]


def label_room(size: Size, design: Design) -> tuple[float, float]:
    """The room that `line_labels` takes to the right of a grid, and below it."""
    least = design.style.least
    widest = design.words("place.row_label", number=size.height)
    return least * 0.6 + design.measure(widest, least, "digit"), least * 1.5


def inner_lines(size: Size, side: float, style: Style) -> Strokes:
    width, height = size
    across = [[(0, row * side), (width * side, row * side)] for row in range(1, height)]
    down = [[(column * side, 0), (column * side, height * side)] for column in range(1, width)]
    return Strokes(across + down, style.hairline, style.grid)


def line_labels(size: Size, side: float, design: Design, beyond: Point = (0, 0)) -> list[Shape]:
    """Row and column numbers, to the right and below, `beyond` any clues on those edges. Where
    squares are narrower than the labels, every fifth line has one."""
    least, ink = design.style.least, design.style.quiet
    right = size.width * side + beyond[0] + least * 0.6
    below = size.height * side + beyond[1] + least * 1.3
    widest = design.words("place.column_label", number=size.width)
    every = 1 if side >= design.measure(widest, least, "digit") + 2 else 5
    labels: list[Shape] = []
    for row in range(every, size.height + 1, every):
        y = (row - 0.5) * side + least * CAP_HEIGHT / 2
        name = design.words("place.row_label", number=row)
        labels.append(Text(right, y, name, least, "digit", ink=ink))
    for column in range(every, size.width + 1, every):
        name = design.words("place.column_label", number=column)
        labels.append(Text((column - 0.5) * side, below, name, least, "digit", "centre", ink))
    return labels
