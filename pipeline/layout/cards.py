"""A card is a figure with its heading: one puzzle, or one answer."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from pipeline.core.figure import Figure, LegendEntry
from pipeline.core.shapes import CAP_HEIGHT, Box, Group, Shape, Text
from pipeline.core.style import Design, Style
from pipeline.layout.blocks import Block, Folios, NoRoom, placed, stack
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry
from pipeline.layout.looks.plain import Badge

WIDEST_FOLIO = 888


@dataclass(frozen=True)
class Card:
    entry: Entry
    figure: Figure
    head: Callable[[float], Block]  # at a given width
    foot: Callable[[float], Block]
    floats: bool  # the figure stands in the middle of its room, not right under the heading
    # A head and an ornament for the foot, for a page to itself.
    grand: Callable[[float], tuple[Block, Block]] | None = None

    def side_within(self, width: float, height: float) -> float | None:
        try:
            room = height - self.head(width).height - self.foot(width).height
        except NoRoom:
            return None
        return self.figure.side_within(width, room)

    def splits_a_word(self, width: float) -> bool:
        return self.head(width).splits_a_word

    def block(self, width: float, height: float, side: float, is_alone: bool) -> Block:
        across, down = self.figure.extent(side)
        figure = Block(down, lambda folios: [self.figure.at(0, 0, side)])
        if not self.floats:
            own = self._narrowest(across, width)
            card = stack([self.head(own), figure, self.foot(own)])
            return placed([((width - own) / 2, 0, card)])
        head, foot, ornament = self.head(width), self.foot(width), Block(0)
        if is_alone and self.grand:
            grand_head, grand_foot = self.grand(width)
            if stack([grand_head, figure, foot]).height <= height:
                head = grand_head
            if stack([head, figure, foot, grand_foot]).height <= height:
                ornament = grand_foot
        # Centre the grid itself, and ignore the heading, so that like grids stand alike.
        x = (width - self.figure.grid.width * side) / 2 - self.figure.margins(side).left
        x = min(max(x, (width - across) / 4), width - across)
        floor = height - ornament.height
        y = max(head.height, min((floor - down) * 0.6, floor - foot.height - down))
        return placed([(0, 0, head), (x, y, figure), (0, y + down, foot), (0, floor, ornament)])

    def _narrowest(self, least: float, most: float) -> float:
        """The width nearest to the figure's at which the words take no more lines."""

        def depth(width: float) -> float:
            return self.head(width).height + self.foot(width).height

        for width in (least + (most - least) * part / 4 for part in range(4)):
            with suppress(NoRoom):
                if depth(width) <= depth(most) and not self.splits_a_word(width):
                    return width
        return most


def puzzle_card(
    entry: Entry, design: PageDesign, refers_to: Sequence[str], credited: bool, graded: bool = True
) -> Card:
    """A puzzle's card. `refers_to` names the parts, "hint" and "answer", whose pages it gives."""
    style, look = design.style, design.look
    pages = [(f"book.{part}_page", entry.anchor(part)) for part in refers_to]
    keys = entry.kind.notes(entry.puzzle, design)

    def references(column: Column) -> tuple[Block, float]:
        """The page references, aligned right, and the most width that they may take."""
        block, taken = _references(column, pages)
        return placed([(max(0, column.width - taken + style.small), 0, block)]), taken

    def finished(*blocks: Block) -> Block:
        return stack([*blocks, Block(style.body * 0.9)]).anchored(entry.anchor("puzzle"))

    @cache
    def head(width: float) -> Block:
        column = Column(design, width)
        title = _title_line(entry, column, _grade(entry, column, graded))
        folios, taken = references(column)
        is_beside = sum(_key_width(key, design) for key in keys) + taken <= width
        notes = stack(_notes(column, keys))
        under = placed([(0, 0, folios), (0, 0 if is_beside else folios.height, notes)])
        return finished(title, look.under_puzzle_title(column), under.spaced(style.body * 0.3))

    def grand(width: float) -> tuple[Block, Block]:
        """A full page's head and foot. Below the title, references would look like clues."""
        column = Column(design, width)
        grade = _grade(entry, column, graded)
        title = look.grand_title(str(entry.number), entry.title(design.words), grade, column)
        foot = stack([Block(style.gap), look.puzzle_foot(column)])
        if not (title and refers_to):  # the sheets of one class must all look alike
            return head(width), foot
        return finished(references(column)[0], title, *_notes(column, keys)), foot

    figure = entry.kind.puzzle_figure(entry.puzzle, design)
    return Card(entry, figure, head, _credit(entry, design, credited), floats=True, grand=grand)


def answer_card(entry: Entry, design: PageDesign, in_book: bool, labelled: bool = False) -> Card:
    """An answer's card. In a book it gives the puzzle's page; elsewhere, the puzzle's credit."""
    style, words = design.style, design.words

    @cache
    def head(width: float) -> Block:
        column = Column(design, width)
        pages = [("book.page", entry.anchor("puzzle"))] if in_book else []
        title = entry.title(words, solved=True)
        if entry.owner:
            title = words.separated(
                entry.owner.name, entry.puzzle.title and title, entry.grade(words)
            )
        line = numbered_line(entry, column, title, pages)
        return stack([line, Block(style.body * 0.35)]).anchored(entry.anchor("answer"))

    figure = entry.kind.answer_figure(
        entry.puzzle, entry.verified.answer, design.with_labels(labelled)
    )
    return Card(entry, figure, head, _credit(entry, design, not in_book), floats=False)


def numbered_line(
    entry: Entry,
    column: Column,
    title: str,
    pages: Sequence[tuple[str, Hashable]],
    letter: str = "",
) -> Block:
    """A number and a title. Page references follow close behind, or on the next line."""
    style = column.style
    number = column.look.number(f"{entry.number}{letter}", style.body, column)
    line_height = style.body * style.leading
    indent, drop = number.width + style.body * 0.45, max(0, number.height - line_height) / 2
    name = column.narrowed(column.width - indent).text(title) if title else Block(0)
    line = placed([(0, 0, number.block(line_height)), (indent, drop, name)])
    references, taken = _references(column, pages)
    x = indent + column.design.measure(f"{title} " if title else "", style.body, "regular")
    if x + taken - style.small > column.width:
        return stack([line, references])
    drop += (style.body - style.small) * (style.leading + CAP_HEIGHT) / 2
    return placed([(0, 0, line), (x + 2, drop, references)])


def _grade(entry: Entry, column: Column, graded: bool) -> Badge:
    """The grade's name followed by the look's marks for it. Empty if no grade is shown."""
    style, name = column.style, entry.grade(column.words)
    if not (graded and entry.verified.grade):
        return Badge(0, 0, [])
    marks = column.look.grade(entry.verified.grade, style)
    indent = column.design.measure(name, style.small, "regular") + style.small * 0.5
    label = Text(0, style.small * CAP_HEIGHT / 2, name, style.small)
    height = max(marks.height, style.small)
    return Badge(indent + marks.width, height, [label, Group(indent, 0, marks.shapes)])


def _title_line(entry: Entry, column: Column, grade: Badge) -> Block:
    """The number, the title and the grade, on one line if the title has room there."""
    style, title, size = column.style, entry.title(column.words), column.style.subhead * 1.1
    number = column.look.number(str(entry.number), style.heading, column)
    indent, right = number.width + size * 0.6, column.width - grade.width
    if right < indent:
        raise NoRoom
    role = column.look.title_role
    beside = column.narrowed(right - indent - style.body * 0.6)
    cramped = beside.width < min(column.design.measure(title, size, role), 7 * size)
    if cramped or not beside.holds_each_word(title, size, role):
        name = 0.0, number.height, column.text(title, size, role)
    else:
        name = (
            indent,
            (number.height - size * column.leading(size)) / 2,
            beside.text(title, size, role),
        )
    return placed([(0, 0, number.block()), name, (right, 0, grade.block(number.height))])


def _references(column: Column, pages: Sequence[tuple[str, Hashable]]) -> tuple[Block, float]:
    """Page references, side by side if they fit; and the most room that they may take."""
    style, words = column.style, column.words

    def width_of(text: str) -> float:
        return column.design.measure(text, style.small, "regular")

    widths = [width_of(words(key, page=WIDEST_FOLIO)) + style.small for key, _ in pages]
    if any(width - style.small > column.width for width in widths):
        raise NoRoom
    in_a_row = sum(widths) - style.small <= column.width
    height = style.small * style.leading

    def draw(folios: Folios) -> Iterator[Shape]:
        x, top = 0.0, 0.0
        for key, anchor in pages:
            text = words(key, page=folios.pages[anchor])
            yield Text(
                x, top + (height + style.small * CAP_HEIGHT) / 2, text, style.small, ink=style.quiet
            )
            yield from folios.link(Box(x, top, width_of(text), height), anchor)
            x, top = (x + width_of(text) + style.small, top) if in_a_row else (x, top + height)

    lines = 1 if pages and in_a_row else len(pages)
    return Block(height * lines, lambda folios: list(draw(folios))), sum(widths)


def _note_side(style: Style) -> float:
    return style.small * 1.75


def _key_width(key: LegendEntry, design: Design) -> float:
    size = design.style.small
    return _note_side(design.style) + size * 1.7 + design.measure(key.meaning, size, "regular")


def _notes(column: Column, keys: Sequence[LegendEntry]) -> Iterator[Block]:
    """Rows of legend entries, which wrap like words in a paragraph."""
    row: list[tuple[float, float, Block]] = []
    x = 0.0
    for key in keys:
        width = _key_width(key, column.design)
        if row and x + width > column.width:
            yield placed(row).spaced(2)
            row, x = [], 0
        row.append((x, 0, column.key(key, column.style.small, _note_side(column.style))))
        x += width
    if row:
        yield placed(row).spaced(2)


def _credit(entry: Entry, design: PageDesign, wanted: bool) -> Callable[[float], Block]:
    credit = entry.credit(design.words) if wanted else ""
    if not credit:
        return lambda width: Block(0)
    size, ink = design.style.least, design.style.quiet
    return cache(lambda width: stack([Block(3), Column(design, width).text(credit, size, ink=ink)]))
