"""Single clues, and how to choose a few that let the reasoner finish."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from pipeline.core.deadline import Deadline
from pipeline.core.problems import listed
from pipeline.core.puzzle import Square
from pipeline.kit.model.puzzle import BLANK, Count, GridPuzzle
from pipeline.kit.solve.ladder import Ladder
from pipeline.kit.solve.protocols import AnyBoard, B

P = TypeVar("P", bound=GridPuzzle)


class Clue(Protocol):
    def name(self, puzzle: Any) -> str: ...

    def added_to(self, puzzle: Any) -> Any: ...

    def taken_from(self, puzzle: Any) -> Any: ...

    def mark(self, board: Any) -> None: ...


@dataclass(frozen=True)
class Given:
    square: Square
    symbol: str

    def name(self, puzzle: GridPuzzle) -> str:
        return f"{puzzle.symbol_name(self.symbol)} at {self.square}"

    def added_to(self, puzzle: P) -> P:
        return puzzle.with_symbol(self.square, self.symbol)

    def taken_from(self, puzzle: P) -> P:
        return puzzle.with_symbol(self.square, BLANK)

    def mark(self, board: AnyBoard) -> None:
        board.give(self.square, self.symbol)


@dataclass(frozen=True)
class LineCount:
    line: int
    count: Count

    def name(self, puzzle: GridPuzzle) -> str:
        return f"the count {self.count} of {puzzle.count_place(self.line)}"

    def added_to(self, puzzle: P) -> P:
        return puzzle.with_count(self.line, self.count)

    def taken_from(self, puzzle: P) -> P:
        return puzzle.with_count(self.line, None)

    def mark(self, board: AnyBoard) -> None:
        board.give_count(self.line, self.count)


@dataclass(frozen=True)
class Together:
    """Several clues that are added and removed together."""

    clues: tuple[Clue, ...]

    def name(self, puzzle: GridPuzzle) -> str:
        return listed(clue.name(puzzle) for clue in self.clues)

    def added_to(self, puzzle: P) -> P:
        return with_clues(puzzle, self.clues)

    def taken_from(self, puzzle: P) -> P:
        for clue in self.clues:
            puzzle = clue.taken_from(puzzle)
        return puzzle

    def mark(self, board: AnyBoard) -> None:
        for clue in self.clues:
            clue.mark(board)


def with_clues(puzzle: P, clues: Iterable[Clue]) -> P:
    for clue in clues:
        puzzle = clue.added_to(puzzle)
    return puzzle


def after(clues: Iterable[Clue], board: B, ladder: Ladder[B, Any], deadline: Deadline) -> B:
    """Return a copy of the board, solved further with these clues. Its opening must be done."""
    board, solve = board.copy(), ladder.resume
    for clue in clues:
        clue.mark(board)
        if isinstance(clue, LineCount):  # the opening techniques must see a new count
            solve = ladder.advance
    return solve(board, deadline)


def most_helpful(
    clues: Sequence[Clue], board: B, ladder: Ladder[B, Any], deadline: Deadline
) -> Clue:
    if len(clues) == 1:
        return clues[0]
    return min(clues, key=lambda clue: after([clue], board, ladder, deadline).choices_left)


def enough_clues(
    board: B, ladder: Ladder[B, Any], choose: Callable[[B], Clue | None], deadline: Deadline
) -> list[Clue] | None:
    """Add a chosen clue at each stall until the board is solved, then drop those not needed."""
    stalls: list[tuple[B, Clue]] = []
    board = ladder.advance(board, deadline)
    while not board.solved:
        if (clue := choose(board)) is None:
            return None
        stalls.append((board, clue))
        board = after([clue], board, ladder, deadline)
    return needed_clues(stalls, ladder, deadline)


def needed_clues(
    stalls: Sequence[tuple[B, Clue]], ladder: Ladder[B, Any], deadline: Deadline
) -> list[Clue]:
    """Return the added clues that the ladder needs. Each comes with the board that it was added
    to, so that solving without it can start there."""
    needed: list[Clue] = []
    for stalled, clue in reversed(stalls):
        if not needed or not after(needed, stalled, ladder, deadline).solved:
            needed.append(clue)
    return needed
