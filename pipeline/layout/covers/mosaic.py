"""The `mosaic` layout: the book's pictures and solved puzzles, on bright tiles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, product
from math import dist

from pipeline.core.curves import rounded
from pipeline.core.figure import Figure
from pipeline.core.shapes import Box, Fills, Shape, Text, rgb
from pipeline.layout.blocks import Block, fixed, placed, stack
from pipeline.layout.covers import featured, labels
from pipeline.layout.covers.jacket import BLEED, Jacket
from pipeline.layout.covers.lettering import Lettering, at
from pipeline.layout.entry import Entry

PICTURE_SHARE = 3  # in a mixed book, a picture is up to this much likelier to get a tile


def front(jacket: Jacket) -> Iterator[Shape]:
    return _under_the_title(jacket) if jacket.design.look.playful else _round_a_band(jacket)


def _round_a_band(jacket: Jacket) -> Iterator[Shape]:
    """Tiles from edge to edge, above and below the words."""
    panel, safe, unit = jacket.panel, jacket.safe, jacket.unit
    title = _title(jacket, safe.width, panel.height * 0.23)
    head = stack([title, _count_line(jacket).spaced(unit * 0.4)])
    byline = labels.byline(jacket, safe.width, jacket.palette.spot)
    if byline.height:
        head = stack([byline, head.spaced(unit * 0.35)])
    band = max(head.height + unit * 1.1, panel.height * 0.3)
    rows = 3 if panel.height - band > panel.width * 0.74 else 2
    down = (panel.height - band) / rows
    across = panel.width / max(2, round(panel.width / down - 0.4))
    tops = [0, *(band + row * down for row in range(1, rows))]
    lefts = [column * across for column in range(round(panel.width / across))]
    yield from _tiles(jacket, [Box(x, y, across, down) for y, x in product(tops, lefts)], 0)
    yield at(safe.x, down + (band - head.height) / 2, head)


def _under_the_title(jacket: Jacket) -> Iterator[Shape]:
    """The title over rounded tiles. The first is 2x2, and the count takes the second's place."""
    safe, unit, gap = jacket.safe, jacket.unit, jacket.unit * 0.11
    byline = labels.byline(jacket, safe.width, labels.badge_fill(jacket))
    head = stack([_title(jacket, safe.width, safe.height * 0.31), byline.spaced(unit * 0.35)])
    yield at(safe.x, safe.y, head)

    top = safe.y + head.height + unit * 0.35
    room = Box(safe.x, top, safe.width, safe.y + safe.height - top).inset(-gap)
    rows = max(2, round(3 * room.height / room.width))
    columns = max(3, round(rows * room.width / room.height))
    across, down = room.width / columns, room.height / rows
    boxes = [Box(room.x, room.y, 2 * across, 2 * down)]
    for row, column in product(range(rows), range(columns)):
        if row > 1 or column > 1:
            boxes.append(Box(room.x + column * across, room.y + row * down, across, down))
    x, y, _, _ = boxes.pop(1)
    yield labels.count_seal(jacket, x + across / 2, y + down / 2, min(across, down) / 2 - gap)
    yield from _tiles(jacket, [box.inset(gap) for box in boxes], unit * 0.45)


def _title(jacket: Jacket, width: float, height: float) -> Block:
    book, palette, unit = jacket.book, jacket.palette, jacket.unit
    letters = Lettering(jacket.design, width)
    subtitle = letters.text(book.subtitle, unit * 0.55, unit * 1.2, "semibold", palette.text)
    inks = [book.cover.text or palette.highlight, palette.text]
    title = letters.title(book.title, unit * 3, height - subtitle.height, inks)
    return stack([title, subtitle.spaced(subtitle.height and unit * 0.3)])


def _count_line(jacket: Jacket) -> Block:
    design, palette, count = jacket.design, jacket.palette, len(jacket.entries)
    size, role = jacket.unit * 1.45, design.look.count_role
    ink = palette.on(palette.ground, palette.tiles[0], palette.text)
    indent = design.measure(str(count), size, role) + size * 0.15
    number = fixed(size * 0.72, [Text(0, size * 0.68, str(count), size, role, ink=ink)])
    word = design.words("cover.under_the_count", count=count)
    small = min(
        size * 0.5, (jacket.safe.width - indent) / max(design.measure(word, 1, "poster"), 1)
    )
    label = fixed(0, [Text(indent, size * 0.68, word, small, "poster", ink=ink)])
    return placed([(0, 0, number), (0, 0, label)])


def _tiles(jacket: Jacket, boxes: Sequence[Box], corner: float) -> Iterator[Shape]:
    """A coloured tile with a puzzle in each box."""
    design = featured.cover_design(jacket, featured.bright_style(jacket))
    shown, safe = _shown(jacket), jacket.panel.inset(jacket.clearance)
    laid: list[tuple[Box, str]] = []
    for box, entry in zip(boxes, cycle(shown)):
        draw = entry.kind.picture_figure or entry.kind.answer_figure
        figure = draw(entry.puzzle, entry.verified.answer, design)
        colour = _colour(jacket, box, figure, laid)
        laid.append((box, colour))
        yield Fills(
            [rounded(box, corner) if corner else _with_bleed(box, jacket.panel).corners], colour
        )
        room = _overlap(box.inset(min(box.width, box.height) * 0.08), safe)
        if entry.kind.picture_figure:
            x, y, width, _ = room.fitting(*figure.grid)
            yield figure.at(x, y, width / figure.grid.width)
        else:
            size = min(room.width, room.height) * 0.95
            card = featured.card(replace(figure, smallest=0.5), size, colour, corner / 2)
            x, y = room.x + room.width / 2, room.y + room.height / 2
            yield card._replace(x=x, y=y, turn=3 if len(laid) % 2 else -3)


def _shown(jacket: Jacket) -> list[Entry]:
    """The puzzles in the order they get tiles: each kind in proportion, with its best first."""
    queue, kinds = [], featured.ranked(jacket)
    for own in kinds:
        share = len(own)
        if own[0].kind.picture_figure:
            own.sort(key=featured.picture_appeal, reverse=True)
            if not jacket.is_mostly_one_kind:
                share = min(share * PICTURE_SHARE, len(kinds[0]))
        queue += [((place + 0.2) / share, entry) for place, entry in enumerate(own)]
    named = featured.named(jacket)
    queue.sort(key=lambda waiting: waiting[0])
    return named + [entry for _, entry in queue if entry not in named]


def _colour(jacket: Jacket, box: Box, figure: Figure, laid: list[tuple[Box, str]]) -> str:
    """The tile colour that is least like the picture's own and those of the tiles beside it."""
    fills = [shape for shape in figure.draw(1) if isinstance(shape, Fills)]
    pieces = sum(len(fill.polygons) for fill in fills) or 1

    def clash(colour: str) -> float:
        alike = sum(len(f.polygons) * max(0, 0.5 - dist(rgb(f.ink), rgb(colour))) for f in fills)
        others = [other for other, own in laid if own == colour]
        touching = sum(min(_overlap(other, box.inset(-jacket.unit))[2:]) > 0 for other in others)
        return 20 * alike / pieces + 2 * touching + len(others)

    return min(jacket.palette.tiles, key=clash)


def _with_bleed(box: Box, panel: Box) -> Box:
    """The box, extended into the bleed at the top, right or foot where it touches the trim."""
    top = -BLEED if box.y < 1 else box.y
    right, foot = box.x + box.width, box.y + box.height
    right += BLEED if right > panel.width - 1 else 0
    foot += BLEED if foot > panel.height - 1 else 0
    return Box(box.x, top, right - box.x, foot - top)


def _overlap(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    right = min(one.x + one.width, other.x + other.width)
    return Box(x, y, right - x, min(one.y + one.height, other.y + other.height) - y)
