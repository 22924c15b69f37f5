"""Set new puzzles of one grade, for any kind that has a `Setter`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from pipeline.core.deadline import OutOfTime
from pipeline.core.generator import Order
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.adding_clues import with_added_clues
from pipeline.kit.generate.requirements import Requirements
from pipeline.kit.generate.reworking import reworked
from pipeline.kit.generate.setter import P, Setter

# A smaller board may call for an expert technique, but anyone can try all its answers by eye.
LEAST_EXPERT_AREA = 25

MOST_HELD_BACK = 2  # puzzles with an overused crux; never expert ones, which are slow to make
REMOVALS_TRIED = 30  # ways to remove clues from one puzzle


def candidates(setter: Setter[P], order: Order, random: Random) -> Iterator[P]:
    """Yield puzzles that meet the order. Attempts are counted and not timed, so that a seed gives
    the same puzzles on any machine; they run out soon if the order cannot be met."""
    if order.grade is Grade.EXPERT and order.area < LEAST_EXPERT_AREA:
        return
    held_back: list[P] = []
    for tried in range(_attempts(setter, order)):
        if tried == setter.tries_for_variety:
            order = replace(order, overused=frozenset())
            yield from held_back
            held_back = []
        what_ifs = order.grade is Grade.EXPERT and random.random() < setter.what_if_odds(order)
        try:
            made = _attempt(
                Requirements(setter, order, setter.mix(order, random), random, what_ifs)
            )
        except OutOfTime:
            continue
        if made:
            puzzle, has_overused_crux = made
            may_wait = order.grade is not Grade.EXPERT and len(held_back) < MOST_HELD_BACK
            if has_overused_crux and may_wait:
                held_back.append(puzzle)
            else:
                yield puzzle
    yield from held_back


def _attempts(setter: Setter[P], order: Order) -> int:
    """How many attempts to allow: more on a small board, and far fewer if each is a reworking."""
    least, total_squares = (30, 60_000) if setter.added_clue_sorts else (6, 4000)
    return least + total_squares // order.area


def _attempt(required: Requirements[P]) -> tuple[P, bool] | None:
    """Try once to make a puzzle. Return it and whether its crux is overused, or None."""
    setter, order = required.setter, required.order
    base = setter.base_puzzle(order, required.mix, required.random)
    solvable = (
        with_added_clues(required, base) if setter.added_clue_sorts else reworked(required, base)
    )
    if not solvable:
        return None
    if not setter.removes_clues(order, required.mix):
        return _finished(required, solvable)
    for puzzle in islice(
        setter.with_clues_removed(solvable, order, required.mix, required.random), REMOVALS_TRIED
    ):
        if required.passing_run(puzzle) and (made := _finished(required, puzzle)) and not made[1]:
            return made
    return None


def _finished(required: Requirements[P], solvable: P) -> tuple[P, bool] | None:
    order = required.order
    puzzle = required.setter.finished(solvable, order, required.mix, required.random)
    if not puzzle or not order.wanted <= puzzle.elements or order.barred & puzzle.elements:
        return None
    run = required.passing_run(puzzle)
    return (puzzle, required.has_overused_crux(run)) if run else None
