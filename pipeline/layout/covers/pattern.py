"""The `pattern` layout: a framed panel on the look's own pattern."""

from collections.abc import Iterator

from pipeline.core.curves import rounded
from pipeline.core.shapes import Box, Clipped, Fills, Shape
from pipeline.layout.blocks import Block, fixed, justified, stack
from pipeline.layout.covers import labels
from pipeline.layout.covers.back import blurb, imprint
from pipeline.layout.covers.jacket import BLEED, GAP, Jacket
from pipeline.layout.covers.lettering import Lettering, at
from pipeline.layout.covers.palettes import Palette


def front(jacket: Jacket) -> Iterator[Shape]:
    panel, safe, unit, palette = jacket.panel, jacket.safe, jacket.unit, jacket.palette
    width = min(panel.width * 0.79, panel.height * 0.95, safe.width + unit)
    badges = labels.badges(
        jacket, jacket.badges, min(width, safe.width), "centre", palette.spot, palette.paper
    )
    below = badges.height and badges.height + unit * 0.45
    height = min(panel.height * 0.72, safe.height - below)
    box = Box((panel.width - width) / 2, (panel.height - height - below) / 2, width, height)
    yield _pattern(jacket, jacket.front_with_bleed)
    yield from _panel(jacket, box)
    inside = box.inset(unit * 0.8)
    words = _words(jacket, inside)
    yield at(inside.x, inside.y + (inside.height - words.height) / 2, words)
    yield at(max(box.x, safe.x), box.y + height + unit * 0.45, badges)


def back(jacket: Jacket) -> Iterator[Shape]:
    safe, unit, colours = jacket.safe, jacket.unit, _colours(jacket)
    room = Box(safe.x, safe.y, safe.width, jacket.barcode_space.y - GAP * 0.7 - safe.y)
    inside = room.inset(unit * 0.9)
    publisher = imprint(jacket, inside.width, colours)
    gap = publisher.height and unit * 0.4
    text = blurb(jacket, inside.width, inside.height - publisher.height - gap, colours)
    words = stack([text, publisher.spaced(gap)])
    spare = inside.height - words.height
    yield _pattern(jacket, jacket.front_with_bleed._replace(x=-BLEED))
    yield from _panel(jacket, room._replace(y=room.y + spare / 2, height=room.height - spare))
    yield at(inside.x, inside.y + spare / 2, words)


def _colours(jacket: Jacket) -> Palette:
    return jacket.palette.panel(jacket.book.cover.text)


def _pattern(jacket: Jacket, box: Box) -> Shape:
    shapes = jacket.design.look.cover_pattern(box._replace(x=0, y=0), jacket.unit, jacket.palette)
    return Clipped(box, shapes)


def _panel(jacket: Jacket, box: Box) -> list[Shape]:
    look, unit, colours = jacket.design.look, jacket.unit, _colours(jacket)
    paper = Fills([rounded(box, unit * 0.8) if look.playful else box.corners], colours.ground)
    return [paper, *look.cover_frame(box.inset(unit * 0.25), unit, colours)]


def _words(jacket: Jacket, room: Box) -> Block:
    """The panel's words, under an emblem that takes the room they leave."""
    book, design, unit, colours = jacket.book, jacket.design, jacket.unit, _colours(jacket)
    letters, x, ink = Lettering(design, room.width, "centre"), room.width / 2, colours.text
    count = design.words("cover.puzzles", count=len(jacket.entries))
    foot = [
        letters.text(book.subtitle, unit * 0.54, unit * 1.7, "semibold", ink),
        fixed(unit * 0.3, design.look.cover_divider(x, unit * 0.15, room.width, colours)),
        letters.text(count, unit * 1.1, unit * 1.5, design.look.count_role, colours.highlight),
        letters.text(book.author, unit * 0.48, unit * 1.3, "caps", ink),
    ]
    gap = unit * 0.3
    foot = [block.spaced(gap) for block in foot if block.height]
    left = room.height - stack(foot).height - 2 * gap
    title = letters.title(book.title, unit * 2.6, left * 0.68, [ink])
    radius = min((left - title.height) / 2, unit * 1.65)
    emblem = fixed(2 * radius, design.look.cover_emblem(x, radius, radius, colours))
    return justified([emblem, title.spaced(gap), *foot], room.height, most=2)
