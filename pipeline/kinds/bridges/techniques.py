"""The third judge's ladder."""

from pipeline.core.puzzle import bits
from pipeline.core.reasoning import Grade
from pipeline.kinds.bridges.board import FIRST, SECOND, Board, Spans
from pipeline.kit.model.grid import Squares
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder
from pipeline.kit.solve.what_if import WhatIf


def all_it_can(board: Board) -> Deduction | None:
    """An island that lacks as many bridges as it has room for takes them all."""
    for island, lacks in board.lacks.items():
        if lacks > 0 and lacks == board.room(spans := board.map.spans_at[island] & board.open):
            return _building(spans & ~board.may_two, spans & board.may_two, "all_it_can", island)
    return None


def at_least_one(board: Board) -> Deduction | None:
    """If an island has room for just one bridge more than it lacks, it cannot do without a span
    that could take two. So each such span has at least one."""
    for island, lacks in board.lacks.items():
        spans = board.map.spans_at[island]
        if (wide := spans & board.may_two & ~board.has_one) and lacks + 1 == board.room(spans):
            return _building(wide, 0, "at_least_one", island)
    return None


def _building(single: Spans, double: Spans, says: str, at: Squares) -> Deduction:
    put = {value: spans for value, spans in ((SECOND, double), (FIRST, single)) if spans}
    return Deduction(says, put=put, at=at)


def no_closed_pair(board: Board) -> Deduction | None:
    """All the islands form one group. So two 1s are not joined, and two 2s have no second bridge,
    unless they are the only islands."""
    for span in bits(board.open if len(board.numbers) > 2 else 0):
        ends = board.map.ends[span]
        one, other = (board.numbers[island] for island in bits(ends))
        if one == other and span & {1: board.may_one, 2: board.may_two}.get(one, 0):
            return Deduction("no_closed_pair", rule_out={str(one): span}, at=ends)
    return None


def no_closed_group(board: Board) -> Deduction | None:
    """No bridge may use up the last places of a group that still lacks some islands."""
    lacking = {group: sum(map(board.lacks.__getitem__, bits(group))) for group in board.groups()}
    nearly_full = [group for group, lacks in lacking.items() if lacks <= 4]
    for span in bits(board.open):
        ends = board.map.ends[span]
        joined = [group for group in nearly_full if group & ends]
        group = sum(joined)
        if ends & ~group or group == board.map.islands:
            continue
        if sum(map(lacking.__getitem__, joined)) == 2 * board.room(span):
            value = SECOND if span & board.may_two else FIRST
            return Deduction("no_closed_group", rule_out={value: span}, at=span, because=group)
    return None


def only_way_out(board: Board) -> Deduction | None:
    """A group that has only one span to the other islands has a bridge there."""
    for group in board.groups():
        if (spans := board.ways_out(group)).bit_count() == 1:
            return Deduction("only_way_out", put={FIRST: spans}, at=spans, because=group)
    return None


LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    rungs={
        Grade.GENTLE: (all_it_can,),
        Grade.EASY: (at_least_one,),
        Grade.MEDIUM: (no_closed_pair,),
        Grade.HARD: (only_way_out, no_closed_group),
    },
    what_if=WhatIf(
        suppositions=Board.suppositions,
        following=(all_it_can, at_least_one, no_closed_pair),
        breach=Board.breach,
    ),
)
