"""Whom a new book is for, and what that settles unless its maker says otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.core.reasoning import Grade
from pipeline.core.words import SIMPLE

UP_TO_MEDIUM = (Grade.GENTLE, Grade.EASY, Grade.MEDIUM)


@dataclass(frozen=True, kw_only=True)
class Audience:
    grades: Sequence[Grade] = tuple(Grade)
    is_young: bool = False  # the boards are small, and have no tricky clue
    one_to_a_page: bool = False
    large_print: bool = False
    reminders: bool = False
    certificate: bool = False
    rules: str = "full"
    look: str = ""  # without one, the puzzles decide
    cover: str = ""  # the cover's layout; without one, the puzzles decide
    badges: Sequence[str] = ()  # phrases


ANYONE = Audience()
AUDIENCES = {
    "children": Audience(
        grades=UP_TO_MEDIUM,
        is_young=True,
        reminders=True,
        certificate=True,
        rules=SIMPLE,
        look="playful",
        cover="hero",
        badges=("cover.for_children",),
    ),
    "seniors": Audience(
        grades=UP_TO_MEDIUM, one_to_a_page=True, large_print=True, look="classic", cover="pattern"
    ),
}
