"""Front and back matter."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from pipeline.core.book import Book, OwnFonts
from pipeline.core.shapes import Art, Box, Shape
from pipeline.core.words import Words
from pipeline.layout.blocks import Block, Folios, NoRoom, stack
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry, grade_range
from pipeline.layout.looks.plain import Look, Titles


class Chapter(NamedTuple):
    """A line of the contents."""

    title: str
    anchor: Hashable
    detail: str = ""


def title_page(book: Book, logo: Art | None, column: Column, height: float) -> Block:
    """The title page, with the largest title that splits no word. If the words leave no room
    for the look's ornament, the plain look is used."""
    style = column.style
    titles = Titles(book.title, book.subtitle, book.author, book.publisher, logo)
    sizes = [style.display * scale for scale in (1.4, 1.2, 1, 0.8)] + [style.heading]
    attempts = [(look, size) for look in (column.look, Look()) for size in sizes]
    for look, size in attempts:
        with suppress(NoRoom):
            page = look.title_page(titles, column, height, size)
            if not page.splits_a_word and len(column.wrap(book.title, size, "heading")) <= 4:
                return page
    return Look().title_page(titles, column, height, style.subhead)


def copyright_lines(book: Book, entries: Sequence[Entry], column: Column) -> Iterator[Block]:
    words = column.words
    typefaces = words.series(column.look.typefaces)
    reasoned = all(entry.verified.grade for entry in entries)
    yield column.text(book.title, column.style.small, "semibold")
    for text in (
        book.copyright or (book.author and words("book.copyright", author=book.author)),
        book.publisher and words("book.published_by", publisher=book.publisher),
        book.isbn and words("book.isbn", isbn=book.isbn),
        words("book.promise" if reasoned else "book.promise_unique"),
        "" if book.fonts != OwnFonts() else words("book.set_in", typefaces=typefaces),
    ):
        yield from column.paragraphs(text, column.style.small)


def contents(chapters: Sequence[Chapter], column: Column, spacing: float) -> Iterator[Block]:
    """The table of contents. `spacing` is the gap between two lines, in ems."""
    style = column.style
    size = (style.body + style.subhead) / 2
    left = column.narrowed(column.width - size * 3)
    yield column.heading(column.words("book.contents"))

    def line(chapter: Chapter) -> Block:
        title = left.text(chapter.title, size, "semibold" if chapter.detail else "regular")
        text = stack([title, left.aside(chapter.detail)])

        def draw(folios: Folios) -> list[Shape]:
            page = column.text(str(folios.pages[chapter.anchor]), size, align="right")
            link = folios.link(Box(0, 0, column.width, text.height), chapter.anchor)
            return [*text.draw(folios), *page.draw(folios), *link]

        return Block(text.height, draw, above=size * spacing)

    yield from map(line, chapters)


def section_summary(entries: list[Entry], column: Column) -> str:
    words = column.words
    span = _puzzle_numbers([entry.number for entry in entries], words)
    return words.separated(span, grade_range(entries, words))


def credit_lines(entries: Sequence[Entry], column: Column) -> Iterator[Block]:
    style, words = column.style, column.words
    credited: dict[str, list[int]] = {}
    for entry in entries:
        if credit := entry.credit(column.design):
            credited.setdefault(credit, []).append(entry.number)
    for credit, numbers in credited.items():
        head, *rest = column.lines(_puzzle_numbers(numbers, words), style.small, "semibold")
        yield from (line.kept() for line in (head.spaced(style.body * 0.7), *rest))
        yield from column.lines(credit, style.small)


def _puzzle_numbers(numbers: list[int], words: Words) -> str:
    names = []
    for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        first, *more = (number for _, number in run)
        names.append(words("place.link", first=first, last=more[-1]) if more else str(first))
    return words("book.span", count=len(numbers), numbers=words("place.comma").join(names))
