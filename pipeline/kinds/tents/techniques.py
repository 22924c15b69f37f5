"""The third judge's board and ladder."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations, product

from pipeline.core.puzzle import bits, first
from pipeline.core.reasoning import Grade
from pipeline.kinds.tents.puzzle import GRASS, TENT, TREE, Tents
from pipeline.kit.families.shading.board import ShadingBoard
from pipeline.kit.families.shading.techniques import (
    met_counts,
    plain_counts,
    settled_by_counts,
    tight_counts,
    totals,
)
from pipeline.kit.model.grid import Grid, Squares
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf


class Board(ShadingBoard):
    FILLED = TENT

    def __init__(self, puzzle: Tents) -> None:
        super().__init__(puzzle, total=len(puzzle.trees))
        self.trees = self.grid.mask(puzzle.trees)
        self.open &= ~self.trees

    def known(self) -> Mapping[str, Squares]:
        return {**super().known(), TREE: self.trees}

    def unpaired(self) -> tuple[Squares, Squares]:
        """The trees that may still want a tent, and the tents whose tree is not yet known."""
        return _unpaired(self.grid, self.trees, self.filled, self.open)

    def breach(self) -> Deduction | None:
        grid = self.grid
        if touching := self.filled & grid.touching(self.filled):
            return Deduction("breach.touching", at=first(touching))
        trees, tents = self.unpaired()
        if bare := trees & ~grid.next_to(tents | self.open):
            return Deduction("breach.no_tent", at=first(bare))
        if stray := tents & ~grid.next_to(trees):
            return Deduction("breach.no_tree", at=first(stray))
        return super().breach()


@lru_cache(maxsize=1)
def _unpaired(grid: Grid, trees: Squares, tents: Squares, undecided: Squares) -> tuple[int, int]:
    """The trees and tents left after pairing each that has only one possible partner."""
    while True:
        before = tents
        for tent in bits(tents & ~grid.next_to_several(trees)):
            if tree := grid.next_to(tent) & trees:
                trees, tents = trees & ~tree, tents & ~tent
        for tree in bits(trees & grid.next_to(tents) & ~grid.next_to_several(tents | undecided)):
            if tent := grid.next_to(tree) & tents:
                trees, tents = trees & ~tree, tents & ~tent
        if tents == before:
            return trees, tents


def no_tree(board: Board) -> Deduction | None:
    """A tent stands beside a tree, so a square that is beside none is grass."""
    bare = board.open & ~board.grid.next_to(board.trees)
    return Deduction("no_tree", put={GRASS: bare}, at=bare) if bare else None


def round_a_tent(board: Board) -> Deduction | None:
    """Tents do not touch, so the squares round one are grass."""
    if near := board.open & board.grid.touching(board.filled):
        tents = board.filled & board.grid.touching(near)
        return Deduction("round_a_tent", put={GRASS: near}, at=tents)
    return None


def one_place(board: Board) -> Deduction | None:
    """Every tree has a tent of its own, so it takes the last place that no other tree has."""
    grid, (trees, tents) = board.grid, board.unpaired()
    cornered = trees & grid.next_to(board.open) & ~grid.next_to_several(board.open | tents)
    if tree := first(cornered):
        return Deduction("one_place", put={TENT: grid.next_to(tree) & board.open}, at=tree)
    return None


def trees_served(board: Board) -> Deduction | None:
    """A tree has only one tent, so a square is grass if all the trees beside it have theirs."""
    trees, _ = board.unpaired()
    spare = board.open & ~board.grid.next_to(trees)
    return Deduction("trees_served", put={GRASS: spare}, at=spare) if spare else None


def gaps(board: Board) -> Deduction | None:
    """Tents in a line need a square between them. If the line needs all that its gaps can hold,
    a gap of odd length has a tent at each end and in every other square."""
    for line, squares, wanted in _lines_wanting_tents(board):
        from_one_end = _packed(board.grid, squares)
        if from_one_end.bit_count() == wanted:
            sure = sum(s for s in bits(from_one_end) if _room(board.grid, squares & ~s) < wanted)
            if sure:
                return Deduction(
                    "gaps", put={TENT: sure}, unit=board.grid.units[line], number=wanted
                )
    return None


def shared_corner(board: Board) -> Deduction | None:
    """A tree's tent stands in one of its places, so a square that touches them all is grass."""
    grid, (trees, tents) = board.grid, board.unpaired()
    for tree in bits(trees & ~grid.next_to(tents)):
        touched = board.open
        for place in bits(grid.next_to(tree) & board.open):
            touched &= grid.touching(place)
        if touched and touched != board.open:
            return Deduction("shared_corner", put={GRASS: touched}, at=tree)
    return None


def next_line(board: Board) -> Deduction | None:
    """If a tent beside a line would leave that line too little room for its own tents, there is
    no tent there."""
    grid = board.grid
    for line, squares, wanted in _lines_wanting_tents(board):
        if _room(grid, squares) <= wanted + 1:
            near = bits(grid.touching(squares) & board.open & ~squares)
            if lost := sum(s for s in near if _room(grid, squares & ~grid.touching(s)) < wanted):
                return Deduction(
                    "next_line", put={GRASS: lost}, unit=grid.units[line], number=wanted
                )
    return None


def own_lines(board: Board) -> Deduction | None:
    """A tree whose places all lie in one line puts a tent in it. If such trees use up the line's
    count, its other squares are grass."""
    grid, (trees, tents) = board.grid, board.unpaired()
    waiting = trees & ~grid.next_to(tents)
    for line, unit in enumerate(grid.units):
        squares = unit.squares & board.open
        bound = waiting & grid.next_to(squares) & ~grid.next_to(board.open & ~squares)
        rest = squares & ~grid.next_to(bound)
        if bound and rest and bound.bit_count() == board.wants(line)[1]:
            return Deduction("own_lines", put={GRASS: rest}, at=bound, unit=unit)
    return None


def shared_places(board: Board) -> Deduction | None:
    """Two trees that share a place need two tents that do not touch. Whatever every way of
    placing them agrees on is true."""
    grid, (trees, tents) = board.grid, board.unpaired()
    waiting = trees & ~grid.next_to(tents)
    for shared in bits(board.open & grid.next_to_several(waiting)):
        for pair in combinations(bits(grid.next_to(shared) & waiting), 2):
            sure = touched = board.open
            for one, other in product(*(bits(grid.next_to(tree) & board.open) for tree in pair)):
                if not one & (other | grid.touching(other)):
                    sure, touched = sure & (one | other), touched & grid.touching(one | other)
            if sure | touched and not sure & touched:  # if they overlap there was no way at all
                return Deduction("shared_places", put={TENT: sure, GRASS: touched}, at=sum(pair))
    return None


def _lines_wanting_tents(board: Board) -> Iterator[tuple[int, Squares, int]]:
    for line, squares in enumerate(board.grid.lines):
        if squares & board.open and (wanted := board.wants(line)[0]) > 0:
            yield line, squares & board.open, wanted


def _packed(grid: Grid, squares: Squares) -> Squares:
    """As many tents as some squares of one line can hold, pushed to its start."""
    tents = 0
    while tent := first(squares):
        tents |= tent
        squares &= ~(tent | grid.next_to(tent))
    return tents


def _room(grid: Grid, squares: Squares) -> int:
    return _packed(grid, squares).bit_count()


def _sweep_gently(board: Board) -> None:
    """Take every gentle step, many at a time."""
    while True:
        tents, grass = settled_by_counts(board)
        grass |= board.open & board.grid.touching(board.filled)
        if not tents | grass:
            return
        board.apply(Deduction("", put={TENT: tents, GRASS: grass}))


def _sweep_with_trees(board: Board) -> None:
    """Take every gentle and easy step, many at a time."""
    grid = board.grid
    while True:
        _sweep_gently(board)
        trees, tents = board.unpaired()
        cornered = trees & ~grid.next_to_several(board.open | tents)
        sure, spare = grid.next_to(cornered) & board.open, board.open & ~grid.next_to(trees)
        if not sure | spare:
            return
        board.apply(Deduction("", put={TENT: sure, GRASS: spare}))


GENTLE = (round_a_tent, met_counts, tight_counts)
EASY = (one_place, trees_served)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    opening=(plain_counts, no_tree),
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: EASY,
        Grade.MEDIUM: (gaps, shared_corner),
        Grade.HARD: (totals, shared_places, own_lines, next_line),
    },
    sweeps=(Sweep(_sweep_with_trees, (*GENTLE, *EASY)), Sweep(_sweep_gently, GENTLE)),
    what_if=WhatIf(
        suppositions=Board.suppositions, following=(*GENTLE, *EASY, gaps), breach=Board.breach
    ),
)
