"""Set a new Tents puzzle. It has no clue to add, so its trees and tents are moved about."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import dist
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.tents.puzzle import TENT, TREE, Tents
from pipeline.kinds.tents.rules import pairing
from pipeline.kit.generate.clues import Clue, LineCount
from pipeline.kit.generate.setter import COUNTS, Change, Setter, with_true_counts
from pipeline.kit.model.puzzle import around, beside, rows_of

TENTS_PER_SQUARE = 0.19

Pairs = dict[Square, Square]  # each tent's tree


class TentsSetter(Setter[Tents]):
    odds = {"blanks": 0.2}
    mend_sorts = (COUNTS,)
    changes_a_square = 1
    small_area = 49
    no_solution_message = "the trees cannot all have tents that do not touch. Move some apart."

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Tents:
        size, pairs = order.size, Pairs()
        for tent in random.sample(size.squares(), order.area):
            if len(pairs) >= TENTS_PER_SQUARE * order.area:
                break
            trees = [tree for tree in beside(tent) if _is_free(tree, pairs, size)]
            if trees and _tent_fits(tent, pairs, size):
                pairs[tent] = random.choice(trees)
        return with_true_counts(_with_pairs(Tents(grid=rows_of(size, {})), pairs), mix, random)

    def clues_of(self, puzzle: Tents) -> Iterator[Clue]:
        return (LineCount(line, count) for line, count in enumerate(puzzle.counts) if count)

    def changed(self, puzzle: Tents, near: Square, random: Random) -> Change[Tents] | None:
        """Move the nearest tent round its tree, or the tree round its tent, or both."""
        assert puzzle.solution
        size, pairs = puzzle.size, pairing(puzzle.solution)
        tent = min(pairs, key=lambda tent: dist(tent, near) + random.random())
        tree = pairs.pop(tent)
        choices = [
            (new_tent, new_tree)
            for new_tent in (tent, *around(tent))
            if _tent_fits(new_tent, pairs, size)
            for new_tree in beside(new_tent)
            if _is_free(new_tree, pairs, size) and (new_tent, new_tree) != (tent, tree)
        ]
        if not choices:
            return None
        new_tent, new_tree = random.choice(choices)
        moves = (("tree", tree, new_tree), ("tent", tent, new_tent))
        says = " and ".join(f"move the {what} at {a} to {b}" for what, a, b in moves if a != b)
        return Change(says, _with_pairs(puzzle, pairs | {new_tent: new_tree}).recounted())


def _is_free(square: Square, pairs: Pairs, size: Size) -> bool:
    return size.holds(square) and square not in pairs and square not in pairs.values()


def _tent_fits(square: Square, pairs: Pairs, size: Size) -> bool:
    return _is_free(square, pairs, size) and pairs.keys().isdisjoint(around(square))


def _with_pairs(puzzle: Tents, pairs: Pairs) -> Tents:
    trees = dict.fromkeys(pairs.values(), TREE)
    solution = rows_of(puzzle.size, trees | dict.fromkeys(pairs, TENT))
    return replace(puzzle, grid=rows_of(puzzle.size, trees), solution=solution)
