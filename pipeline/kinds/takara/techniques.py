"""Takara's board, and its ladder: a route's techniques, with those for its own symbols."""

from itertools import starmap

from pipeline.core.puzzle import Square, bits, first
from pipeline.core.reasoning import Grade
from pipeline.kinds.takara.puzzle import ARROWS, MARKER, Takara
from pipeline.kit.families.edges.route import easy, expert, gentle, hard, medium, what_if
from pipeline.kit.families.edges.route.board import Board, Deduction
from pipeline.kit.families.edges.route.hard import route_length
from pipeline.kit.model.grid import union
from pipeline.kit.model.puzzle import moved
from pipeline.kit.solve.ladder import Ladder, Sweep


class TakaraBoard(Board):
    def __init__(self, puzzle: Takara) -> None:
        super().__init__(puzzle.course)

    def give(self, square: Square, symbol: str) -> None:
        here = self.grid.bit(square)
        if symbol in ARROWS:
            target = self.grid.bit(moved(square, ARROWS[symbol]))
            self.arrows = {**self.arrows, here: target}
            self.mark(links=self.grid.between(here, target))
        elif symbol == MARKER:
            self.required |= here
            self.mark(on=here)
        else:
            self.mark(off=here)


def symbols(board: Board) -> Deduction | None:
    """The rules put the entrance, markers, arrows and an only treasure on the route."""
    only = board.ends if board.ends.bit_count() == 1 else 0
    on = board.start | board.required | only | sum(board.arrows)
    links = sum({board.grid.between(square, target) for square, target in board.arrows.items()})
    if on & ~board.on or links & ~board.links or only & ~board.end:
        case = "symbols.arrows" if links else "symbols.plain"
        return Deduction(case, on=on, links=links, real=only, at=on)
    return None


def last_treasure(board: Board) -> Deduction | None:
    """The route ends on some treasure, so when only one can be real, it is."""
    if not board.end and board.possible_ends.bit_count() == 1:
        return Deduction("last_treasure", real=board.possible_ends, at=board.ends)
    return None


def one_way_traffic(board: Board) -> Deduction | None:
    """An arrow, the entrance or the end gives its whole piece a direction. The route cannot
    join two tips that it leaves by, or two that it arrives at, or end where it has yet to leave."""
    if not board.arrows:
        return None
    leaving = board.far_tip(board.start)
    arriving = board.far_tip(board.end) if board.end else 0
    pointed = union(starmap(board.grid.between, board.arrows.items()))
    ahead = board.grid.reach(union(board.arrows.values()), board.links & ~pointed)
    _, linked_twice, _ = board.grid.tally(board.links)
    for tip in bits(ahead & ~linked_twice):
        leaving |= tip
        arriving |= board.far_tip(tip)
    if fake := arriving & board.possible_ends & ~board.end:
        return Deduction("one_way_traffic.treasure", fake=first(fake), at=first(fake))
    for case, tips in (("leaving", leaving), ("arriving", arriving)):
        if head_on := board.grid.between(tips, tips) & board.open_ways:
            link = first(head_on)
            return Deduction(f"one_way_traffic.{case}", cut=link, at=board.grid.joined(link))
    return None


def checkerboard(board: Board) -> Deduction | None:
    """Every move changes colour on a checkerboard, so a route of known length ends on a known
    colour, and a treasure on the other is a decoy."""
    if board.end or (length := route_length(board)) is None:
        return None
    dark = board.grid.dark
    like_the_entrance = dark if board.start & dark else ~dark
    fake = board.possible_ends & (~like_the_entrance if length % 2 else like_the_entrance)
    case = "checkerboard.odd" if length % 2 else "checkerboard.even"
    return Deduction(case, fake=fake, at=like_the_entrance & board.grid.squares) if fake else None


LADDER: Ladder[Board, Deduction] = Ladder(
    start=TakaraBoard,
    opening=(gentle.plain_counts, symbols),
    rungs={
        Grade.GENTLE: gentle.TECHNIQUES,
        Grade.EASY: (*easy.TECHNIQUES, last_treasure),
        Grade.MEDIUM: (one_way_traffic, *medium.TECHNIQUES),
        Grade.HARD: (hard.totals, checkerboard, hard.crossings),
        Grade.EXPERT: expert.TECHNIQUES,
    },
    what_if=what_if.with_techniques(last_treasure),
    sweeps=(Sweep(gentle.sweep, gentle.TECHNIQUES),),
    costly=(easy.out_of_reach, medium.pockets, medium.bottlenecks, *expert.TECHNIQUES),
    formalities=("symbols",),
)
