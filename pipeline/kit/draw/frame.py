"""A ruled grid with clues on any of its edges: its margins, its labels and its sizes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pipeline.core.curves import rounded
from pipeline.core.figure import Figure, Margins, inner_lines, label_room, line_labels, shaded
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import ClueAt
from pipeline.core.shapes import (
    CAP_HEIGHT,
    MM,
    WHITE,
    Box,
    Fills,
    Group,
    Role,
    Shape,
    Strokes,
    Text,
    outline,
)
from pipeline.core.style import Design, Style
from pipeline.kit.model.puzzle import GridPuzzle

PENCIL_ROOM = 7 * MM
LARGEST_SQUARE = 19 * MM
BORDER_ROOM = 0.05  # of a side: labels stand this much clear of the border

Edge = Literal["left", "top", "right", "bottom"]
Layer = Callable[[float], Iterable[Shape]]  # given the side of a square


class ClueStrip(NamedTuple):
    """The clues along one edge, one for each line. Strips on the same edge stack outward."""

    edge: Edge
    texts: Sequence[str]
    role: Role = "clue"


class Footer(NamedTuple):
    """A drawing under the grid, no wider than the grid."""

    height: Callable[[float], float]
    draw: Layer


def count_strips(puzzle: GridPuzzle, rows_on: Edge = "left") -> list[ClueStrip]:
    texts, height = [str(count or "") for count in puzzle.counts], puzzle.size.height
    return [ClueStrip(rows_on, texts[:height]), ClueStrip("top", texts[height:])] if texts else []


def nothing(side: float) -> Iterable[Shape]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Frame:
    size: Size
    design: Design
    clue_strips: Sequence[ClueStrip] = ()
    lit: Sequence[Square] = ()  # shaded, as the place to look
    lit_clues: Sequence[ClueAt] = ()  # white on black
    under_lines: Layer = nothing
    on_lines: Layer = nothing
    on_border: Layer = nothing
    footer: Footer | None = None
    is_ruled: bool = True  # it has lines between its squares, and a border
    overhang: float = 0  # how far marks may reach beyond the grid, as a part of a square's side

    def figure(self, smallest: float) -> Figure:
        style = self.design.style
        for strip in self.clue_strips:
            if strip.edge in ("top", "bottom"):
                smallest = max(smallest, self._widest(strip.texts) * style.least + 2)
        if style.labels:
            label = self.design.words("place.column_label", number=self.size.width)
            smallest = max(smallest, self.design.measure(label, style.least, "digit") + 2)
        return Figure(self.size, smallest, max(LARGEST_SQUARE, smallest), self._margins, self._draw)

    def _margins(self, side: float) -> Margins:
        style = self.design.style
        taken = dict.fromkeys(Margins._fields, self.overhang * side)
        for strip, depth in self._depths(side):
            taken[strip.edge] += depth
        if style.labels:
            right, below = label_room(self.size, self.design)
            taken["right"] += right + side * BORDER_ROOM
            taken["bottom"] += below + side * BORDER_ROOM
        if self.footer:
            taken["bottom"] += self.footer.height(side)
        return Margins(*(max(room, heavy_line(side, style) / 2) for room in taken.values()))

    def _draw(self, side: float) -> list[Shape]:
        style, (width, height) = self.design.style, self.size
        border = _border(Box(0, 0, width * side, height * side), side, style)
        shapes = [
            shaded(self.lit, side, style.highlight),
            *self.under_lines(side),
            *([inner_lines(self.size, side, style)] if self.is_ruled else ()),
            *self.on_lines(side),
            *(border if self.is_ruled else ()),
            *self.on_border(side),
        ]
        taken = dict.fromkeys(Margins._fields, self.overhang * side)
        for strip, depth in self._depths(side):
            shapes += self._draw_strip(strip, taken[strip.edge], side)
            taken[strip.edge] += depth
        if style.labels:
            beyond = taken["right"] + side * BORDER_ROOM, taken["bottom"] + side * BORDER_ROOM
            shapes += line_labels(self.size, side, self.design, beyond)
            taken["bottom"] = beyond[1] + label_room(self.size, self.design)[1]
        if self.footer:
            shapes.append(Group(0, height * side + taken["bottom"], list(self.footer.draw(side))))
        return shapes

    @cached_property
    def _thicknesses(self) -> list[float]:
        """Each strip's thickness in ems. The left has room for a bound, so that grids line up."""

        def thickness(strip: ClueStrip) -> float:
            widest = self._widest(strip.texts)
            return {"left": max(1, widest), "right": widest}.get(strip.edge, 0.75) + (
                0.2 if self.lit else 0
            )

        return list(map(thickness, self.clue_strips))

    def _widest(self, texts: Iterable[str]) -> float:
        return max(self.design.measure(text, 1, "clue") for text in set(texts))

    def _depths(self, side: float) -> Iterator[tuple[ClueStrip, float]]:
        gap, size = _gap(side, self.design.style), _type_size(side, self.design.style)
        for strip, thickness in zip(self.clue_strips, self._thicknesses, strict=True):
            yield strip, gap + size * thickness

    def _draw_strip(self, strip: ClueStrip, beyond: float, side: float) -> Iterator[Shape]:
        style, (width, height) = self.design.style, self.size
        size, gap = _type_size(side, style), beyond + _gap(side, style)
        cap = size * CAP_HEIGHT
        for line, text in enumerate(strip.texts):
            along = (line + 0.5) * side
            if not text:
                continue
            if strip.edge == "left":
                clue = Text(-gap, along + cap / 2, text, size, strip.role, "right")
            elif strip.edge == "right":
                clue = Text(width * side + gap, along + cap / 2, text, size, strip.role)
            else:
                y = -gap if strip.edge == "top" else height * side + gap + cap
                clue = Text(along, y, text, size, strip.role, "centre")
            edges = strip.edge, "row" if strip.edge in ("left", "right") else "column"
            if strip.role == "clue" and any((edge, line) in self.lit_clues for edge in edges):
                across = self.design.measure(text, size, strip.role)
                box = Box(clue.start(across), clue.y - cap, across, cap).inset(-size * 0.2)
                yield Fills([rounded(box, size * 0.15)])
                clue = clue._replace(ink=WHITE)
            yield clue


def _border(box: Box, side: float, style: Style) -> Iterator[Shape]:
    width = max(style.rule, side * style.border)
    yield outline(box, width)._replace(rounded=style.rounded)
    room = (heavy_line(side, style) - style.hairline) / 2
    if style.keyline and room > width / 2 + style.hairline * 1.4:
        yield Strokes([rounded(box.inset(-room), room)], style.hairline, closed=True)


def heavy_line(side: float, style: Style) -> float:
    """The widest that anything on the border may be."""
    return max(side * 0.135, style.hairline * 3)


def _type_size(side: float, style: Style) -> float:
    return max(style.least, min(side * 0.48, style.heading))


def _gap(side: float, style: Style) -> float:
    return _type_size(side, style) * 0.45 + heavy_line(side, style) / 2
