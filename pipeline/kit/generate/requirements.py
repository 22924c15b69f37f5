"""What a new puzzle must have: its grade, an easier first step, and an early crux."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from random import Random
from typing import Any, Generic, NamedTuple, Self

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.setter import P, Setter
from pipeline.kit.solve.ladder import Ladder
from pipeline.kit.solve.what_if import WHAT_IF

OPEN_AT_THE_CRUX = 0.25  # of the board
OWN_STEPS = 2  # of the puzzle's own grade
MOST_WHAT_IFS = 4
STEPS_IN_A_WHAT_IF = 10  # fewer than the reasoner allows, so that each can be done in the head
SEARCH_ROUNDS = 300
MOST_GUESSES = 30
OVERUSE_PENALTY = 0.4  # less than a missing step: variety is an aim, and the standard is a rule

NO_LIMIT = Deadline()


class Run(NamedTuple):
    """The outcome of solving a puzzle with the techniques up to one grade."""

    board: Any  # where it ended
    has_easier_start: bool  # something is settled before the first step of that grade
    open_at_crux: int  # the squares that are open at that step
    own_steps: list[str]  # the techniques of the steps of that grade


@dataclass(frozen=True)
class Requirements(Generic[P]):
    setter: Setter[P]
    order: Order
    mix: Collection[str]  # the elements that this puzzle may use
    random: Random
    what_ifs: bool = True  # whether the solver may use what-ifs

    @property
    def grade(self) -> Grade:
        assert self.order.grade
        return self.order.grade

    @cached_property
    def ladder(self) -> Ladder[Any, Any]:
        ladder = self.setter.ladder.up_to(self.grade)
        if not (ladder.what_if and self.what_ifs):
            return ladder.without(WHAT_IF)
        what_if = replace(ladder.what_if, most_steps=STEPS_IN_A_WHAT_IF)
        return replace(ladder, what_if=what_if)

    @cached_property
    def below(self) -> Ladder[Any, Any]:
        return self.ladder.up_to(self.grade - 1)

    @cached_property
    def quick(self) -> Ladder[Any, Any]:
        """The techniques below the grade that are quick to apply, or those of gentle."""
        return (self.ladder if self.grade is Grade.GENTLE else self.below).quick_only()

    @cached_property
    def _without_what_ifs(self) -> Ladder[Any, Any]:
        return self.ladder.without(WHAT_IF)

    def at(self, grade: Grade) -> Self:
        return replace(self, order=replace(self.order, grade=grade))

    @property
    def is_small(self) -> bool:
        """True if the board is so small that only its grade is required of it."""
        return self.order.area < self.setter.small_area

    @property
    def least_open(self) -> float:
        """The fewest squares that must still be open at the crux."""
        return 1 if self.is_small else OPEN_AT_THE_CRUX * self.order.area

    def solutions(self, puzzle: P) -> list[Any]:
        return self.setter.search(puzzle, Deadline(rounds=SEARCH_ROUNDS))

    def is_expert_from(self, stalled: Any) -> bool:
        """True if a board on which the grade below has stalled meets the standard from there on."""
        if stalled.open_count < self.least_open:
            return False
        if self.ladder.what_if and len(self.guessed_solutions(stalled, 1) or ()) != 1:
            return False
        run = self.from_the_crux(stalled, has_easier_start=True)
        return bool(run.board.solved) and not self._shortfall(run)

    def is_within_reach(self, puzzle: P) -> bool:
        """False if a puzzle with one solution takes many guesses. Nearly all such puzzles need too
        many what-ifs, which are slow to find."""
        board = self._without_what_ifs.advance(self.ladder.start(puzzle), NO_LIMIT)
        return board.solved or self.guessed_solutions(board, inf) is not None

    def guessed_solutions(self, stalled: Any, enough: float) -> list[Any] | None:
        """Guess on from a stalled board, which is far quicker than starting the search judge.
        Returns the solved boards, stopping at more than enough; or None after too many guesses."""
        what_if, found, boards = self.setter.ladder.what_if, list[Any](), [stalled]
        assert what_if
        for _ in range(MOST_GUESSES):
            if not (guesses := next(what_if.suppositions(board := boards.pop()), None)):
                break
            for guess in guesses:
                (tried := board.copy()).apply(guess)
                if not what_if.breach(self.quick.resume(tried, NO_LIMIT)):
                    (found if tried.solved else boards).append(tried)
            if len(found) > enough or not boards:
                return found
        return None

    def run(self, puzzle: P) -> Run:
        return self.from_the_crux(*self.to_the_crux(puzzle))

    def passing_run(self, puzzle: P) -> Run | None:
        """Solve the puzzle. Return the run if it finishes and meets the standard, or else None."""
        board, has_easier_start = self.to_the_crux(puzzle)
        if self.grade > Grade.GENTLE and not self.is_small and board.open_count < self.least_open:
            return None  # the crux is too late, so skip the slow part
        run = self.from_the_crux(board, has_easier_start)
        return run if run.board.solved and not self._shortfall(run) else None

    def own_steps(self, board: Any) -> list[str]:
        """Solve on from where the grade below stalls, and return the techniques of the first few
        steps of the puzzle's own grade, with every what-if. Stop if there are too many of those."""
        steps: list[str] = []
        while not board.solved and (step := self._next_to_count(board, steps)):
            steps.append(step.technique)
            if steps.count(WHAT_IF) > MOST_WHAT_IFS:
                break
            board.apply(step)
            if len(steps) >= OWN_STEPS:
                self._without_what_ifs.resume(board, NO_LIMIT)
            else:
                self.below.resume(board, NO_LIMIT)
        return steps

    def _next_to_count(self, board: Any, steps: list[str]) -> Any:
        if len(steps) < OWN_STEPS:
            return self.own_step(board)
        return self.ladder.what_if and self.ladder.what_if(board, NO_LIMIT)

    def own_step(self, board: Any) -> Any:
        for technique in self.ladder.rungs.get(self.grade, ()):
            if step := technique(board):
                return step
        return self.ladder.what_if and self.ladder.what_if(board, NO_LIMIT)

    def to_the_crux(self, puzzle: P) -> tuple[Any, bool]:
        """Return the board where the grade below stalls, and whether it deduced anything."""
        board, has_easier_start = self.ladder.start(puzzle), False
        for step in self.below.deductions(board, NO_LIMIT):
            if has_easier_start := step.technique not in self.ladder.formalities:
                break
        return self.below.advance(board, NO_LIMIT), has_easier_start

    def from_the_crux(self, board: Any, has_easier_start: bool) -> Run:
        open_at_crux, own_steps = board.open_count, self.own_steps(board)
        return Run(board, has_easier_start, open_at_crux if own_steps else 0, own_steps)

    def has_overused_crux(self, run: Run) -> bool:
        return bool(run.own_steps) and run.own_steps[0] in self.order.overused

    def penalty(self, run: Run) -> float:
        """How far a run is from meeting the requirements: 0 if it meets them all."""
        return self._shortfall(run) + (OVERUSE_PENALTY if self.has_overused_crux(run) else 0)

    def _shortfall(self, run: Run) -> float:
        if self.grade is Grade.GENTLE:
            return 0
        too_few = max(0, (1 if self.is_small else OWN_STEPS) - len(run.own_steps))
        return too_few + self.start_penalty(run.open_at_crux, run.has_easier_start)

    def start_penalty(self, open_at_crux: int, has_easier_start: bool) -> float:
        """The part of the penalty that is known as soon as the grade below stalls."""
        if self.grade is Grade.GENTLE or self.is_small:
            return 0
        return max(0, 1 - open_at_crux / self.least_open) + (0 if has_easier_start else 1)
