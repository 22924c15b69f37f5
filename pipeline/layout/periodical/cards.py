"""One puzzle of an issue: its heading and grade, its rules, its grid and its symbols."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil, floor, sqrt

from pipeline.core.figure import Figure, LegendEntry
from pipeline.core.shapes import INCH, Box, Group, Shape
from pipeline.layout.blocks import Block, Folios, NoRoom, fixed, placed, stack
from pipeline.layout.cards import credit_block
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry
from pipeline.layout.puzzle_cards import key_rows

LARGEST_SQUARE = 4 * INCH
WIDTHS = (
    1,
    1.4,
    2,
)  # that a card may have, against its figure's, so that its words take fewer lines


@dataclass(frozen=True, eq=False)
class IssueCard:
    entry: Entry
    design: PageDesign
    rule: str  # which of its kind's phrases stands under the heading
    always_has_a_legend: bool = False
    has_words: bool = True  # without them it is only the grid
    _known: dict[int, tuple[Block, Block]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def figure(self) -> Figure:
        figure = self.entry.kind.puzzle_figure(self.entry.puzzle, self.design)
        return replace(figure, largest=LARGEST_SQUARE)

    def needs(self, span: float) -> list[tuple[float, float]]:
        figure, sizes = self.figure, []
        usual = figure.smallest * 1.5
        across, down = figure.extent(max(figure.smallest, usual * span / self._span(usual)))
        for width in (ceil(across * share) + 1 for share in WIDTHS):
            with suppress(NoRoom):
                sizes.append((width + 0.01, down + self._depth(width) + 1))
        return sizes

    def span_within(self, width: float, height: float) -> float:
        side = self.side_within(width, height)
        return self._span(side) if side else 0

    def side_within(self, width: float, height: float) -> float | None:
        try:
            return self.figure.side_within(width, height - self._depth(width))
        except NoRoom:
            return None

    def spare_within(self, width: float, height: float) -> tuple[float, float]:
        """How many more squares there is room for, across and down."""
        side = self.side_within(width, height) or self.figure.smallest
        across, down = self.figure.extent(side)
        return (width - across) / side, (height - self._depth(width) - down) / side

    def in_box(self, box: Box) -> Shape:
        if not (side := self.side_within(box.width, box.height)):
            raise NoRoom(self.entry.verified.file)
        (head, foot), (across, down) = self.words(box.width), self.figure.extent(side)
        spare = box.height - self._depth(box.width) - down
        grid = fixed(down, [self.figure.at((box.width - across) / 2, 0, side)])
        card = stack([head, grid.spaced(spare / 2 if not self.has_words else spare / 3), foot])
        return Group(box.x, box.y, card.draw(Folios()))

    def words(self, width: float) -> tuple[Block, Block]:
        """What stands above the grid, and below it."""
        if not self.has_words:
            return Block(0), Block(0)
        if (whole := floor(width)) not in self._known:
            column, text = Column(self.design, whole), self._rules
            head = stack([self._heading(column), column.text(text, column.style.small), Block(4)])
            if head.splits_a_word:
                raise NoRoom(self.entry.verified.file)
            foot = stack([*key_rows(column, self._symbols), credit_block(self.entry, column)])
            self._known[whole] = head, stack([Block(2 if foot.height else 0), foot])
        return self._known[whole]

    @property
    def _rules(self) -> str:
        """With what the counts mean, unless the legend is there to say so."""
        puzzle = self.entry.puzzle
        words, counts = self.design.words.about(puzzle), f"{puzzle.kind}.legend.count"
        rules = words(f"{puzzle.kind}.{self.rule}")
        if self._has_a_legend or counts not in words.phrases:
            return rules
        return f"{rules} {words('periodical.counts', meaning=words(counts))}"

    @property
    def _has_a_legend(self) -> bool:
        """It is needed only by a puzzle with sorts of clue that its rules leave out."""
        return self.always_has_a_legend or bool(self.entry.puzzle.elements)

    @cached_property
    def _symbols(self) -> Sequence[LegendEntry]:
        kind, puzzle = self.entry.kind, self.entry.puzzle
        legend = kind.legend([puzzle], self.design) if self._has_a_legend else []
        return list(
            {own.meaning: own for own in (*legend, *kind.notes(puzzle, self.design))}.values()
        )

    def _heading(self, column: Column) -> Block:
        """The grade stands at the right: its name and marks, or its marks, or on the next line."""
        entry, style, measure = self.entry, column.style, self.design.measure
        words = column.words.about(entry.puzzle)
        own = (
            ""
            if entry.kind.title_is_secret
            else entry.kind.translated(entry.puzzle, words.language).title
        )
        name = words.separated(words(f"{entry.puzzle.kind}.name"), own)
        title = column.text(name, style.subhead, "semibold")
        if not (grade := entry.verified.grade):
            return title
        marks = column.look.grade(grade, replace(style, body=style.small))
        label = column.text(entry.grade(words), style.small, "semibold")
        indent = measure(entry.grade(words), style.small, "semibold") + style.small * 0.6
        both = placed([(0, 0, label), (indent, 0, marks.block(label.height))])
        spare = column.width - measure(name, style.subhead, "semibold") - style.small
        for width, block in (
            (indent + marks.width, both),
            (marks.width, marks.block(label.height)),
        ):
            if width <= spare:
                drop = (title.height - block.height) * 0.7
                return placed([(0, 0, title), (column.width - width, drop, block)])
        if indent + marks.width > column.width:
            raise NoRoom(entry.verified.file)
        return stack([title, both])

    def _depth(self, width: float) -> float:
        return sum(block.height for block in self.words(width))

    def _span(self, side: float) -> float:
        across, down = self.figure.extent(side)
        return sqrt(across * down)


@dataclass(frozen=True)
class AnyOf:
    """One puzzle in several shapes, of which the one that best fills its room will be made."""

    cards: Sequence[IssueCard]

    def needs(self, span: float) -> list[tuple[float, float]]:
        return [size for card in self.cards for size in card.needs(span)]

    def span_within(self, width: float, height: float) -> float:
        return max(card.span_within(width, height) for card in self.cards)

    def best_for(self, box: Box) -> IssueCard:
        return max(self.cards, key=lambda card: card.span_within(box.width, box.height))
