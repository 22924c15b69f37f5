"""The Tents editor: place the trees, and the answer's tents."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.editor import Stroke, Tool
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.tents.puzzle import GRASS, GRID, TENT, TREE, Tents
from pipeline.kit.draw.editor import GridEditor, with_answer, zero_counts
from pipeline.kit.model.puzzle import rows_of


class TentsEditor(GridEditor[Tents]):
    alphabet, names = GRID, {TREE: "Tree"}

    def blank(self, size: Size) -> Tents:
        return Tents(grid=rows_of(size, {}), counts=zero_counts(size))

    def tools(self, puzzle: Tents) -> Sequence[Tool[Tents]]:
        tree, erase = super().tools(puzzle)
        help = "Click beside a tree to put its tent in the answer. The counts follow."
        return [tree, Tool("Tent", "▲", help, _toggle_tent), erase]

    def put(self, puzzle: Tents, square: Square, symbol: str) -> Tents:
        planted = puzzle.with_symbol(square, symbol)
        return with_answer(planted, square, symbol) if puzzle.solution else planted


def _toggle_tent(puzzle: Tents, stroke: Stroke) -> Tents:
    square, rows = stroke.squares[-1], puzzle.solution or puzzle.grid
    value = GRASS if rows[square.row][square.column] == TENT else TENT
    return with_answer(replace(puzzle.with_symbol(square, GRASS), solution=rows), square, value)
