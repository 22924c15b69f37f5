"""A Slitherlink on paper: dots, numbers, and lines and crosses between the dots."""

from collections.abc import Collection, Iterator, Sequence

from pipeline.core.figure import LegendEntry, middle, shaded
from pipeline.core.play import NOTHING, ONE, Play, Spot
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Mark, Step, marks_of
from pipeline.core.shapes import Ink, Shape, Strokes, centred, cross
from pipeline.core.style import Design, Style
from pipeline.kinds.slitherlink.puzzle import INSIDE, Slitherlink
from pipeline.kit.draw.drawing import Drawing, Values
from pipeline.kit.draw.glyphs import CORNER, pen
from pipeline.kit.families.edges.links import edge
from pipeline.kit.families.edges.marks import CUT, line_between, ringed
from pipeline.kit.model.puzzle import MOVES, Rows, moved, squares_with

# As parts of a square's side.
NUMBER, DOT, LINE, CROSS = 0.56, 0.13, 0.09, 0.1


class SlitherlinkDrawing(Drawing[Slitherlink]):
    least_ems = 1.7
    is_ruled = False
    overhang = 0.35

    def givens(self, puzzle: Slitherlink, side: float, style: Style) -> Iterator[Shape]:
        corners = Size(puzzle.size.width + 1, puzzle.size.height + 1).squares()
        dots = [[(c * side, r * side), (c * side + 0.02, r * side)] for r, c in corners]
        yield Strokes(dots, max(style.hairline * 2.4, side * DOT), rounded=True)
        for square, number in puzzle.givens().items():
            yield centred(*middle(square, side), number, max(style.least, side * NUMBER), "given")

    def marks(
        self, puzzle: Slitherlink, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        inside = {square for square, value in values.items() if value == INSIDE}
        return self.pencil(puzzle, _lines(inside, values), ink, side, style)

    def pencil(
        self, puzzle: Slitherlink, marks: Sequence[Mark], ink: Ink, side: float, style: Style
    ) -> Iterator[Shape]:
        lines, crosses = [], []
        for square, sign in marks:
            (x, y), (far_x, far_y) = line = line_between(
                edge(square, moved(square, sign[-1])), side
            )
            if sign.startswith(CUT):
                crosses += cross((x + far_x) / 2, (y + far_y) / 2, side * CROSS)
            else:
                lines.append(line)
        yield Strokes(lines, max(style.hairline * 1.6, side * LINE), ink, rounded=True)
        yield Strokes(crosses, pen(side * 0.04, style), ink, rounded=True)

    def solved(
        self, puzzle: Slitherlink, answer: Rows, side: float, style: Style
    ) -> Iterator[Shape]:
        inside = squares_with(answer, INSIDE)
        if not style.sparing:
            yield shaded(inside, side, style.highlight)
        yield from self.marks(puzzle, dict.fromkeys(inside, INSIDE), style.quiet, side, style)

    def begun(
        self, puzzle: Slitherlink, answer: Rows, done: Sequence[Square], side: float, style: Style
    ) -> Iterator[Shape]:
        marks = _lines(set(squares_with(answer, INSIDE)), done)
        return self.pencil(puzzle, marks, style.route, side, style)

    def ring(self, mark: Mark, side: float, style: Style) -> Shape:
        return ringed(mark, side, style)

    def legend(self, puzzles: Sequence[Slitherlink], design: Design) -> list[LegendEntry]:
        def symbol(side: float) -> list[Shape]:
            three, marks = Slitherlink(grid=("3",)), [Mark(CORNER, move) for move in "LUR"]
            lines = self.pencil(three, marks, design.style.quiet, side, design.style)
            return [*lines, *self.givens(three, side, design.style)]

        return [LegendEntry(symbol, design.words("slitherlink.legend.number"))]

    def play(self, puzzle: Slitherlink, answer: Rows, design: Design) -> Play:
        def placed(mark: Mark) -> tuple[Spot, str]:
            line = line_between(edge(mark.square, moved(mark.square, mark.sign[-1])), side=2)
            spot = Spot(*(round(halves) for end in sorted(line) for halves in end))
            return spot, NOTHING if mark.sign.startswith(CUT) else ONE

        squares, inside = puzzle.size.squares(), set(squares_with(answer, INSIDE))
        crosses = (Mark(square, CUT + move) for square in squares for move in MOVES)
        return Play(
            input="lines",
            figure=self.puzzle_figure(puzzle, design),
            answer=dict(map(placed, (*crosses, *_lines(inside, inside)))),
            thickness=LINE * 1.5,
            placed=placed,
        )

    def sketch_answer(self, puzzle: Slitherlink, answer: Rows) -> str:
        inside = set(squares_with(answer, INSIDE))
        return _sketch(puzzle, _lines(inside, inside))

    def sketch_steps(self, puzzle: Slitherlink, steps: Sequence[Step]) -> str:
        return _sketch(puzzle, marks_of(steps))


def _lines(inside: Collection[Square], squares: Collection[Square]) -> list[Mark]:
    """The loop's lines on the sides of some squares."""
    return [
        Mark(square, move)
        for square in squares
        for move in MOVES
        if (square in inside) != (moved(square, move) in inside)
    ]


def _sketch(puzzle: Slitherlink, marks: Sequence[Mark]) -> str:
    """The grid at double size, for the terminal."""
    width, height = puzzle.size
    rows = [
        ["+" if not row % 2 and not column % 2 else " " for column in range(2 * width + 1)]
        for row in range(2 * height + 1)
    ]
    for (row, column), number in puzzle.givens().items():
        rows[2 * row + 1][2 * column + 1] = number
    for (row, column), sign in marks:
        down, right = MOVES[sign[-1]]
        line = "---" if down else "|"
        rows[2 * row + 1 + down][2 * column + 1 + right] = "x" if sign.startswith(CUT) else line
    lines = ["".join(own.center(3 if n % 2 else 1) for n, own in enumerate(row)) for row in rows]
    labelled = [f" {line} r{n // 2 + 1}" if n % 2 else f" {line}" for n, line in enumerate(lines)]
    return "\n".join(
        [*labelled, "  " + "".join(f"c{n + 1}".center(4) for n in range(width)).rstrip()]
    )
