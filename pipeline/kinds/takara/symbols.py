"""The symbols of a Takara as shapes, on the board and in the legend."""

from collections.abc import Callable, Iterable, Sequence

from pipeline.core.figure import LegendEntry
from pipeline.core.shapes import (
    BLACK,
    WHITE,
    Box,
    Disc,
    Fills,
    Ink,
    Point,
    Shape,
    Strokes,
    Text,
)
from pipeline.core.style import Design, Style
from pipeline.kinds.takara.puzzle import TREASURE, Element, Takara
from pipeline.kit.draw import treasure_symbols
from pipeline.kit.draw.frame import heavy_line
from pipeline.kit.draw.glyphs import Symbol, boxed, count_legend, pen
from pipeline.kit.model.puzzle import MOVES

TREASURE_SIZE = 0.6  # of a square's side


def entrance(x: float, y: float, side: float, style: Style) -> list[Shape]:
    if style.flag_and_chest:
        return treasure_symbols.flag(x, y, side, style)
    return [Disc(x, y, side * 0.29, WHITE, pen(side * 0.055, style)), Disc(x, y, side * 0.155)]


def treasure(x: float, y: float, side: float, style: Style, ink: Ink = BLACK) -> list[Shape]:
    if style.flag_and_chest:
        return treasure_symbols.chest(x, y, side, style, ink)
    return [_kanji(x, y, "宝", side * TREASURE_SIZE, ink)]


def arrow(x: float, y: float, side: float, move: str, style: Style) -> list[Shape]:
    down, right = MOVES[move]
    tail = (x - right * side * 0.3, y - down * side * 0.3)
    return _arrows(tail, [move], side * 0.62, side * 0.28, pen(side * 0.085, style))


def marker(x: float, y: float, side: float, moves: Iterable[str], style: Style) -> list[Shape]:
    width = pen(side * 0.05, style)
    hub = Disc(x, y, max(side * 0.075, width))
    return [*_arrows((x, y), moves, side * 0.38, side * 0.17, width), hub]


def voids(boxes: Sequence[Box], style: Style) -> list[Shape]:
    """Voids, hatched so that they are not taken for squares that somebody has filled in."""
    hatching = [
        line
        for x, y, side, _ in boxes
        for parts in [4 if side > 16 else 2]
        for along in (side * part / parts for part in range(1, parts + 1))
        for line in (
            [(x + along, y), (x, y + along)],
            [(x + side, y + along), (x + along, y + side)],
        )
        if line[0] != line[1]
    ]
    if style.sparing:
        return [Strokes(hatching, style.hairline)]
    ground = Fills([box.corners for box in boxes], style.void)
    return [ground, Strokes(hatching, style.hairline, WHITE)]


def walls(lines: Sequence[Sequence[Point]], side: float, style: Style) -> Strokes:
    return Strokes(lines, heavy_line(side, style), rounded=True)


def legend(puzzles: Sequence[Takara], design: Design) -> list[LegendEntry]:
    style = design.style
    used = {element for puzzle in puzzles for element in puzzle.elements}

    def in_a_box(draw: Callable[[float, float], list[Shape]]) -> Symbol:
        """A symbol in a square. `draw` is given the middle of the square, and its side."""
        return boxed(lambda side: draw(side / 2, side), style)

    def key(name: str, symbol: Symbol) -> LegendEntry:
        return LegendEntry(symbol, design.words(f"takara.legend.{name}"))

    others = {
        Element.WALLS: key("wall", in_a_box(lambda _, s: [walls([[(s, 0), (s, s)]], s, style)])),
        Element.VOIDS: key("void", in_a_box(lambda _, s: voids([Box(0, 0, s, s)], style))),
        Element.ARROWS: key("arrow", in_a_box(lambda m, s: arrow(m, m, s, "R", style))),
        Element.MARKERS: key("marker", in_a_box(lambda m, s: marker(m, m, s, MOVES, style))),
        Element.DECOYS: key("decoys", lambda side: _badge(side, style)),
    }
    return [
        key("entrance", in_a_box(lambda m, side: entrance(m, m, side, style))),
        key("treasure", in_a_box(lambda m, side: treasure(m, m, side, style))),
        *count_legend(puzzles, design),
        *(own for element, own in others.items() if element in used),
    ]


def notes(puzzle: Takara, design: Design) -> list[LegendEntry]:
    treasures = len(puzzle.find(TREASURE))
    if treasures == 1:
        return []
    meaning = design.words("takara.decoy_note", number=treasures)
    return [LegendEntry(lambda side: _badge(side, design.style), meaning)]


def _badge(side: float, style: Style) -> list[Shape]:
    sign = "？" if style.flag_and_chest else "特"
    tile = Box(0, 0, side, side).inset(side * 0.17).corners
    return [
        Fills([tile]),
        Strokes([tile], side * 0.26, rounded=True, closed=True),
        _kanji(side / 2, side / 2, sign, max(side * 0.7, style.least), WHITE),
    ]


def _kanji(x: float, y: float, character: str, size: float, ink: Ink) -> Text:
    return Text(x, y + size * 0.38, character, size, "symbol", "centre", ink)


def _arrows(
    start: Point, moves: Iterable[str], length: float, head: float, width: float
) -> list[Shape]:
    shafts, heads = [], []
    for move in moves:
        down, right = MOVES[move]
        x, y = start[0] + right * (length - head), start[1] + down * (length - head)
        barb = head * 0.62
        shafts.append([start, (x + right * head / 3, y + down * head / 3)])
        tip = (x + right * head, y + down * head)
        heads.append(
            [tip, (x + down * barb, y - right * barb), (x - down * barb, y + right * barb)]
        )
    return [Strokes(shafts, width), Fills(heads)]
