"""The first judge: check one answer against the rules, and find impossible clues."""

from collections.abc import Iterator

from pipeline.core.problems import Problem, counted, listed
from pipeline.core.puzzle import Square
from pipeline.kinds.battleships.puzzle import SHIP, WATER, Battleships, part_at
from pipeline.kit.model.counts import impossible_counts, unmet_counts
from pipeline.kit.model.puzzle import Rows, around, squares_with


def broken_rules(puzzle: Battleships, answer: Rows) -> Iterator[Problem]:
    squares = set(squares_with(answer, SHIP))
    for square, given in puzzle.givens().items():
        found = part_at(square, squares)
        if found != given and (given != SHIP or found == WATER):
            message = f"the solution has {found} here, but {given} is given."
            yield Problem("changes-given", message, str(square))
    groups = list(_groups(squares))
    crooked = [g for g in groups if len({s.row for s in g}) > 1 and len({s.column for s in g}) > 1]
    for group in crooked:
        yield Problem("touching", "ships touch here, or one is bent.", listed(sorted(group), 6))
    lengths = sorted(map(len, groups), reverse=True)
    if not crooked and tuple(lengths) != puzzle.fleet:
        message = f"the solution's ships are {lengths}, but the fleet is {list(puzzle.fleet)}."
        yield Problem("wrong-fleet", message, "fleet")
    yield from unmet_counts(puzzle, puzzle.tally(squares), "the ships take")


def impossible_clues(puzzle: Battleships) -> Iterator[Problem]:
    if puzzle.fleet[0] > max(puzzle.size):
        message = f"a ship of {counted(puzzle.fleet[0], 'square')} is longer than the grid."
        yield Problem("wrong-fleet", f"{message} Shorten it.", "fleet")
    yield from impossible_counts(puzzle, sum(puzzle.fleet), "squares in the fleet")


def _groups(squares: set[Square]) -> Iterator[list[Square]]:
    """The squares in connected groups. Squares that touch at a corner are connected."""
    left = set(squares)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for square in group:
            near = left.intersection(around(square))
            left -= near
            group += near
        yield group
