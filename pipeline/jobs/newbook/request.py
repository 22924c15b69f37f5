"""`new`: make a book from nothing, or the next volume of one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pipeline.core.book import MOST_PUZZLES, Book, Cover
from pipeline.core.problems import bad_option, misuse
from pipeline.core.reasoning import Grade
from pipeline.core.typed import one_line
from pipeline.files.disk import check_empty
from pipeline.files.folders import too_many
from pipeline.jobs.checks import check_choice, check_number, check_theme, check_title
from pipeline.jobs.generate.batches import UsedPuzzles
from pipeline.jobs.newbook.audiences import ANYONE, AUDIENCES, Audience
from pipeline.jobs.newbook.contents import MIXED, ORDERS
from pipeline.jobs.newbook.first_volume import FirstVolume, Numbers
from pipeline.jobs.newbook.mixes import MIXES, USUAL_MIX, Mix
from pipeline.jobs.newbook.next_manifest import EDITION
from pipeline.jobs.newbook.next_volume import NextVolume
from pipeline.jobs.newbook.section_puzzles import NewBookSettings
from pipeline.jobs.proof import Checking, Made
from pipeline.jobs.typography import LARGE_TRIM, words_of
from pipeline.kinds import KINDS, MIX_NUMBERS, USUAL_KIND

MOST_PAGES = 1200
ANSWERS_ON_A_PAGE, ANSWERS_ON_A_LARGE_PAGE = 6, 12


@dataclass(frozen=True, kw_only=True)
class NewBook:
    """A request for a new book. Defaults come from the audience, or from the `like` book."""

    folder: Path  # new or empty
    seed: int

    # The plan: either these, or `like`.
    numbers: Numbers = field(default_factory=dict)
    mix: str | None = None  # the name of a mix, in place of the numbers
    pages: int | None = None  # with it, the numbers give only the proportions
    grades: Sequence[Grade] = ()
    audience: str | None = None
    order: str | None = None  # of the sections: by "kind" unless given, or "mixed"
    like: Path | None = None

    title: str = ""
    author: str = ""
    trim: str | None = None
    printer: str | None = None
    look: str | None = None
    language: str | None = None
    hints: bool | None = None
    large_print: bool | None = None
    colour: bool | None = None

    theme: str | None = None
    avoid: Sequence[Path] = ()
    may_be_thin: bool = False  # make it even if it has too few pages for its printer

    def __post_init__(self) -> None:
        for kind, number in self.numbers.items():
            check_choice("puzzles", kind, KINDS)
            check_number("puzzles", number, 10**9, least=0)
        check_choice("puzzles", self.mix, MIXES)
        if self.mix and self.numbers:
            raise bad_option("puzzles", "a named mix has its own numbers. Give a name or numbers.")
        check_number("pages", self.pages, MOST_PAGES)
        check_choice("audience", self.audience, AUDIENCES)
        check_choice("order", self.order, ORDERS)
        check_theme(self.theme, KINDS)
        check_title("title", self.title)
        check_title("author", self.author)
        Book(self.folder).edition(**self._edition)
        plan = (self.numbers, self.mix, self.pages, self.grades, self.audience, self.order)
        if self.like and any(plan):
            message = (
                "a book that is like another takes that book's plan. "
                "Leave out the numbers of puzzles and pages, the difficulty, audience and order."
            )
            raise bad_option("like", message)
        if self.like and (self.title or self.author):
            raise bad_option("like", "the next volume takes its title and author from the last.")

    def run(self, checking: Checking) -> Made:
        return self._next_volume(self.like, checking) if self.like else self._first(checking)

    @property
    def _edition(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in EDITION if getattr(self, key) is not None}

    @property
    def _mix(self) -> Mix:
        return MIXES[self.mix] if self.mix else USUAL_MIX

    @property
    def _order(self) -> str:
        return self.order or self._mix.order

    def _next_volume(self, earlier: Path, checking: Checking) -> Made:
        check_empty(self.folder)
        return NextVolume(
            earlier=earlier,
            folder=self.folder,
            edition=self._edition,
            theme=self.theme,
            seed=self.seed,
            used=UsedPuzzles.of([earlier, *self.avoid], self.folder),
            checking=checking,
        ).make()

    def _first(self, checking: Checking) -> Made:
        audience = AUDIENCES.get(self.audience or self._mix.audience or "", ANYONE)
        grades = sorted(set(self.grades or audience.grades))
        numbers = self._numbers(easiest=grades[0])
        check_empty(self.folder)
        settings = NewBookSettings(
            book=self._book_without_sections(audience, numbers),
            audience=audience,
            grades=grades,
            section_order=self._order,
            symbols=self._mix.symbols if audience.is_young else USUAL_MIX.symbols,
            theme=self.theme,
            seed=self.seed,
            used=UsedPuzzles.of(self.avoid, self.folder),
            checking=checking,
        )
        return FirstVolume(settings, numbers, bool(self.grades), self.may_be_thin).start(self.pages)

    def _numbers(self, easiest: Grade) -> Numbers:
        """How many puzzles of each kind: those asked for, or else the usual numbers."""
        if self.mix:
            mixed = MIX_NUMBERS[self.mix].items()
            return {kind: number for kind, number in mixed if _hardest(kind) >= easiest}
        numbers = dict(self.numbers)
        if not any(numbers.values()):
            kinds = (kind for kind in KINDS if _hardest(kind) >= easiest)
            numbers = {kind: KINDS[kind].generator.in_a_usual_book for kind in kinds} | numbers
        numbers = {kind: number for kind, number in numbers.items() if number}
        if not numbers:
            raise misuse("bad-option", "a book needs puzzles. Give a number above 0.")
        if sum(numbers.values()) > MOST_PUZZLES:
            raise too_many()
        for kind in numbers:
            if _hardest(kind) < easiest:
                message = f"a new {kind} is {_hardest(kind)!s} at most. Choose an easier grade."
                raise misuse("bad-option", message)
        return numbers

    def _book_without_sections(self, audience: Audience, numbers: Numbers) -> Book:
        look, layout = _look_and_cover(numbers)
        mix = self._mix
        book = Book(
            self.folder,
            hints=mix.hints and any(KINDS[kind].has_ladder for kind in numbers),
            techniques=mix.techniques,
            large_print=audience.large_print,
            look=audience.look or look,
            rules=audience.rules,
            reminders=audience.reminders or self._order == MIXED,
            certificate=audience.certificate,
        ).edition(**{"trim": mix.trim, **self._edition})
        words, is_large = words_of(book), min(book.trim.width, book.trim.height) > LARGE_TRIM
        return replace(
            book,
            title=one_line(self.title) or words(mix.title),
            author=one_line(self.author),
            answers_per_page=ANSWERS_ON_A_LARGE_PAGE if is_large else ANSWERS_ON_A_PAGE,
            cover=Cover(layout=audience.cover or layout, badges=tuple(map(words, audience.badges))),
        )


def _hardest(kind: str) -> Grade:
    library = KINDS[kind].generator.library
    return library.hardest if library else max(Grade)


def _look_and_cover(numbers: Numbers) -> tuple[str, str]:
    if all(KINDS[kind].generator.library for kind in numbers):
        return "classic", "mosaic"  # all are pictures
    if 2 * numbers.get(USUAL_KIND, 0) > sum(numbers.values()):
        return "zen", "pattern"
    return "classic", "hero"
