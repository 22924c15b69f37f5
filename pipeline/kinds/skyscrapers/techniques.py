"""The third judge's board and ladder."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import inf
from operator import or_
from typing import NamedTuple

from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.kinds.skyscrapers.orders import Orders, showing, standing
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


class Verdict(NamedTuple):
    """On the orders in which a line's buildings could stand."""

    orders: int  # how many there are
    unused: dict[str, Squares]  # for each height, the places that it has in none of them


@dataclass(frozen=True, eq=False)
class Sight:
    """A view, in the terms of a board."""

    squares: list[Squares]  # the nearest first
    unit: Unit
    edge: Unit  # only to be named
    facing: int  # the number of the view from the other end


@cache
def _sights(side: int) -> list[Sight]:
    grid, views = grid_of(Size(side, side)), views_of(side)
    return [
        Sight(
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
        self.sights, self.any_count = _sights(self.side), puzzle.span_of(None)
        self.clued = self._clued()

    def give_count(self, line: int, count: Count) -> None:
        self.spans = [*self.spans[:line], count.span(self.side), *self.spans[line + 1 :]]
        self.clued = self._clued()

    def _clued(self) -> list[tuple[Sight, Span]]:
        pairs = zip(self.sights, self.spans, strict=True)
        return [(sight, span) for sight, span in pairs if span != self.any_count]

    def places(self) -> list[Squares]:
        """For each height, where it is or may be."""
        return list(map(or_, self.has.values(), self.may.values()))

    def breach(self) -> Deduction | None:
        if broken := super().breach():
            return broken
        places = self.places()
        for sight, span in self.clued:
            if not _verdict(places, sight, span, self.any_count).orders:
                return Deduction("breach.clue", unit=sight.unit, other=sight.edge)
        return None


def plain_counts(board: Board) -> Deduction | None:
    """If one building is seen, it is the tallest. If all are seen, they stand in order."""
    for sight, (fewest, most) in board.clued:
        if most == 1:
            case, heights = "one", {board.digits[-1]: sight.squares[0]}
        elif fewest == board.side:
            case, heights = "all", dict(zip(board.digits, sight.squares, strict=True))
        else:
            continue
        if put := {digit: square for digit, square in heights.items() if square & board.open}:
            return Deduction(f"plain_counts.{case}", put=put, unit=sight.unit, other=sight.edge)
    return None


def near_the_edge(board: Board) -> Deduction | None:
    """Only the buildings in front of one, itself, and those taller than it can be seen. So a
    tall one that stood too near a clue would leave too few."""
    for sight, (fewest, _) in board.clued:
        too_near = _too_near(sight, fewest)
        if lost := {d: found for d, squares in too_near if (found := squares & board.may[d])}:
            unit, edge = sight.unit, sight.edge
            return Deduction("near_the_edge", rule_out=lost, unit=unit, other=edge, number=fewest)
    return None


def one_clue(board: Board) -> Deduction | None:
    """The true order of a line is among the few that meet its clue, so a height that none of
    them puts in a square is not there."""
    return _by_one_clue(board, "one_clue", most=FEW_ORDERS)


def many_orders(board: Board) -> Deduction | None:
    """As for one clue, where it allows too many orders to list at a glance."""
    return _by_one_clue(board, "many_orders", most=inf)


def facing_clues(board: Board) -> Deduction | None:
    """As for one clue, with the orders that meet the clues at both ends of a line."""
    places = board.places()
    for sight, span in board.clued:
        far = board.spans[sight.facing]
        if sight.unit.squares & board.open and far != board.any_count:
            unused = _verdict(places, sight, span, far).unused
            if lost := _still_open(board, unused):
                return Deduction("facing_clues", rule_out=lost, unit=sight.unit)
    return None


@cache
def _too_near(sight: Sight, fewest: int) -> list[tuple[str, Squares]]:
    """For each height that has any, the squares where it would leave too few to be seen."""
    heights = enumerate(reversed(DIGITS[: len(sight.squares)]))
    return sorted((d, sum(sight.squares[: fewest - 1 - n])) for n, d in heights if n < fewest - 1)


def _by_one_clue(board: Board, says: str, most: float) -> Deduction | None:
    places = board.places()
    for sight, span in board.clued:
        if sight.unit.squares & board.open:
            orders, unused = _verdict(places, sight, span, board.any_count)
            if unused and orders <= most and (lost := _still_open(board, unused)):
                return Deduction(says, rule_out=lost, unit=sight.unit, other=sight.edge)
    return None


def _still_open(board: Board, places: dict[str, Squares]) -> dict[str, Squares]:
    return {digit: found for digit, squares in places.items() if (found := squares & board.open)}


def _verdict(places: list[Squares], sight: Sight, near: Span, far: Span) -> Verdict:
    line = sight.unit.squares
    return _verdict_on(tuple([squares & line for squares in places]), sight, near, far)


@lru_cache(maxsize=20_000)
def _verdict_on(places: tuple[Squares, ...], sight: Sight, near: Span, far: Span) -> Verdict:
    side = len(places)
    orders = showing(side, near, 0) & showing(side, far, -1)
    choices = [_standing_in(sight, height, squares) for height, squares in enumerate(places)]
    for anywhere, _ in choices:
        orders &= anywhere
    unused: dict[str, Squares] = {}
    for digit, (_, each) in zip(DIGITS, choices, strict=False):
        for square, its_orders in each:
            if not orders & its_orders:
                unused[digit] = unused.get(digit, 0) | square
    return Verdict(orders.bit_count(), unused)


@lru_cache(maxsize=2000)
def _standing_in(
    sight: Sight, height: int, squares: Squares
) -> tuple[Orders, list[tuple[Squares, Orders]]]:
    """The orders with a height in any of these squares; and each square with its own orders."""
    side = len(sight.squares)
    each = [(s, standing(side, n, height)) for n, s in enumerate(sight.squares) if s & squares]
    return union(orders for _, orders in each), each


SINGLES = (singles.place_in_line, singles.only_digit)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    opening=(plain_counts,),
    rungs={
        Grade.GENTLE: SINGLES,
        Grade.EASY: (near_the_edge,),
        Grade.MEDIUM: (sets.pairs, one_clue),
        Grade.HARD: (sets.x_wing, sets.triples, many_orders, facing_clues),
    },
    sweeps=(Sweep(singles.sweep_singles, SINGLES),),
    what_if=WhatIf(
        suppositions=Board.suppositions, following=(*SINGLES, one_clue), breach=Board.breach
    ),
)
