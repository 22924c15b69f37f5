"""Patterns and small drawings for covers. A pattern fills a box at the origin, and runs over it."""

from collections.abc import Iterator
from math import ceil
from zlib import crc32

from pipeline.core.curves import arc, polar, star
from pipeline.core.shapes import Box, Disc, Fills, Group, Point, Shape, Strokes, mixed
from pipeline.layout.covers.palettes import Palette


def trails(box: Box, unit: float, palette: Palette) -> list[Shape]:
    """Squares of two quarter circles each, turned by chance, which join into winding paths."""
    curves, dots = [], []
    for x, y, chance in _lattice(box, unit):
        if chance % 2:
            curves += [arc(x, y, unit / 2, 0, 0.25), arc(x + unit, y + unit, unit / 2, 0.5, 0.75)]
        else:
            curves += [arc(x + unit, y, unit / 2, 0.25, 0.5), arc(x, y + unit, unit / 2, 0.75, 1)]
        if chance % 7 == 0:
            dots.append(Disc(x, y, unit * 0.2, palette.accent if chance % 3 else palette.spot))
    return [Strokes(curves, unit * 0.26, palette.tone, rounded=True), *dots]


def linked_circles(box: Box, unit: float, palette: Palette) -> list[Shape]:
    """Circles that overlap in petals, with a small star in each."""
    petals, stars = [], []
    for x, y, _ in _lattice(box, 2 * unit):
        for turns in (0, 0.25, 0.5, 0.75):
            far = polar(*polar(x, y, unit, turns), unit, turns + 0.25)
            inner = arc(*far, unit, turns + 0.5, turns + 0.75)
            petals.append(arc(x, y, unit, turns, turns + 0.25) + inner)
        stars += [star(x + way, y + way, unit * 0.22, 4, 0.36) for way in (0, unit)]
    lines = Strokes(petals, max(0.75, unit * 0.03), palette.accent, rounded=True, closed=True)
    return [Fills(petals, palette.tone), lines, Fills(stars, palette.accent)]


def confetti(box: Box, unit: float, palette: Palette) -> list[Shape]:
    shapes: list[Shape] = []
    inks = (palette.accent, palette.paper, *palette.tiles[:4])
    for x, y, chance in _lattice(box, unit * 1.9):
        for way in (0, unit * 0.95):
            ink = inks[(chance + 1 if way else chance) % len(inks)]
            points = star(0, 0, unit * (0.3 if way else 0.42))
            edge = Strokes([points], unit * 0.1, ink, rounded=True, closed=True)
            shapes.append(Group(x + way, y + way, [Fills([points], ink), edge], chance % 72))
            shapes.append(Disc(x + way + unit * 0.95, y + way, unit * 0.13, palette.tone))
    return shapes


def rays(box: Box, x: float, y: float, palette: Palette) -> Fills:
    reach = box.width + box.height
    wedges = [[(x, y), *(polar(x, y, reach, (n + m) / 16) for m in (0, 0.5))] for n in range(16)]
    return Fills(wedges, mixed(palette.ground, palette.tone, 0.45))


def ribbon(box: Box) -> list[Point]:
    """The outline of a ribbon, with a notch in each end."""
    notch, middle = box.height * 0.25, box.y + box.height / 2
    right, left = (box.x + box.width - notch, middle), (box.x + notch, middle)
    return [*box.corners[:2], right, *box.corners[2:], left]


def pencil(length: float, width: float, palette: Palette) -> list[Shape]:
    """A pencil with its point at the origin, lying to the right."""
    half, cone = width / 2, width * 1.35
    whole = [(0, 0), (cone, -half), (length, -half), (length, half), (cone, half)]
    return [
        Fills([whole], "#f6d9a8"),
        Fills([whole[1:]], palette.pencil),
        Fills([Box(cone, half / 3, length - cone, half * 2 / 3).corners], _dark(palette.pencil)),
        Fills([[(0, 0), (cone * 0.4, -half * 0.4), (cone * 0.4, half * 0.4)]], palette.dark),
        Strokes([whole, whole[1:]], width * 0.07, palette.dark, rounded=True, closed=True),
    ]


def _dark(ink: str) -> str:
    return mixed(ink, "#000000", 0.2)


def _lattice(box: Box, step: float) -> Iterator[tuple[float, float, int]]:
    """Points about the box's middle, each with a number that looks random and never changes."""
    across, down = (ceil(side / 2 / step) + 1 for side in (box.width, box.height))
    for row in range(-down, down):
        for column in range(-across, across):
            chance = crc32(b"%d" % (crc32(b"%d,%d" % (row, column)) // 7)) // 256
            yield box.width / 2 + column * step, box.height / 2 + row * step, chance
