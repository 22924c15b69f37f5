"""A board whose squares each take one value, and the deductions that are made on it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple, Self

from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark
from pipeline.core.words import Words
from pipeline.kit.model.grid import Squares, Unit, grid_of, union
from pipeline.kit.model.puzzle import Count, GridPuzzle, Rows, rows_of

NOT = "not "  # before a value, in the sign of a mark that strikes a candidate out
NOTHING: Mapping[str, Squares] = MappingProxyType({})


class Deduction(NamedTuple):
    """One step's result and reason. The fields from `at` on fill its sentence's placeholders."""

    says: str  # a phrase under [KIND.step]: a technique's name, then perhaps a dot and the case
    put: Mapping[str, Squares] = NOTHING  # for each value, the squares that have it
    rule_out: Mapping[str, Squares] = NOTHING
    because: Squares = 0  # shaded in a picture, in place of `unit` or `at`
    at: Squares = 0
    unit: Unit | None = None
    other: Unit | None = None
    number: int | None = None  # {count}; without it, the number of squares in `at`
    values: str = ""
    settled_count: Count | None = None  # what `unit` is found to have, if it had no exact count
    trial: tuple["Deduction", ...] = ()  # a what-if: the supposition, its steps, the breach

    @property
    def technique(self) -> str:
        return self.says.partition(".")[0]

    @property
    def changed(self) -> Squares:
        return union((*self.put.values(), *self.rule_out.values()))

    @property
    def shaded(self) -> Squares:
        """The squares that a picture shades as the reason for it."""
        units = union(unit.squares for unit in (self.unit, self.other) if unit)
        return self.because or units or self.at or self.changed

    def proved_by(self, trial: tuple["Deduction", ...]) -> "Deduction":
        return self._replace(trial=trial)


class Board(ABC):
    def __init__(self, puzzle: GridPuzzle) -> None:
        self.puzzle, self.grid = puzzle, grid_of(puzzle.size)
        self.open: Squares = self.grid.squares

    def copy(self) -> Self:
        """Return a shallow copy, which is safe as a board never changes a list or dict in place."""
        copied = object.__new__(type(self))
        copied.__dict__ = self.__dict__.copy()
        return copied

    @property
    def solved(self) -> bool:
        return not self.open

    @property
    def open_count(self) -> int:
        return self.open.bit_count()

    @property
    def choices_left(self) -> int:
        return self.open_count

    def unsettled(self) -> list[Square]:
        return self.grid.named(self.open)

    def answer(self) -> Rows:
        known = self.known().items()
        symbols = {square: value for value, some in known for square in self.grid.named(some)}
        return rows_of(self.grid.size, symbols)

    def give(self, square: Square, symbol: str) -> None:
        self.apply(Deduction("", put={symbol: self.grid.bit(square)}))

    def give_count(self, line: int, count: Count) -> None:
        raise NotImplementedError

    # A deduction's bits are squares, unless a board has marks between squares and overrides these.

    def squares_of(self, places: int) -> list[Square]:
        """The squares to shade for some places."""
        return self.grid.named(places)

    def marks_on(self, places: int, sign: str) -> list[Mark]:
        return [Mark(square, sign) for square in self.grid.named(places)]

    def places_in_words(self, places: int, words: Words) -> str:
        return words.squares(self.squares_of(places))

    def candidates(self, square: Squares) -> str:
        """The values that a solver would pencil into an open square."""
        return ""

    def values_in_words(self, values: str, words: Words) -> str:
        return words.series(map(self.puzzle.value_name, values)) if values else ""

    def for_a_reader(self, deduction: Deduction) -> Deduction:
        """The deduction, with a plainer reason if there is one that the reasoner did not record."""
        return deduction

    def how_it_follows(self, deduction: Deduction) -> str:
        """The phrase under [KIND.then] for a step that follows from struck-out candidates."""
        return ""

    def uses_a_clue(self, deduction: Deduction) -> bool:
        """True if a deduction about a line uses the clue beside that line."""
        return True

    @property
    @abstractmethod
    def marks(self) -> Hashable: ...

    @abstractmethod
    def apply(self, deduction: Deduction) -> None: ...

    @abstractmethod
    def known(self) -> Mapping[str, Squares]:
        """For each value, the squares that are known to have it."""

    @abstractmethod
    def verb(self, value: str) -> str:
        """The phrase, under [KIND.result] and [KIND.step.suppose], for putting this value."""

    @abstractmethod
    def suppositions(self) -> Iterator[tuple[Deduction, Deduction]]: ...

    @abstractmethod
    def breach(self) -> Deduction | None: ...
