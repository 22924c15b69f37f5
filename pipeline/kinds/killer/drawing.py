"""A Killer Sudoku on paper: the boxes of a Sudoku, and a dashed line just inside each cage."""

from collections.abc import Iterator, Sequence

from pipeline.core.curves import dashed
from pipeline.core.figure import LegendEntry
from pipeline.core.shapes import Point, Shape, Strokes
from pipeline.core.style import Design, Style
from pipeline.kinds.killer.puzzle import Killer
from pipeline.kit.draw.glyphs import CORNER, boxed, pen
from pipeline.kit.draw.outlines import bold_outlines, loops_round
from pipeline.kit.families.latin.boxes import boxes
from pipeline.kit.families.regions.cages import Cage
from pipeline.kit.families.regions.drawing import FIGURE, CageDrawing

INSET = 0.1  # of a square's side


class KillerDrawing(CageDrawing[Killer]):
    least_ems = 2

    def ground(self, puzzle: Killer, side: float, style: Style) -> Iterator[Shape]:
        bold = bold_outlines(boxes(len(puzzle.grid)), side, style)
        yield bold._replace(width=max(style.hairline * 1.5, side * 0.05))
        yield self._dashes(puzzle.cages, self.shows_clues(puzzle, side, style), side, style)

    def legend(self, puzzles: Sequence[Killer], design: Design) -> list[LegendEntry]:
        cage, style = Cage((CORNER,), 7), design.style
        symbol = boxed(
            lambda side: [self._dashes([cage], True, side, style), self.clue(cage, side, style)],
            style,
        )
        meaning = design.words("killer.legend.cage")
        return [*self.digits_legend(puzzles, design), LegendEntry(symbol, meaning)]

    def _dashes(self, cages: Sequence[Cage], has_clues: bool, side: float, style: Style) -> Shape:
        lines: list[list[Point]] = []
        for cage in cages:
            first, *others = ([*loop, loop[0]] for loop in loops_round(cage.squares, side, INSET))
            if has_clues:  # the line stops short of its clue
                clue, (x, y) = self.clue(cage, side, style), first[0]
                right = clue.x + clue.size * (len(clue.text) * FIGURE + 0.05)
                first[0], first[-1] = (min(right, first[1][0]), y), (x, clue.y + clue.size * 0.22)
            lines += [first, *others]
        dash = max(1.8, side * 0.075)
        dashes = [own for line in lines for own in dashed(line, dash, dash * 0.75)]
        return Strokes(dashes, pen(side * 0.018, style))
