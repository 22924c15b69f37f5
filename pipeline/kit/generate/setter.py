"""What a kind tells the kit about making puzzles. Mends and clashes are found from it too."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.clues import Clue, Given, LineCount
from pipeline.kit.model.puzzle import Count, GridPuzzle
from pipeline.kit.solve.ladder import Ladder

P = TypeVar("P", bound=GridPuzzle)

# Two sorts of clue that most kinds have.
GIVENS, COUNTS = "givens", "counts"


class AnySearch(Protocol):
    def __call__(self, puzzle: Any, deadline: Deadline, most: int = 2) -> list[Any]: ...


class Change(NamedTuple, Generic[P]):
    """An edit that does more than add a clue: its description, and the puzzle that results."""

    says: str
    puzzle: P


class Setter(ABC, Generic[P]):
    """A kind that has `added_clue_sorts` is made by adding such clues where the reasoner stalls.
    Any other is made by calling `varied` on that part of the puzzle."""

    # The names for `--with` and `--without`, and how often a puzzle may use each when nobody asks.
    odds: ClassVar[Mapping[str, float]] = {}
    added_clue_sorts: ClassVar[Sequence[str]] = ()  # the sorts of clue that are added at a stall
    mend_sorts: ClassVar[Sequence[str]] = (COUNTS, GIVENS)  # the sorts of clue that a mend may add
    clues_tried: ClassVar[int] = 1  # at each stall; trying more gives a puzzle with fewer clues
    swaps_tried: ClassVar[int] = 12  # in place of each added clue, while there is no crux
    changes_a_square: ClassVar[float] = 2  # calls of `varied` with no gain, before starting again
    tries_for_variety: ClassVar[int] = 60  # attempts, before an overused crux is accepted
    # The area from which taking clues from a hard puzzle seldom makes an expert one.
    expert_by_swaps_from: ClassVar[float] = inf
    grades_from_likely_clues: ClassVar[Sequence[Grade]] = ()  # and not added at each stall
    small_area: ClassVar[int] = 25  # a smaller board is too small for the setter's standard

    no_solution_message: ClassVar[str] = (
        "nothing fits, even with no clue."  # when no clue is to blame
    )

    def __init__(self, ladder: Ladder[Any, Any], search: AnySearch) -> None:
        self.ladder, self.search = ladder, search

    def mix(self, order: Order, random: Random) -> list[str]:
        """Choose at random the elements that one puzzle may use."""
        odds = {name: 1 if name in order.wanted else own for name, own in self.odds.items()}
        return [name for name in odds if random.random() < odds[name] and name not in order.barred]

    @abstractmethod
    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> P:
        """Make a random solution, with the clues that the puzzle has whether needed or not."""

    def places(self, puzzle: P, board: Any, sort: str) -> int:
        """Return a bit for each clue of this sort that would tell a stalled board something."""
        if sort == COUNTS:
            return sum(1 << line for line, (few, most) in enumerate(board.spans) if few < most)
        squares: int = board.open
        return squares

    def added_clue_places(self, puzzle: P, board: Any, sort: str) -> int:
        """Return a bit for each clue of this sort that may be added to a new puzzle."""
        return self.places(puzzle, board, sort)

    def promising_places(self, board: Any, sort: str, grade: Grade | None) -> Iterator[int]:
        """Yield sets of places where a clue is likely to help, the best first. If a grade is
        given, a step of that grade is wanted."""
        return iter(())

    def clue(self, puzzle: P, board: Any, sort: str, place: int) -> Clue:
        """Return the clue at `place`, a bit from `places`, that is true of the solution."""
        if sort == COUNTS:
            line = place.bit_length() - 1
            return LineCount(line, Count(puzzle.true_counts()[line]))
        square = board.grid.square(place)
        return Given(square, self.symbol_at(puzzle, square))

    def symbol_at(self, puzzle: P, square: Square) -> str:
        assert puzzle.solution
        return puzzle.solution[square.row][square.column]

    def added_clue(self, puzzle: P, board: Any, sort: str, place: int) -> Clue:
        """Return the clue to add to a new puzzle at `place`, a bit from `added_clue_places`."""
        return self.clue(puzzle, board, sort, place)

    def likely_clues(self, puzzle: P, order: Order, random: Random) -> Iterator[list[Clue]]:
        """Yield sets of clues, each of which is likely to give the puzzle the order's grade."""
        return iter(())

    def clues_of(self, puzzle: P) -> Iterator[Clue]:
        """Yield each clue that can be removed from the puzzle."""
        yield from (LineCount(line, count) for line, count in enumerate(puzzle.counts) if count)
        yield from (Given(square, symbol) for square, symbol in puzzle.givens().items())

    def changed(self, puzzle: P, near: Square, random: Random) -> Change[P] | None:
        """The puzzle with its solution altered at random about a square, and recounted."""
        return None

    def varied(self, puzzle: P, near: Square, order: Order, random: Random) -> P | None:
        """A random change about a square, for a new puzzle that does not yet meet its order."""
        change = self.changed(puzzle, near, random)
        return change.puzzle if change else None

    def what_if_odds(self, order: Order) -> float:
        """How often an attempt at an expert puzzle may use what-ifs. They are slow to make, so a
        kind that has other expert techniques may prefer those."""
        return 1

    def most_open_for_an_expert(self, order: Order) -> float:
        """How many squares medium techniques may leave open in a base puzzle that is worth making
        expert. With more, it is likely to need too many what-ifs."""
        return order.area

    def cost_of_an_open_square(self, order: Order) -> float:
        """The penalty for each square that an expert attempt leaves open at its crux. The more it
        is, the less readily a change that opens more squares is kept."""
        return 1 / order.area

    def work_left(self, board: Any) -> float:
        """How far a stalled board is from solved, in squares."""
        return float(board.open_count)

    def removes_clues(self, order: Order, mix: Collection[str]) -> bool:
        """True if this puzzle starts with every count, and some are removed at the end."""
        return False

    def with_clues_removed(
        self, puzzle: P, order: Order, mix: Collection[str], random: Random
    ) -> Iterator[P]:
        """Yield versions of the puzzle, each with different clues removed."""
        return iter(())

    def is_plainly_ambiguous(self, puzzle: P) -> bool:
        """True if a second solution can be seen without a search."""
        return False

    def most_added_clues(self, order: Order) -> float:
        return order.area

    def finished(self, puzzle: P, order: Order, mix: Collection[str], random: Random) -> P | None:
        """Return the final form of a solvable puzzle, or None if it is not fit to print."""
        return puzzle

    def solution_name(self, solution: Any) -> str:
        return "the first solution"


def with_true_counts(puzzle: P, mix: Collection[str], random: Random) -> P:
    """Give the puzzle every count. If "blanks" is in the mix, leave out a few that are not 0."""
    counts: list[Count | None] = [Count(number) for number in puzzle.true_counts()]
    if "blanks" in mix:
        used = [line for line, count in enumerate(counts) if count and count.number]
        for line in random.sample(used, min(len(used), random.randint(2, 2 + len(counts) // 8))):
            counts[line] = None
    return replace(puzzle, counts=tuple(counts))
