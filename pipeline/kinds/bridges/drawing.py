"""A Bridges puzzle on paper: round islands on faint lines, and bridges in the answer."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from pipeline.core.curves import dashed
from pipeline.core.figure import Figure, LegendEntry, middle, ring
from pipeline.core.play import NOTHING, ONE, TWO, Play, Spot
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark, Panel, Step, marks_of
from pipeline.core.shapes import MM, WHITE, Disc, Ink, Point, Shape, Strokes, centred, cross
from pipeline.core.style import Design, Style
from pipeline.kinds.bridges.puzzle import ACROSS, Bridges, Span
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.glyphs import pen
from pipeline.kit.model.puzzle import Rows, rows_of
from pipeline.kit.solve.board import NOT

# As parts of a square's side.
RADIUS, NUMBER, BRIDGE, APART = 0.42, 0.56, 0.06, 0.11


class BridgesDrawing(Drawing[Bridges]):
    least_ems = 1.7
    pencil_room = 5.5 * MM  # nothing is written in a square
    candidates = None
    is_ruled = False

    def __init__(self, shaded: Collection[Square] = ()) -> None:
        self._shaded = shaded

    def panel_figure(self, puzzle: Bridges, panel: Panel, design: Design) -> Figure:
        """An island covers its square, so it must take the shading itself."""
        return Drawing.panel_figure(BridgesDrawing(panel.shaded), puzzle, panel, design)

    def ring(self, mark: Mark, side: float, style: Style) -> Shape:
        return ring(*middle(mark.square, side), side, style, radius=0.3)

    def ground(self, puzzle: Bridges, side: float, style: Style) -> Iterator[Shape]:
        lines = ([middle(line[0], side), middle(line[-1], side)] for line in puzzle.size.lines())
        dots = [dot for line in lines for dot in dashed(line, 0.1, side / 4 - 0.1)]
        yield Strokes(dots, style.hairline, style.grid, rounded=True)

    def givens(self, puzzle: Bridges, side: float, style: Style) -> Iterator[Shape]:
        for island, number in puzzle.givens().items():
            fill = style.highlight if island in self._shaded else WHITE
            yield Disc(*middle(island, side), side * RADIUS, fill, pen(side * 0.045, style))
            yield centred(*middle(island, side), number, max(style.least, side * NUMBER), "given")

    def marks(
        self, puzzle: Bridges, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        yield _bridges(puzzle.bridges_in(rows_of(puzzle.size, dict(values))), ink, side, style)

    def solved(self, puzzle: Bridges, answer: Rows, side: float, style: Style) -> Iterator[Shape]:
        yield _bridges(puzzle.bridges_in(answer), style.quiet, side, style)

    def pencil(
        self, puzzle: Bridges, marks: Sequence[Mark], ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        """A first bridge lies where it will be if there is a second. A cross marks a span that has
        no bridge, and a smaller one the place of a second that it cannot have."""
        lines, crosses = [], []
        for (span, is_ruled_out), number in _by_span(puzzle, marks).items():
            if not is_ruled_out:
                lines += [_line(span, aside, side) for aside in (-APART, APART)[:number]]
            else:
                x, y = middle(span.middle, side)
                off = (number - 1) * side * 0.2
                crosses += cross(
                    *((x, y + off) if span.symbols == ACROSS else (x + off, y)),
                    side * (0.18, 0.11)[number - 1],
                )
        yield Strokes(lines, pen(side * BRIDGE, style), ink)
        yield Strokes(crosses, pen(side * 0.05, style), ink, rounded=True)

    def legend(self, puzzles: Sequence[Bridges], design: Design) -> list[LegendEntry]:
        def symbol(side: float) -> list[Shape]:
            return list(self.givens(Bridges(grid=("3",)), side, design.style))

        return [LegendEntry(symbol, design.words("bridges.legend.island"))]

    def play(self, puzzle: Bridges, answer: Rows, design: Design) -> Play:
        spans = _spans_by_mark(puzzle)

        def placed(mark: Mark) -> tuple[Spot, str]:
            span = spans[mark.square, mark.sign[-1]]
            is_second = mark.sign[-1] == span.symbols[1]
            values = (NOTHING, "") if mark.sign.startswith(NOT) else (ONE, TWO)
            return Spot.between(span.start, span.end), values[is_second]

        bridges = puzzle.bridges_in(answer).items()
        return Play(
            input="lines",
            figure=self.puzzle_figure(puzzle, design),
            answer={Spot.between(s.start, s.end): (NOTHING, ONE, TWO)[n] for s, n in bridges},
            thickness=BRIDGE * 1.6,
            inset=RADIUS,
            most_lines=2,
            placed=placed,
        )

    def sketch_steps(self, puzzle: Bridges, steps: Sequence[Step]) -> str:
        marked = _by_span(puzzle, marks_of(steps)).items()
        bridges = {span: number for (span, is_ruled_out), number in marked if not is_ruled_out}
        return self.sketch_answer(puzzle, puzzle.with_bridges(bridges))

    def letter(self, puzzle: Bridges, square: Square, value: str | None) -> str:
        return value or puzzle[square]


def _spans_by_mark(puzzle: Bridges) -> dict[tuple[Square, str], Span]:
    return {(span.middle, own): span for span in puzzle.spans_of_water for own in span.symbols}


def _by_span(puzzle: Bridges, marks: Sequence[Mark]) -> dict[tuple[Span, bool], int]:
    """The latest number of bridges that the marks give each span, or rule out for it."""
    spans = _spans_by_mark(puzzle)
    return {
        (span := spans[square, sign[-1]], sign.startswith(NOT)): span.symbols.index(sign[-1]) + 1
        for square, sign in marks
    }


def _bridges(bridges: Mapping[Span, int], ink: Ink, side: float, style: Style) -> Shape:
    asides = (), (0,), (-APART, APART)
    lines = [_line(span, aside, side) for span, n in bridges.items() for aside in asides[n]]
    return Strokes(lines, pen(side * BRIDGE, style), ink)


def _line(span: Span, aside: float, side: float) -> list[Point]:
    right, down = (0, aside * side) if span.symbols == ACROSS else (aside * side, 0)
    return [(x + right, y + down) for x, y in (middle(span.start, side), middle(span.end, side))]
