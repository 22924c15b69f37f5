"""Loose sheets: worksheets, their keys, and single pictures."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby

from pipeline.core.figure import Figure, LegendEntry
from pipeline.core.shapes import INCH, Group, Page
from pipeline.core.trim import Trim
from pipeline.layout import teaching
from pipeline.layout.binding import Frame, Leaf, bound
from pipeline.layout.blocks import Block, Folios, NoRoom, each_laid_out, fixed, flow, placed, stack
from pipeline.layout.cards import answer_card, puzzle_card
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry, by_kind
from pipeline.layout.main_steps import main_steps
from pipeline.layout.tiles import Deck, tiled

MARGIN = 0.55 * INCH
CORNER = 0.29  # of the width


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

    def worksheets(
        self, entries: list[Entry], per_page: int, example: bool, corner: Block | None = None
    ) -> list[Page]:
        """Pages of puzzles to hand out. `corner` goes at the foot, to the right of the rules."""
        column, height = self.column, self.frame.height
        kinds = by_kind(entries).items() if example else ()
        lessons = [page for kind in kinds for page in teaching.how_to_play(*kind, column, height)]
        lay_out = partial(Sheets._worksheets, per_page=per_page, corner=corner)
        by_pupil = groupby(entries, key=lambda entry: entry.owner)
        sheets = each_laid_out(partial(self._oriented, list(own), lay_out) for _, own in by_pupil)
        return [*self._pages(lessons), *chain(*sheets)]

    def _worksheets(self, entries: list[Entry], per_page: int, corner: Block | None) -> list[Page]:
        column, height, gap = self.column, self.frame.height, self.design.style.gap
        head = self._name_and_date(entries[0].owner.name if entries[0].owner else "")

        def room(on_page: Sequence[Entry]) -> float:
            return height - head.height - self._rules(list(on_page), corner).height - 2 * gap

        card = partial(
            puzzle_card, design=self.design, refers_to=(), credited=True, graded=self.graded
        )
        blocks = []
        for on_page, puzzles in tiled(Deck(entries, card), per_page, column, room):
            rules = self._rules(list(on_page), corner)
            parts = (0, head), (head.height + gap, puzzles), (height - rules.height, rules)
            blocks.append(placed((0, y, block) for y, block in parts))
        return self._pages(blocks)

    def daily(self, today: Entry, yesterday: Entry) -> list[Page]:
        """Today's sheet, with yesterday's answer at the foot or, for lack of room, the back."""
        figure = answer_card(yesterday, self.design, in_book=False).figure
        title, column = self.design.words("sheet.yesterday"), self.column
        corner = column.narrowed(column.width * CORNER)
        if answer := corner.figure(figure, corner.width, figure.largest):
            label = corner.text(title, self.design.style.small, "semibold")
            return self.worksheets([today], 1, False, stack([label, answer.spaced(2)]))
        if answer := column.figure(figure, column.width, figure.largest):
            back = stack([column.heading(title), answer])
            return self.worksheets([today], 1, False) + self._pages([back])
        raise NoRoom

    def key(self, entries: list[Entry], per_page: int) -> list[Page]:
        return self._oriented(entries, lambda on, some: on._key(some, per_page))

    def _key(self, entries: list[Entry], per_page: int) -> list[Page]:
        heading = self._key_heading()
        deck = Deck(entries, partial(answer_card, design=self.design, in_book=False))
        pages = tiled(deck, per_page, self.column, lambda _: self.frame.height - heading.height)
        return self._pages([stack([heading, page]) for _, page in pages])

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
        self, entries: list[Entry], lay_out: Callable[["Sheets", list[Entry]], list[Page]]
    ) -> list[Page]:
        """Lay out upright sheets, but turn one sideways if its puzzle does not fit otherwise."""
        try:
            return lay_out(self, entries)
        except NoRoom as error:
            misfits = error.files
            if not misfits:
                raise
        sideways = replace(self, paper=self.paper.turned())

        def pages_of(run: list[Entry], is_misfit: bool) -> list[Page]:
            return lay_out(sideways, run) if is_misfit else self._oriented(run, lay_out)

        runs = groupby(entries, key=lambda entry: entry.verified.file in misfits)
        steps = (partial(pages_of, list(run), is_misfit) for is_misfit, run in runs)
        return list(chain(*each_laid_out(steps)))

    def _pages(self, blocks: Sequence[Block]) -> list[Page]:
        return list(bound([Leaf(block) for block in blocks], self.frame, self.design))

    def _name_and_date(self, name: str) -> Block:
        column, style, words = self.column, self.design.style, self.design.words
        parts = [
            (column.width * left, 0.0, column.narrowed(column.width * share).blank(words(key)))
            for key, left, share in (("sheet.name", 0, 0.62), ("sheet.date", 0.66, 0.34))
        ]
        indent = self.design.measure(words("sheet.name"), style.body, "regular") + style.body
        if name:
            written = column.narrowed(column.width * 0.62 - indent).text(name, role="semibold")
            parts.append((indent, 0, written))
        title = column.headline(self.title, (style.heading, style.subhead))
        return stack([title, placed(parts).spaced(style.body)])

    def _rules(self, entries: list[Entry], corner: Block | None) -> Block:
        column, style = self.column, self.design.style
        x = column.width * (1 - CORNER)
        left = column.narrowed(x - style.gap) if corner else column
        kinds = by_kind(entries).items()
        rules = stack(teaching.short_rules(*kind, left).spaced(style.body) for kind in kinds)
        both = placed([(0, 0, rules), (x, 0, corner or Block(0))])
        return stack([column.rule(), both.spaced(style.body * 0.6)])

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
            about = words.separated(entry.grade(words), entry.credit(words))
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


def pictures(entry: Entry, design: PageDesign) -> tuple[Page, Page]:
    """A puzzle and its answer, each on a page of its own size, with its credit and no heading."""
    kind, puzzle, style = entry.kind, entry.puzzle, design.style
    pad, credit = style.body, entry.credit(design.words)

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
