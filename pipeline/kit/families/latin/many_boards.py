"""Solve thousands of boards of givens at once, to find the few that need hard steps.

The boards share one solution, and bit k of every integer belongs to board k. With the solution
known, each technique is a list of rules of one form: on a board where all of these candidates
are ruled out, so are all of those. This is only a filter: the reasoner has the last word.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations, permutations
from operator import and_
from typing import NamedTuple

from pipeline.core.puzzle import bits
from pipeline.kit.families.latin.board import Layout
from pipeline.kit.model.grid import Squares

Boards = int  # a bit for each


class Rule(NamedTuple):
    """Once all of `needs` are ruled out, so are all of `rules_out`. Candidates are numbers."""

    needs: Sequence[int]
    rules_out: Sequence[int]


class ManyBoards:
    def __init__(self, layout: Layout, solution: Sequence[Squares]) -> None:
        """`solution` has the squares of each digit."""
        self.layout, self.solution = layout, solution
        self.digits = range(len(solution))
        self.digit_at = {s: digit for digit in self.digits for s in bits(solution[digit])}
        false = [(s, d) for s, true in self.digit_at.items() for d in self.digits if d != true]
        self.number = {candidate: number for number, candidate in enumerate(false)}

    def start(self, groups: Mapping[Squares, Boards], every: Boards) -> list[Boards]:
        """For each false candidate, the boards on which it is ruled out at the start. Each group
        of squares is given on some boards, and any other square on every board."""
        given = {square: boards for group, boards in groups.items() for square in bits(group)}
        return [given.get(square, every) for square, _ in self.number]

    def singles(self) -> Iterator[Rule]:
        for square, digit in self.digit_at.items():
            others = self._candidates([square], self.digits)
            for unit in self.layout.every.holding(square):
                yield Rule(self._candidates(bits(unit.squares), [digit]), others)
            yield Rule(others, self._candidates(bits(self.layout.sees[square]), [digit]))

    def locked_candidates(self) -> Iterator[Rule]:
        """Pointing and claiming."""
        for square, digit in self.digit_at.items():
            for box in self.layout.boxes.holding(square):
                for line in self.layout.lines.holding(square):
                    yield from _both_ways(
                        self._candidates(bits(box.squares & ~line.squares), [digit]),
                        self._candidates(bits(line.squares & ~box.squares), [digit]),
                    )

    def pairs(self) -> Iterator[Rule]:
        for unit in self.layout.units:
            squares = list(bits(unit.squares))
            places = {s: self._candidates(squares, [self.digit_at[s]]) for s in squares}
            options = {s: self._candidates([s], self.digits) for s in squares}
            for one, other in combinations(squares, 2):
                here, anywhere = {*options[one], *options[other]}, {*places[one], *places[other]}
                yield from _both_ways(list(here - anywhere), list(anywhere - here))

    def x_wings(self) -> Iterator[Rule]:
        grid = self.layout.grid
        for digit, squares in enumerate(self.solution):
            rows, columns = (
                {
                    line.squares & squares: set(self._candidates(bits(line.squares), [digit]))
                    for line in lines
                }
                for lines in (grid.rows, grid.columns)
            )
            for one, other in combinations(rows, 2):
                across, down = rows[one] | rows[other], columns[one] | columns[other]
                yield from _both_ways(list(across - down), list(down - across))

    def _candidates(self, squares: Iterable[Squares], digits: Sequence[int]) -> list[int]:
        """The numbers of the false candidates among these squares and digits."""
        return [self.number[s, d] for s in squares for d in digits if d != self.digit_at[s]]


def _both_ways(some: Sequence[int], others: Sequence[int]) -> Iterator[Rule]:
    return (Rule(*sides) for sides in permutations((some, others)) if all(sides))


def apply_once(rules: Iterable[Rule], ruled_out: list[Boards], boards: Boards) -> None:
    """Apply each rule to these boards, in place."""
    for needs, rules_out in rules:
        if found := reduce(and_, map(ruled_out.__getitem__, needs), boards):
            for candidate in rules_out:
                ruled_out[candidate] |= found


def settle(rules: Sequence[Rule], ruled_out: list[Boards], boards: Boards) -> Boards:
    """Apply the rules to these boards until none helps. Return those that are then solved."""
    before = None
    while ruled_out != before:
        before = ruled_out.copy()
        apply_once(rules, ruled_out, boards)
    return reduce(and_, ruled_out, boards)
