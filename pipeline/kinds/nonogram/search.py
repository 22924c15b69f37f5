"""The second judge: counts pictures, up to two. SAT takes over where line logic stops."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.core.sat import Minicard, next_model
from pipeline.kinds.nonogram.board import Board
from pipeline.kinds.nonogram.lines import STRIDE, fit
from pipeline.kinds.nonogram.puzzle import Nonogram, Picture

TRUE = 1

# For each square, the variable of each shade that it may take, by layer.
Shades = dict[Square, dict[int, int]]


def search(puzzle: Nonogram, deadline: Deadline) -> list[Picture]:
    deadline.check()
    board = Board(puzzle)
    if board.settle() is not None:
        return []
    if not board.open_count():
        return [board.picture()]

    fresh = count(TRUE + 1)
    shades = {
        square: {layer: next(fresh) for layer in board.choices(square)}
        for square in board.size.squares()
    }
    pictures: list[Picture] = []
    with Minicard() as solver:
        solver.add_clause([TRUE])
        for choices in shades.values():
            solver.add_clause(list(choices.values()))
            solver.add_atmost(list(choices.values()), 1)
        for index, line in enumerate(board.lines):
            deadline.check()
            if board.undecided(line):
                solver.append_formula(_line_clauses(board, index, shades, fresh))
        while len(pictures) < 2 and (model := next_model(solver, deadline)):
            pictures.append(_picture(board, shades, model))
            solver.add_clause([-v for of in shades.values() for v in of.values() if v in model])
    return pictures


def _line_clauses(
    board: Board, index: int, shades: Shades, fresh: Iterator[int]
) -> Iterator[list[int]]:
    """One line's clauses, in the order encoding: a variable means "starts here or later"."""
    squares, runs = board.size.line(index), board.runs[index]
    found = fit(runs, len(squares), board.lines[index])
    assert found
    covers = defaultdict(list)
    before: tuple[dict[int, int], int, int] | None = None
    for (size, layer), starts in zip(runs, found.starts, strict=True):
        first, last = (starts & -starts).bit_length() - 1, starts.bit_length() - 1
        later = {place: next(fresh) for place in range(first + 1, last + 1)}

        def from_on(place: int, later: dict[int, int] = later, first: int = first) -> int:
            return TRUE if place <= first else later.get(place, -TRUE)

        yield from ([-later[place], from_on(place - 1)] for place in later)
        if before:
            earlier, its_size, its_layer = before
            distance = its_size + (its_layer == layer)
            yield from ([-earlier[place], from_on(place + distance)] for place in earlier)
        for place in range(first, last + size):
            reaches, is_past, cover = from_on(place - size + 1), from_on(place + 1), next(fresh)
            yield [-reaches, is_past, shades[squares[place]].get(layer, -TRUE)]
            yield [-cover, reaches]
            yield [-cover, -is_past]
            covers[place, layer].append(cover)
        before = later, size, layer
    for place, square in enumerate(squares):
        for layer, inked in shades[square].items():
            if layer:
                yield [-inked, *covers[place, layer]]


def _picture(board: Board, shades: Shades, model: set[int]) -> Picture:
    def shade(square: Square) -> str:
        layer = next(layer for layer, chosen in shades[square].items() if chosen in model)
        return board.shades[layer // STRIDE]

    return tuple("".join(map(shade, board.size.line(row))) for row in range(board.size.height))
