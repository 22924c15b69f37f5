"""A pupil's group, which is a grade's name in any language that ships."""

from difflib import get_close_matches
from functools import cache

from pipeline.core.problems import Refusal, quoted
from pipeline.core.reasoning import Grade
from pipeline.core.typed import folded
from pipeline.core.words import LANGUAGES, phrases_of
from pipeline.files.class_list.pupil import fault
from pipeline.files.tables import Row

# What a teacher might write for a group, and the grade to suggest.
OTHER_WORDS = {
    **dict.fromkeys(("beginner", "very easy", "starter", "support"), "gentle"),
    **dict.fromkeys(("simple", "basic", "lower", "einfach"), "easy"),
    **dict.fromkeys(("normal", "middle", "intermediate", "core", "moderate"), "medium"),
    **dict.fromkeys(("difficult", "advanced", "higher", "tricky", "extension"), "hard"),
    "very hard": "expert",
}


def group_named(cell: str) -> Grade | None:
    return _grades().get(_key(cell))


def near_miss(cell: str) -> str | None:
    """The group that a cell may have been meant for, if it names none."""
    key = _key(cell)
    near = get_close_matches(key[:40], _grades(), n=1, cutoff=0.75)
    return OTHER_WORDS.get(key) or (str(_grades()[near[0]]) if near else None)


def not_a_group(row: Row, cell: str, advice: str = "") -> Refusal:
    guess = near_miss(cell)
    choices = f'Is it "{guess}"?' if guess else f"Choose from {', '.join(map(str, Grade))}."
    return fault(row, f"{quoted(cell)} is not a group. {choices} {advice}".strip())


def _key(cell: str) -> str:
    return " ".join(folded(cell).strip(". ").split())


@cache
def _grades() -> dict[str, Grade]:
    return {
        _key(str(name)): grade
        for language in LANGUAGES
        for grade in Grade
        if (name := phrases_of(language).get(f"grade.{grade!s}"))
    }
