"""The back and the spine, which all layouts share."""

from collections.abc import Iterator

from pipeline.core.curves import rounded
from pipeline.core.shapes import INCH, WHITE, Art, Box, Fills, Group, Placed, Role, Shape, Text
from pipeline.core.style import LARGE_PRINT
from pipeline.layout import barcode
from pipeline.layout.blocks import Block, fixed, stack
from pipeline.layout.column import Column
from pipeline.layout.covers import featured
from pipeline.layout.covers.blurb import default_blurb, facts, own_blurb
from pipeline.layout.covers.jacket import GAP, MARGIN, Jacket
from pipeline.layout.covers.lettering import LEAST, STEP, Lettering, at, sizes
from pipeline.layout.covers.palettes import Palette

LEAST_PUBLISHER_WIDTH = 0.9 * INCH
LOGO = 0.6 * INCH  # its height on the back
LEAST_LOGO = 0.16 * INCH
READABLE = 9  # points


def plain_back(jacket: Jacket) -> Iterator[Shape]:
    """The blurb, a sample puzzle and the imprint, straight on the background."""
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
    room = Box(MARGIN, top + text.height, width, floor - top - text.height)
    yield from featured.sample(jacket, room, palette.ground)


def blurb(jacket: Jacket, width: float, height: float, palette: Palette) -> Block:
    """The title and the words about the book. They shrink to leave room for a sample puzzle, as
    long as they stay easy to read, and beyond that only to fit."""
    column = Column(jacket.design, width)
    readable = LARGE_PRINT.least if jacket.book.large_print else READABLE
    sample = max(height * 0.45, featured.LEAST_SAMPLE)
    for size in sizes(max(min(jacket.panel.width, jacket.panel.height) / 29, readable)):
        block = stack(_blurb(jacket, column, size, palette))
        if block.height <= height - (sample if size * STEP >= readable else 0):
            break
    return block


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
    book, ink = jacket.book, palette.text
    if book.cover.layout == "cards":
        yield column.text(book.title, size * 1.7, _title_role(jacket), ink=ink)
    else:
        letters = Lettering(jacket.design, column.width)
        yield letters.title(book.title, size * 2.8, size * 6, [palette.highlight])
    own = own_blurb(jacket)
    yield from column.paragraphs(own or default_blurb(jacket), size, ink)
    for number, fact in enumerate(facts(jacket) if own else ()):
        line = column.text(fact, size, "semibold", ink=ink)
        yield line.spaced(size * (0.2 if number else 0.8))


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
