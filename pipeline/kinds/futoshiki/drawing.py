"""A Futoshiki on paper: boxes that stand apart, with the signs between them."""

from collections.abc import Iterator, Sequence

from pipeline.core.figure import LegendEntry, box_of, middle, ring
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark
from pipeline.core.shapes import Box, Point, Shape, Strokes
from pipeline.core.style import Design, Style
from pipeline.kinds.futoshiki.puzzle import Futoshiki
from pipeline.kit.draw.candidates import InTheMiddle
from pipeline.kit.draw.frame import PENCIL_ROOM
from pipeline.kit.draw.glyphs import pen
from pipeline.kit.families.latin.drawing import DigitDrawing

# As parts of a square's side.
BOX, DIGIT = 0.68, 0.44
SIGN_LENGTH, SIGN_WIDTH = 0.15, 0.24


class FutoshikiDrawing(DigitDrawing[Futoshiki]):
    least_ems = 2.1
    pencil_room = PENCIL_ROOM / BOX * 0.9
    candidates = InTheMiddle(BOX)
    candidate_room = Box(0, 0, 1, 1).inset((1 - BOX) / 2 + 0.03)
    is_ruled = False

    def ground(self, puzzle: Futoshiki, side: float, style: Style) -> Iterator[Shape]:
        boxes = (
            box_of(square, side).inset(side * (1 - BOX) / 2) for square in puzzle.size.squares()
        )
        width = pen(side * 0.03, style)
        yield Strokes([box.corners for box in boxes], width, rounded=style.rounded, closed=True)
        signs = [_sign(*(middle(square, side) for square in sign)) for sign in puzzle.signs]
        yield Strokes(signs, pen(side * 0.04, style), rounded=True)

    def digit_places(self, puzzle: Futoshiki, side: float, style: Style) -> tuple[float, Point]:
        return max(style.least, side * DIGIT), (0, 0)

    def ring(self, mark: Mark, side: float, style: Style) -> Shape:
        return ring(*middle(mark.square, side), side, style, radius=0.29)

    def legend(self, puzzles: Sequence[Futoshiki], design: Design) -> list[LegendEntry]:
        def symbol(side: float) -> list[Shape]:
            sign = _sign((-side * 0.6, side / 2), (side * 1.6, side / 2))
            return [Strokes([sign], pen(side * 0.07, design.style), rounded=True)]

        meaning = design.words("futoshiki.legend.sign")
        return [*self.digits_legend(puzzles, design), LegendEntry(symbol, meaning)]

    def between(self, puzzle: Futoshiki) -> dict[tuple[Square, Square], str]:
        return {
            (min(sign), max(sign)): ("<>" if sign.smaller.row == sign.larger.row else "^v")[
                sign.smaller > sign.larger
            ]
            for sign in puzzle.signs
        }


def _sign(smaller: Point, larger: Point) -> list[Point]:
    """A sign half way between the middles of two squares, which points at the smaller."""
    across, down = larger[0] - smaller[0], larger[1] - smaller[1]
    near, far, half = (1 - SIGN_LENGTH) / 2, (1 + SIGN_LENGTH) / 2, SIGN_WIDTH / 2
    return [
        (smaller[0] + across * along - down * aside, smaller[1] + down * along + across * aside)
        for along, aside in ((far, half), (near, 0), (far, -half))
    ]
