"""The back and the spine, which all layouts share."""

from collections.abc import Callable, Iterable, Iterator

from pipeline.core.curves import rounded
from pipeline.core.shapes import INCH, WHITE, Art, Box, Fills, Group, Placed, Role, Shape, Text
from pipeline.layout import barcode
from pipeline.layout.blocks import Block, fixed, placed, stack
from pipeline.layout.column import Column
from pipeline.layout.covers.jacket import GAP, MARGIN, Jacket
from pipeline.layout.covers.lettering import LEAST, Lettering, at, sizes
from pipeline.layout.covers.palettes import Palette
from pipeline.layout.entry import by_kind, grade_range

LEAST_PUBLISHER_WIDTH = 0.9 * INCH
LOGO = 0.6 * INCH  # its height on the back
LEAST_LOGO = 0.16 * INCH


def plain_back(jacket: Jacket, filler: Callable[[Jacket, Box], Iterable[Shape]]) -> Iterator[Shape]:
    """The blurb and the imprint on the back. `filler` draws in the room that they leave."""
    panel, space, palette = jacket.panel, jacket.barcode_space, jacket.palette
    width, top, floor = panel.width - 2 * MARGIN, MARGIN * 1.4, space.y - GAP
    if (beside := space.x - MARGIN - GAP) >= LEAST_PUBLISHER_WIDTH:
        publisher = imprint(jacket, beside, palette)
        foot = panel.height - MARGIN - publisher.height
        floor = min(floor, foot - GAP / 2)
        yield at(MARGIN, foot, publisher)
    else:
        publisher = imprint(jacket, width, palette)
        floor -= publisher.height
        yield at(MARGIN, floor + GAP * 0.7, publisher)
    text = blurb(jacket, width, floor - top, palette)
    yield at(MARGIN, top, text)
    yield from filler(jacket, Box(MARGIN, top + text.height, width, floor - top - text.height))


def blurb(jacket: Jacket, width: float, height: float, palette: Palette) -> Block:
    column = Column(jacket.design, width)
    tries = (_blurb(jacket, column, size, palette) for size in sizes(jacket.panel.width / 31))
    return next(block for block in map(stack, tries) if block.height <= height)


def imprint(jacket: Jacket, width: float, palette: Palette) -> Block:
    """The logo, over the publisher's name."""
    name = Column(jacket.design, width).text(jacket.book.publisher, 9, ink=palette.text)
    if not jacket.logo:
        return name
    across, down = _plate_size(jacket.logo, min(width, LOGO * 2.5), LOGO)
    return stack([fixed(down, _plate(jacket.logo, Box(0, 0, across, down))), name.spaced(3)])


def barcode_panel(jacket: Jacket) -> Iterator[Shape]:
    isbn, space = jacket.book.isbn, jacket.barcode_space
    yield Fills([space.corners], WHITE)
    if isbn:
        yield from barcode.barcode(isbn, jacket.design.words("book.isbn", isbn=isbn), space)


def spine(jacket: Jacket) -> Iterator[Shape]:
    """The spine's words and logo, centred on the origin. The caller turns them to read downward."""
    book, measure, ink = jacket.book, jacket.design.measure, jacket.palette.text
    if jacket.pages < jacket.printer.spine_text_from:
        return
    room, role = jacket.spine_room, _title_role(jacket)
    start, end = MARGIN - book.trim.height / 2, book.trim.height / 2 - MARGIN
    if jacket.logo and room >= LEAST_LOGO:
        logo, length = _spine_logo(jacket.logo, min(room, LOGO))
        yield logo._replace(x=end - length / 2)
        end -= length + GAP
    needs = measure(book.title, 1, role) + measure(book.author, 1, "regular") + 2
    tall = 0.96 if (book.title + book.author).isascii() else 1.3  # in ems; accents need more
    size = min(room / tall, (end - start) / needs, 20)
    if size >= LEAST:
        yield Text(start, size * 0.25, book.title, size, role, ink=ink)
        yield Text(end, size * 0.25, book.author, size, align="right", ink=ink)


def _title_role(jacket: Jacket) -> Role:
    return jacket.design.look.cards_role if jacket.book.cover.layout == "cards" else "poster"


def _blurb(jacket: Jacket, column: Column, size: float, palette: Palette) -> Iterator[Block]:
    book, words, ink = jacket.book, jacket.design.words, palette.text
    if book.cover.layout == "cards":
        yield column.text(book.title, size * 1.7, _title_role(jacket), ink=ink)
    else:
        letters = Lettering(jacket.design, column.width)
        yield letters.title(book.title, size * 2.8, size * 6, [palette.highlight])
    yield from column.paragraphs(book.cover.blurb or words("cover.blurb"), size, ink)
    facts = [
        words.separated(words(f"{name}.tally", count=len(own)), grade_range(own, words))
        for name, own in by_kind(jacket.entries).items()
    ]
    if all(entry.verified.grade for entry in jacket.entries):
        facts.append(words("cover.no_guessing"))
    facts.append(words("cover.with_hints" if book.hints else "cover.with_answers"))
    bullet = column.text("■", size, ink=palette.accent)
    for number, fact in enumerate(facts):
        line = column.narrowed(column.width - size * 1.3).text(fact, size, "semibold", ink=ink)
        yield placed([(0, 0, bullet), (size * 1.3, 0, line)]).spaced(size * (0.2 if number else 1))


def _spine_logo(logo: Art, room: float) -> tuple[Group, float]:
    """The logo for the spine, and its length along it. A wide logo lies along the spine."""
    lies = logo.width > 1.5 * logo.height
    across, down = _plate_size(logo, *((INCH, room) if lies else (room, INCH)))
    plate = _plate(logo, Box(-across / 2, -down / 2, across, down))
    return (Group(0, 0, plate), across) if lies else (Group(0, 0, plate, -90), down)


def _plate_size(logo: Art, width: float, height: float) -> tuple[float, float]:
    rim = min(width, height) * 0.1
    inner = Box(0, 0, width, height).inset(rim).fitting(logo.width, logo.height)
    return inner.width + 2 * rim, inner.height + 2 * rim


def _plate(logo: Art, box: Box) -> list[Shape]:
    """The logo on a white panel, since it was made for the white of the title page."""
    rim = min(box.width, box.height) * 0.1
    inner = box.inset(rim).fitting(logo.width, logo.height)
    return [Fills([rounded(box, rim * 1.2)], WHITE), Placed(inner, logo)]
