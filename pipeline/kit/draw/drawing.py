"""The base of each kind's drawing. From its symbols come its figures and terminal sketches."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import ceil, dist
from typing import ClassVar, Generic, TypeVar

from pipeline.core.figure import Figure, LegendEntry, PartSolved, inked, middle, ring
from pipeline.core.play import Play, Spot, Value
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark, Panel, Step, marks_of
from pipeline.core.shapes import Ink, Shape
from pipeline.core.style import Design, Style
from pipeline.kit.draw.candidates import InTheMiddle, candidates_in
from pipeline.kit.draw.frame import PENCIL_ROOM, ClueStrip, Footer, Frame, Layer, count_strips
from pipeline.kit.draw.sketch import Between, sketch
from pipeline.kit.model.puzzle import BLANK, GridPuzzle, Rows, symbols_in
from pipeline.kit.solve.board import NOT

P = TypeVar("P", bound=GridPuzzle)

Values = Mapping[Square, str]


class Drawing(ABC, Generic[P]):
    """Draws a kind. Clues are black, and so are the solver's marks on shading or in a ring."""

    least_ems: ClassVar[float] = 1.5  # the smallest square, in ems of the least type
    pencil_room: ClassVar[float] = PENCIL_ROOM  # the smallest square to write in
    candidates: ClassVar[InTheMiddle | None] = InTheMiddle()  # None if `pencil` draws them
    is_ruled: ClassVar[bool] = True
    overhang: ClassVar[float] = 0  # how far marks reach beyond the grid, as a part of a side

    def ems_for_clues(self, puzzle: P) -> float:
        """The smallest square that shows every clue. An answer may be smaller, and omit some."""
        return self.least_ems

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

    def begun(
        self, puzzle: P, answer: Rows, done: Sequence[Square], side: float, style: Style
    ) -> Iterator[Shape]:
        """Draw the answer in some of the squares, as a solver would have marked them."""
        solution = symbols_in(answer)
        empty = {s: BLANK for s in done if s not in solution and puzzle[s] == BLANK}
        yield from self.marks(puzzle, empty, style.grid, side, style)
        values = {square: solution[square] for square in done if square in solution}
        yield from self.marks(puzzle, values, style.route, side, style)

    def footer(self, puzzle: P, design: Design, solved: bool) -> Footer | None:
        return None

    @abstractmethod
    def legend(self, puzzles: Sequence[P], design: Design) -> list[LegendEntry]: ...

    def letter(self, puzzle: P, square: Square, value: str | None) -> str:
        """The character for a square in the terminal. `value` is None while the square is open."""
        if puzzle[square] != BLANK:
            return puzzle[square]
        return "·" if value is None else "-" if value == BLANK else value

    def between(self, puzzle: P) -> Between:
        """The characters that stand between squares in the terminal."""
        return {}

    def puzzle_figure(self, puzzle: P, design: Design) -> Figure:
        smallest = max(self.pencil_room, self.ems_for_clues(puzzle) * design.style.least)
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
        written = [s for s in done if s in solution and puzzle[s] == BLANK] or done

        def layer(side: float) -> Iterable[Shape]:
            return self.begun(puzzle, answer, done, side, style)

        frame = self._frame(puzzle, design, layer, solved=True)
        figure = frame.figure(self.ems_for_clues(puzzle) * style.least)
        centre = puzzle.size.height / 2, puzzle.size.width / 2
        return PartSolved(figure, min(written, key=lambda square: dist(square, centre)), written)

    def panel_figure(self, puzzle: P, panel: Panel, design: Design) -> Figure:
        style, setting = design.style, self.candidates
        candidates = candidates_in(panel.pencilled, panel.new) if setting else {}
        ringed = {mark.square for mark in panel.ringed} & candidates.keys()

        def layer(side: float) -> Iterator[Shape]:
            for marks, ink in inked(panel, style):
                yield from self.pencil(puzzle, marks, ink, side, style)
            if setting:
                for square, own in candidates.items():
                    names = {puzzle.value_name(value): struck for value, struck in own.items()}
                    yield from setting.draw(square, names, side, style)

        def on_top(side: float) -> Iterator[Shape]:
            yield from self.givens(puzzle, side, style)
            for mark in sorted(set(panel.ringed)):
                if mark.square not in ringed:
                    yield self.ring(mark, side, style)
            if setting:
                yield from (setting.ring(square, side, style) for square in sorted(ringed))

        most = max(map(len, candidates.values()), default=0)
        ems = max(
            self.ems_for_clues(puzzle), setting.least_ems(most, bool(ringed)) if setting else 0
        )
        frame = self._frame(puzzle, design, layer)
        frame = replace(frame, lit=panel.shaded, lit_clues=panel.clues, on_border=on_top)
        return frame.figure(ems * style.least)

    def ring(self, mark: Mark, side: float, style: Style) -> Shape:
        return ring(*middle(mark.square, side), side, style)

    def notes(self, puzzle: P, design: Design) -> list[LegendEntry]:
        """What must be printed beside this puzzle."""
        return []

    def play(self, puzzle: P, answer: Rows, design: Design) -> Play:
        """By default a player shades squares, each with one of the answer's symbols or a cross."""
        squares = [square for square in puzzle.size.squares() if puzzle[square] == BLANK]
        values = {Spot.on(square): answer[square.row][square.column] for square in squares}
        own = f"{puzzle.kind}.filled"
        filled = design.words(own if own in design.words.phrases else "site.filled")
        empty = design.words("site.empty")
        names = dict.fromkeys(sorted(set(values.values()) - {BLANK}), filled) | {BLANK: empty}
        return Play(
            input="shading",
            figure=self.puzzle_figure(puzzle, design),
            answer=values,
            values=self.values_to_play(puzzle, names, design.style),
        )

    def values_to_play(self, puzzle: P, names: Mapping[str, str], style: Style) -> list[Value]:
        def draw(symbol: str, square: Square, side: float) -> Iterable[Shape]:
            return self.marks(puzzle, {square: symbol}, style.new_marks, side, style)

        return [Value(symbol, name, partial(draw, symbol)) for symbol, name in names.items()]

    def sketch_answer(self, puzzle: P, answer: Rows) -> str:
        return self.sketch(puzzle, dict(zip(puzzle.size.squares(), "".join(answer), strict=True)))

    def sketch_steps(self, puzzle: P, steps: Sequence[Step]) -> str:
        return self.sketch(puzzle, _values(marks_of(steps)))

    def sketch(self, puzzle: P, values: Values) -> str:
        letters = {s: self.letter(puzzle, s, values.get(s)) for s in puzzle.size.squares()}
        return sketch(puzzle.size, letters, self.clue_strips(puzzle), self.between(puzzle))

    def _frame(self, puzzle: P, design: Design, layer: Layer, solved: bool = False) -> Frame:
        style = design.style
        return Frame(
            size=puzzle.size,
            design=design,
            clue_strips=self.clue_strips(puzzle),
            on_lines=lambda side: [*self.ground(puzzle, side, style), *layer(side)],
            on_border=lambda side: self.givens(puzzle, side, style),
            footer=self.footer(puzzle, design, solved),
            is_ruled=self.is_ruled,
            overhang=self.overhang,
        )


def _values(marks: Iterable[Mark]) -> dict[Square, str]:
    return {square: sign for square, sign in marks if not sign.startswith(NOT)}
