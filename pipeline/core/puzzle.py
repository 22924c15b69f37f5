"""What puzzles of every kind have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple, Self, TypeVar

T = TypeVar("T")

# An answer in the file's own notation: a string of moves, or the rows of a picture.
Answer = str | tuple[str, ...]

CAPTIONS = ("title", "author", "copyright", "license", "source")


class Square(NamedTuple):
    """A square's place, counted from 0 here and from 1 wherever a person reads it."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    def holds(self, square: Square) -> bool:
        return 0 <= square.row < self.height and 0 <= square.column < self.width

    def squares(self) -> list[Square]:
        return list(_squares_of(self))

    def line(self, index: int) -> list[Square]:
        """The squares of a line. Lines are numbered rows first, then columns."""
        if index < self.height:
            return _squares_of(self)[index * self.width : (index + 1) * self.width]
        return _squares_of(self)[index - self.height :: self.width]

    def lines(self) -> list[list[Square]]:
        return [self.line(index) for index in range(self.height + self.width)]

    def line_name(self, index: int) -> str:
        return f"row {index + 1}" if index < self.height else f"column {index - self.height + 1}"


@lru_cache(maxsize=50)
def _squares_of(size: Size) -> list[Square]:
    return [Square(row, column) for row in range(size.height) for column in range(size.width)]


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    kind: ClassVar[str]

    title: str = ""
    author: str = ""
    copyright: str = ""
    license: str = ""
    source: str = ""
    solution: Answer | None = None
    language: str = ""  # of its words, if it has any and its file says

    @property
    def size(self) -> Size:
        raise NotImplementedError

    @property
    def stated_size(self) -> Size:
        """The size that people ask for and that titles give, which leaves out a rim of clues."""
        return self.size

    @property
    def words_variant(self) -> str:
        """The variant of the phrases that speaks of this puzzle, if it needs one."""
        return ""

    def in_standard_form(self) -> Self:
        """The same puzzle, with any choice of order or lettering that its file had made one way."""
        return self

    def value_name(self, value: str) -> str:
        """What a sentence calls one of the values that a square may have."""
        return value

    @property
    def elements(self) -> set[str]:
        """The sorts of clue that the puzzle has, in a kind that has a choice of them."""
        return set()


def turns_and_mirrors(rows: Sequence[Sequence[T]]) -> Iterator[tuple[tuple[T, ...], ...]]:
    """A grid in each of its eight positions."""
    grid = tuple(map(tuple, rows))
    for _ in range(4):
        grid = tuple(zip(*grid, strict=True))
        yield grid
        grid = grid[::-1]
        yield grid


def first(mask: int) -> int:
    """The lowest set bit, as a mask of its own."""
    return mask & -mask


def bits(mask: int) -> Iterator[int]:
    """Each set bit of `mask` as a mask of its own, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest
