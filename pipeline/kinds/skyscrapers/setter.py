"""Set a new Skyscrapers puzzle."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from pipeline.core.generator import Order
from pipeline.core.reasoning import Grade
from pipeline.kinds.skyscrapers.puzzle import Skyscrapers
from pipeline.kit.families.latin.board import LatinBoard, filled_at_random
from pipeline.kit.generate.setter import COUNTS, GIVENS, Setter
from pipeline.kit.model.puzzle import Count, rows_of


class SkyscrapersSetter(Setter[Skyscrapers]):
    odds = {GIVENS: 0.7, "blanks": 0.6}
    added_clue_sorts = (COUNTS, GIVENS)
    clues_tried = 2
    swaps_tried = 5
    expert_by_swaps_from = 0

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Skyscrapers:
        """A random solution and its counts. With blanks, a few stay, and those beginners need."""
        blank = Skyscrapers(grid=rows_of(order.size, {}))
        puzzle = replace(blank, solution=filled_at_random(LatinBoard(blank), random))
        assert order.grade
        for_beginners = (1, order.size.width) if order.grade <= Grade.EASY else ()

        def is_shown(seen: int) -> bool:
            return "blanks" not in mix or seen in for_beginners or random.random() < 0.25

        counts = tuple(Count(seen) if is_shown(seen) else None for seen in puzzle.true_counts())
        return replace(puzzle, counts=counts)

    def finished(
        self, puzzle: Skyscrapers, order: Order, mix: Collection[str], random: Random
    ) -> Skyscrapers | None:
        """Refuse a puzzle with so many givens that the counts would hardly matter."""
        share = 0.3 if order.grade is Grade.GENTLE else 0.2
        return puzzle if len(puzzle.givens()) <= share * order.area else None
