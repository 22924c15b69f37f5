"""Each ink's name and mark, so that a colour puzzle can be solved without seeing its colours."""

from collections.abc import Sequence
from functools import partial
from math import cos, pi, sin
from string import ascii_uppercase

from pipeline.core import shapes
from pipeline.core.figure import LegendEntry
from pipeline.core.shapes import (
    WHITE,
    Box,
    Fills,
    Ink,
    Point,
    Shape,
    Strokes,
    centred,
    legible_on,
    outline,
    scaled,
)
from pipeline.core.style import Design, Style
from pipeline.core.words import Words
from pipeline.kinds.nonogram.palette import colours, inks_by_name
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, Nonogram

SAMPLE_INK = "#d02020"  # for the legend


def _star(points: int, turn: float = 0, waist: float | None = None) -> list[Point]:
    radii = [1.0] if waist is None else [1.15, waist]
    corners = points * len(radii)
    angles = [2 * pi * (corner / corners + turn) for corner in range(corners)]
    return [(r * sin(a), -r * cos(a)) for r, a in zip(radii * points, angles, strict=True)]


# Thirteen outlines, solid and then hollow, give a mark for each letter of a palette.
OUTLINES: list[list[Point]] = [
    scaled(_star(16), 0, 0, 0.88),
    scaled(_star(3), 0, 0.25, 1.15),
    _star(4, 1 / 8),
    _star(5, waist=0.45),
    _star(4),
    scaled(_star(3, 1 / 2), 0, -0.25, 1.15),
    _star(4, 1 / 8, waist=0.35),
    [(-1, -0.4), (1, -0.4), (1, 0.4), (-1, 0.4)],
    [(-0.4, -1), (0.4, -1), (0.4, 1), (-0.4, 1)],
    scaled(_star(3, 1 / 4), -0.25, 0, 1.15),
    scaled(_star(3, 3 / 4), 0.25, 0, 1.15),
    [(-0.8, -0.9), (0.8, -0.9), (-0.8, 0.9), (0.8, 0.9)],
    _star(4, waist=0.35),
]


def ink_names(puzzle: Nonogram, words: Words) -> dict[str, str]:
    """A distinct name for every shade. Inks that would share one are lettered: blue A, blue B."""
    names = {EMPTY: words("nonogram.ink.empty"), BLACK: words("nonogram.ink.black")}
    for name, inks in inks_by_name(puzzle).items():
        word = words(f"nonogram.ink.{name}")
        for ink, letter in zip(sorted(set(inks) - {BLACK}), ascii_uppercase, strict=False):
            lettered = words("nonogram.ink.alike", ink=word, letter=letter)
            names[ink] = lettered if len(inks) > 1 else word
    return names


def mark(number: int, x: float, y: float, radius: float, ink: Ink, style: Style) -> Shape:
    points = scaled(OUTLINES[number % len(OUTLINES)], x, y, radius)
    if number < len(OUTLINES):
        return Fills([points], ink)
    return Strokes([points], style.hairline, ink, rounded=True, closed=True)


def chip(box: Box, colour: str, style: Style) -> tuple[list[Shape], Ink]:
    """The background of a coloured clue, and an ink that can be read on it."""
    edge = outline(box, style.hairline, style.grid)
    if not style.colour:
        return [edge], shapes.BLACK
    return [Fills([box.corners], colour), edge], legible_on(colour)


def notes(puzzle: Nonogram, design: Design) -> list[LegendEntry]:
    names = ink_names(puzzle, design.words)
    keys = [
        LegendEntry(partial(_swatch, number, colour, design.style), names[ink])
        for number, (ink, colour) in enumerate(colours(puzzle).items())
    ]
    if keys and BLACK in puzzle.inks:
        keys.append(LegendEntry(lambda side: [], design.words("nonogram.unmarked")))
    return keys


def legend(puzzles: Sequence[Nonogram], design: Design) -> list[LegendEntry]:
    style = design.style

    def clue(text: str, side: float) -> list[Shape]:
        return [centred(side / 2, side / 2, text, max(style.least, side * 0.5), "given")]

    def square(filled: bool, side: float) -> list[Shape]:
        box = Box(0, 0, side, side)
        ground = Fills([box.corners], style.picture if filled else WHITE)
        cross = Strokes(
            [] if filled else shapes.cross(side / 2, side / 2, side / 5), style.hairline
        )
        return [ground, outline(box, style.hairline, style.grid), cross]

    symbols = {"runs": partial(clue, "3 1"), "filled": partial(square, True)}
    symbols["empty"] = partial(square, False)
    if any(not all(puzzle.clues) for puzzle in puzzles):
        symbols["zero"] = partial(clue, "0")
    if any(map(colours, puzzles)):
        symbols["colour"] = partial(_swatch, 0, SAMPLE_INK, style)
    return [
        LegendEntry(symbol, design.words(f"nonogram.legend.{name}"))
        for name, symbol in symbols.items()
    ]


def _swatch(number: int, colour: str, style: Style, side: float) -> list[Shape]:
    ground, ink = chip(Box(0, 0, side, side).inset(side * 0.06), colour, style)
    return [*ground, mark(number, side / 2, side / 2, side * 0.24, ink, style)]
