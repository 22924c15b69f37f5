"""The first judge: check one answer against the rules, and find impossible clues."""

from collections.abc import Iterator

from pipeline.core.problems import Problem, counted
from pipeline.kinds.jigsaw.puzzle import Jigsaw
from pipeline.kit.families.latin.rules import broken_units, repeated_givens
from pipeline.kit.families.regions.regions import regions_in
from pipeline.kit.model.puzzle import Rows


def broken_rules(puzzle: Jigsaw, answer: Rows) -> Iterator[Problem]:
    yield from broken_units(puzzle, answer, regions_in(puzzle.regions))
    yield from _wrong_sizes(puzzle)


def impossible_clues(puzzle: Jigsaw) -> Iterator[Problem]:
    yield from _wrong_sizes(puzzle)
    yield from repeated_givens(puzzle, regions_in(puzzle.regions))


def _wrong_sizes(puzzle: Jigsaw) -> Iterator[Problem]:
    for name, squares in regions_in(puzzle.regions).items():
        if len(squares) != len(puzzle.grid):
            message = f"it has {counted(len(squares), 'square')}, and needs {len(puzzle.grid)}."
            yield Problem("bad-region", message, f"{name}, at {squares[0]}")
