"""A word search, and the straight lines in which its words lie."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pipeline.core.puzzle import Puzzle, Size, Square, turns_and_mirrors
from pipeline.core.reasoning import Grade
from pipeline.kinds.wordsearch.letters import as_in_a_grid, small

EMPTY = "."  # a square with no letter

Direction = tuple[int, int]  # down and right
Places = tuple[str, ...]  # an answer: a place for each word, as it is written in a file

# Each direction, and the easiest grade that has it.
DIRECTIONS = {
    (0, 1): Grade.GENTLE,
    (1, 0): Grade.GENTLE,
    (1, 1): Grade.EASY,
    (-1, 1): Grade.EASY,
    (0, -1): Grade.MEDIUM,
    (-1, 0): Grade.MEDIUM,
    (-1, -1): Grade.HARD,
    (1, -1): Grade.HARD,
}
FORWARD = tuple(DIRECTIONS)[:4]
PLACE = re.compile(r"r(\d{1,3})c(\d{1,3})-r(\d{1,3})c(\d{1,3})")


class Place(NamedTuple):
    """A word's first and last square."""

    first: Square
    last: Square

    @classmethod
    def read(cls, text: str) -> "Place":
        found = PLACE.fullmatch(text)
        assert found
        row, column, last_row, last_column = (int(number) - 1 for number in found.groups())
        return cls(Square(row, column), Square(last_row, last_column))

    def __str__(self) -> str:
        return f"{self.first}-{self.last}"

    @property
    def direction(self) -> Direction:
        down, right = self.last.row - self.first.row, self.last.column - self.first.column
        return (down > 0) - (down < 0), (right > 0) - (right < 0)

    @property
    def squares(self) -> list[Square]:
        """From the first to the last, or none if those are not in a straight line."""
        (row, column), (down, right) = self.first, self.direction
        steps = max(abs(self.last.row - row), abs(self.last.column - column))
        line = [Square(row + n * down, column + n * right) for n in range(steps + 1)]
        return line if line[-1] == self.last else []

    def for_word(self, letters: str) -> "Place":
        """A palindrome reads both ways, and its place is given in the easier direction."""
        is_turned = letters == letters[::-1] and self.direction not in FORWARD
        return Place(self.last, self.first) if is_turned else self


@dataclass(frozen=True, kw_only=True)
class WordSearch(Puzzle):
    kind = "wordsearch"

    grid: tuple[str, ...]  # as it is printed
    words: tuple[str, ...]  # as they are printed
    message: str = ""
    solution: Places | None = None

    @property
    def size(self) -> Size:
        return Size(len(self.grid[0]), len(self.grid))

    @cached_property
    def letters(self) -> dict[Square, str]:
        """Each square's letter, in the form in which it is compared."""
        return dict(zip(self.size.squares(), map(small, "".join(self.grid)), strict=True))

    @cached_property
    def hidden(self) -> tuple[str, ...]:
        """Each word as it stands in the grid."""
        held = set(self.letters.values())
        return tuple(as_in_a_grid(word, held) for word in self.words)

    def in_standard_form(self) -> "WordSearch":
        return replace(self, words=tuple(sorted(self.words)))

    def with_letter(self, square: Square, letter: str) -> tuple[str, ...]:
        """The grid with one square changed."""
        rows, (row, column) = list(self.grid), square
        rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
        return tuple(rows)

    @property
    def is_lower_case(self) -> bool:
        return "".join(self.grid).islower()


def squares_in(answer: Places) -> set[Square]:
    return {square for place in answer for square in Place.read(place).squares}


def differences(puzzle: WordSearch, one: Places, other: Places) -> list[Square]:
    return sorted(squares_in(tuple(set(one) ^ set(other))))


def fingerprint(puzzle: WordSearch) -> Hashable:
    rows = [list(map(small, row)) for row in puzzle.grid]
    return min(turns_and_mirrors(rows)), tuple(sorted(puzzle.hidden))
