"""Skyscrapers on paper: heights, and a clue on any of the four edges."""

from collections.abc import Sequence

from pipeline.core.figure import LegendEntry
from pipeline.core.shapes import Box, Fills, Shape, Strokes
from pipeline.core.style import Design, Style
from pipeline.kinds.skyscrapers.puzzle import EDGES, Skyscrapers
from pipeline.kit.draw.frame import ClueStrip
from pipeline.kit.draw.glyphs import count_legend
from pipeline.kit.families.latin.drawing import DigitDrawing


class SkyscrapersDrawing(DigitDrawing[Skyscrapers]):
    def clue_strips(self, puzzle: Skyscrapers) -> list[ClueStrip]:
        texts, side = [str(count or "") for count in puzzle.counts], len(puzzle.grid)
        edges = enumerate(EDGES if texts else ())
        return [ClueStrip(edge, texts[n * side : (n + 1) * side]) for n, edge in edges]

    def legend(self, puzzles: Sequence[Skyscrapers], design: Design) -> list[LegendEntry]:
        style, words = design.style, design.words
        keys = count_legend(puzzles, design)
        keys.append(
            LegendEntry(lambda side: _skyline(side, style), words("skyscrapers.legend.skyline"))
        )
        if any(puzzle.givens() for puzzle in puzzles):
            keys.append(
                LegendEntry(self.given_digit("2", style), words("skyscrapers.legend.given"))
            )
        return keys


def _skyline(side: float, style: Style) -> list[Shape]:
    """The heights 2 1 4 3, with those that are seen from the left in black."""
    step = side / 4
    towers = [
        Box(place * step, side - height * step, step * 0.75, height * step).corners
        for place, height in enumerate((2, 1, 4, 3))
    ]
    return [Fills(towers[::2]), Strokes(towers, style.hairline, closed=True)]
