"""The reasoner's last resort: suppose something, and follow it until a rule breaks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from pipeline.core.deadline import Deadline
from pipeline.kit.solve.protocols import B, D

WHAT_IF = "what_if"


@dataclass(frozen=True, kw_only=True)
class WhatIf(Generic[B, D]):
    """The last resort: if sound steps lead from a supposition to a broken rule, the opposite of
    the supposition is true."""

    suppositions: Callable[[B], Iterator[tuple[D, D]]]  # each with its opposite
    following: Sequence[Callable[[B], D | None]]
    breach: Callable[[B], D | None]  # a rule that the marks on a board already break
    most_steps: int = 20  # between the supposition and the broken rule

    def __call__(self, board: B, deadline: Deadline) -> D | None:
        """Follow all suppositions side by side, and return the opposite of the first to fail."""
        trials = [(board.copy(), [first], opposite) for first, opposite in self.suppositions(board)]
        reached = set()
        for _ in range(self.most_steps + 1):
            deadline.check()
            unfinished = []
            for trial, steps, opposite in trials:
                trial.apply(steps[-1])
                if (marks := trial.marks) in reached:
                    continue  # another trial has reached the same board
                reached.add(marks)
                if broken := self.breach(trial):
                    return opposite.proved_by((*steps, broken))
                for technique in self.following:
                    if step := technique(trial):
                        steps.append(step)
                        unfinished.append((trial, steps, opposite))
                        break
            trials = unfinished
        return None
