"""What opens a section: a page with its title, the techniques that it needs and a record to tick;
or a band above its first puzzles, with the techniques on pages of their own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pipeline.core.reasoning import Grade
from pipeline.core.shapes import Art
from pipeline.kinds import KINDS
from pipeline.layout import teaching
from pipeline.layout.blocks import Block, NoRoom, justified, paged, placed, stack
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry, by_kind
from pipeline.layout.looks.plain import SectionTitle

Lesson = tuple[str, str]  # a kind, and one of its techniques
MOST_REMINDERS = 3
MOST_ON_RECORD = 200
MOST_FOR_A_BAND = 0.4  # of the page's height


@dataclass(frozen=True, kw_only=True)
class Opener:
    title: SectionTitle
    note: str
    image: Art | None
    entries: list[Entry]
    height: float
    teaches: bool  # the page has lessons on techniques

    def pages(self, whole: Column, taught: Counter[Lesson]) -> list[Block]:
        """The opening pages. They show each new technique above gentle, and others that fit.
        `taught` counts how often each has been shown, so that the least seen come first."""
        area, ornament = whole.look.opening_page(whole, self.height)
        column, needed = area.for_reading(), _needed(self.entries) if self.teaches else []
        new = _new(needed, taught)
        head = list(self._head(column))
        record = self._record(column)

        def paged_at(ems: float) -> list[list[Block]]:
            lessons = self._lessons(new, "book.new_techniques", column, ems)
            return paged([*head, *lessons], self.height)

        # The largest pictures on the fewest pages that still leave room for the record.
        plans = {ems: paged_at(ems) for ems in teaching.SQUARE_EMS}
        ems = min(plans, key=lambda ems: (len(plans[ems]), not self._fits(plans[ems][-1] + record)))
        *earlier, last = plans[ems]
        if not self._fits(last + record):
            record = []

        others = [own for own in needed if own not in new]
        others.sort(key=lambda own: (taught[own], -_grade(own)))
        reminded: list[Lesson] = []
        reminders: list[Block] = []
        for number in range(1, min(len(others), MOST_REMINDERS) + 1):
            with suppress(NoRoom):
                more = list(
                    self._lessons(others[:number], "book.techniques", column, min(ems, 1.8))
                )
                if self._fits([*last, *more, *record]):
                    reminders = more
                    reminded = others[:number]
        taught.update(new + reminded)

        final = justified([*last, *reminders, *record], self.height)
        drop = 0 if earlier else (self.height - final.height) * 0.3
        pages = [*(justified(page, self.height) for page in earlier), placed([(0, drop, final)])]
        return [placed([(0, 0, ornament), (0, 0, area.centring(column, page))]) for page in pages]

    def band(self, column: Column) -> Block | None:
        """The title, picture and note, to stand above puzzles. None if they take too much room."""
        reading, blocks = column.for_reading(), [column.heading(self.title.title)]
        if self.image:
            blocks.append(column.art(self.image, self.height * 0.15))
        blocks += (column.centring(reading, line) for line in reading.paragraphs(self.note))
        band = stack([*blocks, Block(column.style.body if len(blocks) > 1 else 0)])
        return band if band.height <= self.height * MOST_FOR_A_BAND else None

    def _head(self, column: Column) -> Iterator[Block]:
        yield from column.look.section_title(self.title, column)
        if self.image:
            yield column.art(self.image, self.height * 0.36).spaced(column.style.gap)
        yield from column.paragraphs(self.note)

    def _lessons(
        self, lessons: Sequence[Lesson], heading: str, column: Column, ems: float
    ) -> Iterator[Block]:
        if lessons:
            yield column.subheading(column.words(heading, count=len(lessons)))
        yield from _pictures(lessons, self.entries, column, ems)

    def _record(self, column: Column) -> list[Block]:
        if len(self.entries) > MOST_ON_RECORD:
            return []
        numbers = [str(entry.number) for entry in self.entries]
        return [column.look.record(numbers, column).spaced(column.style.gap)]

    def _fits(self, blocks: list[Block]) -> bool:
        return stack(blocks).height <= self.height


def untaught(entries: Sequence[Entry], taught: Counter[Lesson]) -> list[Lesson]:
    """The techniques above gentle that these puzzles need, and that have not been shown yet."""
    return _new(_needed(entries), taught)


def lesson_pages(
    title: str, lessons: Sequence[Lesson], entries: Sequence[Entry], whole: Column, height: float
) -> list[Block]:
    """Pages of nothing but lessons: the largest pictures on the fewest pages."""
    column = whole.for_reading()
    plans = (
        paged([column.heading(title), *_pictures(lessons, entries, column, ems)], height)
        for ems in teaching.SQUARE_EMS
    )
    return [whole.centring(column, justified(page, height)) for page in min(plans, key=len)]


def _needed(entries: Sequence[Entry]) -> list[Lesson]:
    used = {(e.puzzle.kind, name) for e in entries for name in e.verified.techniques}
    kinds = {kind for kind, _ in used}  # no other is loaded
    ladders = ((kind, name) for kind in KINDS if kind in kinds for name in KINDS[kind].techniques)
    return [(k, name) for k, name in ladders if (k, name) in used and name in teaching.lessons(k)]


def _new(lessons: Sequence[Lesson], taught: Counter[Lesson]) -> list[Lesson]:
    return [own for own in lessons if not taught[own] and _grade(own) > Grade.GENTLE]


def _pictures(
    lessons: Sequence[Lesson], entries: Sequence[Entry], column: Column, ems: float
) -> Iterator[Block]:
    kinds = by_kind(entries)
    for kind, technique in lessons:
        puzzle = teaching.played_like(kinds[kind], teaching.lessons(kind)[technique])
        picture = teaching.technique_picture(puzzle, technique, column, ems, len(kinds) > 1)
        yield picture.spaced(column.style.body)


def _grade(lesson: Lesson) -> Grade:
    kind, technique = lesson
    return KINDS[kind].techniques[technique]
