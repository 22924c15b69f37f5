"""The reasoner's record, in the form that all kinds share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cache, cached_property, partial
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
    sentence: str
    hint: str  # the same idea for a picture in which the place to look is shaded
    supposing: tuple[str, ...] = ()  # the sentences inside a what-if


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction, in words and marks."""

    technique: str
    grade: Grade
    tell: Callable[[], StepText] = field(compare=False)  # lazy, as most steps are never printed
    marks: tuple[Mark, ...]
    pencilled: tuple[Mark, ...] = ()  # the candidates that the step relies on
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

    def saying(self, told: StepText) -> "Step":
        return replace(self, tell=partial(StepText, *told))


class Hint(NamedTuple):
    """The board before one step, with the place to look."""

    number: int  # of the step, from 1
    steps: Sequence[Step]  # all earlier steps merged into one, and then the step itself

    @property
    def sentence(self) -> str:
        return self.steps[-1].told.hint


class Hints(NamedTuple):
    way_in: str  # a first hint, which is true of the empty grid
    pictures: list[Hint]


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
