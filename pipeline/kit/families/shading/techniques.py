"""Techniques that use only the counts beside the lines."""

from pipeline.kit.families.shading.board import EMPTY, ShadingBoard
from pipeline.kit.model.counts import settled_by_adding
from pipeline.kit.model.grid import Squares
from pipeline.kit.model.puzzle import Count
from pipeline.kit.solve.board import Deduction


def plain_counts(board: ShadingBoard) -> Deduction | None:
    """A line whose count is 0 is empty, and one whose count is its length is full."""
    for unit, (fewest, most) in zip(board.grid.units, board.spans, strict=True):
        if not most and (rest := unit.squares & board.open):
            return Deduction("plain_counts.zero", put={EMPTY: rest}, unit=unit)
        if fewest == unit.squares.bit_count() and (rest := unit.squares & board.open):
            return Deduction("plain_counts.full", put={board.FILLED: rest}, unit=unit)
    return None


def met_counts(board: ShadingBoard) -> Deduction | None:
    """A line that has the most that its count allows can have no more."""
    filled, undecided, spans = board.filled, board.open, board.spans
    for line, squares in enumerate(board.grid.lines):
        if squares & undecided and (squares & filled).bit_count() == spans[line][1]:
            unit, most = board.grid.units[line], spans[line][1]
            return Deduction("met_counts", put={EMPTY: squares & undecided}, unit=unit, number=most)
    return None


def tight_counts(board: ShadingBoard) -> Deduction | None:
    """A line with just as many open squares as it still needs must fill them all."""
    free, undecided, spans = board.filled | board.open, board.open, board.spans
    for line, squares in enumerate(board.grid.lines):
        if (rest := squares & undecided) and (squares & free).bit_count() == spans[line][0]:
            unit = board.grid.units[line]
            return Deduction("tight_counts", put={board.FILLED: rest}, unit=unit, at=rest)
    return None


def settled_by_counts(board: ShadingBoard) -> tuple[Squares, Squares]:
    """All the squares that `tight_counts` would fill, and all that `met_counts` would empty."""
    filled, undecided, to_fill, to_empty = board.filled, board.open, 0, 0
    for squares, (fewest, most) in zip(board.grid.lines, board.spans, strict=True):
        if rest := squares & undecided:
            if (used := (squares & filled).bit_count()) == most:
                to_empty |= rest
            elif used + rest.bit_count() == fewest:
                to_fill |= rest
    return to_fill, to_empty


def totals(board: ShadingBoard) -> Deduction | None:
    """The rows' counts and the columns' add up to one total, which may leave a line that has no
    count only one number."""
    free = board.filled | board.open
    spans = [
        (max(fewest, (line & board.filled).bit_count()), min(most, (line & free).bit_count()))
        for line, (fewest, most) in zip(board.grid.lines, board.spans, strict=True)
    ]
    if settled := settled_by_adding(spans, board.grid.size.height, board.total):
        line, number = settled
        unit = board.grid.units[line]
        return Deduction("totals", unit=unit, number=number, settled_count=Count(number))
    return None
