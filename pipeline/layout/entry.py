"""A verified puzzle with its number in the book or on the sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from pipeline.core.deadline import Deadline
from pipeline.core.kind import Kind
from pipeline.core.puzzle import Puzzle
from pipeline.core.reasoning import Step
from pipeline.core.style import Design
from pipeline.core.verified import Verified
from pipeline.core.words import Words
from pipeline.kinds import KINDS


class Owner(NamedTuple):
    """The pupil whose sheet a puzzle is on."""

    place: int  # in the class list, since two may have one name
    name: str


@dataclass(frozen=True)
class Entry:
    number: int
    verified: Verified
    owner: Owner | None = None  # whose sheet it is on

    @property
    def puzzle(self) -> Puzzle:
        return self.verified.puzzle

    @property
    def kind(self) -> Kind[Any, Any]:
        return KINDS[self.puzzle.kind]

    def anchor(self, part: str) -> tuple[str, int]:
        return part, self.number

    def title(self, words: Words, solved: bool = False) -> str:
        """The title or, if it is missing or secret, the kind (and the size, if unsolved)."""
        own = self.kind.translated(self.puzzle, words.language).title
        name, (width, height) = (
            words.about(self.puzzle)(f"{self.puzzle.kind}.name"),
            self.puzzle.stated_size,
        )
        if solved:
            return own or name
        return own if own and not self.kind.title_is_secret else f"{name} {width}×{height}"

    def grade(self, words: Words) -> str:
        return words(f"grade.{self.verified.grade!s}") if self.verified.grade else ""

    def credit(self, design: Design) -> str:
        words, for_art = design.words, self.kind.credit_for_art(self.puzzle, design)
        puzzle = self.kind.translated(self.puzzle, words.language)
        if not (puzzle.author or puzzle.license or puzzle.copyright):
            return for_art
        spoils = self.kind.title_is_secret and puzzle.title.lower() in puzzle.source.lower()
        return words.separated(
            puzzle.author and words("credit.author", author=puzzle.author),
            puzzle.copyright,
            puzzle.license and words("credit.license", license=puzzle.license),
            "" if puzzle.title and spoils else puzzle.source,
            for_art,
        )


@lru_cache(maxsize=32)
def steps_of(puzzle: Puzzle, words: Words) -> list[Step]:
    """A puzzle's steps, worked out again since a large book could not hold every record."""
    return KINDS[puzzle.kind].explain(puzzle, words, Deadline())


def by_kind(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    kinds: dict[str, list[Entry]] = {}
    for entry in entries:
        kinds.setdefault(entry.puzzle.kind, []).append(entry)
    return kinds


def grade_range(entries: list[Entry], words: Words) -> str:
    graded = sorted((e for e in entries if e.verified.grade), key=lambda e: e.verified.grade or 0)
    if not graded:
        return ""
    first, last = graded[0].grade(words), graded[-1].grade(words)
    return first if first == last else words("grade.range", first=first, last=last)
