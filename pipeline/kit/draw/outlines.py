"""The outline of any set of squares."""

from collections.abc import Collection, Iterable

from pipeline.core.puzzle import Square
from pipeline.core.shapes import Point, Strokes, scaled
from pipeline.core.style import Style
from pipeline.kit.model.puzzle import moved

Step = tuple[int, int]  # right and down

# For each side of a square, where a clockwise walk along it starts, and which way it goes.
SIDES = {
    "U": ((0, 0), (1, 0)),
    "R": ((1, 0), (0, 1)),
    "D": ((1, 1), (-1, 0)),
    "L": ((0, 1), (0, -1)),
}


def loops_round(squares: Collection[Square], side: float, inset: float = 0) -> list[list[Point]]:
    """The corners of each loop of the outline, `inset` of a side within the squares. The first
    loop starts at the top left corner of the first square, and runs clockwise."""
    left = {
        (square.row + down, square.column + right, way)
        for square in squares
        for move, ((right, down), way) in SIDES.items()
        if moved(square, move) not in squares
    }
    loops = []
    while left:
        y, x, way = start = min(left)
        corners: list[Point] = []
        while not corners or (y, x, way) != start:
            x, y, inward = x + way[0], y + way[1], _to_the_right(way)
            turns = inward, way, (-inward[0], -inward[1])
            onward = next(own for own in turns if (y, x, own) in left)
            left.remove((y, x, onward))
            if onward != way:
                across, down = _to_the_right(onward)
                corners.append((x + inset * (inward[0] + across), y + inset * (inward[1] + down)))
            way = onward
        loops.append(scaled([corners[-1], *corners[:-1]], 0, 0, side))
    return loops


def bold_outlines(areas: Iterable[Collection[Square]], side: float, style: Style) -> Strokes:
    loops = [loop for area in areas for loop in loops_round(area, side)]
    return Strokes(loops, max(style.rule, side * 0.05), closed=True)


def _to_the_right(way: Step) -> Step:
    return -way[1], way[0]
