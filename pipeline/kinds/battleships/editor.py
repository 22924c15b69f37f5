"""The Battleships editor: place the ships, and choose which parts are given."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.editor import Field, Stroke, Tool
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.battleships.puzzle import GRID, SHIP, Battleships, part_at
from pipeline.kit.draw.editor import GridEditor, answer_tool, zero_counts
from pipeline.kit.model.puzzle import BLANK, rows_of, squares_with


class BattleshipsEditor(GridEditor[Battleships]):
    alphabet = GRID
    names = {
        "~": "Water",
        "o": "Single ship",
        "<": "Left end",
        ">": "Right end",
        "^": "Top end",
        "v": "Bottom end",
        "+": "Middle",
        "#": "Any part",
    }

    def blank(self, size: Size) -> Battleships:
        fleet = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1) if min(size) > 8 else (3, 2, 2, 1, 1, 1)
        return Battleships(grid=rows_of(size, {}), counts=zero_counts(size), fleet=fleet)

    def tools(self, puzzle: Battleships) -> Sequence[Tool[Battleships]]:
        reveal = Tool(
            "Give away", "?", "Click a square to print what the answer has there.", _reveal
        )
        return [answer_tool("Ship", "■", SHIP), reveal, *super().tools(puzzle)]

    def cropped(self, puzzle: Battleships, size: Size) -> Battleships:
        return replace(super().cropped(puzzle, size), fleet=puzzle.fleet)

    def put(self, puzzle: Battleships, square: Square, symbol: str) -> Battleships:
        return puzzle.with_symbol(square, symbol)

    def fields(self, puzzle: Battleships) -> Sequence[Field[Battleships]]:
        text = " ".join(map(str, puzzle.fleet))
        fleet = Field(label="The length of each ship", text=text, typed=_with_fleet)
        return [*super().fields(puzzle), fleet]


def _reveal(puzzle: Battleships, stroke: Stroke) -> Battleships:
    square, ships = stroke.squares[-1], squares_with(puzzle.solution or (), SHIP)
    return puzzle.with_symbol(square, part_at(square, ships) if puzzle[square] == BLANK else BLANK)


def _with_fleet(puzzle: Battleships, text: str) -> Battleships:
    if not re.fullmatch(r"[\s,]*(\d{1,2}\b[\s,]*)+", text):
        raise refusal("bad-value", "write the length of each ship, such as 3 2 2 1.")
    return replace(puzzle, fleet=tuple(sorted(map(int, re.findall(r"\d+", text)), reverse=True)))
