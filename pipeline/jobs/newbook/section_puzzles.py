"""The puzzles for each section of a new book, made as they are wanted, at a size that fits."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from pipeline.core.book import Book
from pipeline.core.generator import Order, Stage
from pipeline.core.problems import Refusal
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.shapes import INCH
from pipeline.core.style import Design, Style
from pipeline.core.words import Words
from pipeline.jobs.build.fitting import fits
from pipeline.jobs.generate import batches
from pipeline.jobs.newbook.audiences import Audience
from pipeline.jobs.proof import Checking
from pipeline.jobs.typography import fonts_of, words_of
from pipeline.judges import Report
from pipeline.kinds import KINDS
from pipeline.pdf.fonts import Fonts

SAMPLES = 4  # a size is too large for the page if none of this many puzzles fits
MOST_MISFITS = 100
INKS_IN_A_COLOUR_BOOK = 5


@dataclass(frozen=True, kw_only=True)
class NewBookSettings:
    """What every section of one new book is made from."""

    book: Book  # with its path, trim and printer, and no sections yet
    audience: Audience
    grades: Sequence[Grade]
    section_order: str
    symbols: str
    theme: str | None
    seed: int
    used: batches.UsedPuzzles
    checking: Checking

    @cached_property
    def fonts(self) -> Fonts:
        return fonts_of(self.book)

    def order(self, size: Size, grade: Grade | None) -> Order:
        colours = INKS_IN_A_COLOUR_BOOK if self.book.colour else 1
        return Order(
            size,
            grade,
            among=self.grades,
            theme=self.theme,
            language=self.book.language,
            for_children=self.audience.is_young,
            colours=colours,
            crop=True,
        )

    def fits(self, report: Report) -> bool:
        return fits(report, self.book, self.fonts)


@dataclass(eq=False)
class SectionPuzzles:
    kind: str
    stage: Stage
    folder: str
    settings: NewBookSettings
    barred: frozenset[str]  # elements that none of its puzzles has
    syllabus: Sequence[str]  # elements that its first puzzles bring in
    puzzles: list[Report] = field(default_factory=list)
    misfits: int = 0
    has_run_out: bool = False

    @property
    def title(self) -> str:
        """The stage's own title, if it has one."""
        key = f"{self.kind}.section.{self.stage.title}"
        return words_of(self.settings.book)(key) if self.stage.title else self.plain_title

    @property
    def plain_title(self) -> str:
        side = self._size.width if self._size else self.stage.side
        return plain_title(self.kind, self.stage.grade or side, words_of(self.settings.book))

    @property
    def per_page(self) -> int:
        """Puzzles to a page: two if their squares are still a comfortable size, or else one."""
        # A list of words, or a shape, needs the whole page.
        if self.settings.audience.one_to_a_page or KINDS[self.kind].generator.subjects:
            return 1
        book, sample = self.settings.book, self.puzzles[0].verified().puzzle
        design = Design(Style(), book.words, self.settings.fonts.measure)
        figure = KINDS[self.kind].puzzle_figure(sample, design)
        comfortable = figure.smallest * (3 if book.large_print else 1.5)
        return 2 if (book.trim.height / 2 - 1.9 * INCH) / sample.size.height > comfortable else 1

    def make_up_to(self, wanted: int) -> int:
        """Make puzzles until there are enough, if that can be done. Returns how many to take."""
        while len(self.puzzles) < wanted and self._size and not self.has_run_out:
            lesson = next(self._lessons, None)
            try:
                if lesson:
                    self._make(lesson, 1, wanted)
                else:
                    self._make(self._order(self._size), wanted - len(self.puzzles), wanted)
            except Refusal:  # a lesson that cannot be set at this grade is only passed over
                self.has_run_out = not lesson
            self.has_run_out |= self.misfits >= MOST_MISFITS
        return min(wanted, len(self.puzzles))

    def one_of(self, grade: Grade) -> Report | None:
        """A fresh puzzle of that grade that fits, or None. It is not added to `puzzles`."""
        if not self._size:
            return None
        settings, order = self.settings, replace(self._order(self._size), grade=grade)
        seed = f"{settings.seed}/{self.folder}/{grade!s}"
        with suppress(Refusal):
            for _ in range(SAMPLES):  # each is marked as used, so the next differs
                (report,) = batches.fresh(
                    self.kind, order, 1, seed, settings.used, settings.checking
                )
                if settings.fits(report):
                    return report
        return None

    def _make(self, order: Order, number: int, wanted: int) -> None:
        settings = self.settings
        seed = f"{settings.seed}/{self.folder}/{len(self.puzzles) + self.misfits}"
        for report in batches.fresh(
            self.kind, order, number, seed, settings.used, settings.checking
        ):
            if settings.fits(report):
                self.puzzles.append(report)
            else:
                self.misfits += 1
                settings.used.pass_over(report)
            settings.checking.progress(self.title, len(self.puzzles), wanted)

    def _order(self, size: Size) -> Order:
        return replace(self.settings.order(size, self.stage.grade), barred=self.barred)

    @cached_property
    def _lessons(self) -> Iterator[Order]:
        """Orders for the teaching puzzles: one with no element, then one for each in turn."""
        if not (self.syllabus and self._size):
            return
        order = self._order(self._size)
        unmet = self.barred.union(self.syllabus)
        yield replace(order, barred=unmet)
        for element in self.syllabus:
            unmet -= {element}
            yield replace(order, wanted=frozenset({element}), barred=unmet)

    @cached_property
    def _size(self) -> Size | None:
        """The stage's grid size, or the largest below it that fits the page."""
        generator, stage = KINDS[self.kind].generator, self.stage
        most = (self.settings.audience.is_young and stage.small_side) or stage.side
        sides = [side for side in reversed(generator.sizes.sides) if side <= most]
        for side in sides[:1] if generator.library else sides:
            quickest = Grade.GENTLE if stage.grade else None
            order = replace(self.settings.order(Size(side, side), quickest), among=tuple(Grade))
            with suppress(Refusal):
                samples = batches.fresh(self.kind, order, SAMPLES, 0, batches.UsedPuzzles())
                if any(map(self.settings.fits, samples)):
                    return order.size
        return None


def plain_title(kind: str, level: Grade | int, words: Words) -> str:
    """A section's title from its kind, and its grade or else the side of its grids."""
    grade = words(f"grade.{level!s}") if isinstance(level, Grade) else f"{level}×{level}"
    return words("book.graded_section", grade=grade, kind=words(f"{kind}.name"))


def sections_for(kind: str, settings: NewBookSettings) -> list[SectionPuzzles]:
    """A kind's sections in a new book. The first teaches the symbols. Tricky ones wait for the
    second; or, in a book of one grade from medium up, until the others have been taught."""
    generator, sections = KINDS[kind].generator, list[SectionPuzzles]()
    is_young = settings.audience.is_young
    is_all_advanced = len(settings.grades) == 1 and settings.grades[0] >= Grade.MEDIUM
    for number, stage in enumerate(generator.stages, 1):
        if stage.grade not in (None, *settings.grades):
            continue
        is_first = not sections
        is_sheltered = is_young or (is_first and not is_all_advanced)
        barred = frozenset(generator.tricky if is_sheltered else ())
        barred |= frozenset(generator.for_adults if is_young else ())
        syllabus = [name for name in (*generator.syllabus, *generator.tricky) if name not in barred]
        folder = stage.folder or f"{kind}-{number}-{stage.grade!s}"
        sections.append(
            SectionPuzzles(kind, stage, folder, settings, barred, syllabus if is_first else ())
        )
    return sections
