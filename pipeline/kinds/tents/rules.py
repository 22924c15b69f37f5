"""The first judge: check one answer against the rules, and find impossible clues."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.core.puzzle import Square
from pipeline.kinds.tents.puzzle import TENT, TREE, Tents
from pipeline.kit.model.counts import impossible_counts, unmet_counts
from pipeline.kit.model.puzzle import Rows, around, beside, squares_with


def broken_rules(puzzle: Tents, answer: Rows) -> Iterator[Problem]:
    tents, trees = squares_with(answer, TENT), squares_with(answer, TREE)
    for square in sorted(set(trees) ^ set(puzzle.trees)):
        yield Problem(
            "changes-given", "the solution and the grid differ on this tree.", str(square)
        )
    tent_set = set(tents)
    for tent in tents:
        for other in sorted(tent_set.intersection(around(tent))):
            if tent < other:
                yield Problem("touching", f"this tent touches the one at {other}.", str(tent))
    owners = pairing(answer)
    for tent in sorted(tent_set - owners.keys()):
        yield Problem("unpaired", "this tent has no tree of its own.", str(tent))
    for tree in sorted(set(trees) - set(owners.values())):
        yield Problem("unpaired", "this tree has no tent of its own.", str(tree))
    yield from unmet_counts(puzzle, puzzle.tally(tents), "the solution has")


def impossible_clues(puzzle: Tents) -> Iterator[Problem]:
    return impossible_counts(puzzle, len(puzzle.trees), "trees")


def pairing(answer: Rows) -> dict[Square, Square]:
    """Map as many tents as possible each to a different tree beside it."""
    tents = set(squares_with(answer, TENT))
    owners: dict[Square, Square] = {}

    def finds_a_tent(tree: Square, asked: set[Square]) -> bool:
        """Give the tree a free tent, or one whose tree can find another. True on success."""
        for tent in beside(tree):
            if tent in tents and tent not in asked:
                asked.add(tent)
                if tent not in owners or finds_a_tent(owners[tent], asked):
                    owners[tent] = tree
                    return True
        return False

    for tree in squares_with(answer, TREE):
        finds_a_tent(tree, set())
    return owners
