"""Type the islands of a Bridges puzzle, or draw its bridges."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.editor import Stroke, Tool
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size
from pipeline.kinds.bridges.puzzle import NUMBERS, Bridges, counted_from, spans_between
from pipeline.kit.draw.editor import GridEditor
from pipeline.kit.model.puzzle import rows_of, symbols_in


class BridgesEditor(GridEditor[Bridges]):
    names = {number: f"Island {number}" for number in NUMBERS}

    def blank(self, size: Size) -> Bridges:
        return Bridges(grid=rows_of(size, {}))

    def tools(self, puzzle: Bridges) -> Sequence[Tool[Bridges]]:
        help = "Drag for a bridge, again for two, and again for none. The islands follow."
        return [Tool("Bridge", "═", help, _bridged), *super().tools(puzzle)]

    def cropped(self, puzzle: Bridges, size: Size) -> Bridges:
        cropped = super().cropped(puzzle, size)
        return cropped if cropped.givens() == puzzle.givens() else replace(cropped, solution=None)


def _bridged(puzzle: Bridges, stroke: Stroke) -> Bridges:
    """Step the number of bridges between the stroke's ends, which become islands."""
    ends = frozenset((stroke.squares[0], stroke.squares[-1]))
    if not (drawn := spans_between(puzzle.size, ends)):
        return puzzle
    (span,), before = drawn, puzzle.bridges_in(puzzle.solution or puzzle.grid)
    others = {square for own, n in before.items() if n and own != span for square in own.water}
    if others & {*ends, *span.water} or puzzle.givens().keys() & set(span.water):
        raise refusal("bad-value", "a bridge cannot cross another, or pass over an island.")
    after = counted_from(puzzle.size, before | {span: (before.get(span, 0) + 1) % 3})
    # An island that no bridge reaches yet keeps the number that was typed for it.
    typed = {island: number for island, number in puzzle.givens().items() if island not in ends}
    grid = rows_of(puzzle.size, after.givens() | typed)
    solution = rows_of(puzzle.size, symbols_in(after.solution or ()) | typed)
    return replace(puzzle, grid=grid, solution=solution)
