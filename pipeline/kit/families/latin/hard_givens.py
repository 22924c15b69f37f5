"""Choose givens at random for many boards at once, and pick out the few that need hard steps."""

from collections.abc import Iterable, Iterator, Sequence
from operator import xor
from random import Random

from pipeline.core.puzzle import bits
from pipeline.kit.families.latin.many_boards import Boards, ManyBoards, apply_once, settle
from pipeline.kit.model.grid import Squares, union

BOARDS = 4096
EVERY_BOARD = (1 << BOARDS) - 1
ROUNDS = 4


def hard_givens(
    many: ManyBoards,
    groups: Sequence[Squares],
    unavoidable: Sequence[Squares],
    avoid_pairs: bool,
    random: Random,
) -> Iterator[list[Squares]]:
    """Yield choices of `groups` to give, with which medium techniques stall and hard ones finish.
    A square in no group is always given. With `avoid_pairs`, the first hard step is not a pair."""
    medium = [*many.singles(), *many.locked_candidates()]
    pairs, x_wings = list(many.pairs()), list(many.x_wings() if avoid_pairs else ())
    for _ in range(ROUNDS):
        given = _chosen(groups, unavoidable, random)
        ruled_out = many.start(given, EVERY_BOARD)
        stalled = EVERY_BOARD ^ settle(medium, ruled_out, EVERY_BOARD)
        at_the_crux = ruled_out.copy()
        apply_once(pairs, ruled_out, stalled)
        if avoid_pairs:
            stalled &= ~union(map(xor, at_the_crux, ruled_out))
            apply_once(x_wings, ruled_out, stalled)
            settle(medium, ruled_out, stalled)
            apply_once(pairs, ruled_out, stalled)  # few boards have a second X-wing
        for board in bits(settle(medium, ruled_out, stalled)):
            yield [group for group in groups if given[group] & board]


def _chosen(
    groups: Sequence[Squares], unavoidable: Iterable[Squares], random: Random
) -> dict[Squares, Boards]:
    """The boards that are given each group. Every board has a given in each unavoidable set."""

    def a_quarter() -> Boards:
        return random.getrandbits(BOARDS) & random.getrandbits(BOARDS)

    given = {group: a_quarter() for group in groups}
    for squares in unavoidable:
        own = [group for group in groups if group & squares]
        if squares & ~union(own):
            continue
        lacking = EVERY_BOARD ^ union(given[group] for group in own)
        *others, last = random.sample(own, len(own))
        for group in others:
            given[group] |= lacking & a_quarter()
            lacking &= ~given[group]
        given[last] |= lacking
    return given
