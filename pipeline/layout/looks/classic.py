"""For adults and gifts: Vollkorn, fine rules, a laurel and a compass rose."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pipeline.core.curves import arc, leaf, mirrored, polar, star
from pipeline.core.reasoning import Grade
from pipeline.core.shapes import (
    BLACK,
    CAP_HEIGHT,
    WHITE,
    Box,
    Disc,
    Fills,
    Ink,
    Point,
    Shape,
    Strokes,
    Text,
    centred,
    outline,
)
from pipeline.core.style import Style
from pipeline.layout.blocks import Block, fixed, placed, stack
from pipeline.layout.covers import ornament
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
from pipeline.layout.text_column import TextColumn

FINE = 0.75
NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


class Classic(Look):
    faces = {
        "regular": "Vollkorn-Regular",
        "italic": "Vollkorn-Italic",
        "semibold": "Vollkorn-SemiBold",
        "bold": "Vollkorn-SemiBold",
        "heading": "Vollkorn-Regular",
        "caps": "VollkornCaps-Medium",
        "poster": "Vollkorn-SemiBold",
        "clue": "SourceSerifPro-Semibold",
        "given": "SourceSerifPro-Bold",
        "digit": "SourceSerifPro-Regular",
    }
    typefaces = ("Vollkorn", "Source Serif Pro", "BIZ UDGothic")
    title_role = "italic"
    type_scale = 1.04
    panel_padding = 3
    palettes = {"hero": "library", "mosaic": "library", "pattern": "library"}
    cards_role = "poster"
    count_role = "given"  # Vollkorn's own figures are old-style, and small

    def adjusted_style(self, style: Style) -> Style:
        return replace(style, border=0.03, keyline=True)

    def title_page(self, titles: Titles, column: TextColumn, height: float, size: float) -> Block:
        style, margin = column.style, min(column.width, height) * 0.1
        inner = column.narrowed(column.width - 2 * margin)
        subtitle = inner.text(titles.subtitle, style.subhead, "italic", "centre")
        head = stack([inner.text(titles.title, size, "heading", "centre"), subtitle.spaced(12)])
        author = inner.text(titles.author, style.subhead * 1.15, "caps", "centre")
        foot = stack([author, _divider(inner).spaced(6), titles.imprint(inner).spaced(8)])
        spare = room_left(height - 2 * margin - 60, head, foot) + 60
        radius = min(spare * 0.28, column.width * 0.19)
        spare -= 2 * radius
        rose = fixed(2 * radius, compass(inner.width / 2, radius, radius))
        page = stack(
            [Block(spare * 0.3), head, rose.spaced(spare * 0.32), foot.spaced(spare * 0.33)]
        )
        frame = fixed(height, knotted_frame(Box(0, 0, column.width, height).inset(1), margin * 0.5))
        return placed([(0, 0, frame), (margin, margin, page)])

    def heading(self, text: str, column: TextColumn) -> Block:
        style = column.style
        title = column.headline(text, (style.heading * 1.2, style.heading, style.subhead), "centre")
        return stack([title, _divider(column), Block(style.body * 0.6)])

    def subheading(self, text: str, column: TextColumn) -> Block:
        """A centred subheading, between two rules if there is room for them."""
        size = column.style.body
        label = column.text(text, size, "caps", "centre")
        rule = (column.width - column.design.measure(text, size, "caps")) / 2 - size
        if rule < size:
            return label
        left = [(0.5, label.height * 0.55), (rule, label.height * 0.55)]
        rules = Strokes([left, mirrored(left, column.width / 2)], FINE)
        return placed([(0, 0, label), (0, 0, fixed(0, [rules]))])

    def section_title(self, section: SectionTitle, column: TextColumn) -> Iterator[Block]:
        style, numeral, x = column.style, _roman(section.number), column.width / 2
        radius = style.heading * 1.45
        size = min(radius * 0.85, radius * 1.15 / column.design.measure(numeral, 1, "heading"))
        if size < style.least:
            numeral, size = str(section.number), style.subhead
        wreath = [
            *laurel(x, radius * 1.2, radius),
            centred(x, radius * 1.2, numeral, size, "heading"),
        ]
        yield fixed(radius * 2.55, wreath)
        size = section_size(section.title, column, 0.92)
        yield from column.lines(section.title, size, "heading", "centre")
        yield column.text(section.summary, style.body, "italic", "centre")
        yield _divider(column).spaced(3)

    def record(self, numbers: Sequence[str], column: TextColumn) -> Block:
        def box(place: Box) -> list[Shape]:
            return [outline(place, FINE), outline(place.inset(2), FINE, column.style.grid)]

        boxes = tick_marks(numbers, column, box, "centre")
        return stack([self.subheading(column.words("look.record"), column), boxes.spaced(8)])

    def number(self, text: str, size: float, column: TextColumn) -> Badge:
        numeral = Text(0, size * CAP_HEIGHT / 2, text, size, "clue")
        return Badge(column.design.measure(text, size, "clue"), size, [numeral])

    def grade(self, grade: Grade, style: Style) -> Badge:
        step = style.body * 0.9
        diamonds = [star((n - 0.5) * step, 0, step * 0.38, 2, 1) for n in Grade]
        shapes: list[Shape] = [Fills(diamonds[:grade]), Strokes(diamonds, FINE, closed=True)]
        return Badge(len(diamonds) * step, step, shapes)

    def puzzle_foot(self, column: TextColumn) -> Block:
        style, half = column.style, column.narrowed(column.width * 0.4)
        date, time = (
            half.blank(column.words(key), "italic") for key in ("sheet.date", "look.time")
        )
        blanks = placed([(column.width * 0.07, 0, date), (column.width * 0.53, 0, time)])
        return stack([blanks, _divider(column).spaced(style.body)])

    def panel(self, box: Box, style: Style) -> Iterable[Shape]:
        yield Strokes([box.inset(FINE).corners[2:]], FINE, style.grid)

    def folio(self, number: int, head: str, column: TextColumn) -> list[Shape]:
        """The number in the middle, and at the outer edge the head, if it fits."""
        style, x, size = column.style, column.width / 2, column.style.small
        near = column.design.measure(str(number), size, "digit") / 2 + size * 0.7
        dash = [(x - near - 12, -size * 0.3), (x - near, -size * 0.3)]
        shapes: list[Shape] = [
            Text(x, 0, str(number), size, "digit", "centre"),
            Strokes([dash, mirrored(dash, x)], FINE),
        ]
        if column.design.measure(head, size, "caps") < x - near - 20:
            label = Text(0, 0, head, size, "caps", ink=style.quiet)
            shapes.append(label._replace(x=column.width, align="right") if number % 2 else label)
        return shapes

    def cover_pattern(self, box: Box, unit: float, palette: Palette) -> list[Shape]:
        return ornament.linked_circles(box, unit, palette)

    def cover_frame(self, box: Box, unit: float, palette: Palette) -> list[Shape]:
        return knotted_frame(box, unit * 0.45, palette.text)

    def cover_divider(self, x: float, y: float, width: float, palette: Palette) -> list[Shape]:
        return divider(x, y, width * 0.8, palette.ornament_ink)

    def cover_tag(self, box: Box) -> list[Point]:
        return ornament.ribbon(box)

    def certificate_border(self, page: Box, unit: float) -> tuple[list[Shape], Box]:
        return knotted_frame(page.inset(1), unit), page.inset(unit * 1.6)

    def certificate_emblem(self, box: Box) -> list[Shape]:
        x, y, radius = box.x + box.width / 2, box.y + box.height * 0.48, box.height * 0.42
        return [*laurel(x, y, radius), *compass(x, y, radius * 0.66)]


def divider(x: float, y: float, width: float, ink: Ink = BLACK) -> list[Shape]:
    """Two sprigs that meet at a diamond."""
    unit = min(width / 26, 7)
    stalks = [(x - unit * back, y) for back in (2.2, 3.3, 4.4)]
    leaves = [leaf(at, unit * 1.25, turns, 0.3) for at in stalks for turns in (0.4, 0.6)]
    leaves += [leaf((x - unit * 2.3, y), unit * 1.4, 0, 0.3)]
    leaves += [star(x - width / 2 + 2, y, 1.6, 2, 1)]
    stem = [(x - width / 2 + 2, y), (x - unit * 2, y)]
    return [
        Strokes([stem, mirrored(stem, x)], FINE, ink),
        Fills(leaves, ink),
        Fills([mirrored(own, x) for own in leaves], ink),
        Fills([star(x, y, unit * 0.45, 2, 1)], ink),
    ]


def laurel(x: float, y: float, radius: float, ink: Ink = BLACK) -> list[Shape]:
    leaves = [leaf(polar(x, y, radius, 0.665), radius * 0.36, 0.93, 0.32)]
    for n in range(7):
        turns = 0.3 + n * 0.056
        stalk = polar(x, y, radius, turns)
        leaves += [leaf(stalk, radius * 0.37, turns + way, 0.32) for way in (0.17, 0.38)]
    stem = [polar(x, y, radius * 1.16, 0.2), *arc(x, y, radius, 0.27, 0.67)]
    return [
        Strokes([stem, mirrored(stem, x)], FINE, ink, rounded=True),
        Fills(leaves, ink),
        Fills([mirrored(own, x) for own in leaves], ink),
    ]


def compass(x: float, y: float, radius: float, ink: Ink = BLACK, paper: Ink = WHITE) -> list[Shape]:
    ticks = [[polar(x, y, radius * r, n / 48) for r in (0.63, 0.7)] for n in range(48)]
    shapes: list[Shape] = [
        Disc(x, y, radius * 0.74, paper, 1.5, ink),
        Disc(x, y, radius * 0.63, paper, FINE, ink),
        Strokes(ticks, FINE, ink),
    ]
    for points, start, length in ((8, 1 / 16, 0.5), (4, 1 / 8, 0.7), (4, 0, 1)):
        for turns in (start + n / points for n in range(points)):
            tip = polar(x, y, radius * length, turns)
            left, right = (polar(x, y, radius * length * 0.2, turns + a) for a in (-1 / 8, 1 / 8))
            kite = [(x, y), left, tip, right]
            shapes += [Fills([kite], paper), Fills([kite[:3]], ink)]
            shapes.append(Strokes([kite], FINE, ink, rounded=True, closed=True))
    return [*shapes, Disc(x, y, radius * 0.06, paper, FINE, ink)]


def knotted_frame(box: Box, knot: float, ink: Ink = BLACK) -> list[Shape]:
    """A heavy line, and within it a fine one that loops at each corner."""
    loop = [(0, 1.1), (0.55, 1.1), (0.55, 0), (0, 0), (0, 0.55), (1.1, 0.55), (1.1, 0)]
    line: list[Point] = []
    for (x, y), (right, down) in zip(
        box.inset(knot * 0.3).corners, ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True
    ):
        corner = [(x + dx * knot * right, y + dy * knot * down) for dx, dy in loop]
        line += corner if right == down else corner[::-1]
    return [outline(box, 1.75, ink), Strokes([line], FINE, ink, closed=True)]


def _divider(column: TextColumn) -> Block:
    return fixed(12, divider(column.width / 2, 6, min(column.width * 0.55, 170)))


def _roman(number: int) -> str:
    numeral = ""
    for letters, value in NUMERALS.items():
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral
