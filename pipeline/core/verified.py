"""A puzzle that the judges have passed. Layout takes nothing else."""

from dataclasses import dataclass, field

from pipeline.core.puzzle import Answer, Puzzle
from pipeline.core.reasoning import Grade, Panel


@dataclass(frozen=True)
class Verified:
    file: str
    puzzle: Puzzle
    answer: Answer
    grade: Grade | None  # None for a puzzle admitted although it needs guessing
    techniques: frozenset[str]
    hints: list[Panel] | None = field(
        default=None, compare=False
    )  # if its proof was asked for them
