"""The plain look, which the others change where they differ from it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import ClassVar, NamedTuple

from pipeline.core.curves import mirrored, rounded, star
from pipeline.core.figure import LegendEntry
from pipeline.core.reasoning import Grade
from pipeline.core.shapes import (
    BLACK,
    CAP_HEIGHT,
    WHITE,
    Align,
    Art,
    Box,
    Disc,
    Fills,
    Point,
    Role,
    Shape,
    Strokes,
    Text,
    centred,
    outline,
    scaled,
)
from pipeline.core.style import Design, Faces, Style
from pipeline.layout.blocks import Block, NoRoom, fixed, placed, stack
from pipeline.layout.covers import ornament
from pipeline.layout.covers.palettes import Palette
from pipeline.layout.text_column import C, TextColumn


class Titles(NamedTuple):
    title: str
    subtitle: str
    author: str
    publisher: str
    logo: Art | None

    def imprint(self, column: TextColumn, align: Align = "centre") -> Block:
        """The logo, over the publisher's name."""
        logo = column.art(self.logo, column.style.body * 4.5, align) if self.logo else Block(0)
        return stack([logo, column.text(self.publisher, align=align).spaced(4 if self.logo else 0)])


class SectionTitle(NamedTuple):
    number: int
    title: str
    summary: str  # its puzzles' numbers and grades
    grade: Grade | None  # the highest


class PuzzleTitle(NamedTuple):
    number: str
    name: str  # its title, its kind, both or neither
    grade: Grade | None
    grade_name: str


class HeadingLine(NamedTuple):
    """A puzzle's heading, and the stretch of its line that is free for page references."""

    block: Block
    end: float = 0  # of that stretch
    spare: float = 0  # its width


class Badge(NamedTuple):
    """A small drawing that stands in a line of type, from x = 0 and about y = 0."""

    width: float
    height: float
    shapes: Sequence[Shape]

    def block(self, line_height: float = 0) -> Block:
        height = max(self.height, line_height)
        return Block(height, placed([(0, height / 2, fixed(0, self.shapes))]).draw)

    def centred_in(self, column: TextColumn) -> Block:
        return placed([((column.width - self.width) / 2, 0, self.block())])


class Look:
    faces: ClassVar[Faces] = {}
    typefaces: ClassVar[tuple[str, ...]] = ("Source Sans Pro", "BIZ UDGothic")  # for the colophon
    title_role: ClassVar[Role] = "regular"  # for a puzzle's title
    heading_is_a_band: ClassVar[bool] = False  # a puzzle's heading is as wide as its room
    compact_number_scale: ClassVar[float] = 1  # a compact heading's number, against its words
    type_scale: ClassVar[float] = 1
    panel_padding: ClassVar[float] = 0  # round a hint

    # The cover's palette for each layout, unless the manifest names one.
    palettes: ClassVar[Mapping[str, str]] = {
        "hero": "signal",
        "mosaic": "midnight",
        "pattern": "midnight",
    }
    cards_role: ClassVar[Role] = "heading"  # for the title of the `cards` layout
    count_role: ClassVar[Role] = "poster"  # for the number of puzzles
    playful: ClassVar[bool] = False  # outlined letters, rays, rosettes and round corners

    def adjusted_style(self, style: Style) -> Style:
        return style

    def title_page(self, titles: Titles, column: TextColumn, height: float, size: float) -> Block:
        """The title page, with its title at `size`. Raises `NoRoom` if that is too large."""
        style, foot = column.style, titles.imprint(column)
        rule = column.narrowed(column.width * 0.2)
        author = column.text(titles.author, style.subhead, "semibold", "centre")
        block = stack(
            [
                column.text(titles.title, size, "heading", "centre"),
                column.text(titles.subtitle, style.subhead, align="centre").spaced(style.body),
                column.centring(rule, rule.rule()).spaced(style.gap * 1.5),
                author.spaced(style.gap * 1.5),
            ]
        )
        spare = room_left(height, block, foot)
        return placed([(0, spare * 0.33, block), (0, height - foot.height, foot)])

    def heading(self, text: str, column: TextColumn) -> Block:
        style = column.style
        title = column.headline(text, (style.heading, style.subhead))
        return stack([title, column.rule().spaced(2), Block(style.body * 0.4)])

    def subheading(self, text: str, column: TextColumn) -> Block:
        return column.text(text, column.style.subhead, "semibold")

    def opening_page(self, column: C, height: float) -> tuple[C, Block]:
        """The room for a section's opening words, at the left; and the ornament beside it."""
        return column, Block(0)

    def section_title(self, section: SectionTitle, column: TextColumn) -> Iterator[Block]:
        style = column.style
        yield from column.lines(section.title, section_size(section.title, column), "heading")
        yield column.rule().spaced(3)
        yield column.text(section.summary, ink=style.quiet).spaced(style.body * 0.5)

    def record(self, numbers: Sequence[str], column: TextColumn) -> Block:
        """A place for each puzzle of a section, to mark when it is solved."""
        style = column.style

        def box(place: Box) -> list[Shape]:
            return [outline(place, style.hairline, style.grid)]

        boxes = tick_marks(numbers, column, box)
        return stack([column.aside(column.words("book.tick")), boxes.spaced(4)])

    def number(self, text: str, size: float, column: TextColumn) -> Badge:
        """A puzzle's number, wherever it heads the puzzle, its hint or its answer."""
        numeral = Text(0, size * CAP_HEIGHT / 2, text, size, "bold")
        return Badge(column.design.measure(text, size, "bold"), size, [numeral])

    def grade(self, grade: Grade, style: Style) -> Badge:
        step = style.body * 0.85
        pips = [
            Disc((n - 0.5) * step, 0, step * 0.32, BLACK if n <= grade else WHITE, style.hairline)
            for n in Grade
        ]
        return Badge(len(pips) * step, step, pips)

    def puzzle_heading(
        self, title: PuzzleTitle, column: TextColumn, is_compact: bool
    ) -> HeadingLine:
        """The number, the name, the grade and its marks, in one line from the left."""
        style = column.style
        size = style.body * 1.05 if is_compact else style.subhead * 1.15
        number = self.number(
            title.number, size * (self.compact_number_scale if is_compact else 1.2), column
        )
        marks = (
            self.grade(title.grade, style.enlarged(0.75 if is_compact else 1))
            if title.grade
            else None
        )
        indent, pad = number.width + size * 0.55, size * 0.55
        text = column.words.separated(title.name, title.grade_name)
        room = column.narrowed(column.width - indent)
        name = fitted_name(text, marks.width + pad if marks else 0, room, size, self.title_role)
        height = max(number.height, name.block.height)
        parts = [
            (0.0, 0.0, number.block(height)),
            (indent, (height - name.block.height) / 2, name.block),
        ]
        used = indent + name.width
        if marks and name.leaves_room:
            parts.append((used + pad, 0, marks.block(height)))
            used += pad + marks.width
        return HeadingLine(placed(parts), column.width, column.width - used)

    def side_panel_width(self, design: Design) -> float | None:
        """The least width of the panel beside each of two stacked puzzles, if the look has one."""
        return None

    def side_panel(self, notes: Sequence[LegendEntry], column: TextColumn, height: float) -> Block:
        """That panel, with the puzzle's notes, for a grid of this height."""
        return Block(0)

    def puzzle_foot(self, column: TextColumn) -> Block:
        """The ornament at the foot of a page that has only one puzzle."""
        return Block(0)

    def panel(self, box: Box, style: Style) -> Iterable[Shape]:
        """The shapes that are drawn behind a hint."""
        return ()

    def folio(self, number: int, head: str, column: TextColumn) -> list[Shape]:
        """The page number and the running head, on a baseline at y = 0."""
        size, ink = column.style.small, column.style.quiet
        indent = column.design.measure(str(number), size, "bold") + size
        text = column.narrowed(column.width - indent).cut_short(head, size)
        if number % 2:
            folio = Text(column.width, 0, str(number), size, "bold", "right")
            return [Text(column.width - indent, 0, text, size, align="right", ink=ink), folio]
        return [Text(0, 0, str(number), size, "bold"), Text(indent, 0, text, size, ink=ink)]

    def cover_pattern(self, box: Box, unit: float, palette: Palette) -> list[Shape]:
        """A background pattern that fills a box at the origin, and may run over its edges."""
        return ornament.trails(box, unit, palette)

    def cover_frame(self, box: Box, unit: float, palette: Palette) -> list[Shape]:
        """The frame that is drawn just inside the edge of a cover's panel."""
        return [outline(box, unit * 0.05, palette.text)]

    def cover_divider(self, x: float, y: float, width: float, palette: Palette) -> list[Shape]:
        return [Strokes([[(x - width / 8, y), (x + width / 8, y)]], 1.25, palette.text)]

    def cover_tag(self, box: Box) -> list[Point]:
        """The outline of a badge."""
        return rounded(box, box.height * 0.16)

    def certificate_border(self, page: Box, unit: float) -> tuple[list[Shape], Box]:
        """A border that keeps within the page, and the room that it leaves inside. `unit` is a
        twentieth of an upright page's width."""
        lines: list[Shape] = [outline(page.inset(2), 3), outline(page.inset(7), 0.75)]
        return lines, page.inset(7 + unit)

    def certificate_emblem(self, box: Box) -> list[Shape]:
        """The ornament over a certificate's title: here a medal on two ribbons."""
        x, radius = box.x + box.width / 2, box.height * 0.38
        y = box.y + radius
        tail = scaled(
            [(-0.55, 0), (-0.95, 1.4), (-0.55, 1.3), (-0.3, 1.62), (0.1, 0.2)], x, y, radius
        )
        return [
            Fills([tail], 0.45),
            Fills([mirrored(tail, x)], 0.45),
            Fills([star(x, y, radius, 20, 0.88)]),
            Disc(x, y, radius * 0.68, BLACK, 1, WHITE),
            Fills([star(x, y, radius * 0.5)], WHITE),
        ]


class FittedName(NamedTuple):
    block: Block
    width: float
    leaves_room: bool  # for the grade's marks


def fitted_name(text: str, marks: float, column: TextColumn, size: float, role: Role) -> FittedName:
    """A heading's words on one line, beside marks of that width. If they are too long, the type
    is made smaller, then the marks are left out, and only then do the words take more lines."""
    least = column.style.small
    for kept, scale in product((marks, 0), (1, 0.9, 0.8, 0.7)):
        own = max(least, size * scale)
        width = column.design.measure(text, own, role)
        if width + kept <= column.width and len(column.wrap(text, own, role)) <= 1:
            line = Text(0, own * (1.1 + CAP_HEIGHT) / 2, text, own, role)
            return FittedName(fixed(own * 1.1, [line]), width, leaves_room=kept == marks)
    return FittedName(column.text(text, max(least, size * 0.7), role), column.width, False)


def room_left(height: float, *blocks: Block) -> float:
    spare = height - sum(block.height for block in blocks)
    if spare < 0:
        raise NoRoom
    return spare


def section_size(title: str, column: TextColumn, scale: float = 0.85) -> float:
    """The largest type size at which a section's title takes two lines at most."""
    style = column.style
    for size in (style.display * scale, style.heading):
        is_whole = column.holds_each_word(title, size, "heading")
        if is_whole and len(column.wrap(title, size, "heading")) <= 2:
            return size
    return style.subhead


def tick_marks(
    numbers: Sequence[str],
    column: TextColumn,
    draw: Callable[[Box], Iterable[Shape]],
    align: Align = "left",
) -> Block:
    """Rows of numbers, each in a little frame."""
    style = column.style
    side = max(style.small * 2.8, column.design.measure(numbers[-1], style.small, "regular") + 9)
    step = side * 1.25
    across = max(1, min(12, len(numbers), int(column.width / step)))
    left = (column.width - across * step + step - side) / 2 if align == "centre" else 1
    shapes: list[Shape] = []
    for place, number in enumerate(numbers):
        row, slot = divmod(place, across)
        x, y = left + slot * step, 1 + row * step
        shapes += draw(Box(x, y, side, side))
        shapes.append(
            centred(x + side / 2, y + side / 2, number, style.small, "regular", style.quiet)
        )
    return fixed((len(numbers) - 1) // across * step + side + 2, shapes)
