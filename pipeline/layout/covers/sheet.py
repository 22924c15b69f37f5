"""The back, the spine and the front, on one page."""

from collections.abc import Iterator

from pipeline.core.shapes import Box, Fills, Group, Page, Placed, Shape, outline
from pipeline.layout.covers import art, cards, hero, mosaic, pattern
from pipeline.layout.covers.back import barcode_panel, plain_back, spine
from pipeline.layout.covers.jacket import BLEED, Jacket

FRONTS = {
    "cards": cards.front,
    "hero": hero.front,
    "mosaic": mosaic.front,
    "pattern": pattern.front,
}
TRIM_LINE, SAFE_LINE = "#e6007e", "#00b7eb"


def cover_sheet(jacket: Jacket, *, guides: bool) -> Page:
    shapes = list(_shapes(jacket))
    if guides:
        shapes += _guides(jacket)
    return Page(jacket.whole.width, jacket.whole.height, shapes, BLEED)


def _shapes(jacket: Jacket) -> Iterator[Shape]:
    book, panel, layout = jacket.book, jacket.panel, jacket.book.cover.layout
    if jacket.finished and book.cover.wrap:
        yield jacket.finished
        yield from barcode_panel(jacket) if book.isbn else ()
        return
    if jacket.finished:
        yield from (jacket.finished, _ground_round(jacket, jacket.finished))
    else:
        yield Fills([jacket.whole.inset(-BLEED).corners], jacket.palette.ground)
        yield from cards.ruling(jacket) if layout == "cards" else ()
    yield from pattern.back(jacket) if layout == "pattern" else plain_back(jacket)
    yield from barcode_panel(jacket)
    yield Group(panel.width + jacket.spine / 2, panel.height / 2, list(spine(jacket)), turn=90)
    if not jacket.finished:
        front = art.front(jacket, jacket.art) if jacket.art else FRONTS[layout](jacket)
        yield Group(panel.width + jacket.spine, 0, list(front))


def _ground_round(jacket: Jacket, front: Placed) -> Shape:
    """The background, with a hole for a finished front. It hides any bleed over the spine."""
    fold, (x, y, width, height) = jacket.panel.width + jacket.spine, front.box
    hole = Box(fold, y, x + width - fold, height)
    return Fills([jacket.whole.inset(-BLEED).corners, hole.corners[::-1]], jacket.palette.ground)


def _guides(jacket: Jacket) -> list[Shape]:
    panel, clearance = jacket.panel, jacket.clearance
    panels = [panel, panel._replace(x=panel.width + jacket.spine)]
    safe = [own.inset(clearance) for own in panels]
    if (room := jacket.spine_room) > 0:
        left = panel.width + (jacket.spine - room) / 2
        safe.append(Box(left, clearance, room, panel.height - 2 * clearance))
    return [
        *(outline(box, 1, TRIM_LINE) for box in (jacket.whole, *panels)),
        *(outline(box, 0.75, SAFE_LINE) for box in safe),
    ]
