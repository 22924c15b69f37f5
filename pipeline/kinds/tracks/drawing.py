"""Rails and sleepers on paper."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pipeline.core.figure import LegendEntry
from pipeline.core.play import ONE, Play, Spot
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark, Step, marks_of
from pipeline.core.shapes import BLACK, Ink, Point, Shape, Strokes
from pipeline.core.style import Design, Style
from pipeline.kinds.tracks.puzzle import PIECES, Tracks
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.frame import ClueStrip, Edge, count_strips
from pipeline.kit.draw.glyphs import CORNER, boxed, count_legend, pen, through
from pipeline.kit.families.edges import links
from pipeline.kit.families.edges.marks import OFF, ON, pencilled, ringed
from pipeline.kit.families.edges.play import links_of, route_play
from pipeline.kit.model.puzzle import BLANK, MOVES, OPPOSITE, Rows, moved, symbols_in

EDGES: dict[str, Edge] = {"L": "left", "U": "top", "R": "right", "D": "bottom"}
RAIL, SLEEPER = 0.12, 0.22  # how far each reaches from the middle of the track, in squares


class TracksDrawing(Drawing[Tracks]):
    least_ems = 1.7

    def clue_strips(self, puzzle: Tracks) -> list[ClueStrip]:
        """The letters A and B, then the counts. The rows' counts go on the right, away from A."""
        width, height = puzzle.size
        letters: dict[Edge, list[str]] = {}
        for letter, (square, move) in zip("AB", puzzle.exits, strict=True):
            lines, line = (height, square.row) if move in "LR" else (width, square.column)
            letters.setdefault(EDGES[move], [""] * lines)[line] = letter
        ends = [ClueStrip(edge, texts, "given") for edge, texts in letters.items()]
        return ends + count_strips(puzzle, rows_on="right")

    def givens(self, puzzle: Tracks, side: float, style: Style) -> list[Shape]:
        return _track(puzzle.givens(), BLACK, side, style)

    def marks(
        self, puzzle: Tracks, values: Values, ink: Ink, side: float, style: Style
    ) -> list[Shape]:
        laid = {s: piece for s, piece in values.items() if puzzle[s] == BLANK and piece != BLANK}
        return _track(laid, ink, side, style)

    def solved(self, puzzle: Tracks, answer: Rows, side: float, style: Style) -> list[Shape]:
        return self.marks(puzzle, symbols_in(answer), style.faint_marks, side, style)

    def pencil(
        self, puzzle: Tracks, marks: Sequence[Mark], ink: Ink, side: float, style: Style
    ) -> Iterable[Shape]:
        """The solver's marks, with the track as a plain line and not as rails."""
        return pencilled(marks, ink, side, style)

    def ring(self, mark: Mark, side: float, style: Style) -> Shape:
        return ringed(mark, side, style)

    def play(self, puzzle: Tracks, answer: Rows, design: Design) -> Play:
        def joined(pieces: Values) -> set[links.Edge]:
            ways = ((s, moved(s, move)) for s, piece in pieces.items() for move in PIECES[piece])
            return {links.edge(*way) for way in ways if puzzle.size.holds(way[1])}

        figure = self.puzzle_figure(puzzle, design)
        play = route_play(figure, links_of(puzzle.course), joined(symbols_in(answer)))
        return replace(play, given={Spot.between(*link): ONE for link in joined(puzzle.givens())})

    def sketch_steps(self, puzzle: Tracks, steps: Sequence[Step]) -> str:
        sides: dict[Square, set[str]] = {}
        for square, move in (mark for mark in marks_of(steps) if mark.sign in MOVES):
            sides.setdefault(square, set()).add(move)
            sides.setdefault(moved(square, move), set()).add(OPPOSITE[move])
        values = {
            s: "o" if sign == ON else BLANK for s, sign in marks_of(steps) if sign in (ON, OFF)
        }
        for square, own in sides.items():
            values[square] = next((p for p, joins in PIECES.items() if set(joins) == own), "o")
        return self.sketch(puzzle, values)

    def legend(self, puzzles: Sequence[Tracks], design: Design) -> list[LegendEntry]:
        style = design.style
        piece = boxed(lambda side: _track({CORNER: "┐"}, BLACK, side, style), style)
        return [
            LegendEntry(piece, design.words("tracks.legend.piece")),
            *count_legend(puzzles, design),
        ]


def _track(pieces: Values, ink: Ink, side: float, style: Style) -> list[Shape]:
    rails, sleepers = [], []
    for square, piece in pieces.items():
        sides = PIECES[piece]
        rails += [through(square, sides, side, aside * side) for aside in (-RAIL, RAIL)]
        ends = [through(square, sides, side, aside * side) for aside in (-SLEEPER, SLEEPER)]
        parts = (1 / 6, 1 / 2, 5 / 6) if side > 16 else (1 / 4, 3 / 4)
        sleepers += [[_part_way(line, part) for line in ends] for part in parts]
    return [
        Strokes(sleepers, pen(side * 0.04, style), ink),
        Strokes(rails, pen(side * 0.05, style), ink),
    ]


def _part_way(line: Sequence[Point], part: float) -> Point:
    """The point that is `part` of the way along a line whose points are evenly spaced."""
    whole, rest = divmod(part * (len(line) - 1), 1)
    (x, y), (next_x, next_y) = line[int(whole) : int(whole) + 2]
    return x + (next_x - x) * rest, y + (next_y - y) * rest
