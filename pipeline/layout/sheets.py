"""Loose sheets: worksheets, their keys, and single pictures."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby
from math import ceil
from typing import TypeVar

from pipeline.core.figure import Figure, LegendEntry
from pipeline.core.shapes import INCH, Group, Page
from pipeline.core.trim import Trim
from pipeline.layout import teaching
from pipeline.layout.binding import Frame, Leaf, bound
from pipeline.layout.blocks import Block, Folios, NoRoom, each_laid_out, fixed, flow, placed, stack
from pipeline.layout.cards import answer_card
from pipeline.layout.codes import about_the_codes, with_its_code
from pipeline.layout.column import NAME_LINE, Column, PageDesign
from pipeline.layout.entry import Entry, by_kind
from pipeline.layout.main_steps import main_steps
from pipeline.layout.periodical.answers import Answers
from pipeline.layout.periodical.page import IssuePage, Masthead
from pipeline.layout.puzzle_cards import PuzzleCard
from pipeline.layout.tiles import Deck, Room, short_pages, tiled

T = TypeVar("T")

MARGIN = 0.55 * INCH


@dataclass(frozen=True)
class _Run:
    """What all the worksheets of one job have in common."""

    per_page: int
    is_mixed: bool  # the puzzles are of several kinds

    @property
    def is_dense(self) -> bool:
        """True if the sheet's own furniture is to take as little room as it can."""
        return self.per_page > 4

    @property
    def has_rules_under_headings(self) -> bool:
        return self.is_mixed and self.per_page > 1


@dataclass(frozen=True)
class Sheets:
    paper: Trim
    design: PageDesign
    title: str = ""
    graded: bool = True  # a worksheet shows each puzzle's grade

    @property
    def frame(self) -> Frame:
        return Frame(self.paper, MARGIN, MARGIN, MARGIN, foot=0)

    @property
    def column(self) -> Column:
        return Column(self.design, self.frame.width)

    def worksheets(self, entries: list[Entry], per_page: int, example: bool) -> list[Page]:
        """Pages of puzzles to hand out."""
        column, height = self.column, self.frame.height
        kinds = by_kind(entries).items() if example else ()
        lessons = [page for kind in kinds for page in teaching.how_to_play(*kind, column, height)]
        run = _Run(per_page, len(by_kind(entries)) > 1)
        return [
            *self._pages(lessons),
            *self._by_pupil(entries, partial(Sheets._worksheets, run=run)),
        ]

    def short_worksheets(self, entries: list[Entry], per_page: int) -> list[int]:
        """The number of puzzles on each worksheet that has no room for `per_page`."""
        run = _Run(per_page, len(by_kind(entries)) > 1)

        def short(on: Sheets, own: list[Entry]) -> list[int]:
            return list(short_pages(on._deck(own, run), per_page, on.column, on._room(own, run)))

        return self._by_pupil(entries, short)

    def _by_pupil(
        self, entries: list[Entry], lay_out: Callable[["Sheets", list[Entry]], list[T]]
    ) -> list[T]:
        pupils = groupby(entries, key=lambda entry: entry.owner)
        steps = (partial(self._oriented, list(own), lay_out) for _, own in pupils)
        return list(chain(*each_laid_out(steps)))

    def _worksheets(self, entries: list[Entry], run: _Run) -> list[Page]:
        height, gap, blocks = self.frame.height, self._gap(run), []
        head, deck = self._name_and_date(entries, run), self._deck(entries, run)
        for on_page, puzzles in tiled(deck, run.per_page, self.column, self._room(entries, run)):
            rules = self._rules(list(on_page), run)
            parts = (0, head), (head.height + gap, puzzles), (height - rules.height, rules)
            blocks.append(placed((0, y, block) for y, block in parts))
        return self._pages(blocks)

    def _deck(self, entries: list[Entry], run: _Run) -> Deck:
        card = partial(
            PuzzleCard,
            design=self.design,
            rule="short_rules" if run.has_rules_under_headings else "",
            names_kind=run.is_mixed,
            credited=True,
            graded=self.graded,
        )
        stacks = self.paper.height > self.paper.width
        return Deck(entries, lambda entry: with_its_code(card(entry)), fills=True, stacks=stacks)

    def _gap(self, run: _Run) -> float:
        """The space above the puzzles, and below them."""
        return self.design.style.gap * (0.35 if run.is_dense else 1)

    def _room(self, entries: list[Entry], run: _Run) -> Room:
        free = self.frame.height - self._name_and_date(entries, run).height - 2 * self._gap(run)
        return lambda on_page: free - self._rules(list(on_page), run).height

    def daily(self, today: Entry, yesterday: Entry) -> list[Page]:
        """Today's sheet, with yesterday's answer at the foot or, for lack of room, the back."""
        title, column = self.design.words("sheet.yesterday"), self.column
        answers = Answers([yesterday], self.design, title)
        with suppress(NoRoom):
            return [
                IssuePage(self.paper, Masthead(self.title), answers, is_a_sheet=True).page([today])
            ]
        figure = answer_card(yesterday, self.design, in_book=False).figure
        if answer := column.figure(figure, column.width, figure.largest):
            back = stack([column.heading(title), answer])
            return self.worksheets([today], 1, False) + self._pages([back])
        raise NoRoom

    def key(self, entries: list[Entry], per_page: int) -> list[Page]:
        return self._oriented(entries, lambda on, some: on._key(some, per_page))

    def short_key_pages(self, entries: list[Entry], per_page: int) -> list[int]:
        """The number of answers on each page of the key that has no room for `per_page`."""

        def short(on: Sheets, own: list[Entry]) -> list[int]:
            room = on.frame.height - on._key_heading().height
            return list(short_pages(on._answers(own), per_page, on.column, lambda _: room))

        return self._oriented(entries, short)

    def _key(self, entries: list[Entry], per_page: int) -> list[Page]:
        heading, deck = self._key_heading(), self._answers(entries)
        pages = tiled(deck, per_page, self.column, lambda _: self.frame.height - heading.height)
        return self._pages([stack([heading, page]) for _, page in pages])

    def _answers(self, entries: list[Entry]) -> Deck:
        return Deck(entries, partial(answer_card, design=self.design, in_book=False))

    def explained_key(self, entries: list[Entry]) -> list[Page]:
        return self._oriented(entries, Sheets._explained_key)

    def _explained_key(self, entries: list[Entry]) -> list[Page]:
        heading = self._key_heading()
        height = self.frame.height - heading.height

        def explained(entry: Entry) -> list[Block]:
            return list(self._explained(entry, height))

        blocks = chain(*each_laid_out(partial(explained, entry) for entry in entries))
        return self._pages([stack([heading, page]) for page in flow(blocks, height)])

    def _oriented(
        self, entries: list[Entry], lay_out: Callable[["Sheets", list[Entry]], list[T]]
    ) -> list[T]:
        """Lay out upright sheets, but turn one sideways if its puzzle does not fit otherwise."""
        try:
            return lay_out(self, entries)
        except NoRoom as error:
            misfits = error.files
            if not misfits:
                raise
        sideways = replace(self, paper=self.paper.turned())

        def pages_of(run: list[Entry], is_misfit: bool) -> list[T]:
            return lay_out(sideways, run) if is_misfit else self._oriented(run, lay_out)

        runs = groupby(entries, key=lambda entry: entry.verified.file in misfits)
        steps = (partial(pages_of, list(run), is_misfit) for is_misfit, run in runs)
        return list(chain(*each_laid_out(steps)))

    def _pages(self, blocks: Sequence[Block]) -> list[Page]:
        return list(bound([Leaf(block) for block in blocks], self.frame, self.design))

    def _name_and_date(self, entries: list[Entry], run: _Run) -> Block:
        name = entries[0].owner.name if entries[0].owner else ""
        column, style, words = self.column, self.design.style, self.design.words
        parts = [(0.0, 0.0, column.name_and_date())]
        indent = self.design.measure(words("sheet.name"), style.body, "regular") + style.body
        if name:
            written = column.narrowed(column.width * NAME_LINE - indent).text(name, role="semibold")
            parts.append((indent, 0, written))
        if run.is_dense:
            return stack([column.headline(self.title, [style.subhead]), placed(parts).spaced(3)])
        title = column.headline(self.title, (style.heading, style.subhead))
        return stack([title, placed(parts).spaced(style.body)])

    def _rules(self, entries: list[Entry], run: _Run) -> Block:
        """The foot of a sheet: each kind's legend, and its rules unless they head its puzzles."""
        column, style = self.column, self.design.style
        kinds = by_kind(entries).items()
        explained = _legend if run.has_rules_under_headings else teaching.short_rules
        parts = [explained(*kind, column) for kind in kinds]
        if codes := about_the_codes(column):
            parts.append(stack(codes))
        rules = stack(part.spaced(style.body * 0.6) for part in parts)
        return stack([column.rule(), rules.spaced(style.body * 0.6)])

    def _key_heading(self) -> Block:
        key = "sheet.titled_key" if self.title else "sheet.key"
        return self.column.heading(self.design.words(key, title=self.title))

    def _explained(self, entry: Entry, height: float) -> Iterator[Block]:
        """The answer, with its grade, credit and main steps beside it or, if need be, below."""
        column, style, words = self.column, self.design.style, self.design.words
        card = answer_card(entry, self.design, in_book=False, labelled=True)
        head = card.head(column.width).spaced(style.gap).kept()
        yield head

        def notes(within: Column) -> list[Block]:
            about = words.separated(entry.grade(words), entry.credit(column.design))
            line = within.text(about, style.small, "semibold")
            return [line, *main_steps(entry, within)]

        left = column.narrowed(column.width * 0.38)
        right = column.narrowed(column.width - left.width - style.gap)
        answer, steps = left.figure(card.figure, left.width * 1.3, INCH / 2), stack(notes(right))
        if answer and steps.height < height - head.height:
            yield placed([(0, 0, answer), (column.width - right.width, 0, steps)])
        elif answer := column.figure(card.figure, height - head.height, 0):
            yield from (answer, *(block.spaced(4) for block in notes(column)))
        else:
            raise NoRoom(entry.verified.file)


def _legend(name: str, entries: Sequence[Entry], column: Column) -> Block:
    """A kind's symbols, under its name."""
    keys = entries[0].kind.legend([entry.puzzle for entry in entries], column.design)
    if not keys:
        return Block(0)
    size = column.style.small

    def in_columns(across: int) -> Block:
        cell, down = column.shared_by(across), ceil(len(keys) / across)
        rows = [cell.key(key, size, size * 1.7).spaced(3) for key in keys]
        columns = [stack(rows[start : start + down]) for start in range(0, len(rows), down)]
        return next(column.in_columns(columns, across, above=3))

    choices = range(1, max(1, int(column.width / (18 * size))) + 1)
    label = column.text(column.words(f"{name}.name"), size, "semibold")
    return stack([label, min(map(in_columns, choices), key=lambda block: block.height)])


def pictures(entry: Entry, design: PageDesign) -> tuple[Page, Page]:
    """A puzzle and its answer, each on a page of its own size, with its credit and no heading."""
    kind, puzzle, style = entry.kind, entry.puzzle, design.style
    pad, credit = style.body, entry.credit(design)

    def page(figure: Figure, notes: Sequence[LegendEntry]) -> Page:
        side = max(figure.smallest, min(figure.largest, 5 * INCH / max(figure.grid)))
        width, height = figure.extent(side)
        column = Column(design, max(width, 2 * INCH) if notes or credit else width)
        blocks = [fixed(height, [figure.at(0, 0, side)])]
        blocks += [column.key(key, pad, pad * 1.75).spaced(pad / 2) for key in notes]
        if credit:
            blocks.append(column.text(credit, style.least, ink=style.quiet).spaced(pad / 2))
        block = stack(blocks)
        shapes = [Group(pad, pad, block.draw(Folios()))]
        return Page(column.width + 2 * pad, block.height + 2 * pad, shapes)

    return (
        page(kind.puzzle_figure(puzzle, design), kind.notes(puzzle, design)),
        page(kind.answer_figure(puzzle, entry.verified.answer, design), ()),
    )
