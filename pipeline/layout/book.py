"""The plan of a book: which parts it has, in what order, on which pages."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from pipeline.core.book import Book, OwnPage, Section
from pipeline.core.printers import Printer
from pipeline.core.prose import Materials
from pipeline.core.shapes import Page
from pipeline.layout import matter, teaching
from pipeline.layout.binding import Frame, Leaf, bound
from pipeline.layout.blocks import Block, NoRoom, each_laid_out, flow, placed, stack
from pipeline.layout.cards import answer_card
from pipeline.layout.certificate import certificate
from pipeline.layout.codes import about_the_codes, with_its_code
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry, by_kind
from pipeline.layout.hints import Hint, hint_pages, hints_for
from pipeline.layout.looks.plain import SectionTitle
from pipeline.layout.matter import Chapter
from pipeline.layout.openers import Lesson, Opener, lesson_pages, untaught
from pipeline.layout.prose import own_pages
from pipeline.layout.puzzle_cards import PuzzleCard
from pipeline.layout.tiles import Deck, Tile, short_pages, tiled

Hinted = Sequence[Hint]


@dataclass(frozen=True)
class Interior:
    frame: Frame
    leaves: list[Leaf]
    design: PageDesign
    linked: bool
    opening_pages: int  # of all the sections together
    # By a section's place, the fewest puzzles on a page of it that has no room for its `per_page`.
    shortfalls: Mapping[int, int]

    def pages(self) -> Iterator[Page]:
        return bound(self.leaves, self.frame, self.design, self.linked)

    def page(self, number: int) -> Page:
        """One page by itself, with no links."""
        return next(bound(self.leaves, self.frame, self.design, first=number))


def lay_out_book(
    book: Book,
    sections: Sequence[list[Entry]],
    printer: Printer,
    design: PageDesign,
    materials: Materials,
) -> Interior:
    """Lay out the interior. The gutter and the page count depend on each other, so this repeats
    until they settle. The gutter only ever widens, which does no harm."""
    entries = [entry for section in sections for entry in section]
    hinted = hints_for(entries, design.words) if book.hints else []
    with_hints = frozenset(hint.entry.number for hint in hinted)
    pairs = zip(sections, book.sections, strict=True)
    fewest_pages = sum(1 + len(own) // section.per_page for own, section in pairs if own)
    gutter = printer.gutter(fewest_pages + len(entries) // book.answers_per_page)
    while True:
        frame = Frame.of(book.trim, printer, gutter, design.style)
        plan = _Plan(
            book, materials, printer, Column(design, frame.width), frame.height, with_hints
        )
        parts = plan.parts(sections, hinted)
        leaves = plan.leaves(parts, len(entries))
        if printer.gutter(len(leaves)) <= gutter:
            openings = sum(part.opening_pages for part in parts)
            shortfalls = {p.key[1]: p.shortfall for p in parts if p.key and p.shortfall}
            return Interior(frame, leaves, design, not printer.bound, openings, shortfalls)
        gutter = printer.gutter(len(leaves))


def puzzle_deck(
    book: Book,
    entries: list[Entry],
    design: PageDesign,
    with_hints: Container[int],
    alone: Sequence[str] = (),
) -> Deck:
    """The cards of one section's puzzles. `with_hints` has the numbers of those with a hint."""
    is_mixed, rule = len(by_kind(entries)) > 1, "reminder" if book.reminders else ""

    def card(entry: Entry) -> Tile:
        refers_to = ["hint", "answer"] if entry.number in with_hints else ["answer"]
        return with_its_code(PuzzleCard(entry, design, refers_to, rule, names_kind=is_mixed))

    return Deck(entries, card, fills=True, stacks=book.trim.height > book.trim.width, alone=alone)


@dataclass(frozen=True)
class _Part:
    title: str  # without one it is not in the contents
    leaves: list[Leaf]
    detail: str = ""
    key: tuple[str, int] | None = None  # its table in the manifest, such as ("front", 0)
    opening_pages: int = 0
    shortfall: int = 0  # the fewest puzzles on a page, if that is fewer than were asked for

    @classmethod
    def of(cls, title: str, pages: Iterable[Block]) -> "_Part":
        return cls(title, [Leaf(page, title) for page in pages])


@dataclass(frozen=True, eq=False)
class _Plan:
    book: Book
    materials: Materials
    printer: Printer
    column: Column
    height: float
    with_hints: frozenset[int]  # the numbers of the puzzles that have a hint

    @property
    def reading(self) -> Column:
        """The narrower column for pages that are mostly words."""
        return self.column.for_reading()

    def parts(self, sections: Sequence[list[Entry]], hinted: Hinted) -> list[_Part]:
        """Every part in order. The first is the title page with the copyright page."""
        book, entries = self.book, [entry for section in sections for entry in section]
        imprint, credits = self._imprint_and_credits(entries)
        front, back = self._own_parts("front", book.front), self._own_parts("back", book.back)
        body = [*self._parts(sections, entries, hinted), *credits, *back]
        parts = [replace(p, key=p.key or ("part", n)) for n, p in enumerate([*front, *body], 1)]
        chapters = [Chapter(part.title, part.key, part.detail) for part in parts if part.title]
        if book.contents:
            parts.insert(len(front), replace(self._contents(chapters), key=("part", 0)))

        logo = self.materials.pictures.get(book.logo)
        leaves = [
            Leaf(matter.title_page(book, logo, self.column, self.height)),
            *map(Leaf, imprint),
        ]
        return [_Part("", leaves), *parts]

    def leaves(self, parts: Sequence[_Part], puzzles: int) -> list[Leaf]:
        leaves = list(parts[0].leaves)
        for part in parts[1:]:
            leaves += [part.leaves[0].opening(part.title, part.key), *part.leaves[1:]]
        if self.book.certificate:
            leaves.append(Leaf(certificate(self.book.title, puzzles, self.column, self.height)))
        if self.printer.ends_blank:
            leaves.append(Leaf())
        if self.printer.press and len(leaves) % 2:
            leaves.append(Leaf())
        return leaves

    def _imprint_and_credits(self, entries: list[Entry]) -> tuple[list[Block], list[_Part]]:
        """The copyright page, and a part for the credits if they are too many to fit on it."""
        column, title = self.reading, self.column.words("book.credits")
        lines = list(matter.copyright_lines(self.book, entries, column))
        credits, parts = list(matter.credit_lines(entries, column)), []
        if stack(lines + credits).height <= self.height:
            lines += credits
        elif credits:
            parts.append(
                self._text_part(title, flow([column.heading(title), *credits], self.height))
            )
        pages = (self.column.centring(column, page) for page in flow(lines, self.height))
        return [placed([(0, self.height - page.height, page)]) for page in pages], parts

    def _own_parts(self, end: str, listed: Sequence[OwnPage]) -> list[_Part]:
        parts = []
        for place, page in enumerate(listed):
            pages = own_pages(page, self.materials.passages[page], self.column, self.height)
            head = None if page.style == "dedication" else page.title
            parts.append(_Part(page.title, [Leaf(own, head) for own in pages], key=(end, place)))
        return parts

    def _contents(self, chapters: list[Chapter]) -> _Part:
        """The table of contents, with its lines closer together if that saves a page."""
        settings = (matter.contents(chapters, self.reading, gap) for gap in (0.75, 0.45, 0.15))
        pages = min((flow(lines, self.height) for lines in settings), key=len)
        return self._text_part(self.column.words("book.contents"), pages)

    def _parts(
        self, sections: Sequence[list[Entry]], entries: list[Entry], hinted: Hinted
    ) -> list[_Part]:
        steps: list[Callable[[], list[_Part]]] = [self._introduction]
        unexplained = by_kind(entries)
        taught: Counter[Lesson] = Counter()
        filled = [(place, own) for place, own in enumerate(sections) if own]
        for number, (place, own) in enumerate(filled, 1):
            new = {name: unexplained.pop(name) for name in by_kind(own) if name in unexplained}
            steps.append(partial(self._rules, new, number == 1))
            if self.book.techniques and not self._has_opening_page(self.book.sections[place]):
                ahead = [
                    entry
                    for later, others in filled[number - 1 :]
                    if not self._has_opening_page(self.book.sections[later])
                    for entry in others
                    if entry.puzzle.kind not in unexplained
                ]
                steps.append(partial(self._techniques, own, ahead, taught))
            steps.append(partial(self._section, number, place, own, taught))
        steps.append(partial(self._hints_and_answers, entries, hinted))
        return [part for parts in each_laid_out(steps) for part in parts]

    def _introduction(self) -> list[_Part]:
        if not self.book.introduction:
            return []
        title, reading = self.column.words("book.introduction"), self.reading
        blocks = [reading.heading(title), *reading.paragraphs(self.book.introduction)]
        return [self._text_part(title, flow(blocks, self.height))]

    def _rules(self, kinds: dict[str, list[Entry]], are_first: bool) -> list[_Part]:
        """Each kind's rules. The first in the book also say what the codes are."""
        codes = about_the_codes(self.reading) if are_first else []
        return [
            _Part.of(
                teaching.how_to_play_title(name, entries, self.column),
                teaching.how_to_play(
                    name, entries, self.column, self.height, () if place else codes
                ),
            )
            for place, (name, entries) in enumerate(kinds.items())
        ]

    def _text_part(self, title: str, pages: Iterable[Block]) -> _Part:
        """A part made of pages that were set in the reading column, each centred."""
        return _Part.of(title, (self.column.centring(self.reading, page) for page in pages))

    def _has_opening_page(self, section: Section) -> bool:
        return self.book.openers == "page" and _has_an_opening(section)

    def _techniques(
        self, entries: list[Entry], ahead: list[Entry], taught: Counter[Lesson]
    ) -> list[_Part]:
        """Lessons for a section with no opening page, if it needs any. They cover the puzzles
        `ahead` too, so that each later section does not cost another page."""
        if not untaught(entries, taught):
            return []
        lessons = untaught(ahead, taught)
        taught.update(lessons)
        title = self.column.words("book.new_techniques", count=len(lessons))
        return [_Part.of(title, lesson_pages(title, lessons, ahead, self.column, self.height))]

    def _section(
        self, number: int, place: int, entries: list[Entry], taught: Counter[Lesson]
    ) -> list[_Part]:
        column, section = self.column, self.book.sections[place]
        title = section.title or column.words("book.puzzles")
        summary = matter.section_summary(entries, column)
        grade = max(filter(None, (entry.verified.grade for entry in entries)), default=None)
        opener = Opener(
            title=SectionTitle(number, title, summary, grade),
            note=section.note,
            image=self.materials.pictures.get(section.image),
            entries=entries,
            height=self.height,
            teaches=self.book.techniques,
        )
        deck, most = (
            puzzle_deck(self.book, entries, column.design, self.with_hints, section.alone),
            section.per_page,
        )
        pages, opening = [], []
        if _has_an_opening(section) and not self._has_opening_page(section):
            with suppress(NoRoom):  # then the section has an opening page after all
                band = opener.band(column)
                pages = self._puzzle_pages(deck, most, band) if band else []
        if not pages:
            # The puzzles first: if the opening page has no room either, they are still named.
            pages = self._puzzle_pages(deck, most, Block(0))
            opening = opener.pages(column, taught) if _has_an_opening(section) else []
        shortfall = 0
        if any(len(page.anchors) < most for page in pages[:-1]):
            shortfall = min(short_pages(deck, most, column, lambda _: self.height), default=0)
        part = replace(_Part.of(title, opening + pages), detail=summary, key=("section", place))
        return [replace(part, opening_pages=len(opening), shortfall=shortfall)]

    def _puzzle_pages(self, deck: Deck, most: int, band: Block) -> list[Block]:
        """A section's puzzles, with the band above the first of them."""

        def room(entries: Sequence[Entry]) -> float:
            return self.height - (band.height if entries[0] is deck.entries[0] else 0)

        first, *rest = (page for _, page in tiled(deck, most, self.column, room))
        return [stack([band, first]), *rest]

    def _hints_and_answers(self, entries: list[Entry], hinted: Hinted) -> list[_Part]:
        title = self.column.words("book.hints")
        hints, answers = each_laid_out(
            [
                lambda: _Part.of(
                    title, hint_pages(hinted, self.column, self.height) if hinted else []
                ),
                lambda: self._answers(entries),
            ]
        )
        return [hints, answers] if hints.leaves else [answers]

    def _answers(self, entries: list[Entry]) -> _Part:
        title = self.column.words("book.answers")
        heading = self.column.heading(title)
        deck = Deck(entries, partial(answer_card, design=self.column.design, in_book=True))
        room = self.height - heading.height
        pages = tiled(deck, self.book.answers_per_page, self.column, lambda _: room)
        return _Part.of(title, (stack([heading, page]) for _, page in pages))


def _has_an_opening(section: Section) -> bool:
    return bool(section.title or section.note or section.image)
