"""The `pattern` layout: the title and a puzzle in a framed panel, on the look's own pattern."""

from collections.abc import Iterator

from pipeline.core.curves import rounded
from pipeline.core.shapes import Box, Clipped, Fills, Group, Shape
from pipeline.layout.blocks import Block, fixed, justified, stack
from pipeline.layout.covers import featured, labels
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
    height = min(panel.height * 0.8, safe.height - below)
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
    spare = inside.height - text.height - publisher.height - gap
    place = Box(0, 0, inside.width, min(spare, inside.width * 0.86))
    sample = featured.sample(jacket, place, colours.ground)
    words = stack([text, fixed(place.height if sample else 0, sample), publisher.spaced(gap)])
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
    """The panel's words, with a puzzle under the title that takes the room they leave."""
    book, design, unit, colours = jacket.book, jacket.design, jacket.unit, _colours(jacket)
    letters, x, ink = Lettering(design, room.width, "centre"), room.width / 2, colours.text
    count = design.words("cover.puzzles", count=len(jacket.entries))
    subtitle = letters.text(book.subtitle, unit * 0.54, unit * 1.7, "semibold", ink)
    foot = [
        fixed(unit * 0.3, design.look.cover_divider(x, unit * 0.15, room.width, colours)),
        letters.text(count, unit * 0.9, unit * 1.2, design.look.count_role, colours.highlight),
        letters.text(book.author, unit * 0.48, unit * 1.3, "caps", ink),
    ]
    gap = unit * 0.3
    foot = [block.spaced(gap) for block in foot if block.height]
    left = room.height - subtitle.height - stack(foot).height - 3 * gap
    title = letters.title(book.title, unit * 2.4, left * 0.42, [ink])
    head = stack([title, subtitle.spaced(subtitle.height and gap)])
    side = min(left - title.height, room.width * 0.8)
    puzzle = fixed(side, [_puzzle(jacket, side * 0.94)._replace(x=x, y=side / 2)])
    return justified([head, puzzle.spaced(gap), *foot], room.height, most=2)


def _puzzle(jacket: Jacket, size: float) -> Group:
    """A card with the puzzle that the manifest names, or one of the commonest kind."""
    entry = featured.leading(jacket)[0]
    card = featured.part_solved_card(jacket, entry, size, _colours(jacket).ground)
    return card._replace(turn=-3 if jacket.design.look.playful else 0)
