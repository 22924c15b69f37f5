"""A puzzle that is a grid of symbols, perhaps with a count for each line."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple, Self

from pipeline.core.puzzle import Puzzle, Size, Square, turns_and_mirrors

BLANK = "."
LARGEST = 40
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}

Rows = tuple[str, ...]
Span = tuple[int, int]  # the fewest and the most

# Something drawn at a square or, with a move, on that side of it.
Feature = tuple[Square, str, str]


class Count(NamedTuple):
    """The number beside a line."""

    number: int
    bound: Literal["", ">=", "<="] = ""

    def __str__(self) -> str:
        return {"": "", ">=": "≥", "<=": "≤"}[self.bound] + str(self.number)

    def span(self, length: int) -> Span:
        fewest = 0 if self.bound == "<=" else self.number
        return fewest, length if self.bound == ">=" else min(self.number, length)


@dataclass(frozen=True, kw_only=True)
class GridPuzzle(Puzzle):
    OUTSIDE: ClassVar[str] = BLANK  # what lies beyond the border

    grid: Rows
    counts: tuple[Count | None, ...] = ()  # the rows', then the columns'

    @property
    def size(self) -> Size:
        return Size(len(self.grid[0]), len(self.grid))

    @property
    def elements(self) -> set[str]:
        """The puzzle's elements, by their names for `--with` and `--without`."""
        return {"blanks"} if None in self.counts else set()

    def __getitem__(self, square: Square) -> str:
        row, column = square
        inside = 0 <= row < len(self.grid) and 0 <= column < len(self.grid[0])
        return self.grid[row][column] if inside else self.OUTSIDE

    def find(self, symbols: str) -> list[Square]:
        return squares_with(self.grid, symbols)

    def givens(self) -> dict[Square, str]:
        return _cached_symbols(self.grid).copy()

    def spans(self) -> list[Span]:
        """The fewest and the most squares that each line may have."""
        width, height = self.size
        lengths = [width] * height + [height] * width
        return [
            count.span(length) if count else (0, length)
            for count, length in zip(self.counts, lengths, strict=True)
        ]

    def tally(self, squares: Iterable[Square]) -> list[int]:
        """How many of these squares lie in each row, and then in each column."""
        width, height = self.size
        totals = [0] * (height + width)
        for row, column in squares:
            totals[row] += 1
            totals[height + column] += 1
        return totals

    def true_counts(self) -> list[int]:
        """Every line's count in the stored solution."""
        raise NotImplementedError

    def with_symbol(self, square: Square, symbol: str) -> Self:
        return replace(self, grid=with_symbol(self.grid, square, symbol))

    def with_count(self, line: int, count: Count | None) -> Self:
        return replace(self, counts=(*self.counts[:line], count, *self.counts[line + 1 :]))

    def recounted(self) -> Self:
        """Return the puzzle with each count that it has taken afresh from the stored solution."""
        pairs = zip(self.counts, self.true_counts(), strict=True)
        return replace(self, counts=tuple(old and Count(number) for old, number in pairs))

    def shows(self, answer: Rows) -> bool:
        """True if the answer adds nothing to what is printed."""
        return all(self[square] != BLANK for square in symbols_in(answer))

    def symbol_name(self, symbol: str) -> str:
        return f"the {symbol}"

    def count_place(self, line: int) -> str:
        return self.size.line_name(line)


@lru_cache(maxsize=10_000)
def moved(square: Square, move: str) -> Square:
    down, right = MOVES[move]
    return Square(square.row + down, square.column + right)


@lru_cache(maxsize=10_000)
def beside(square: Square) -> Sequence[Square]:
    """The four squares that share an edge with this one, on the board or not."""
    return tuple(moved(square, move) for move in MOVES)


@lru_cache(maxsize=10_000)
def around(square: Square) -> Sequence[Square]:
    """The eight squares that share an edge or a corner with this one, on the board or not."""
    row, column = square
    block = (Square(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1))
    return tuple(other for other in block if other != square)


def pieces_of(squares: Iterable[Square]) -> list[set[Square]]:
    """The sets of these squares that are joined by their sides, in reading order."""
    left, pieces = set(squares), []
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for square in piece:
            piece += (joined := left.intersection(beside(square)))
            left -= joined
        pieces.append(set(piece))
    return pieces


def squares_with(rows: Sequence[str], symbols: str) -> list[Square]:
    return [square for row, line in enumerate(rows) for square in _in_row(row, line, symbols)]


@lru_cache(maxsize=1000)  # a setter changes a row or two at a time
def _in_row(row: int, line: str, symbols: str) -> list[Square]:
    return [Square(row, column) for column, symbol in enumerate(line) if symbol in symbols]


def symbols_in(rows: Sequence[str]) -> dict[Square, str]:
    """The symbol of every square that is not blank."""
    return {
        Square(row, column): symbol
        for row, line in enumerate(rows)
        for column, symbol in enumerate(line)
        if symbol != BLANK
    }


_cached_symbols = lru_cache(maxsize=16)(symbols_in)


def with_symbol(rows: Rows, square: Square, symbol: str) -> Rows:
    row, column = square
    return (*rows[:row], rows[row][:column] + symbol + rows[row][column + 1 :], *rows[row + 1 :])


def rows_of(size: Size, symbols: dict[Square, str]) -> Rows:
    rows = [[BLANK] * size.width for _ in range(size.height)]
    for (row, column), symbol in symbols.items():
        rows[row][column] = symbol
    return tuple(map("".join, rows))


def differences(puzzle: Puzzle, one: Rows, other: Rows) -> list[Square]:
    return [s for s in puzzle.size.squares() if one[s.row][s.column] != other[s.row][s.column]]


def fingerprint(size: Size, features: Iterable[Feature]) -> Hashable:
    """Return a value that is the same for every turn and mirror image of these features. They
    are drawn at double size, so that one on the side of a square has a cell of its own."""
    drawing = [[""] * (2 * size.width + 3) for _ in range(2 * size.height + 3)]
    for (row, column), move, symbol in sorted(features, key=lambda feature: feature[2]):
        down, right = MOVES.get(move, (0, 0))
        drawing[2 * row + 2 + down][2 * column + 2 + right] += symbol
    return "/".join(map(",".join, min(turns_and_mirrors(drawing))))


def count_features(puzzle: GridPuzzle) -> Iterator[Feature]:
    """Yield each count as a feature at both ends of its line, since it means the same at either."""
    width, height = puzzle.size
    for line, count in enumerate(puzzle.counts):
        if count and line < height:
            yield from ((Square(line, end), "", str(count)) for end in (-1, width))
        elif count:
            yield from ((Square(end, line - height), "", str(count)) for end in (-1, height))
