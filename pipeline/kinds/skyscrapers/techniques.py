"""The third judge's board and ladder."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from math import inf
from operator import or_, xor
from typing import NamedTuple

from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.kinds.skyscrapers.orders import Orders, with_height_at, with_seen
from pipeline.kinds.skyscrapers.puzzle import Skyscrapers, views_of
from pipeline.kit.families.latin import sets, singles
from pipeline.kit.families.latin.board import LatinBoard
from pipeline.kit.families.latin.digits import DIGITS
from pipeline.kit.model.grid import Squares, Unit, grid_of, union
from pipeline.kit.model.puzzle import Count, Span
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf

FEW_ORDERS = 6


class Analysis(NamedTuple):
    """A summary of the orders in which a line's buildings could still stand."""

    orders: int  # how many there are
    unused: dict[str, Squares]  # for each height, the places that it has in none of them


@dataclass(frozen=True, eq=False)
class BitView:
    """A `View` whose squares and line are bits of the board."""

    squares: list[Squares]  # the nearest first
    unit: Unit
    edge: Unit  # used only to name the edge in a step's text
    facing: int  # the number of the view from the other end


@cache
def _bit_views(side: int) -> list[BitView]:
    grid, views = grid_of(Size(side, side)), views_of(side)
    return [
        BitView(
            squares=[grid.bit(square) for square in view.squares],
            unit=grid.units[view.line],
            edge=Unit(f"from_{view.edge}", 0, 0),
            facing=next(n for n, v in enumerate(views) if v.line == view.line and v is not view),
        )
        for view in views
    ]


class Board(LatinBoard):
    def __init__(self, puzzle: Skyscrapers) -> None:
        super().__init__(puzzle)
        self.side, self.spans = len(puzzle.grid), puzzle.spans()
        self.views, self.any_count = _bit_views(self.side), puzzle.span_of(None)
        self.clued = self._clued()

    def give_count(self, line: int, count: Count) -> None:
        self.spans = [*self.spans[:line], count.span(self.side), *self.spans[line + 1 :]]
        self.clued = self._clued()

    def _clued(self) -> list[tuple[BitView, Span]]:
        pairs = zip(self.views, self.spans, strict=True)
        return [(view, span) for view, span in pairs if span != self.any_count]

    def places(self) -> list[Squares]:
        """For each height, where it is or may be."""
        return list(map(or_, self.has.values(), self.may.values()))

    def breach(self) -> Deduction | None:
        if broken := super().breach():
            return broken
        places = self.places()
        for view, span in self.clued:
            if not _analyse(places, view, span, self.any_count).orders:
                return Deduction("breach.clue", unit=view.unit, other=view.edge)
        return None


def plain_counts(board: Board) -> Deduction | None:
    """If one building is seen, it is the tallest. If all are seen, they stand in order."""
    for view, (fewest, most) in board.clued:
        if most == 1:
            case, heights = "one", {board.digits[-1]: view.squares[0]}
        elif fewest == board.side:
            case, heights = "all", dict(zip(board.digits, view.squares, strict=True))
        else:
            continue
        if put := {digit: square for digit, square in heights.items() if square & board.open}:
            return Deduction(f"plain_counts.{case}", put=put, unit=view.unit, other=view.edge)
    return None


def near_the_edge(board: Board) -> Deduction | None:
    """A building hides all lower ones behind it, so a tall one that stood too near a clue would
    leave too few to be seen."""
    for view, (fewest, _) in board.clued:
        too_near = _too_near(view, fewest)
        if lost := {d: found for d, squares in too_near if (found := squares & board.may[d])}:
            unit, edge = view.unit, view.edge
            return Deduction("near_the_edge", rule_out=lost, unit=unit, other=edge, number=fewest)
    return None


def one_clue(board: Board) -> Deduction | None:
    """The true order of a line is among the few that meet its clue, so a height that none of
    them puts in a square is not there."""
    return _by_one_clue(board, "one_clue", most=FEW_ORDERS)


def many_orders(board: Board) -> Deduction | None:
    """A line's true order meets its clue, so what no order that meets it has is ruled out."""
    return _by_one_clue(board, "many_orders", most=inf)


def facing_clues(board: Board) -> Deduction | None:
    """A line's true order meets the clues at both ends, so what no such order has is ruled out."""
    places = board.places()
    for view, span in board.clued:
        far = board.spans[view.facing]
        if view.unit.squares & board.open and far != board.any_count:
            unused = _analyse(places, view, span, far).unused
            if lost := _still_open(board, unused):
                return Deduction("facing_clues", rule_out=lost, unit=view.unit)
    return None


@cache
def _too_near(view: BitView, fewest: int) -> list[tuple[str, Squares]]:
    """For each height that has any, the squares where it would leave too few to be seen."""
    heights = enumerate(reversed(DIGITS[: len(view.squares)]))
    return sorted((d, sum(view.squares[: fewest - 1 - n])) for n, d in heights if n < fewest - 1)


def _by_one_clue(board: Board, says: str, most: float) -> Deduction | None:
    places = board.places()
    for view, span in board.clued:
        if view.unit.squares & board.open:
            orders, unused = _analyse(places, view, span, board.any_count)
            if unused and orders <= most and (lost := _still_open(board, unused)):
                return Deduction(says, rule_out=lost, unit=view.unit, other=view.edge)
    return None


def _still_open(board: Board, places: dict[str, Squares]) -> dict[str, Squares]:
    return {digit: found for digit, squares in places.items() if (found := squares & board.open)}


def _analyse(places: list[Squares], view: BitView, near: Span, far: Span) -> Analysis:
    line = view.unit.squares
    return _analysis(tuple([squares & line for squares in places]), view, near, far)


@lru_cache(maxsize=20_000)
def _analysis(places: tuple[Squares, ...], view: BitView, near: Span, far: Span) -> Analysis:
    side = len(places)
    orders = with_seen(side, near, 0) & with_seen(side, far, -1)
    choices = [_orders_in(view, height, squares) for height, squares in enumerate(places)]
    for anywhere, _ in choices:
        orders &= anywhere
    unused: dict[str, Squares] = {}
    for digit, (_, each) in zip(DIGITS, choices, strict=False):
        for square, its_orders in each:
            if not orders & its_orders:
                unused[digit] = unused.get(digit, 0) | square
    return Analysis(orders.bit_count(), unused)


@lru_cache(maxsize=2000)
def _orders_in(
    view: BitView, height: int, squares: Squares
) -> tuple[Orders, list[tuple[Squares, Orders]]]:
    """The orders with `height` in any of these squares, and each square with its own orders."""
    side = len(view.squares)
    each = [(s, with_height_at(side, n, height)) for n, s in enumerate(view.squares) if s & squares]
    return union(orders for _, orders in each), each


def _sweeping(most_orders: float, both_ends: bool) -> Callable[[Board], None]:
    """A sweep that fills every single, keeps tall buildings from the edges, and goes through the
    orders of each line that has no more than `most_orders`."""

    def sweep(board: Board) -> None:
        while step := near_the_edge(board):
            board.apply(step)
        seen = [0] * board.side
        while True:
            singles.sweep_singles(board)
            places, lost = board.places(), dict.fromkeys(board.digits, 0)
            changed, seen = union(map(xor, places, seen)), places
            for view, span in board.clued:
                if view.unit.squares & changed and view.unit.squares & board.open:
                    far = board.spans[view.facing] if both_ends else board.any_count
                    orders, unused = _analyse(places, view, span, far)
                    for digit, squares in unused.items() if orders <= most_orders else ():
                        lost[digit] |= squares
            if not union(lost.values()) & board.open:
                return
            board.apply(Deduction("", rule_out=lost))

    return sweep


SINGLES = (singles.place_in_line, singles.only_digit)
MEDIUM_SWEPT = (*SINGLES, near_the_edge, one_clue)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    opening=(plain_counts,),
    rungs={
        Grade.GENTLE: SINGLES,
        Grade.EASY: (near_the_edge,),
        Grade.MEDIUM: (sets.pairs, one_clue),
        Grade.HARD: (sets.x_wing, sets.triples, many_orders, facing_clues),
    },
    sweeps=(
        Sweep(_sweeping(inf, both_ends=True), (*MEDIUM_SWEPT, many_orders, facing_clues)),
        Sweep(_sweeping(FEW_ORDERS, both_ends=False), MEDIUM_SWEPT),
        Sweep(singles.sweep_singles, SINGLES),
    ),
    what_if=WhatIf(
        suppositions=Board.suppositions, following=(*SINGLES, one_clue), breach=Board.breach
    ),
)
