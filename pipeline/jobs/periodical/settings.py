"""What holds for every issue of a periodical, and the page that follows from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pipeline.core.book import LOOK_NAMES, Book
from pipeline.core.dates import PERIODS, days_from, in_words
from pipeline.core.problems import Refusal, bad_option
from pipeline.core.reasoning import GRADES, Grade
from pipeline.core.shapes import MM
from pipeline.core.trim import Trim, parse_trim
from pipeline.core.typed import one_line
from pipeline.core.words import ENGLISH, LANGUAGES
from pipeline.files.periodicals import Issue
from pipeline.jobs.checks import check_choice, check_number, check_theme, check_title
from pipeline.jobs.typography import design_of, fonts_of
from pipeline.kinds import KINDS, USUAL_KIND
from pipeline.layout.column import PageDesign
from pipeline.layout.entry import Entry
from pipeline.layout.periodical.answers import Answers
from pipeline.layout.periodical.page import IssuePage, Masthead
from pipeline.pdf.fonts import Fonts

FORMATS = ("pdf", "png", "svg")
SHORTEST_SIDE = 50 * MM
MOST_PUZZLES = 8  # in an issue
YEARS = range(1900, 3000)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Its fields are the keys of periodical.toml, with "from" as `from_`."""

    title: str = ""
    puzzles: Mapping[str, int] = field(default_factory=lambda: {USUAL_KIND: 1})
    difficulty: Sequence[str] = ("easy", "medium")
    every: str = "week"
    from_: date = field(default_factory=date.today)
    trim: str = "a4"
    format: str = "pdf"
    theme: str = ""
    look: str = "classic"
    language: str = ENGLISH
    large_print: bool = False
    colour: bool = False
    seed: int = 0
    avoid: Sequence[str] = ()  # paths from the periodical's folder

    def __post_init__(self) -> None:
        check_title("title", self.title)
        for kind, number in self.puzzles.items():
            check_choice("puzzles", kind, KINDS)
            check_number("puzzles", number, MOST_PUZZLES, least=0)
        if not 0 < sum(self.puzzles.values()) <= MOST_PUZZLES:
            raise bad_option("puzzles", f"an issue has from 1 to {MOST_PUZZLES} puzzles.")
        for name in self.difficulty or [""]:
            check_choice("difficulty", name, GRADES)
        check_choice("every", self.every, PERIODS)
        check_choice("format", self.format, FORMATS)
        check_choice("look", self.look, LOOK_NAMES)
        check_choice("language", self.language, LANGUAGES)
        check_theme(self.theme or None, KINDS)
        if self.from_.year not in YEARS:
            raise bad_option("from", f"give a date from {YEARS[0]} to {YEARS[-1]}.")
        try:
            parse_trim(self.trim, SHORTEST_SIDE)
        except Refusal as error:
            raise bad_option("trim", error.problems[0].message, "bad-trim") from None
        self.design.measure(self._title, 1, "heading")

    @classmethod
    def of(cls, table: Mapping[str, Any]) -> Self:
        return cls(**{"from_" if key == "from" else key: value for key, value in table.items()})

    def as_table(self) -> dict[str, Any]:
        table = {own.name.rstrip("_"): getattr(self, own.name) for own in fields(self)}
        lists = {key: list(table[key]) for key in ("difficulty", "avoid")}
        return table | lists | {"puzzles": dict(self.puzzles)}

    @property
    def space(self) -> Trim:
        return parse_trim(self.trim, SHORTEST_SIDE)

    @cached_property
    def fonts(self) -> Fonts:
        return fonts_of(self._book)

    @cached_property
    def design(self) -> PageDesign:
        return design_of(self._book, self.fonts)

    def contents(self, number: int) -> tuple[tuple[str, Grade], ...]:
        """The kind and grade of each puzzle in one issue."""
        kinds = [kind for kind, times in self.puzzles.items() for _ in range(times)]
        grades = sorted({GRADES[name] for name in self.difficulty})
        if len(kinds) == 1:
            return ((kinds[0], grades[(number - 1) % len(grades)]),)
        step = (len(grades) - 1) / (len(kinds) - 1)
        return tuple((kind, grades[round(place * step)]) for place, kind in enumerate(kinds))

    def issue_after(self, last: Issue | None) -> Issue:
        days = days_from(self.from_, self.every)
        if not last:
            return Issue(1, next(days))
        return Issue(last.number + 1, next(day for day in days if day > last.day))

    def page_of(
        self, issue: Issue, before: Issue | None, answers: Sequence[Entry], after: Issue
    ) -> IssuePage:
        words = self.design.words

        def number(own: Issue) -> str:
            return words("periodical.number", number=own.number)

        def day(own: Issue) -> str:
            return in_words(own.day, words, "periodical.short_date").replace(" ", "\u00a0")

        count = sum(self.puzzles.values())
        panel = Answers(
            answers,
            self.design,
            heading=words("periodical.answers", count=len(answers)),
            dateline=words.separated(number(before), day(before)) if before else "",
            promise=words("periodical.promise", count=count, issue=number(after), date=day(after)),
        )
        date_line = in_words(issue.day, words, "periodical.date")
        return IssuePage(self.space, Masthead(self._title, number(issue), date_line), panel)

    @property
    def _title(self) -> str:
        return one_line(self.title) or self.design.words("periodical.title")

    @property
    def _book(self) -> Book:
        return Book(Path()).edition(
            look=self.look, language=self.language, large_print=self.large_print, colour=self.colour
        )
