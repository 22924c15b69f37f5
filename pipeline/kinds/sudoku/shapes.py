"""The six shapes that stand for digits. They differ in outline and in tint."""

from pipeline.core.curves import arc, star
from pipeline.core.shapes import BLACK, WHITE, Fills, Point, Shape, Strokes, scaled
from pipeline.core.style import Style
from pipeline.kit.draw.glyphs import pen

# Each digit's outline, about the middle of a square whose side is 1, and its tint.
SHAPES: dict[str, tuple[list[Point], float]] = {
    "1": (arc(0, 0, 0.29, 0, 1), WHITE),
    "2": ([(-0.24, -0.24), (0.24, -0.24), (0.24, 0.24), (-0.24, 0.24)], 0.55),
    "3": ([(0, -0.3), (0.3, 0.23), (-0.3, 0.23)], 0.22),
    "4": (star(0, 0.02, 0.33), BLACK),
    "5": ([(0, -0.33), (0.25, 0), (0, 0.33), (-0.25, 0)], WHITE),
    "6": ([(0, 0.3), (0.3, -0.23), (-0.3, -0.23)], BLACK),
}


def shape(digit: str, x: float, y: float, side: float, style: Style) -> list[Shape]:
    points, tint = SHAPES[digit]
    outline = [scaled(points, x, y, side)]
    return [
        Fills(outline, tint),
        Strokes(outline, pen(side * 0.035, style), rounded=True, closed=True),
    ]
