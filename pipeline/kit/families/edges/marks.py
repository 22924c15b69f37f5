"""The solver's marks on squares and on the links between them, and strokes along an edge."""

from collections.abc import Iterator, Sequence

from pipeline.core.figure import middle, ring
from pipeline.core.reasoning import Mark
from pipeline.core.shapes import Disc, Ink, Point, Shape, Strokes, cross
from pipeline.core.style import Style
from pipeline.kit.draw.glyphs import pen
from pipeline.kit.families.edges.links import Edge
from pipeline.kit.model.puzzle import MOVES, moved

# Signs of marks. A link is marked on its upper or left square, by its move: "R" or "D".
ON, OFF, REAL, FAKE, CUT = "on", "off", "real", "fake", "cut "


def line_between(edge: Edge, side: float) -> list[Point]:
    """The two ends of the grid line between two squares."""
    one, other = edge
    (x1, y1), (x2, y2) = middle(one, side), middle(other, side)
    x, y, dx, dy = (x1 + x2) / 2, (y1 + y2) / 2, (y2 - y1) / 2, (x2 - x1) / 2
    return [(x - dx, y - dy), (x + dx, y + dy)]


def pencilled(marks: Sequence[Mark], ink: Ink, side: float, style: Style) -> Iterator[Shape]:
    links, crosses = [], []
    for square, sign in _without_redundant(marks):
        x, y = middle(square, side)
        if sign == ON:
            yield Disc(x, y, side * 0.12, ink)
        elif sign in MOVES:
            links.append([(x, y), middle(moved(square, sign), side)])
        elif sign == OFF:
            crosses += cross(x, y, side * 0.16)
        elif sign.startswith(CUT):
            down, right = MOVES[sign.removeprefix(CUT)]
            crosses += cross(x + right * side / 2, y + down * side / 2, side * 0.11)
    yield Strokes(links, side * 0.14, ink, rounded=True)
    yield Strokes(crosses, pen(side * 0.06, style), ink, rounded=True)


def ringed(mark: Mark, side: float, style: Style) -> Shape:
    """A ring round a mark. That of a link is smaller, and lies on the line between its squares."""
    x, y = middle(mark.square, side)
    if move := MOVES.get(mark.sign.removeprefix(CUT)):
        return ring(x + move[1] * side / 2, y + move[0] * side / 2, side, style, radius=0.3)
    return ring(x, y, side, style)


def _without_redundant(marks: Sequence[Mark]) -> list[Mark]:
    """Drop the mark of each ruled-out link that is beside a crossed-out square."""
    off = {square for square, sign in marks if sign == OFF}
    return [
        Mark(square, sign)
        for square, sign in marks
        if not (sign.startswith(CUT) and off & {square, moved(square, sign.removeprefix(CUT))})
    ]
