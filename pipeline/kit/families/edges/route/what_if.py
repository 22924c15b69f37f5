"""For a what-if: what may be supposed, what may follow, and the rules that it may break."""

from collections.abc import Callable, Iterator

from pipeline.core.puzzle import bits, first
from pipeline.kit.families.edges.route import easy, gentle, hard, medium
from pipeline.kit.families.edges.route.board import Board, Deduction
from pipeline.kit.solve.what_if import WhatIf


def with_techniques(*own: Callable[[Board], Deduction | None]) -> WhatIf[Board, Deduction]:
    """A what-if that follows the quick stock techniques, and a kind's own easy ones."""
    following = (
        *gentle.TECHNIQUES,
        *(easy.no_loops, easy.no_early_finish, *own),
        *(medium.one_more, medium.one_to_spare, hard.crossings, easy.out_of_reach),
    )
    return WhatIf(suppositions=suppositions, following=following, breach=breach)


def suppositions(board: Board) -> Iterator[tuple[Deduction, Deduction]]:
    """Yield each supposition that a what-if may try, with its opposite."""
    board.pieces()  # traced once here, and not again in every copy
    for link in bits(board.open_ways & board.grid.around(board.short_of_links)):
        yield Deduction("suppose.link", links=link), Deduction("what_if", cut=link)
    for square in bits(board.undecided):
        yield Deduction("suppose.on", on=square), Deduction("what_if", off=square)
        yield Deduction("suppose.off", off=square), Deduction("what_if", on=square)
    for square in bits(board.possible_ends & ~board.end):
        yield Deduction("suppose.real", real=square), Deduction("what_if", fake=square)


def breach(board: Board) -> Deduction | None:
    """A rule that the marks on this board already break."""
    tips = board.start | board.end
    _, two, three = board.grid.tally(board.links)
    if forked := three | two & tips:
        return Deduction("breach.fork", at=first(forked))
    if lost := board.on & board.off:
        return Deduction("breach.lost", at=first(lost))
    if stuck := board.short_of_links & ~(
        board.two_ways | board.one_way & (tips | board.possible_ends)
    ):
        return Deduction("breach.stuck", at=first(stuck))
    if not board.possible_ends:
        return Deduction("breach.no_end")
    on, free, spans = board.on, ~board.off, board.spans
    for line, squares in enumerate(board.grid.lines):
        fewest, most = spans[line]
        if (squares & on).bit_count() > most:
            return Deduction("breach.too_many", line=line)
        if (squares & free).bit_count() < fewest:
            return Deduction("breach.too_few", line=line)
    head, so_far = board.piece_from(board.start)
    if board.loop:
        return Deduction("breach.loop", at=first(board.loop))
    if head == board.end and board.needs_more_than(so_far):
        return Deduction("breach.early")
    return None
