"""The small things on a front: badges, the author's line and the count."""

from pipeline.core.curves import star
from pipeline.core.shapes import (
    ALIGNED,
    WHITE,
    Align,
    Box,
    Disc,
    Fills,
    Group,
    Ink,
    Shape,
    Strokes,
    centred,
    contrast,
)
from pipeline.layout.blocks import Block, fixed, placed, stack
from pipeline.layout.covers.jacket import Jacket
from pipeline.layout.covers.lettering import LEAST, Lettering, too_long

PADDING, SPACING, TALL = 0.8, 0.4, 1.8  # of a badge, in ems


def badges(
    jacket: Jacket, texts: list[str], width: float, align: Align, fill: Ink, edge: Ink | None = None
) -> Block:
    """The badges in one row, or in several if one would make them too small to read."""
    if not texts:
        return Block(0)
    usual, ems = _badge_size(jacket), _ems(jacket, texts)
    size = min(usual, width / ems)
    if size < max(usual * 0.62, LEAST) and len(texts) > 1:
        half = len(texts) // 2
        rows = (
            badges(jacket, own, width, align, fill, edge) for own in (texts[:half], texts[half:])
        )
        return stack(row.spaced(usual * 0.3) for row in rows)
    if size < LEAST:
        raise too_long()
    x, ink = (width - ems * size) * ALIGNED[align], jacket.palette.on(fill)
    shapes: list[Shape] = []
    for text in texts:
        box = Box(x, 0, _ems(jacket, [text]) * size, TALL * size)
        tag = jacket.design.look.cover_tag(box)
        if edge is not None:
            shapes.append(Strokes([tag], size * 0.16, edge, rounded=True, closed=True))
        middle = x + box.width / 2, box.height / 2
        shapes += [Fills([tag], fill), centred(*middle, text, size, "poster", ink)]
        x += box.width + SPACING * size
    return fixed(TALL * size, shapes)


def byline(jacket: Jacket, width: float, fill: Ink) -> Block:
    """The author at the left and the badges at the right, or one over the other."""
    size, texts = _badge_size(jacket), jacket.badges
    taken = (_ems(jacket, texts) + 1) * size if texts else 0
    author = jacket.book.author
    if taken + jacket.design.measure(author, size * 0.85, "bold") > width:
        name = Lettering(jacket.design, width).text(
            author, size, size * 2.6, "bold", jacket.palette.text
        )
        return stack([name, badges(jacket, texts, width, "left", fill).spaced(size * 0.5)])
    name = Lettering(jacket.design, width - taken).text(
        author, size * 1.1, size * 1.4, "bold", jacket.palette.text
    )
    tags = badges(jacket, texts, width, "right", fill)
    return placed([(0, max(0, tags.height - name.height) / 2, name), (0, 0, tags)])


def count_seal(jacket: Jacket, x: float, y: float, radius: float) -> Group:
    """The number of puzzles, on a disc or a rosette."""
    design, palette, count = jacket.design, jacket.palette, len(jacket.entries)
    is_on_dark = contrast(palette.dark, palette.ground) < 2
    fill = palette.spot if design.look.playful or is_on_dark else palette.dark
    shapes: list[Shape] = [Disc(0, 0, radius * 0.97, fill, radius * 0.06, WHITE)]
    if design.look.playful:
        rosette = star(0, 0, radius * 0.94, 18, 0.89)
        edge = Strokes([rosette], radius * 0.12, WHITE, rounded=True, closed=True)
        shapes = [edge, Fills([rosette], fill)]
    bright = next((i for i in (palette.accent, palette.ground) if contrast(i, fill) > 4.5), WHITE)
    ink = palette.on(fill, WHITE if design.look.playful else bright)
    word, role = design.words("cover.under_the_count", count=count), design.look.count_role
    big = radius * min(0.95, 1.42 / design.measure(str(count), 1, role))
    small = radius * min(0.34, 1.15 / max(design.measure(word, 1, "poster"), 1))
    shapes.append(centred(0, -radius * 0.15, str(count), big, role, ink))
    shapes.append(centred(0, big * 0.33 + radius * 0.1, word, small, "poster", ink))
    return Group(x, y, shapes, 8 if design.look.playful else 0)


def badge_fill(jacket: Jacket) -> Ink:
    """A colour that stands out from the ground."""
    palette = jacket.palette
    return palette.dark if contrast(palette.dark, palette.ground) > 3 else palette.accent


def _badge_size(jacket: Jacket) -> float:
    return max(jacket.unit * 0.46, LEAST)


def _ems(jacket: Jacket, texts: list[str]) -> float:
    widths = (jacket.design.measure(text, 1, "poster") + 2 * PADDING for text in texts)
    return sum(widths) + SPACING * (len(texts) - 1)
