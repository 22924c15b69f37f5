"""A front that the publisher's picture fills, with the words on solid panels over it."""

from collections.abc import Iterator

from pipeline.core.curves import rounded
from pipeline.core.shapes import Box, Fills, Ink, Photo, Shape
from pipeline.layout.blocks import Block, stack
from pipeline.layout.covers import labels
from pipeline.layout.covers.jacket import Jacket
from pipeline.layout.covers.lettering import Lettering, at
from pipeline.layout.entry import grade_range


def front(jacket: Jacket, art: Photo) -> Iterator[Shape]:
    """The title on a panel at the top, and the count on a band at the foot. Nothing shows through
    either, so the words can be read whatever the picture."""
    yield art
    yield from _title_panel(jacket)
    yield from _foot(jacket)


def _title_panel(jacket: Jacket) -> Iterator[Shape]:
    safe, unit, look = jacket.safe, jacket.unit, jacket.design.look
    palette = jacket.palette.panel(jacket.book.cover.text) if look.playful else jacket.palette
    width, padding = min(safe.width, safe.height * 0.9), unit * 0.8
    words = _titles(jacket, width - 2 * padding, palette.text)
    box = Box((jacket.panel.width - width) / 2, safe.y, width, words.height + 2 * padding)
    yield Fills([rounded(box, unit * 0.75) if look.playful else box.corners], palette.ground)
    yield from look.cover_frame(box.inset(unit * 0.2), unit, palette)
    yield at(box.x + padding, box.y + padding, words)


def _titles(jacket: Jacket, width: float, ink: Ink) -> Block:
    book, unit = jacket.book, jacket.unit
    letters = Lettering(jacket.design, width, "centre")
    title = letters.title(book.title, unit * 2.2, jacket.panel.height * 0.19, [ink])
    subtitle = letters.text(book.subtitle, unit * 0.55, unit * 1.4, "semibold", ink)
    return stack(block.spaced(unit * 0.3) for block in (title, subtitle) if block.height)


def _foot(jacket: Jacket) -> Iterator[Shape]:
    """The count, the grades and the author on a band that runs off the page, under the badges."""
    safe, unit, palette, words = jacket.safe, jacket.unit, jacket.palette, jacket.design.words
    letters = Lettering(jacket.design, safe.width, "centre")
    count = words("cover.puzzles", count=len(jacket.entries))
    claim = words.separated(count, grade_range(jacket.entries, words))
    lines = [
        letters.text(claim, unit * 0.62, unit * 1.2, "bold", palette.highlight),
        letters.text(jacket.book.author, unit * 0.48, unit * 1.3, "semibold", palette.text),
    ]
    text = stack(line.spaced(unit * 0.2) for line in lines if line.height)
    y = jacket.panel.height - jacket.clearance - 4 - text.height
    paper, top = jacket.front_with_bleed, y - unit * 0.45
    # It overlaps the spine a little, so that no thread of the picture shows between them.
    band = Box(paper.x - 1, top, paper.width + 1, paper.y + paper.height - top)
    badges = labels.badges(jacket, jacket.badges, safe.width, "centre", palette.spot, palette.paper)
    yield Fills([band.corners], palette.ground)
    yield at(safe.x, y, text)
    yield at(safe.x, top - unit * 0.3 - badges.height, badges)
