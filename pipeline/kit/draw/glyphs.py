"""Small shapes that the symbols of several kinds are made of."""

from collections.abc import Callable, Iterable, Sequence

from pipeline.core.curves import arc
from pipeline.core.figure import LegendEntry, middle
from pipeline.core.puzzle import Square
from pipeline.core.shapes import Box, Ink, Point, Shape, Strokes, centred, cross, outline
from pipeline.core.style import Design, Style
from pipeline.kit.model.puzzle import MOVES, OPPOSITE, GridPuzzle

Symbol = Callable[[float], list[Shape]]  # drawn in a square of the given side
CORNER = Square(0, 0)  # where a legend's symbol stands


def pen(width: float, style: Style) -> float:
    return max(width, style.hairline)


def through(square: Square, moves: str, side: float, aside: float = 0) -> list[Point]:
    """A line through a square between two of its sides, or from its middle to one. `aside` moves
    it that far off the middle, for one of a pair of rails."""
    x, y = middle(square, side)
    ways = [MOVES[move] for move in moves]
    if len(moves) == 2 and moves[0] != OPPOSITE[moves[1]]:
        down, right = (ways[0][n] + ways[1][n] for n in (0, 1))
        start = {(1, 1): 0.5, (1, -1): 0.75, (-1, -1): 0, (-1, 1): 0.25}[down, right]
        return arc(x + right * side / 2, y + down * side / 2, side / 2 + aside, start, start + 0.25)
    x, y = (x + aside, y) if moves[0] in "UD" else (x, y + aside)
    ends = [(x + right * side / 2, y + down * side / 2) for down, right in ways]
    return ends if len(ends) == 2 else [(x, y), *ends]


def crosses(squares: Iterable[Square], side: float, ink: Ink, style: Style) -> Strokes:
    lines = [line for square in squares for line in cross(*middle(square, side), side * 0.13)]
    return Strokes(lines, pen(side * 0.055, style), ink, rounded=True)


def boxed(draw: Callable[[float], Iterable[Shape]], style: Style) -> Symbol:
    return lambda side: [outline(Box(0, 0, side, side), style.hairline, style.grid), *draw(side)]


def number(text: str) -> Symbol:
    return lambda side: [centred(side / 2, side / 2, text, side * 0.6, "clue")]


def count_legend(puzzles: Sequence[GridPuzzle], design: Design) -> list[LegendEntry]:
    """Return a legend entry for each sort of count that these puzzles have."""
    counts = [count for puzzle in puzzles for count in puzzle.counts]
    bounds = {count.bound for count in counts if count}
    keys = {
        "count": ("" in bounds, number("3")),
        "at_least": (">=" in bounds, number("≥3")),
        "at_most": ("<=" in bounds, number("≤3")),
        "blank": (None in counts, lambda side: []),
    }
    return [
        LegendEntry(symbol, design.words(f"{puzzles[0].kind}.legend.{name}"))
        for name, (shown, symbol) in keys.items()
        if shown
    ]
