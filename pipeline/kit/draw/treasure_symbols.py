"""A flag and a chest, which children's books draw for the entrance and 宝."""

from pipeline.core.curves import arc, rounded
from pipeline.core.shapes import BLACK, WHITE, Box, Disc, Fills, Ink, Shape, Strokes, scaled
from pipeline.core.style import Style
from pipeline.kit.draw.glyphs import pen


def flag(x: float, y: float, side: float, style: Style) -> list[Shape]:
    pennant = [(-0.15, -0.32), (0.31, -0.14), (-0.15, 0.04)]
    pole, base = [(-0.15, -0.33), (-0.15, 0.31)], [(-0.27, 0.31), (-0.03, 0.31)]
    lines = [scaled(line, x, y, side) for line in (pole, base)]
    width = pen(side * 0.055, style)
    return [Fills([scaled(pennant, x, y, side)]), Strokes(lines, width, rounded=True)]


def chest(x: float, y: float, side: float, style: Style, ink: Ink = BLACK) -> list[Shape]:
    def box(left: float, top: float, width: float, height: float) -> Box:
        return Box(x + left * side, y + top * side, width * side, height * side)

    lid = [*arc(-0.17, -0.11, 0.14, 0.5, 0.75), *arc(0.17, -0.11, 0.14, 0.75, 1)]
    body = scaled([*lid, (0.31, 0.24), (-0.31, 0.24)], x, y, side)
    seam = scaled([(-0.31, -0.04), (0.31, -0.04)], x, y, side)
    lock = rounded(box(-0.07, -0.1, 0.14, 0.19), side * 0.03)
    width = pen(min(side * 0.035, 2.25), style)
    shapes: list[Shape] = [Fills([body], WHITE if style.sparing else style.wood)]
    if side > 20:
        straps = [box(left, -0.245, 0.08, 0.485).corners for left in (-0.22, 0.14)]
        shapes += [Fills(straps, style.gold)]
        shapes += [Strokes(straps, width * 0.7 + 0.25, ink, closed=True)]
    shapes += [Strokes([body, seam], width, ink, rounded=True, closed=True)]
    shapes += [Fills([lock], style.gold)]
    return [*shapes, Strokes([lock], width, ink, closed=True), Disc(x, y, side * 0.026, ink)]
