"""The certificate on a book's last page, with stars to colour as its puzzles are solved."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from pipeline.core.curves import star
from pipeline.core.shapes import Box, Shape, Strokes, Text, centred
from pipeline.core.words import ENGLISH, Words, english
from pipeline.layout.blocks import Block, NoRoom, fixed, placed, stack
from pipeline.layout.column import Column

PUZZLES_TO_A_STAR = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000, 5000)
STAR = 0.92  # a star's width, as a part of the distance from one to the next
WAIST = 0.52  # plump, so that a number fits inside
LEAST_PITCH = 14  # points: any smaller is hard to colour


class Stars(NamedTuple):
    """How the stars are laid out."""

    labels: list[str]  # for each, the number of puzzles solved when it is coloured
    across: int
    pitch: float
    indent: float = 0  # the room for a number at each row's end, if the stars hold none

    @property
    def rows(self) -> int:
        return ceil(len(self.labels) / self.across)


def certificate(title: str, puzzles: int, column: Column, height: float) -> Block:
    """The page for a book with this title and number of puzzles. If a star for each puzzle does
    not fit, the emblem is left out, and then each star stands for several."""
    unit = min(column.width, height * 0.75) / 20
    border, room = column.look.certificate_border(Box(0, 0, column.width, height), unit)
    inner = column.narrowed(room.width)
    for share in PUZZLES_TO_A_STAR:
        labels = [str(min(last, puzzles)) for last in range(share, puzzles + share, share)]
        for emblem in (unit * 3.2, 0):
            head = _head(title, share, emblem, unit, inner)
            if stars := _arranged(labels, inner, room.height - head.height, unit * 4.5):
                drawn = fixed(stars.rows * stars.pitch, list(_drawn(stars, inner)))
                spare = room.height - head.height - drawn.height
                head = _head(title, share, emblem * (1 + min(spare / unit / 20, 0.5)), unit, inner)
                page = stack([head, drawn])
                y = room.y + (room.height - page.height) * 0.45
                return placed([(0, 0, fixed(height, border)), (room.x, y, page)])
    raise NoRoom


def _head(book_title: str, share: int, emblem: float, unit: float, column: Column) -> Block:
    """All that is above the stars. `emblem` is the emblem's height, or 0 for none."""
    style, words = column.style, column.words
    size = max(style.body, unit * 0.56)
    title = _phrase(words, "title") or book_title
    widest = column.design.measure(title, 1, "heading") or 1
    title_size = max(min(unit * 2, column.width * 0.97 / widest), style.subhead)
    ornament = column.look.certificate_emblem(Box(0, 0, column.width, emblem)) if emblem else []
    task = _phrase(words, "stars" if share == 1 else "shared_stars", count=share)
    blocks = [
        fixed(emblem, ornament),
        column.text(title, title_size, "heading", "centre").spaced(unit * 0.25),
        column.text(_phrase(words, "goes_to"), size, align="centre"),
        _name_and_date(size, unit, column).spaced(unit * 1.1),
        column.text(task, size, align="centre").spaced(unit * 0.7),
    ]
    return stack([*(block for block in blocks if block.height), Block(unit * 0.3)])


def _phrase(words: Words, name: str, **fields: object) -> str:
    """One of the certificate's phrases, or nothing if it would be English in a book that a words
    file has translated."""
    key, ours = f"certificate.{name}", english().phrases
    usual = [own for own in ours if own.startswith("book.")]
    changed = [own for own in usual if words.own.get(own, ours[own]) != ours[own]]
    is_translated = words.language.startswith(ENGLISH) and 2 * len(changed) > len(usual)
    return "" if is_translated and key not in words.own else words(key, **fields)


def _name_and_date(size: float, unit: float, column: Column) -> Block:
    """Two lines to write on: side by side, or one over the other if they would be short."""

    def blank(key: str, left: float, right: float) -> Block:
        label = column.words(key)
        start = left + column.design.measure(label, size, "semibold") + size / 2
        line = Strokes([[(start, size * 1.1), (right, size * 1.1)]], column.style.hairline)
        return fixed(size * 1.2, [Text(left, size, label, size, "semibold"), line])

    width = column.width - 1
    if width < size * 22:
        name, date = blank("sheet.name", 0, width), blank("sheet.date", 0, width)
        return stack([name, date.spaced(unit * 0.8)])
    name, date = blank("sheet.name", 0, width * 0.6), blank("sheet.date", width * 0.64, width)
    return placed([(0, 0, name), (0, 0, date)])


def _arranged(labels: list[str], column: Column, height: float, largest: float) -> Stars | None:
    """The largest stars that fit: each with its number if there is room, and otherwise in rows
    of five, ten and so on, with a number for each row. None if even those do not fit."""
    least, count = column.style.least, len(labels)

    def in_rows_of(across: int, indent: float = 0) -> Stars:
        pitch = min((column.width - indent) / across, height / ceil(count / across), largest)
        return Stars(labels, across, pitch, indent)

    tries = [in_rows_of(across) for across in range(1, min(count, 40) + 1)]
    best = max(own.pitch for own in tries)
    tries = [own for own in tries if own.pitch >= best * 0.9 and _number_size(own, column) >= least]
    if tries:  # a full last row is worth slightly smaller stars
        return max(tries, key=lambda own: (count % own.across == 0, own.pitch, own.across))
    indent = column.design.measure(labels[-1], least, column.look.count_role) + least * 0.5
    stars = max((in_rows_of(n, indent) for n in range(5, 55, 5)), key=lambda own: own.pitch)
    return stars if stars.pitch >= max(LEAST_PITCH, least * 1.2) else None


def _number_size(stars: Stars, column: Column) -> float:
    """The type size at which the last number fits inside its star."""
    ems = column.design.measure(stars.labels[-1], 1, column.look.count_role)
    return stars.pitch * min(0.25, 0.4 / ems)


def _drawn(stars: Stars, column: Column) -> Iterator[Shape]:
    style, role, pitch = column.style, column.look.count_role, stars.pitch
    size, outlines = _number_size(stars, column), []
    step = min((column.width - stars.indent) / stars.across, pitch * 1.25)
    for row in range(stars.rows):
        labels = stars.labels[row * stars.across : (row + 1) * stars.across]
        slots = stars.across if stars.indent else len(labels)
        left, y = (column.width - stars.indent - slots * step) / 2, (row + 0.54) * pitch
        for place, label in enumerate(labels):
            x = left + (place + 0.5) * step
            outlines.append(star(x, y, pitch * STAR / 2, waist=WAIST))
            if not stars.indent:
                yield centred(x, y, label, size, role)
        if stars.indent:
            x = left + len(labels) * step + style.least * 0.4
            yield centred(x, y, labels[-1], style.least, role)._replace(align="left")
    pen = max(style.hairline, min(pitch * 0.03, 2))
    yield Strokes(outlines, pen, rounded=True, closed=True)
