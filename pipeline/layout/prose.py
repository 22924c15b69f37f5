"""Set a publisher's own pages: Markdown, pictures and pages of a PDF."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pipeline.core.book import OwnPage
from pipeline.core.prose import Paragraph, Passage, Span
from pipeline.core.shapes import ALIGNED, CAP_HEIGHT, INCH, Align, Art, Box, Placed, Role, Text
from pipeline.layout.blocks import Block, NoRoom, fixed, flow, placed
from pipeline.layout.breaking import lines_of
from pipeline.layout.column import Column
from pipeline.layout.text_column import held_together

SHARP_DPI = 300
LIST_INDENT, MARKER_GAP = 1.8, 0.5  # ems


def own_pages(page: OwnPage, passage: Passage, column: Column, height: float) -> list[Block]:
    """Lay out a publisher's page. Words get the reading column; its picture or PDF, all of it."""
    reading, is_dedication = column.for_reading(), page.style == "dedication"
    if is_dedication:
        reading = reading.narrowed(reading.width * 0.8)
    blocks = [column.centring(reading, reading.heading(page.title))] if page.title else []
    under_title = height - sum(block.height for block in blocks) - column.style.gap
    size = column.style.subhead if is_dedication else column.style.body
    for place, (part, indent) in enumerate(_indented(passage, reading, size)):
        if isinstance(part, Paragraph):
            lines = _paragraph(part, reading, size, indent, is_dedication)
            blocks += (column.centring(reading, line) for line in lines)
        elif part.file == page.file and (part.inked or not part.data):
            room = height if place or not page.title else under_title
            follows_words = place > 0 and isinstance(passage[place - 1], Paragraph)
            blocks.append(_page_art(part, column, room, follows_words).spaced(column.style.gap))
        else:
            art = reading.art(part, _height_among_words(part, reading.width, under_title))
            blocks.append(column.centring(reading, art).spaced(column.style.gap))
    pages = flow(blocks, height) or [Block(0)]
    if is_dedication and len(pages) == 1:
        return [placed([(0, (height - pages[0].height) * 0.3, pages[0])])]
    return pages


def _height_among_words(art: Art, width: float, height: float) -> float:
    """A picture's height in text: as asked for, or else its own at 300 dpi, within bounds."""
    if asked := art.printed_width or art.printed_share * width:
        return min(max(asked * art.height / art.width, 1), height)
    return min(max(art.height / SHARP_DPI * INCH, INCH / 2), height * 0.6)


def _indented(
    passage: Passage, column: Column, size: float
) -> Iterator[tuple[Paragraph | Art, float]]:
    """Each part with its indent. Each level of a list has room for its widest marker."""
    for is_list, run in groupby(passage, key=lambda p: isinstance(p, Paragraph) and p.depth > 0):
        if not is_list:
            yield from ((part, 0) for part in run)
            continue
        items = [part for part in run if isinstance(part, Paragraph)]
        markers = [0.0] * max(item.depth for item in items)
        for item in items:
            width = column.design.measure(item.marker, size, "regular") + size * MARKER_GAP
            markers[item.depth - 1] = max(markers[item.depth - 1], width)
        steps = [max(width, size * LIST_INDENT) for width in markers]
        squeeze = min(1, column.width / 2 / sum(steps))  # a deep list keeps half the column
        for item in items:
            yield item, sum(steps[: item.depth - 1]) * squeeze + steps[item.depth - 1]


def _page_art(art: Art, column: Column, height: float, follows_words: bool) -> Block:
    """A picture or a PDF's page at full width. A PDF is shrunk or moved only to fit its ink."""
    if not art.inked:
        picture = column.art(art, height)
        return placed([(0, 0 if follows_words else (height - picture.height) / 2, picture)])
    ink, width, height = art.inked.box, column.width, height - 0.01
    whole_page = min(width / art.width, height / art.height)
    scale = min(max(1, whole_page), width / ink.width, height / ink.height)

    def offset(room: float, page: float, start: float, length: float) -> float:
        centred = (room - page * scale) / 2
        return min(max(centred, -start * scale), room - (start + length) * scale)

    x, y = offset(width, art.width, ink.x, ink.width), offset(height, art.height, ink.y, ink.height)
    if follows_words:
        y, height = -ink.y * scale, ink.height * scale
    return fixed(height, [Placed(Box(x, y, art.width * scale, art.height * scale), art)])


def _paragraph(
    paragraph: Paragraph, column: Column, size: float, indent: float, is_dedication: bool
) -> Iterator[Block]:
    style = column.style
    if paragraph.heading:
        text = "".join(span.text for span in paragraph.spans).replace("\n", " ")
        heading = column.heading(text) if paragraph.heading == 1 else column.subheading(text)
        yield heading.spaced(style.gap)
        return
    align: Align = "centre" if is_dedication and not paragraph.depth else "left"
    within = column.narrowed(column.width - indent)
    lines = [
        line
        for is_break, spans in groupby(paragraph.spans, key=lambda span: span.text == "\n")
        if not is_break
        for line in _lines(list(spans), within, size, align)
    ]
    baseline = size * (style.leading + CAP_HEIGHT) / 2
    x = indent - size * MARKER_GAP
    marker = fixed(0, [Text(x, baseline, paragraph.marker, size, align="right")])
    first = placed([(0, 0, marker), (indent, 0, lines[0])])
    first = first.spaced(size * (0.3 if paragraph.depth else 0.7))
    yield from held_together([first, *(placed([(indent, 0, line)]) for line in lines[1:])])


def _lines(spans: Sequence[Span], column: Column, size: float, align: Align) -> Iterator[Block]:
    text = "".join(span.text for span in spans)
    roles = [span.role for span in spans for _ in span.text]

    def runs(start: int, end: int) -> Iterator[tuple[str, Role, float]]:
        for role, places in groupby(range(start, end), key=roles.__getitem__):
            part = "".join(text[place] for place in places)
            yield part, role, column.design.measure(part, size, role)

    def width_of(start: int, end: int) -> float:
        return sum(width for _, _, width in runs(start, end))

    if column.width < 3 * size:
        raise NoRoom
    height = size * column.style.leading
    for start, end in lines_of(text, lambda start, end: width_of(start, end) <= column.width):
        x, shapes = (column.width - width_of(start, end)) * ALIGNED[align], []
        for part, role, width in runs(start, end):
            shapes.append(Text(x, (height + size * CAP_HEIGHT) / 2, part, size, role))
            x += width
        yield fixed(height, shapes)
