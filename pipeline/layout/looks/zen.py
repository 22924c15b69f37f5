"""White space, seigaiha waves and asanoha leaves, and numbers on seals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import ceil, sqrt

from pipeline.core.curves import arc, polar, rounded
from pipeline.core.shapes import (
    BLACK,
    WHITE,
    Box,
    Clipped,
    Disc,
    Fills,
    Group,
    Ink,
    Point,
    Shape,
    Strokes,
    Text,
    Traced,
    centred,
    outline,
)
from pipeline.core.style import Style
from pipeline.layout.blocks import Block, fixed, placed, stack
from pipeline.layout.covers.palettes import Palette
from pipeline.layout.looks.plain import (
    Badge,
    Look,
    SectionTitle,
    Titles,
    room_left,
    section_size,
    tick_marks,
)
from pipeline.layout.text_column import C, TextColumn

FINE = 0.75
PALE = 0.22
KANJI = " 一二三四五六七八九十"


class Zen(Look):
    faces = {"heading": "SourceSerifPro-Light", "poster": "SourceSerifPro-Semibold"}
    typefaces = ("Source Serif Pro", "Source Sans Pro", "BIZ UDMincho", "BIZ UDGothic")
    title_role = "heading"
    compact_number_scale = 0.85
    palettes = {"hero": "indigo", "mosaic": "indigo", "pattern": "indigo"}
    cards_role = "poster"

    def adjusted_style(self, style: Style) -> Style:
        return replace(style, border=0.04)

    def title_page(self, titles: Titles, column: TextColumn, height: float, size: float) -> Block:
        style, width = column.style, column.width
        brush = max(style.least, min(width, height) * 0.13)
        left, rule = column.narrowed(width - brush * 1.7), column.narrowed(24).rule()
        author = left.text(titles.author, style.body, "caps")
        words = stack(
            [
                left.text(titles.title, size * 0.92, "heading"),
                rule.spaced(style.gap),
                left.text(titles.subtitle, style.subhead).spaced(style.gap),
            ]
        )
        imprint = titles.imprint(column.narrowed(width * 0.36), "left")
        sea = Box(0, height * 0.77, width, height * 0.23)
        spare = room_left(sea.y - 20, author, words, imprint)
        sun = min(width * 0.26, spare * 0.42 + imprint.height)
        x = width - brush * 0.6
        scene = [
            Fills([arc(width * 0.68, sea.y + 12, sun, 0.5, 1)], PALE),
            Clipped(sea, seigaiha(sea.width, sea.height, 19, dark_one_in=13)),
            Text(x, brush, "道", brush, "brush", "centre"),
            *_seal(Box(x - brush * 0.3, brush * 1.45, brush * 0.6, brush * 0.6), style),
            Strokes([arc(x, brush * 1.75, brush * 0.14, 0.2, 1.08)], 1.5, WHITE, rounded=True),
        ]
        page = stack([author, words.spaced(spare * 0.3), imprint.spaced(spare * 0.7)])
        return placed([(0, 0, fixed(height, scene)), (0, 6, page)])

    def heading(self, text: str, column: TextColumn) -> Block:
        """A heading, with a leaf pattern in the rest of the line if there is room."""
        style = column.style
        sizes = (style.heading * 1.25, style.heading, style.subhead)
        title = column.headline(text, sizes)
        spare = column.width - column.design.measure(text, sizes[0], "heading") - style.gap * 1.5
        leaves: list[Shape] = []
        if spare > 50 and not style.sparing:
            width = min(spare, column.width * 0.45)
            leaves = _leaf_panel(Box(column.width - width, 1, width - 1, title.height - 2))
        return stack([placed([(0, 0, title), (0, 0, fixed(0, leaves))]), Block(style.body)])

    def subheading(self, text: str, column: TextColumn) -> Block:
        return column.text(text, column.style.subhead * 1.15, "heading")

    def opening_page(self, column: C, height: float) -> tuple[C, Block]:
        if column.width < 28 * column.style.body:
            return column, Block(0)
        width = column.width * 0.13
        band = Box(column.width - width - 1, 1, width, height - 2)
        return column.narrowed(band.x - column.style.gap * 1.2), fixed(height, _leaf_panel(band))

    def section_title(self, section: SectionTitle, column: TextColumn) -> Iterator[Block]:
        style = column.style
        side = style.heading * 1.9
        if section.number < len(KANJI):
            size = side * 0.6
            y = side / 2 + size * 0.38
            kanji = Text(side / 2, y, KANJI[section.number], size, "symbol", "centre", WHITE)
            yield fixed(side, [*_seal(Box(0, 0, side, side), style), kanji])
        else:
            yield self.number(str(section.number), style.heading * 1.4, column).block()
        first, *rest = column.lines(
            section.title, section_size(section.title, column, 1), "heading"
        )
        yield from (first.spaced(style.body * 0.8), *rest)
        yield column.text(section.summary, style.small, "caps", ink=style.quiet).spaced(2)

    def record(self, numbers: Sequence[str], column: TextColumn) -> Block:
        def open_circle(place: Box) -> list[Shape]:
            radius = place.width / 2
            ring = arc(place.x + radius, place.y + radius, radius, 0.62, 1.42)
            return [Strokes([ring], 1.1, rounded=True)]

        circles = tick_marks(numbers, column, open_circle)
        return stack([column.aside(column.words("look.circles")), circles.spaced(5)])

    def number(self, text: str, size: float, column: TextColumn) -> Badge:
        style = column.style
        size = max(style.least, size * 0.74)
        height = size * 1.85
        width = max(height, column.design.measure(text, size, "bold") + size * 0.8)
        numeral = centred(width / 2, 0, text, size, "bold", BLACK if style.sparing else WHITE)
        return Badge(width, height, [*_seal(Box(0, -height / 2, width, height), style), numeral])

    def puzzle_foot(self, column: TextColumn) -> Block:
        if column.style.sparing:
            return Block(0)
        return fixed(28, [Clipped(Box(0, 0, column.width, 28), seigaiha(column.width, 28, 13))])

    def cover_pattern(self, box: Box, unit: float, palette: Palette) -> list[Shape]:
        waves = seigaiha(
            box.width,
            box.height + 2 * unit,
            unit,
            ink=palette.tone,
            paper=palette.ground,
            dark=palette.accent,
            dark_one_in=17,
            line=unit * 0.075,
        )
        return [Group(0, -2 * unit, waves)]

    def certificate_border(self, page: Box, unit: float) -> tuple[list[Shape], Box]:
        """A fine line, with waves at the foot."""
        frame, depth = page.inset(1), unit * 2
        sea = Box(frame.x, frame.y + frame.height - depth, frame.width, depth)
        waves = Clipped(sea, seigaiha(sea.width, sea.height, unit * 0.8, dark_one_in=13))
        room = frame._replace(height=frame.height - depth + unit * 0.5).inset(unit * 1.1)
        return [waves, outline(frame, FINE)], room

    def certificate_emblem(self, box: Box) -> list[Shape]:
        """The sign for "the way", on a pale sun."""
        x, y, size = box.x + box.width / 2, box.y + box.height / 2, box.height * 0.56
        kanji = Text(x, y + size * 0.38, "道", size, "brush", "centre")
        return [Disc(x, y, box.height * 0.46, PALE), Traced(kanji)]


@cache
def seigaiha(
    width: float,
    height: float,
    radius: float,
    *,
    ink: Ink = 0.6,
    paper: Ink = WHITE,
    dark: Ink = 0.8,
    dark_one_in: int = 0,
    line: float = FINE,
) -> list[Shape]:
    """Waves: rings in staggered rows, each over the one before. They start below y = 0."""
    shapes: list[Shape] = []
    for row in range(ceil(height / (radius / 2)) + 1):
        y = radius + line + row * radius / 2
        for slot in range(ceil(width / (2 * radius)) + 2):
            x = (2 * slot - row % 2) * radius
            is_dark = dark_one_in and row > 1 and (row**2 * 7 + slot * 5) % dark_one_in == 3
            fill, ring = (dark, paper) if is_dark else (paper, ink)
            shapes.append(Disc(x, y, radius, fill, line, ring))
            rings = [arc(x, y, radius * part, 0.5, 1) for part in (0.76, 0.52, 0.28)]
            shapes.append(Strokes(rings, line, ring))
    return shapes


@cache
def asanoha(width: float, height: float, side: float, ink: Ink = 0.5) -> list[Shape]:
    """Hemp leaves: triangles, each with its corners joined to its middle."""
    lines: list[list[Point]] = []
    step = side * sqrt(3) / 2
    for column in range(ceil(width / step) + 1):
        for row in range(-1, ceil(height / side) + 1):
            at = column * step, (row + column % 2 / 2) * side
            lines += ([at, polar(*at, side, turns)] for turns in (-1 / 12, 1 / 12, 1 / 4))
            lines += ([at, polar(*at, side / sqrt(3), n / 6)] for n in range(6))
    return [Strokes(lines, FINE, ink)]


def _leaf_panel(box: Box) -> list[Shape]:
    side = box.width / sqrt(3) if box.height > box.width else box.height
    return [Clipped(box, asanoha(box.width, box.height, side)), outline(box, FINE, 0.7)]


def _seal(box: Box, style: Style) -> list[Shape]:
    """A rounded square with a white keyline. To save ink, only its outline."""
    corner = box.height * 0.16
    if style.sparing:
        return [Strokes([rounded(box.inset(FINE), corner)], style.hairline, closed=True)]
    shapes: list[Shape] = [Fills([rounded(box, corner)])]
    if box.height > 22:
        keyline = rounded(box.inset(box.height * 0.075), corner * 0.6)
        shapes.append(Strokes([keyline], FINE, WHITE, closed=True))
    return shapes
