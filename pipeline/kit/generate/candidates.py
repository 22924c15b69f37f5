"""Set new puzzles of one grade, for any kind that has a `Setter`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from pipeline.core.deadline import OutOfTime
from pipeline.core.generator import Order
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.adding_clues import pinned
from pipeline.kit.generate.requirements import Requirements
from pipeline.kit.generate.reworking import reworked
from pipeline.kit.generate.setter import P, Setter

# A smaller board may call for an expert technique, but anyone can try all its answers by eye.
LEAST_EXPERT_AREA = 25

MOST_PUT_BY = 2  # puzzles with a stale crux, before one of them will do; experts are too slow
REMOVALS_TRIED = 30  # that are tried on one puzzle


def candidates(setter: Setter[P], order: Order, random: Random) -> Iterator[P]:
    """Puzzles that meet the order. Attempts are counted and not timed, so that a seed gives the
    same puzzles on any machine; they run out soon if the order cannot be met."""
    if order.grade is Grade.EXPERT and order.area < LEAST_EXPERT_AREA:
        return
    put_by: list[P] = []
    for tried in range(_attempts(setter, order)):
        if tried == setter.tries_for_variety:
            order = replace(order, stale=frozenset())
            yield from put_by
            put_by = []
        with suppress(OutOfTime):
            if made := _attempt(Requirements(setter, order, setter.mix(order, random), random)):
                puzzle, is_stale = made
                if is_stale and order.grade is not Grade.EXPERT and len(put_by) < MOST_PUT_BY:
                    put_by.append(puzzle)
                else:
                    yield puzzle
    yield from put_by


def _attempts(setter: Setter[P], order: Order) -> int:
    """More on a small board, where each is quick; and far fewer if each is a long reworking."""
    least, squares_worth = (30, 60_000) if setter.pins else (3, 1500)
    return least + squares_worth // order.area


def _attempt(required: Requirements[P]) -> tuple[P, bool] | None:
    """A puzzle, and whether its crux is one of which the batch has enough."""
    setter, order = required.setter, required.order
    bare = setter.bare(order, required.mix, required.random)
    solvable = pinned(required, bare) if setter.pins else reworked(required, bare)
    if not solvable:
        return None
    if not setter.removes_clues(order, required.mix):
        return _finished(required, solvable)
    for puzzle in islice(
        setter.with_clues_removed(solvable, order, required.mix, required.random), REMOVALS_TRIED
    ):
        if required.passed_by(puzzle) and (made := _finished(required, puzzle)) and not made[1]:
            return made
    return None


def _finished(required: Requirements[P], solvable: P) -> tuple[P, bool] | None:
    order = required.order
    puzzle = required.setter.finished(solvable, order, required.mix, required.random)
    if not puzzle or not order.wanted <= puzzle.elements or order.barred & puzzle.elements:
        return None
    run = required.passed_by(puzzle)
    return (puzzle, required.is_stale(run)) if run else None
