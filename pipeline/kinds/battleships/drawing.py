"""Ships and water on paper, with the fleet under the grid."""

from collections.abc import Iterable, Iterator, Sequence
from math import pi, sin

from pipeline.core.curves import arc
from pipeline.core.figure import LegendEntry, middle
from pipeline.core.puzzle import Square
from pipeline.core.shapes import BLACK, Box, Fills, Ink, Point, Shape, Strokes, scaled
from pipeline.core.style import Design, Style
from pipeline.kinds.battleships.puzzle import MIDDLE, SEA, SHIP, SINGLE, WATER, Battleships, part_at
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.frame import Footer
from pipeline.kit.draw.glyphs import CORNER, boxed, count_legend, crosses, pen
from pipeline.kit.model.puzzle import Rows, squares_with

HALF = 0.36  # half the width of a ship, in a square whose side is 1

# An end has its flat side on the edge where its ship goes on.
OUTLINES: dict[str, list[Point]] = {
    SINGLE: arc(0, 0, HALF, 0, 1),
    "<": [*arc(0, 0, HALF, 0.25, 0.75), (0.5, -HALF), (0.5, HALF)],
    ">": [*arc(0, 0, HALF, -0.25, 0.25), (-0.5, HALF), (-0.5, -HALF)],
    "^": [*arc(0, 0, HALF, 0.5, 1), (HALF, 0.5), (-HALF, 0.5)],
    "v": [*arc(0, 0, HALF, 0, 0.5), (-HALF, -0.5), (HALF, -0.5)],
    MIDDLE: Box(0, 0, 0, 0).inset(-HALF).corners,
    SHIP: [(0, -HALF), (HALF, 0), (0, HALF), (-HALF, 0)],
}
WAVES = [[(n / 30 - 0.3, y - 0.05 * sin(n * pi / 4.5)) for n in range(19)] for y in (-0.1, 0.1)]


class BattleshipsDrawing(Drawing[Battleships]):
    def givens(self, puzzle: Battleships, side: float, style: Style) -> list[Shape]:
        return _symbols(puzzle.givens().items(), BLACK, side, style)

    def marks(
        self, puzzle: Battleships, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        yield crosses((s for s, value in values.items() if value == SEA), side, ink, style)
        # A small block, since the shape of a part is not known until its neighbours are.
        ships = (middle(square, side) for square, value in values.items() if value == SHIP)
        yield Fills([scaled(OUTLINES[MIDDLE], x, y, side * 0.7) for x, y in ships], ink)

    def solved(self, puzzle: Battleships, answer: Rows, side: float, style: Style) -> list[Shape]:
        squares = set(squares_with(answer, SHIP))
        hulls = []
        for square in sorted(squares):
            part = part_at(square, squares)
            lies_across = Square(square.row, square.column + 1) in squares
            hulls.append(scaled(_joined(part, lies_across), *middle(square, side), side))
        return [Fills(hulls, style.route)]

    def footer(self, puzzle: Battleships, design: Design, solved: bool) -> Footer | None:
        """The fleet, for the solver to cross off. An answer has no footer."""
        style, width = design.style, puzzle.size.width
        # The side of a part, in squares. It shrinks a little to keep the fleet in one row.
        in_one_row = width / (sum(puzzle.fleet) + 0.5 * len(puzzle.fleet))
        unit = min(max(in_one_row, 0.36), 0.45, width / puzzle.fleet[0])
        places, x, y = [], 0.0, 0.4
        for length in puzzle.fleet:
            if x and x + length * unit > width:
                x, y = 0, y + unit * 1.2
            places.append((x, y, length))
            x += (length + 0.5) * unit

        def draw(side: float) -> Iterator[Shape]:
            outlines = []
            for left, top, length in places:
                for n, part in enumerate(SINGLE if length == 1 else f"<{MIDDLE * (length - 2)}>"):
                    centre = (left + (n + 0.5) * unit) * side, (top + unit / 2) * side
                    outlines.append(scaled(_joined(part, lies_across=True), *centre, unit * side))
            yield Strokes(outlines, style.hairline, rounded=True, closed=True)

        return None if solved else Footer(lambda side: (y + unit) * side + style.hairline, draw)

    def legend(self, puzzles: Sequence[Battleships], design: Design) -> list[LegendEntry]:
        style = design.style
        used = {symbol for puzzle in puzzles for symbol in puzzle.givens().values()}
        names = {"<^>v": "end", MIDDLE: "middle", SINGLE: "single", SHIP: "part", WATER: "water"}

        def key(symbol: str, name: str) -> LegendEntry:
            shown = boxed(lambda side: _symbols([(CORNER, symbol)], BLACK, side, style), style)
            return LegendEntry(shown, design.words(f"battleships.legend.{name}"))

        keys = [key(symbols[0], name) for symbols, name in names.items() if used & set(symbols)]
        return count_legend(puzzles, design) + keys


def _joined(part: str, lies_across: bool) -> list[Point]:
    """The outline of a part in a whole ship, where a middle reaches the parts beside it."""
    if part != MIDDLE:
        return OUTLINES[part]
    return (Box(-0.5, -HALF, 1, 2 * HALF) if lies_across else Box(-HALF, -0.5, 2 * HALF, 1)).corners


def _symbols(
    given: Iterable[tuple[Square, str]], ink: Ink, side: float, style: Style
) -> list[Shape]:
    hulls, waves = [], []
    for square, symbol in given:
        if symbol == WATER:
            waves += [scaled(wave, *middle(square, side), side) for wave in WAVES]
        else:
            hulls.append(scaled(OUTLINES[symbol], *middle(square, side), side))
    return [Fills(hulls, ink), Strokes(waves, pen(side * 0.055, style), ink, rounded=True)]
