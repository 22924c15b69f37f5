"""An answer's card, and the numbers, references and credits that other cards share with it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from pipeline.core.figure import Figure
from pipeline.core.shapes import ALIGNED, CAP_HEIGHT, Align, Box, Shape, Text
from pipeline.layout.blocks import Block, Folios, NoRoom, placed, stack
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry
from pipeline.layout.tiles import Slot

WIDEST_FOLIO = 888


@dataclass(frozen=True)
class AnswerCard:
    entry: Entry
    figure: Figure
    head: Callable[[float], Block]  # at a given width
    foot: Callable[[float], Block]

    @property
    def anchor(self) -> Hashable:
        return self.entry.anchor("answer")

    def side_within(self, slot: Slot) -> float | None:
        try:
            room = slot.height - self.head(slot.width).height - self.foot(slot.width).height
        except NoRoom:
            return None
        return self.figure.side_within(slot.width, room)

    def splits_a_word(self, slot: Slot) -> bool:
        return self.head(slot.width).splits_a_word

    def block(self, slot: Slot, side: float) -> Block:
        across, down = self.figure.extent(side)
        figure = Block(down, lambda folios: [self.figure.at(0, 0, side)])
        own = self._narrowest(across, slot.width)
        card = stack([self.head(own), figure, self.foot(own)])
        return placed([((slot.width - own) / 2, 0, card)])

    def _narrowest(self, least: float, most: float) -> float:
        """The width nearest to the figure's at which the words take no more lines."""

        def depth(width: float) -> float:
            return self.head(width).height + self.foot(width).height

        for width in (least + (most - least) * part / 4 for part in range(4)):
            with suppress(NoRoom):
                if depth(width) <= depth(most) and not self.head(width).splits_a_word:
                    return width
        return most


def answer_card(
    entry: Entry, design: PageDesign, in_book: bool, labelled: bool = False
) -> AnswerCard:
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
        return stack([line, Block(style.body * 0.35)])

    @cache
    def foot(width: float) -> Block:
        return Block(0) if in_book else credit_block(entry, Column(design, width))

    figure = entry.kind.answer_figure(
        entry.puzzle, entry.verified.answer, design.with_labels(labelled)
    )
    return AnswerCard(entry, figure, head, foot)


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
    references, taken = page_references(column, pages)
    x = indent + column.design.measure(f"{title} " if title else "", style.body, "regular")
    if x + taken - style.small > column.width:
        return stack([line, references])
    drop += (style.body - style.small) * (style.leading + CAP_HEIGHT) / 2
    return placed([(0, 0, line), (x + 2, drop, references)])


def page_references(
    column: Column, pages: Sequence[tuple[str, Hashable]], align: Align = "left"
) -> tuple[Block, float]:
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
        texts = [words(key, page=folios.pages[anchor]) for key, anchor in pages]
        row = sum(width_of(text) + style.small for text in texts) - style.small
        x, top = 0.0, 0.0
        for text, (_, anchor) in zip(texts, pages, strict=True):
            left = x + (column.width - (row if in_a_row else width_of(text))) * ALIGNED[align]
            baseline = top + (height + style.small * CAP_HEIGHT) / 2
            yield Text(left, baseline, text, style.small, ink=style.quiet)
            yield from folios.link(Box(left, top, width_of(text), height), anchor)
            x, top = (x + width_of(text) + style.small, top) if in_a_row else (x, top + height)

    lines = 1 if pages and in_a_row else len(pages)
    return Block(height * lines, lambda folios: list(draw(folios))), sum(widths)


def credit_block(entry: Entry, column: Column) -> Block:
    """The puzzle's author, licence and source in the least type, to stand under its grid."""
    style, credit = column.style, entry.credit(column.design)
    if not credit:
        return Block(0)
    return stack([Block(3), column.text(credit, style.least, ink=style.quiet)])
