"""The third judge: solves as a person does, always by the easiest technique that helps."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Self

from pipeline.core.deadline import Deadline
from pipeline.core.reasoning import Grade, Reasoning
from pipeline.kit.solve.protocols import B, D
from pipeline.kit.solve.what_if import WHAT_IF, WhatIf

RECORDS_KEPT = 500


@dataclass(frozen=True)
class Sweep(Generic[B, D]):
    """A shortcut that takes every step that a ladder's first few techniques can. It reaches the
    same board sooner, since it keeps no record and no order."""

    marks: Callable[[B], None]
    replaces: Sequence[Callable[[B], D | None]]


class Records(OrderedDict[Any, list[D]]):
    """A cache of the steps of the most recently solved puzzles."""

    def keep(self, puzzle: Any, record: list[D]) -> None:
        self[puzzle] = record
        if len(self) > RECORDS_KEPT:
            self.popitem(last=False)


@dataclass(frozen=True, kw_only=True)
class Ladder(Generic[B, D]):
    """A kind's techniques, by grade. Each returns one deduction or None."""

    start: Callable[[Any], B]  # the empty board of a puzzle
    opening: Sequence[Callable[[B], D | None]] = ()  # gentle, and all used up before any other
    rungs: Mapping[Grade, Sequence[Callable[[B], D | None]]]
    what_if: WhatIf[B, D] | None
    formalities: Sequence[str] = ()  # techniques that only repeat what is printed
    sweeps: Sequence[Sweep[B, D]] = ()  # the widest first
    costly: Sequence[Callable[[B], D | None]] = ()  # tried last, when no record of steps is kept

    @cached_property
    def techniques(self) -> list[Callable[[B], D | None]]:
        return [technique for rung in self.rungs.values() for technique in rung]

    @cached_property
    def _sweep(self) -> Sweep[B, D]:
        usable = (s for s in self.sweeps if set(s.replaces) <= set(self.techniques))
        return next(usable, Sweep(lambda board: None, ()))

    @cached_property
    def _unswept(self) -> list[Callable[[B], D | None]]:
        rest = (t for t in self.techniques if t not in self._sweep.replaces)
        return sorted(rest, key=lambda technique: technique in self.costly)

    @cached_property
    def grades(self) -> dict[str, Grade]:
        named = {technique.__name__: Grade.GENTLE for technique in self.opening}
        named |= {t.__name__: grade for grade, rung in self.rungs.items() for t in rung}
        return named | {WHAT_IF: Grade.EXPERT} if self.what_if else named

    def up_to(self, top: int) -> Self:
        rungs = {grade: rung for grade, rung in self.rungs.items() if grade <= top}
        return replace(self, rungs=rungs, what_if=self.what_if if top >= Grade.EXPERT else None)

    def opening_only(self) -> Self:
        return replace(self, rungs={}, what_if=None)

    def quick_only(self) -> Self:
        """Return a ladder with only the techniques that are quick to apply."""
        quick = self._sweep.replaces or self.rungs.get(Grade.GENTLE, ())
        return replace(self, rungs={Grade.GENTLE: quick}, what_if=None)

    def without(self, *names: str) -> Self:
        rungs = {g: [t for t in rung if t.__name__ not in names] for g, rung in self.rungs.items()}
        opening = [technique for technique in self.opening if technique.__name__ not in names]
        what_if = None if WHAT_IF in names else self.what_if
        return replace(self, opening=opening, rungs=rungs, what_if=what_if)

    def deductions(self, board: B, deadline: Deadline) -> Iterator[D]:
        """Yield each step, just before applying it to the board."""
        for technique in self.opening:
            while step := technique(board):
                yield step
                board.apply(step)
        while not board.solved:
            deadline.check()
            for technique in self.techniques:
                if step := technique(board):
                    break
            else:
                step = self.what_if(board, deadline) if self.what_if else None
            if not step:
                return
            yield step
            board.apply(step)

    def advance(self, board: B, deadline: Deadline) -> B:
        """Solve the board in place as far as the techniques go, and return it."""
        for technique in self.opening:
            while step := technique(board):
                board.apply(step)
        return self.resume(board, deadline)

    def resume(self, board: B, deadline: Deadline) -> B:
        """Solve the board in place as far as possible, skipping the opening techniques."""
        sweep, techniques = self._sweep.marks, self._unswept
        while True:
            sweep(board)
            if board.solved:
                return board
            deadline.check()
            for technique in techniques:
                if step := technique(board):
                    break
            else:
                step = self.what_if(board, deadline) if self.what_if else None
            if not step:
                return board
            board.apply(step)

    def reason(self, puzzle: Any, deadline: Deadline) -> Reasoning:
        board = self.start(puzzle)
        record = list(self.deductions(board, deadline))
        self._recent.keep(puzzle, record)
        used = [step.technique for step in record]
        crux = max(used, key=self.grades.__getitem__, default="")
        grade = self.grades.get(crux, Grade.GENTLE)
        if board.solved:
            return Reasoning(board.answer(), grade, frozenset(used), crux=crux)
        return Reasoning(None, grade, frozenset(used), tuple(board.unsettled()))

    def retraced(self, puzzle: Any, deadline: Deadline) -> Iterator[tuple[B, D]]:
        """Yield each step with the board before it. A recently solved puzzle's record is reused,
        as when the puzzle has just been proved."""
        board, record = self.start(puzzle), self._recent.get(puzzle)
        if record is None:
            record = list(self.deductions(board.copy(), deadline))
            self._recent.keep(puzzle, record)
        for step in record:
            yield board.copy(), step
            board.apply(step)

    @cached_property
    def _recent(self) -> Records[D]:
        return Records()
