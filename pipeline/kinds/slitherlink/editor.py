"""Type a Slitherlink's numbers, or paint the inside of its loop."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.editor import Stroke, Tool
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.slitherlink.puzzle import INSIDE, NUMBERS, Slitherlink
from pipeline.kinds.slitherlink.rules import sides_used
from pipeline.kit.draw.editor import GridEditor
from pipeline.kit.model.puzzle import BLANK, rows_of, squares_with


class SlitherlinkEditor(GridEditor[Slitherlink]):
    names = {number: f"Number {number}" for number in NUMBERS[:4]}

    def blank(self, size: Size) -> Slitherlink:
        return Slitherlink(grid=rows_of(size, {}))

    def tools(self, puzzle: Slitherlink) -> Sequence[Tool[Slitherlink]]:
        inside = (
            "Drag over the squares inside the loop, and again to take them out. The numbers follow."
        )
        return [
            Tool(
                "Select",
                "↖",
                "Click a square and type. A space leaves it empty.",
                lambda puzzle, _: puzzle,
            ),
            Tool("Loop", "■", inside, _painted),
            Tool(
                "Number",
                "#",
                "Click a square to give it its number in your loop, or take that away.",
                _numbered,
            ),
            *super().tools(puzzle),
        ]

    def put(self, puzzle: Slitherlink, square: Square, symbol: str) -> Slitherlink:
        """The loop stays, since the setter may have painted it."""
        return puzzle.with_symbol(square, symbol)

    def cursor_advancing_keys(self, puzzle: Slitherlink) -> str:
        return NUMBERS[:4] + ". "

    def typed(self, puzzle: Slitherlink, square: Square, key: str) -> Slitherlink:
        return super().typed(puzzle, square, key.strip() or BLANK)


def _painted(puzzle: Slitherlink, stroke: Stroke) -> Slitherlink:
    inside = set(squares_with(puzzle.solution or (), INSIDE))
    inside = (
        inside.difference(stroke.squares)
        if stroke.squares[0] in inside
        else inside.union(stroke.squares)
    )
    numbers = {square: str(sides_used(square, inside)) for square in puzzle.givens()}
    solution = rows_of(puzzle.size, dict.fromkeys(inside, INSIDE))
    return replace(puzzle, grid=rows_of(puzzle.size, numbers), solution=solution)


def _numbered(puzzle: Slitherlink, stroke: Stroke) -> Slitherlink:
    if not puzzle.solution:
        raise refusal("bad-value", "there is no loop to count yet. Paint one with Loop first.")
    inside, is_adding = (
        set(squares_with(puzzle.solution or (), INSIDE)),
        puzzle[stroke.squares[0]] == BLANK,
    )
    for square in stroke.squares:
        puzzle = puzzle.with_symbol(square, str(sides_used(square, inside)) if is_adding else BLANK)
    return puzzle
