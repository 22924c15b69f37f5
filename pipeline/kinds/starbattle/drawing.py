"""A Star Battle on paper: a bold line round each region, and stars in the answer."""

from collections.abc import Iterator, Sequence

from pipeline.core.curves import star
from pipeline.core.figure import LegendEntry, middle
from pipeline.core.shapes import BLACK, Fills, Ink, Shape
from pipeline.core.style import Design, Style
from pipeline.kinds.starbattle.puzzle import STAR, StarBattle
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.glyphs import crosses
from pipeline.kit.draw.outlines import bold_outlines
from pipeline.kit.draw.sketch import Between
from pipeline.kit.families.regions.regions import borders_in_letters, regions_in
from pipeline.kit.model.puzzle import Rows, symbols_in

RADIUS = 0.33  # of a star, as a part of a square's side


class StarBattleDrawing(Drawing[StarBattle]):
    def ground(self, puzzle: StarBattle, side: float, style: Style) -> Iterator[Shape]:
        yield bold_outlines(regions_in(puzzle.regions).values(), side, style)

    def marks(
        self, puzzle: StarBattle, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        stars = (middle(square, side) for square, value in values.items() if value == STAR)
        yield Fills([star(x, y + side * 0.02, side * RADIUS) for x, y in stars], ink)
        yield crosses((s for s, value in values.items() if value != STAR), side, ink, style)

    def solved(
        self, puzzle: StarBattle, answer: Rows, side: float, style: Style
    ) -> Iterator[Shape]:
        return self.marks(puzzle, symbols_in(answer), style.quiet, side, style)

    def legend(self, puzzles: Sequence[StarBattle], design: Design) -> list[LegendEntry]:
        return []

    def notes(self, puzzle: StarBattle, design: Design) -> list[LegendEntry]:
        """How many stars it takes, which the grid does not show."""
        meaning = design.words("starbattle.stars", count=puzzle.stars)
        return [
            LegendEntry(
                lambda side: [Fills([star(side / 2, side / 2, side * 0.42)], BLACK)], meaning
            )
        ]

    def between(self, puzzle: StarBattle) -> Between:
        return borders_in_letters(puzzle.size, regions_in(puzzle.regions).values())
