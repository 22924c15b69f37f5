"""Draw a Kakuro's black squares, and type its sums or its answer."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pipeline.core.editor import Field, Tool
from pipeline.core.problems import counted, quoted, refusal
from pipeline.core.puzzle import Size, Square
from pipeline.core.typed import plain
from pipeline.kinds.kakuro.puzzle import BLACK, WAYS, Kakuro
from pipeline.kit.draw.editor import GridEditor, rows_within
from pipeline.kit.model.puzzle import BLANK, rows_of, symbols_in, with_symbol

NO_CLUE = "?"


class KakuroEditor(GridEditor[Kakuro]):
    def blank(self, size: Size) -> Kakuro:
        rim = (square for square in size.squares() if not min(square))
        return Kakuro(grid=rows_of(size, dict.fromkeys(rim, BLACK)), sums=()).with_clues({})

    def tools(self, puzzle: Kakuro) -> Sequence[Tool[Kakuro]]:
        answer = "Click a square and type its digit in the answer. A full run gets its sum."
        return [
            Tool(
                "Black square",
                "■",
                "Click or drag, and again to clear it.",
                partial(self.toggle, BLACK),
            ),
            Tool("Answer", "↖", answer, lambda puzzle, stroke: puzzle),
            Tool("Erase", "×", "Click or drag over squares to clear them.", self.erase),
        ]

    def put(self, puzzle: Kakuro, square: Square, symbol: str) -> Kakuro:
        """A run keeps its sum only while it has the same squares."""
        if not min(square):
            return puzzle
        solution = puzzle.solution and with_symbol(puzzle.solution, square, symbol)
        return replace(puzzle.with_symbol(square, symbol), solution=solution).with_clues(
            puzzle.clues
        )

    def typed(self, puzzle: Kakuro, square: Square, key: str) -> Kakuro:
        if puzzle[square] != BLANK or key not in {BLANK, *puzzle.digits}:
            return self.put(puzzle, square, key) if key in (BLANK, BLACK) else puzzle
        answer, clues = with_symbol(puzzle.solution or puzzle.grid, square, key), puzzle.clues
        for run in (run for run in clues if square in run.squares):
            if (digits := "".join(answer[row][column] for row, column in run.squares)).isdigit():
                clues[run] = sum(map(int, digits))
        return replace(puzzle, solution=answer).with_clues(clues)

    def fields(self, puzzle: Kakuro) -> Sequence[Field[Kakuro]]:
        def text(way: str) -> str:
            sums = (total for run, total in puzzle.clues.items() if run.way == way)
            return " ".join(NO_CLUE if total is None else str(total) for total in sums).rstrip(" ?")

        return [
            Field(
                label=f"Sums {way}, in reading order",
                text=text(way),
                typed=partial(_with_sums, way),
            )
            for way in WAYS
        ]

    def cropped(self, puzzle: Kakuro, size: Size) -> Kakuro:
        """New squares are black, so that the runs stay as they are."""
        new = dict.fromkeys((s for s in size.squares() if not puzzle.size.holds(s)), BLACK)
        grid = rows_within(size, symbols_in(puzzle.grid) | new)
        solution = puzzle.solution and rows_within(size, symbols_in(puzzle.solution) | new)
        return replace(puzzle, grid=grid, solution=solution).with_clues(puzzle.clues)

    def rows(self, puzzle: Kakuro) -> Sequence[Sequence[str]]:
        names = {BLACK: "black", BLANK: ""}
        rows = [
            [names.get(symbol, symbol) for symbol in row] for row in puzzle.solution or puzzle.grid
        ]
        for run, total in puzzle.clues.items():
            rows[run.clue_square.row][run.clue_square.column] += f", {total or 'no sum'} {run.way}"
        return rows


def _with_sums(way: str, puzzle: Kakuro, text: str) -> Kakuro:
    typed, runs = re.findall(r"[^\s,;]+", plain(text)), [r for r in puzzle.runs if r.way == way]
    for own in typed:
        if not re.fullmatch(r"[0-9]{1,2}|\?", own):
            raise refusal(
                "bad-value", f"{quoted(own)} is not a sum. Write a number, or ? for none."
            )
    if len(typed) > len(runs):
        message = f"the grid has {counted(len(runs), 'run')} {way}, but here are {len(typed)} sums."
        raise refusal("clue-count", message)
    sums = {run: int(own) for run, own in zip(runs, typed, strict=False) if own != NO_CLUE}
    return puzzle.with_clues(puzzle.clues | dict.fromkeys(runs) | sums)
