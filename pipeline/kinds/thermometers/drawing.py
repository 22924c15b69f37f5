"""Thermometers on paper."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import dist

from pipeline.core.figure import LegendEntry, middle
from pipeline.core.play import Play, Spot
from pipeline.core.puzzle import Square
from pipeline.core.shapes import (
    BLACK,
    WHITE,
    Disc,
    Group,
    Ink,
    Point,
    Shape,
    Strokes,
    cross,
    scaled,
)
from pipeline.core.style import Design, Style
from pipeline.kinds.thermometers.puzzle import MERCURY, Thermometers, Tube, moves_of
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.glyphs import CORNER, Symbol, count_legend, pen, through
from pipeline.kit.model.puzzle import BLANK, MOVES, OPPOSITE, Rows

# As parts of a square's side.
BULB, BORE = 0.31, 0.18  # radii, inside the glass
TIP = 0.14  # from the middle of the last square to the middle of the rounded end
GLASS = 0.04
BEND = 0.3  # the radius of the middle line
CROSS = 0.1

ARROWS = dict(zip("UDLR", "^v<>", strict=True))


class ThermometersDrawing(Drawing[Thermometers]):
    def ground(self, puzzle: Thermometers, side: float, style: Style) -> list[Shape]:
        return _glass(puzzle.tubes, side, style)

    def marks(
        self, puzzle: Thermometers, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        filled = {square for square, value in values.items() if value == MERCURY}
        yield from _inside(puzzle.tubes, filled, ink, side)
        for tube in puzzle.tubes:
            for square, (x, y) in _spots(tube, side).items():
                if values.get(square) == BLANK:
                    yield Strokes(
                        cross(x, y, side * CROSS), pen(side * 0.055, style), ink, rounded=True
                    )

    def play(self, puzzle: Thermometers, answer: Rows, design: Design) -> Play:
        spots = {Spot.on(s): answer[s.row][s.column] for tube in puzzle.tubes for s in tube}
        return replace(super().play(puzzle, answer, design), answer=spots, is_uniform=False)

    def legend(self, puzzles: Sequence[Thermometers], design: Design) -> list[LegendEntry]:
        keys = [
            LegendEntry(_sample(level, design.style), design.words(f"thermometers.legend.{name}"))
            for name, level in (("empty", 0), ("part_full", 1), ("full", 2))
        ]
        return keys + count_legend(puzzles, design)

    def letter(self, puzzle: Thermometers, square: Square, value: str | None) -> str:
        """A square's character. An open square shows a bulb, or its tube's direction."""
        for tube in puzzle.tubes:
            if value is None and square in tube:
                return ["o", *(ARROWS[move] for move in moves_of(tube))][tube.index(square)]
        return MERCURY if value == MERCURY else "-"


def _sample(level: int, style: Style) -> Symbol:
    """A thermometer for the legend: two small squares in the room of one."""
    tube = (Square(0, 0), Square(0, 1))

    def draw(side: float) -> list[Shape]:
        small = side * 0.56  # its ends do not reach the ends of its squares
        shapes = [*_glass([tube], small, style), *_inside([tube], tube[:level], style.route, small)]
        return [Group(side / 2 - small, (side - small) / 2, shapes)]

    return draw


def _glass(tubes: Sequence[Tube], side: float, style: Style) -> list[Shape]:
    """The thermometers' outlines, drawn as black thermometers under thinner white ones."""
    every = {square for tube in tubes for square in tube}
    wall = pen(side * GLASS, style)
    return [*_inside(tubes, every, BLACK, side, wall), *_inside(tubes, every, WHITE, side)]


def _inside(
    tubes: Iterable[Tube], squares: Collection[Square], ink: Ink, side: float, swell: float = 0
) -> Iterator[Shape]:
    """Shapes that fill these squares of the tubes, cut off straight at any other square."""
    bore, lines = side * BORE + swell, []
    for tube in tubes:
        pieces = _pieces(tube, side)
        if tube[0] in squares:
            yield Disc(*middle(tube[0], side), side * BULB + swell, ink)
        if pieces and tube[-1] in squares:
            yield Disc(*pieces[tube[-1]][-1], bore, ink)
        for is_inked, stretch in groupby(pieces, key=lambda square: square in squares):
            if is_inked:
                first, *rest = (pieces[square] for square in stretch)
                lines.append(first + [point for piece in rest for point in piece[1:]])
    yield Strokes(lines, 2 * bore, ink)


def _pieces(tube: Tube, side: float) -> dict[Square, list[Point]]:
    """The middle line of a tube in each of its squares, running away from the bulb."""
    if not (moves := moves_of(tube)):
        return {}
    pieces = [through(tube[0], moves[0], side)]
    for square, came, goes in zip(tube[1:-1], moves[:-1], moves[1:], strict=True):
        start, ((x, y), end) = pieces[-1][-1], through(square, goes, side)
        # The bend of a smaller square, so that the tube is straight where mercury may stop.
        about_middle = [(a - 0.5, b - 0.5) for a, b in through(CORNER, OPPOSITE[came] + goes, 1)]
        bend = scaled(about_middle, x, y, 2 * BEND * side)
        if dist(bend[0], start) > dist(bend[-1], start):
            bend.reverse()
        pieces.append([start, *bend, end])
    (x, y), (down, right) = middle(tube[-1], side), MOVES[moves[-1]]
    pieces.append([pieces[-1][-1], (x + right * TIP * side, y + down * TIP * side)])
    return dict(zip(tube, pieces, strict=True))


def _spots(tube: Tube, side: float) -> dict[Square, Point]:
    """Where a cross goes in each square: in the middle, unless the tube bends away from that."""
    spots = {square: middle(square, side) for square in tube}
    for before, square, after in zip(tube, tube[1:], tube[2:], strict=False):
        if before.row != after.row and before.column != after.column:
            piece = _pieces(tube, side)[square]
            spots[square] = piece[len(piece) // 2]
    return spots
