"""The reasoner's record, in the form that all kinds share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property
from typing import NamedTuple

from pipeline.core.puzzle import Answer, Square


class Grade(IntEnum):
    GENTLE = 1
    EASY = 2
    MEDIUM = 3
    HARD = 4
    EXPERT = 5

    def __str__(self) -> str:
        return self.name.lower()


GRADES = {str(grade): grade for grade in Grade}


class Mark(NamedTuple):
    """A pencil mark on a square. Each kind has its own signs."""

    square: Square
    sign: str

    def __reduce__(self) -> tuple[Callable[..., "Mark"], tuple[int, int, str]]:
        return shared_mark, (*self.square, self.sign)


@cache
def shared_mark(row: int, column: int, sign: str) -> Mark:
    """Return one shared object for equal marks, since the hints of a large book hold a million."""
    return Mark(Square(row, column), sign)


class StepText(NamedTuple):
    """A step in a setter's words, which name squares by their row and column."""

    sentence: str
    hint: str  # the same idea without its result
    supposing: tuple[str, ...] = ()  # the sentences inside a what-if


class Result(NamedTuple):
    """Marks of one sort that a step makes."""

    phrase: str  # under [KIND.so]
    marks: tuple[Mark, ...]
    values: str = ""  # for that phrase
    is_settled: bool = True  # false if the marks only strike out candidates


class ClueAt(NamedTuple):
    """The clue of one line."""

    edge: str  # "row" or "column"; or, where a line has two clues, "left", "top" and so on
    line: int  # counted along that edge, from 0


class Pointing(NamedTuple):
    """A step in a reader's words, which point at its picture."""

    reason: str  # a sentence without its full stop
    results: Sequence[Result]  # the most useful first
    shaded: tuple[Square, ...]
    clues: tuple[ClueAt, ...] = ()  # those that it uses
    pencilled: tuple[Mark, ...] = ()  # the candidates that it needs
    reason_for_several: str = ""  # if it can share a picture with others that have the same
    then: str = ""  # how it follows from the step before, if both can be in one picture


class Panel(NamedTuple):
    """One picture of a puzzle part-way solved, and the sentence that goes with it."""

    earlier: tuple[Mark, ...]
    new: tuple[Mark, ...] = ()
    ringed: tuple[Mark, ...] = ()
    shaded: tuple[Square, ...] = ()
    clues: tuple[ClueAt, ...] = ()
    pencilled: tuple[Mark, ...] = ()
    reason: str = ""
    result: str = ""  # the end of the sentence


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction, in words and marks."""

    technique: str
    grade: Grade
    tell: Callable[[], StepText] = field(compare=False)  # lazy, as most steps are never printed
    point: Callable[[], Pointing] = field(compare=False)
    marks: tuple[Mark, ...]
    rests_on: tuple[Square, ...]
    open_squares: int  # before the step
    effort: float  # how hard it is to see: 0 if it only repeats a clue, and greatest at the crux
    is_spoiler: bool = False  # the step, or the board before it, gives too much away

    @cached_property
    def told(self) -> StepText:
        return self.tell()

    @property
    def sentence(self) -> str:
        return self.told.sentence

    @cached_property
    def pointing(self) -> Pointing:
        return self.point()


@dataclass(frozen=True)
class Reasoning:
    """Where the reasoner ended: at an answer, or stalled with squares still open."""

    answer: Answer | None
    grade: Grade
    techniques: frozenset[str]
    open_squares: tuple[Square, ...] = ()
    crux: str = ""  # the technique of the first of the hardest steps, if that sets the grade


def marks_of(steps: Iterable[Step]) -> list[Mark]:
    return [mark for step in steps for mark in step.marks]
