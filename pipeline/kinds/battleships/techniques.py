"""The third judge's ladder."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pipeline.core.puzzle import bits
from pipeline.core.reasoning import Grade
from pipeline.kinds.battleships.board import Board
from pipeline.kinds.battleships.puzzle import ENDS, MIDDLE, SEA, SHIP
from pipeline.kit.families.shading.techniques import met_counts, plain_counts, tight_counts, totals
from pipeline.kit.model.grid import Squares, union
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder
from pipeline.kit.solve.what_if import WhatIf

# A person can try this many places for the ships of one length, and this many arrangements.
MOST_BERTHS, MOST_WAYS = 24, 24


def given_parts(board: Board) -> Deduction | None:
    """A part's shape says on which sides its ship goes on, and the other sides are water. A
    middle goes on along whichever line still has room on both sides of it."""
    grid, may_be_ship = board.grid, board.filled | board.open
    for square, part in board.parts.items():
        if not (near := grid.next_to(square) & board.open):
            continue
        if part != MIDDLE:
            case = "end" if part in ENDS else "single"
            onward = grid.moved(square, ENDS[part]) if part in ENDS else 0
        else:
            lines = (grid.sideways(square), grid.up_and_down(square))
            with_room = [line for line in lines if (line & may_be_ship).bit_count() == 2]
            if len(with_room) != 1:
                continue
            case, onward = "middle", with_room[0]
        put = {SHIP: near & onward, SEA: near & ~onward}
        return Deduction(f"given_parts.{case}", put=put, at=square)
    return None


def corners(board: Board) -> Deduction | None:
    """Ships are straight and do not touch, so the squares at the corners of one are water."""
    if water := board.grid.corners(board.filled) & board.open:
        return Deduction("corners", put={SEA: water}, at=board.grid.corners(water) & board.filled)
    return None


def finished_ship(board: Board) -> Deduction | None:
    """A stretch that is as long as the longest missing ship cannot grow."""
    state = board.state
    for stretch in state.stretches() if state.lengths else ():
        if stretch.bit_count() == state.lengths[0]:
            ends = board.grid.next_to(stretch) & board.open
            return Deduction("finished_ship", put={SEA: ends}, at=stretch)
    return None


def too_long(board: Board) -> Deduction | None:
    """A square that would join stretches into more than the longest missing ship is water."""
    state = board.state
    longest = max(state.lengths, default=0)
    for square in bits(board.open & board.grid.next_to_several(state.unfinished)):
        if (stretch := state.joined_to(square)).bit_count() > longest:
            return Deduction("too_long", put={SEA: square}, at=square, because=stretch)
    return None


def too_short(board: Board) -> Deduction | None:
    """A stretch of no missing ship's length must grow, so if it has one way to grow, it does."""
    state = board.state
    for stretch in state.stretches():
        onward = board.grid.next_to(stretch) & board.open
        if onward.bit_count() == 1 and stretch.bit_count() not in state.lengths:
            return Deduction("too_short", put={SHIP: onward}, at=stretch)
    return None


def longest_ship(board: Board) -> Deduction | None:
    """The longest missing ships lie somewhere. If they have just enough places they take them
    all, and the last of them takes whatever its places have in common."""
    state = board.state
    if not state.lengths:
        return None
    length = state.lengths[0]
    berths, ships = state.berths(length), state.missing[length]
    if len(berths) == ships:
        case, put = "all", _agreed(board, [union(berths)])
    else:
        case, put = "common", _agreed(board, berths) if ships == 1 else {}
    because = union(berths)
    return Deduction(f"longest_ship.{case}", put, because=because, number=length) if put else None


def which_ship(board: Board) -> Deduction | None:
    """A stretch is part of a missing ship, so what all such ships' places agree on is true."""
    state = board.state
    for stretch in state.stretches():
        lengths = (length for length in state.lengths if length >= stretch.bit_count())
        berths = [berth for length in lengths for berth in state.berths(length) if berth & stretch]
        if put := _agreed(board, berths):
            return Deduction("which_ship", put=put, at=stretch)
    return None


def no_ship_fits(board: Board) -> Deduction | None:
    """A square where no missing ship could lie is water."""
    state = board.state
    reached = union(berth for length in state.lengths for berth in state.berths(length))
    water = board.open & ~reached
    return Deduction("no_ship_fits", put={SEA: water}, at=water) if water else None


def next_line(board: Board) -> Deduction | None:
    """A ship beside a line makes water of the two squares of that line at its corners. If the
    line needs one of them for its count, the ship is not there."""
    grid = board.grid
    for line, unit in enumerate(grid.units):
        squares = unit.squares & board.open
        if squares and squares.bit_count() - board.wants(line)[0] == 1:
            near = bits(grid.corners(squares) & board.open)
            if water := sum(s for s in near if (grid.corners(s) & squares).bit_count() == 2):
                return Deduction("next_line", put={SEA: water}, unit=unit)
    return None


def one_length(board: Board) -> Deduction | None:
    """The missing ships of one length lie in one of the ways that keep them apart and within the
    counts, so whatever all those ways agree on is true."""
    state = board.state
    for length in state.lengths:
        if len(berths := state.berths(length)) <= MOST_BERTHS:
            ways = list(islice(_ways(board, berths, state.missing[length], 0), MOST_WAYS + 1))
            if len(ways) <= MOST_WAYS and (put := _agreed(board, ways)):
                return Deduction("one_length", put=put, because=union(ways), number=length)
    return None


def _ways(board: Board, berths: Sequence[Squares], ships: int, taken: Squares) -> Iterator[Squares]:
    if not ships:
        yield taken
        return
    for number, berth in enumerate(berths[: len(berths) - ships + 1]):
        if _within_the_counts(board, taken | berth):
            near = berth | board.grid.touching(berth)
            others = [other for other in berths[number + 1 :] if not other & near]
            yield from _ways(board, others, ships - 1, taken | berth)


def _within_the_counts(board: Board, ships: Squares) -> bool:
    filled = board.filled | ships
    may_be_ship = filled | (board.open & ~board.grid.touching(ships))
    for line, (fewest, most) in zip(board.grid.lines, board.spans, strict=True):
        if (line & filled).bit_count() > most or (line & may_be_ship).bit_count() < fewest:
            return False
    return True


def _agreed(board: Board, ways: Sequence[Squares]) -> dict[str, Squares]:
    """The open squares that are ship in every way, and those that border a ship in every way."""
    ship = water = board.open if ways else 0
    for way in ways:
        ship &= way
        water &= board.grid.touching(way) & ~way
    return {SHIP: ship, SEA: water} if ship or water else {}


GENTLE = (given_parts, corners, met_counts, tight_counts)
EASY = (finished_ship, too_long, too_short)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    opening=(plain_counts,),
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: (*EASY, no_ship_fits),
        Grade.MEDIUM: (which_ship, longest_ship),
        Grade.HARD: (totals, next_line, one_length),
    },
    what_if=WhatIf(
        suppositions=Board.suppositions,
        following=(*GENTLE, *EASY, longest_ship, which_ship, next_line),
        breach=Board.breach,
    ),
)
