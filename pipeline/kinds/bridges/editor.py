"""Type the islands of a Bridges puzzle, or draw its bridges."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pipeline.core.editor import Stroke, Tool
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.bridges.puzzle import NUMBERS, Bridges, Span, counted_from, spans_between
from pipeline.kit.draw.editor import GridEditor
from pipeline.kit.model.puzzle import BLANK, rows_of


class BridgesEditor(GridEditor[Bridges]):
    names = {number: f"Island {number}" for number in NUMBERS}

    def blank(self, size: Size) -> Bridges:
        return Bridges(grid=rows_of(size, {}))

    def tools(self, puzzle: Bridges) -> Sequence[Tool[Bridges]]:
        help = "Drag for a bridge, again for two, and again for none. The islands follow."
        return [Tool("Bridge", "═", help, _bridged), *super().tools(puzzle)]

    def put(self, puzzle: Bridges, square: Square, symbol: str) -> Bridges:
        bridges = puzzle.bridges_in(puzzle.solution or puzzle.grid)
        return _with_bridges(puzzle.with_symbol(square, symbol), bridges)

    def cropped(self, puzzle: Bridges, size: Size) -> Bridges:
        bridges = puzzle.bridges_in(puzzle.solution or puzzle.grid)
        return _with_bridges(super().cropped(puzzle, size), bridges)


def _bridged(puzzle: Bridges, stroke: Stroke) -> Bridges:
    """Step the number of bridges between the stroke's ends, which become islands."""
    ends = frozenset((stroke.squares[0], stroke.squares[-1]))
    if not (drawn := spans_between(puzzle.size, ends)):
        return puzzle
    (span,), before = drawn, puzzle.bridges_in(puzzle.solution or puzzle.grid)
    others = {square for own, n in before.items() if n and own != span for square in own.water}
    if others & {*ends, *span.water} or puzzle.givens().keys() & set(span.water):
        raise refusal("bad-value", "a bridge cannot cross another, or pass over an island.")
    bridges = before | {span: (before.get(span, 0) + 1) % 3}
    was, now = (counted_from(puzzle.size, own) for own in (before, bridges))
    for end in ends:
        # A number that was typed stays, until the bridges outgrow it.
        is_typed = puzzle[end] not in (BLANK, was[end])
        puzzle = puzzle.with_symbol(end, max(puzzle[end], now[end]) if is_typed else now[end])
    return _with_bridges(puzzle, bridges)


def _with_bridges(puzzle: Bridges, bridges: Mapping[Span, int]) -> Bridges:
    """The puzzle with those of the bridges that still join two of its islands."""
    kept = {span: bridges[span] for span in puzzle.spans_of_water if bridges.get(span)}
    return replace(puzzle, solution=puzzle.with_bridges(kept) if kept else None)
