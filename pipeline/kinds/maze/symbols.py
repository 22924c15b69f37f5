"""The symbols for a maze's start and its treasure, on the page and in the legend."""

from collections.abc import Sequence

from pipeline.core.figure import LegendEntry
from pipeline.core.shapes import Fills, Shape, Strokes, Text
from pipeline.core.style import Design, Style
from pipeline.kinds.maze.puzzle import Maze
from pipeline.kit.draw import treasure_symbols
from pipeline.kit.draw.glyphs import pen
from pipeline.kit.model.puzzle import MOVES

FULL_SIZE = 1.3  # a flag and a chest are drawn for a square that is this much larger than they are


def entrance(x: float, y: float, size: float, move: str, style: Style) -> list[Shape]:
    """An arrow that points along `move`, or a flag, in a square of that size round (x, y)."""
    if style.flag_and_chest:
        return treasure_symbols.flag(x, y, size * FULL_SIZE, style)
    down, right = MOVES[move]

    def at(along: float, aside: float = 0) -> tuple[float, float]:
        return x + size * (right * along + down * aside), y + size * (down * along - right * aside)

    head = [at(0.42), at(0, 0.27), at(0, -0.27)]
    return [Strokes([[at(-0.39), at(0.1)]], pen(size * 0.13, style)), Fills([head])]


def treasure(x: float, y: float, size: float, style: Style) -> list[Shape]:
    if style.flag_and_chest:
        return treasure_symbols.chest(x, y, size * FULL_SIZE, style)
    return [Text(x, y + size * 0.38, "宝", size, "symbol", "centre")]


def legend(mazes: Sequence[Maze], design: Design) -> list[LegendEntry]:
    style, words = design.style, design.words
    return [
        LegendEntry(
            lambda side: entrance(side / 2, side / 2, side * 0.8, "D", style),
            words("maze.legend.entrance"),
        ),
        LegendEntry(
            lambda side: treasure(side / 2, side / 2, max(side * 0.75, style.least), style),
            words("maze.legend.treasure"),
        ),
    ]
