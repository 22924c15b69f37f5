"""Set new puzzles of one grade, for any kind that has a `Setter`."""

from collections.abc import Iterator
from contextlib import suppress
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

REMOVALS_TRIED = 30  # ways to remove clues from one puzzle


def candidates(setter: Setter[P], order: Order, random: Random) -> Iterator[P]:
    """Yield puzzles that meet the order. Attempts are counted and not timed, so that a seed gives
    the same puzzles on any machine; they run out soon if the order cannot be met."""
    for tried in range(_attempts(setter, order)):
        if tried == setter.tries_for_variety:
            order = replace(order, overused=frozenset())
        what_ifs = order.grade is Grade.EXPERT and random.random() < setter.what_if_odds(order)
        required = Requirements(setter, order, setter.mix(order, random), random, what_ifs)
        with suppress(OutOfTime):
            if puzzle := _attempt(required):
                yield puzzle


def _attempts(setter: Setter[P], order: Order) -> int:
    """How many attempts to allow: more on a small board, and far fewer if each is a reworking."""
    least, total_squares = (30, 60_000) if setter.added_clue_sorts else (6, 4000)
    return least + total_squares // order.area


def _attempt(required: Requirements[P]) -> P | None:
    """Try once to make a puzzle. One that meets the standard is kept, whatever its crux."""
    setter, order = required.setter, required.order
    base = setter.base_puzzle(order, required.mix, required.random)
    solvable = (
        with_added_clues(required, base) if setter.added_clue_sorts else reworked(required, base)
    )
    if not solvable:
        return None
    if not setter.removes_clues(order, required.mix):
        return _finished(required, solvable)
    versions = setter.with_clues_removed(solvable, order, required.mix, required.random)
    for puzzle in islice(versions, REMOVALS_TRIED):
        if required.passing_run(puzzle) and (made := _finished(required, puzzle)):
            return made
    return None


def _finished(required: Requirements[P], solvable: P) -> P | None:
    order = required.order
    puzzle = required.setter.finished(solvable, order, required.mix, required.random)
    if not puzzle or not order.wanted <= puzzle.elements or order.barred & puzzle.elements:
        return None
    return puzzle if required.passing_run(puzzle) else None
