"""The base of each kind's drawing. From its symbols come its figures and terminal sketches."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil, dist, sqrt
from typing import ClassVar, Generic, TypeVar

from pipeline.core.figure import Figure, LegendEntry, PartSolved, inked, middle, ring
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark, Panel, Step, marks_of
from pipeline.core.shapes import Ink, Shape, Strokes, centred
from pipeline.core.style import Design, Style
from pipeline.kit.draw.frame import PENCIL_ROOM, ClueStrip, Footer, Frame, Layer, count_strips
from pipeline.kit.draw.sketch import sketch
from pipeline.kit.model.puzzle import BLANK, GridPuzzle, Rows, symbols_in
from pipeline.kit.solve.board import NOT

P = TypeVar("P", bound=GridPuzzle)

Values = Mapping[Square, str]

PENCIL_MARK = 0.82  # the room for one candidate, in ems of the least type


class Drawing(ABC, Generic[P]):
    """Draws a kind. Clues are black, and so are the solver's marks on shading or in a ring."""

    least_ems: ClassVar[float] = 1.5  # the smallest square, in ems of the least type

    def clue_strips(self, puzzle: P) -> list[ClueStrip]:
        return count_strips(puzzle)

    def ground(self, puzzle: P, side: float, style: Style) -> Iterable[Shape]:
        """The shapes that are printed beneath the solver's marks."""
        return ()

    def givens(self, puzzle: P, side: float, style: Style) -> Iterable[Shape]:
        """The shapes that are printed over the solver's marks."""
        return ()

    @abstractmethod
    def marks(
        self, puzzle: P, values: Values, ink: Ink, side: float, style: Style
    ) -> Iterable[Shape]:
        """Draw these values of the solver's. A square that is known to be empty has `BLANK`."""

    def pencil(
        self, puzzle: P, marks: Sequence[Mark], ink: Ink, side: float, style: Style
    ) -> Iterable[Shape]:
        return self.marks(puzzle, _values(marks), ink, side, style)

    def solved(self, puzzle: P, answer: Rows, side: float, style: Style) -> Iterable[Shape]:
        return self.marks(puzzle, symbols_in(answer), style.route, side, style)

    def footer(self, puzzle: P, design: Design, solved: bool) -> Footer | None:
        return None

    @abstractmethod
    def legend(self, puzzles: Sequence[P], design: Design) -> list[LegendEntry]: ...

    def letter(self, puzzle: P, square: Square, value: str | None) -> str:
        """The character for a square in the terminal. `value` is None while the square is open."""
        if puzzle[square] != BLANK:
            return puzzle[square]
        return "·" if value is None else "-" if value == BLANK else value

    def puzzle_figure(self, puzzle: P, design: Design) -> Figure:
        smallest = max(PENCIL_ROOM, self.least_ems * design.style.least)
        return self._frame(puzzle, design, lambda side: ()).figure(smallest)

    def answer_figure(self, puzzle: P, answer: Rows, design: Design) -> Figure:
        def layer(side: float) -> Iterable[Shape]:
            return self.solved(puzzle, answer, side, design.style)

        frame = self._frame(puzzle, design, layer, solved=True)
        return frame.figure(self.least_ems * design.style.least)

    def part_solved(self, puzzle: P, answer: Rows, design: Design) -> PartSolved:
        """Draw the puzzle solved from the top left corner to a little short of half way."""
        style, solution = design.style, symbols_in(answer)
        squares = sorted(puzzle.size.squares(), key=lambda s: s.row + s.column * 0.7)
        done = squares[: ceil(len(squares) * 0.42)]
        values = {square: solution[square] for square in done if square in solution}
        written = [square for square in values if puzzle[square] == BLANK] or done
        empty = {s: BLANK for s in done if s not in solution and puzzle[s] == BLANK}

        def layer(side: float) -> Iterator[Shape]:
            yield from self.marks(puzzle, empty, style.grid, side, style)
            yield from self.marks(puzzle, values, style.route, side, style)

        figure = self._frame(puzzle, design, layer, solved=True).figure(
            self.least_ems * style.least
        )
        centre = puzzle.size.height / 2, puzzle.size.width / 2
        return PartSolved(figure, min(written, key=lambda square: dist(square, centre)), written)

    def panel_figure(self, puzzle: P, panel: Panel, design: Design) -> Figure:
        style, candidates = design.style, _candidates(panel.pencilled, panel.new)

        def layer(side: float) -> Iterator[Shape]:
            for marks, ink in inked(panel, style):
                yield from self.pencil(puzzle, marks, ink, side, style)
            for square, own in candidates.items():
                names = {puzzle.value_name(value): is_struck for value, is_struck in own.items()}
                yield from _pencil_marks(square, names, side, style)

        def on_top(side: float) -> list[Shape]:
            rings = {
                mark if mark.square not in candidates else Mark(mark.square, "")
                for mark in panel.ringed
            }
            return [
                *self.givens(puzzle, side, style),
                *(self.ring(m, side, style) for m in sorted(rings)),
            ]

        # A ring leaves less room for the pencil marks inside it.
        across = ceil(sqrt(max(map(len, candidates.values()), default=0)))
        rim = 0.9 if across > 1 and any(mark.square in candidates for mark in panel.ringed) else 0.2
        smallest = max(self.least_ems, across * PENCIL_MARK + rim) * style.least
        frame = self._frame(puzzle, design, layer)
        return replace(frame, lit=panel.shaded, lit_clues=panel.clues, on_border=on_top).figure(
            smallest
        )

    def ring(self, mark: Mark, side: float, style: Style) -> Shape:
        return ring(*middle(mark.square, side), side, style)

    def notes(self, puzzle: P, design: Design) -> list[LegendEntry]:
        """What must be printed beside this puzzle."""
        return []

    def sketch_answer(self, puzzle: P, answer: Rows) -> str:
        return self.sketch(puzzle, dict(zip(puzzle.size.squares(), "".join(answer), strict=True)))

    def sketch_steps(self, puzzle: P, steps: Sequence[Step]) -> str:
        return self.sketch(puzzle, _values(marks_of(steps)))

    def sketch(self, puzzle: P, values: Values) -> str:
        letters = {s: self.letter(puzzle, s, values.get(s)) for s in puzzle.size.squares()}
        return sketch(puzzle.size, letters, self.clue_strips(puzzle))

    def _frame(self, puzzle: P, design: Design, layer: Layer, solved: bool = False) -> Frame:
        style = design.style
        return Frame(
            size=puzzle.size,
            design=design,
            clue_strips=self.clue_strips(puzzle),
            on_lines=lambda side: [*self.ground(puzzle, side, style), *layer(side)],
            on_border=lambda side: self.givens(puzzle, side, style),
            footer=self.footer(puzzle, design, solved),
        )


def _values(marks: Iterable[Mark]) -> dict[Square, str]:
    return {square: sign for square, sign in marks if not sign.startswith(NOT)}


def _candidates(pencilled: Sequence[Mark], new: Sequence[Mark]) -> dict[Square, dict[str, bool]]:
    """The pencil marks of each square, and whether the new marks strike each out."""
    found: dict[Square, dict[str, bool]] = {}
    settled = _values(new)
    for square, sign in (*pencilled, *new):
        if square not in settled:
            found.setdefault(square, {})[sign.removeprefix(NOT)] = sign.startswith(NOT)
    return found


def _pencil_marks(
    square: Square, candidates: Mapping[str, bool], side: float, style: Style
) -> Iterator[Shape]:
    size = max(style.least, side * 0.3)
    across = ceil(sqrt(len(candidates)))
    down, step = ceil(len(candidates) / across), size * PENCIL_MARK
    x, y = middle(square, side)
    for place, (value, struck) in enumerate(sorted(candidates.items())):
        row, column = divmod(place, across)
        own_x, own_y = x + (column - (across - 1) / 2) * step, y + (row - (down - 1) / 2) * step
        yield centred(own_x, own_y, value, size)
        if struck:
            reach = size * 0.36
            slash = [(own_x - reach, own_y + reach), (own_x + reach, own_y - reach)]
            yield Strokes([slash], style.hairline)
