"""The first judge: check one answer against the rules, and find impossible regions."""

from collections.abc import Iterator

from pipeline.core.problems import Problem, counted
from pipeline.kinds.starbattle.puzzle import STAR, StarBattle
from pipeline.kit.families.regions.regions import regions_in
from pipeline.kit.model.puzzle import Rows, around, squares_with
from pipeline.kit.model.rules import lines_of


def broken_rules(puzzle: StarBattle, answer: Rows) -> Iterator[Problem]:
    stars = set(squares_with(answer, STAR))
    for name, squares in {**lines_of(puzzle.size), **regions_in(puzzle.regions)}.items():
        if (found := len(stars.intersection(squares))) != puzzle.stars:
            message = f"the solution has {counted(found, 'star')} here, and needs {puzzle.stars}."
            yield Problem("count-unmet", message, name)
    for star in sorted(stars):
        for other in stars.intersection(around(star)):
            if star < other:
                yield Problem("touching", f"this star touches the one at {other}.", str(star))


def impossible_clues(puzzle: StarBattle) -> Iterator[Problem]:
    regions, side = regions_in(puzzle.regions), len(puzzle.grid)
    if len(regions) != side:
        message = f"the grid has {side} rows, so it needs {side} regions, and not {len(regions)}."
        yield Problem("bad-region", message, "regions")
    for name, squares in regions.items():
        if len(squares) < 2 * puzzle.stars - 1:
            message = f"it is too small for {puzzle.stars} stars that do not touch. Make it larger."
            yield Problem("bad-region", message, f"{name}, at {squares[0]}")
