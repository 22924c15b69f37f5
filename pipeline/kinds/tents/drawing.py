"""Trees and tents on paper."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from pipeline.core.figure import LegendEntry, middle
from pipeline.core.puzzle import Square
from pipeline.core.shapes import BLACK, Fills, Ink, Shape, Strokes, scaled
from pipeline.core.style import Design, Style
from pipeline.kinds.tents.puzzle import GRASS, TENT, Tents
from pipeline.kinds.tents.rules import pairing
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.glyphs import CORNER, boxed, count_legend, crosses, pen
from pipeline.kit.model.puzzle import Rows

# Outlines, measured from the middle of a square whose side is 1.
CROWN = [
    (reach * cos(angle), reach * sin(angle) - 0.09)
    for angle in (2 * pi * n / 36 for n in range(36))
    for reach in [0.255 + 0.035 * abs(sin(4.5 * angle))]
]
TRUNK = [(-0.04, 0.1), (0.04, 0.1), (0.06, 0.38), (-0.06, 0.38)]
CANVAS = [(0, -0.25), (0.35, 0.31), (-0.35, 0.31)]
DOOR = [(0, 0.02), (0.11, 0.31), (-0.11, 0.31)]
POLES = [[(0.08, -0.38), (-0.35, 0.31), (0.35, 0.31), (-0.08, -0.38)]]


class TentsDrawing(Drawing[Tents]):
    def givens(self, puzzle: Tents, side: float, style: Style) -> list[Shape]:
        return _trees(puzzle.trees, side)

    def marks(
        self, puzzle: Tents, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        yield crosses((s for s, value in values.items() if value == GRASS), side, ink, style)
        yield from _tents([s for s, value in values.items() if value == TENT], ink, side, style)

    def solved(self, puzzle: Tents, answer: Rows, side: float, style: Style) -> Iterator[Shape]:
        """The answer's tents, each joined by a short line to a tree that may be its own."""
        owners, ropes = pairing(answer), []
        for tent, tree in owners.items():
            (x, y), (far_x, far_y) = middle(tent, side), middle(tree, side)
            ropes.append(
                [(x + (far_x - x) * part, y + (far_y - y) * part) for part in (0.42, 0.58)]
            )
        yield Strokes(ropes, pen(side * 0.06, style), style.quiet, rounded=True)
        yield from _tents(list(owners), style.route, side, style)

    def legend(self, puzzles: Sequence[Tents], design: Design) -> list[LegendEntry]:
        style, words = design.style, design.words
        tree = boxed(lambda side: _trees([CORNER], side), style)
        tent = boxed(lambda side: _tents([CORNER], style.route, side, style), style)
        keys = [
            LegendEntry(tree, words("tents.legend.tree")),
            LegendEntry(tent, words("tents.legend.tent")),
        ]
        return keys + count_legend(puzzles, design)


def _trees(squares: Sequence[Square], side: float) -> list[Shape]:
    return [
        Fills([scaled(part, *middle(s, side), side) for s in squares]) for part in (TRUNK, CROWN)
    ]


def _tents(squares: Sequence[Square], ink: Ink, side: float, style: Style) -> list[Shape]:
    middles = [middle(square, side) for square in squares]
    edge, canvas = (BLACK, style.route) if ink == BLACK else (style.quiet, ink)
    poles = [scaled(pole, x, y, side) for x, y in middles for pole in POLES]
    return [
        Fills([scaled(CANVAS, x, y, side) for x, y in middles], canvas),
        Fills([scaled(DOOR, x, y, side) for x, y in middles], edge),
        Strokes(poles, pen(side * 0.045, style), edge, rounded=True),
    ]
