"""The editor of a grid of symbols with counts. A kind says what its symbols are, and adds tools."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, TypeVar

from pipeline.core.editor import Editor, Field, Figures, Stroke, Tool
from pipeline.core.figure import Figure
from pipeline.core.puzzle import Size, Square
from pipeline.core.style import Design
from pipeline.kit.model.notation import Alphabet, count_from
from pipeline.kit.model.puzzle import (
    BLANK,
    Count,
    GridPuzzle,
    Rows,
    rows_of,
    symbols_in,
    with_symbol,
)

P = TypeVar("P", bound=GridPuzzle)


class GridEditor(Editor[P]):
    alphabet: ClassVar[Alphabet | None] = None  # what may be typed on a square
    names: ClassVar[Mapping[str, str]] = {}  # of the symbols that have a tool
    row_counts_on: ClassVar[str] = "left"

    def tools(self, puzzle: P) -> Sequence[Tool[P]]:
        symbols = [
            Tool(
                name, symbol, "Click a square, and again to clear it.", partial(self.toggle, symbol)
            )
            for symbol, name in self.symbols(puzzle).items()
        ]
        erase = Tool("Erase", "×", "Click or drag over squares to clear them.", self.erase)
        return [*symbols, erase]

    def symbols(self, puzzle: P) -> Mapping[str, str]:
        return self.names

    def put(self, puzzle: P, square: Square, symbol: str) -> P:
        """Set a square, and drop the stored solution, which the new clue may make wrong."""
        return replace(puzzle.with_symbol(square, symbol), solution=None)

    def toggle(self, symbol: str, puzzle: P, stroke: Stroke) -> P:
        symbol = BLANK if puzzle[stroke.squares[0]] == symbol else symbol
        for square in stroke.squares:
            puzzle = self.put(puzzle, square, symbol)
        return puzzle

    def erase(self, puzzle: P, stroke: Stroke) -> P:
        for square in stroke.squares:
            puzzle = self.put(puzzle, square, BLANK)
        return puzzle

    def typed(self, puzzle: P, square: Square, key: str) -> P:
        also_typed = self.alphabet.also_typed if self.alphabet else {}
        symbol = also_typed.get(key, key)
        return (
            self.put(puzzle, square, symbol) if symbol in {BLANK, *self.symbols(puzzle)} else puzzle
        )

    def fields(self, puzzle: P) -> Sequence[Field[P]]:
        def typed(line: int, puzzle: P, text: str) -> P:
            return puzzle.with_count(line, count_from(text))

        return [
            Field(
                label=f"Count of {puzzle.count_place(line)}",
                text=str(count or ""),
                edge=edge,
                line=place,
                typed=partial(typed, line),
            )
            for line, (count, (edge, place)) in enumerate(
                zip(puzzle.counts, self.count_places(puzzle), strict=False)
            )
        ]

    def count_places(self, puzzle: P) -> Iterator[tuple[str, int]]:
        yield from ((self.row_counts_on, row) for row in range(puzzle.size.height))
        yield from (("top", column) for column in range(puzzle.size.width))

    def resized(self, puzzle: P, size: Size) -> P:
        """Crop or extend the puzzle. A count is kept unless the answer has changed in its line."""
        after = self.cropped(puzzle, size)
        if not after.counts:
            return after
        was_true = puzzle.solution and puzzle.true_counts()
        lines = {place: line for line, place in enumerate(self.count_places(puzzle))}
        now_true, counts = after.solution and after.true_counts(), list(after.counts)
        for line, place in enumerate(self.count_places(after)):
            old = lines.get(place)
            if old is not None:
                counts[line] = puzzle.counts[old]
            is_same = old is not None and was_true and now_true and was_true[old] == now_true[line]
            if counts[line] and now_true and not is_same:
                counts[line] = Count(now_true[line])
        return replace(after, counts=tuple(counts))

    def cropped(self, puzzle: P, size: Size) -> P:
        """Return a puzzle of this size, with the symbols and the part of the answer that fit."""
        blank = self.blank(size)
        symbols = {s: own for s, own in puzzle.givens().items() if own in self.symbols(blank)}
        answer = puzzle.solution if isinstance(puzzle.solution, tuple) else None
        solution = answer and rows_within(size, symbols_in(answer))
        return replace(blank, grid=rows_within(size, symbols), solution=solution)

    def figure(self, puzzle: P, kind: Figures, design: Design) -> Figure:
        without_counts = replace(puzzle, counts=())
        if puzzle.solution and (not puzzle.counts or puzzle.true_counts()):
            return kind.answer_figure(without_counts, puzzle.solution, design)
        return kind.puzzle_figure(without_counts, design)

    def rows(self, puzzle: P) -> Sequence[Sequence[str]]:
        names = {**self.symbols(puzzle), BLANK: ""}
        return [[names.get(symbol, symbol) for symbol in row] for row in puzzle.grid]


def rows_within(size: Size, symbols: Mapping[Square, str]) -> Rows:
    return rows_of(size, {square: own for square, own in symbols.items() if size.holds(square)})


def zero_counts(size: Size) -> tuple[Count, ...]:
    return (Count(0),) * (size.width + size.height)


def with_answer(puzzle: P, square: Square, value: str) -> P:
    """Change one square of the answer, and update the counts to match."""
    rows = puzzle.solution if isinstance(puzzle.solution, tuple) else rows_of(puzzle.size, {})
    return counts_following(puzzle, replace(puzzle, solution=with_symbol(rows, square, value)))


def counts_following(before: P, after: P) -> P:
    """Return `after` with its counts updated in the lines where the answer has changed. A bound
    stays for as long as it is true, and a line with no count gets none."""
    old = (before.solution and before.true_counts()) or [-1] * len(after.counts)
    counts = list(after.counts)
    for line, (count, was, now) in enumerate(zip(counts, old, after.true_counts(), strict=True)):
        if count and was != now:
            fewest, most = count.span(now)
            counts[line] = count if fewest <= now <= most else Count(now)
    return replace(after, counts=tuple(counts))


def answer_tool(name: str, sign: str, value: str) -> Tool[P]:
    def use(puzzle: P, stroke: Stroke) -> P:
        row, column = stroke.squares[0]
        is_there = puzzle.solution and puzzle.solution[row][column] == value
        for square in stroke.squares:
            puzzle = with_answer(puzzle, square, BLANK if is_there else value)
        return puzzle

    return Tool(
        name, sign, "Click to put it in the answer, or take it out. The counts follow.", use
    )


def without_loops(squares: Sequence[Square]) -> list[Square]:
    """Return a dragged path without its loops: coming back to a square undoes what came after."""
    path: list[Square] = []
    for square in squares:
        path = path[: path.index(square) + 1] if square in path else [*path, square]
    return path
