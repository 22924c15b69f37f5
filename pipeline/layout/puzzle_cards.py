"""One puzzle on a page: its heading, its line of rules, its grid, and what must stand by it."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from pipeline.core.figure import Figure, LegendEntry
from pipeline.core.reasoning import Grade
from pipeline.core.shapes import BLACK, INCH, Align
from pipeline.layout.blocks import Block, NoRoom, placed, stack
from pipeline.layout.cards import credit_block, page_references
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry
from pipeline.layout.looks.plain import PuzzleTitle
from pipeline.layout.tiles import Slot

LARGEST_SQUARE = 12 * INCH  # so that in practice only the page limits it
ROOMY_EMS = 21  # a slot that is narrower or lower than this has a compact heading
ROOMY_PAGE_EMS = 32  # and so has any on a page that is lower than this
LEAST_BESIDE_A_PANEL = 0.9  # a side panel may shrink the squares to this share, and no further


class _Words(NamedTuple):
    """What stands above a grid, and below it."""

    head: Block
    foot: Block

    @property
    def height(self) -> float:
        return self.head.height + self.foot.height


@dataclass(frozen=True, eq=False)
class PuzzleCard:
    entry: Entry
    design: PageDesign
    refers_to: Sequence[str] = ()  # the parts, "hint" and "answer", whose pages it gives
    rule: str = ""  # which of its kind's phrases stands under the heading, such as "reminder"
    names_kind: bool = False
    credited: bool = False
    graded: bool = True
    _known: dict[Hashable, _Words] = field(default_factory=dict, init=False, repr=False)

    @property
    def anchor(self) -> Hashable:
        return self.entry.anchor("puzzle")

    @cached_property
    def figure(self) -> Figure:
        return self.entry.kind.puzzle_figure(self.entry.puzzle, self.design)

    def side_within(self, slot: Slot) -> float | None:
        """The largest square that the slot has room for, even if that is larger than is usual."""
        return self._side_beside_a_panel(slot) or self._side(slot, slot.width, with_notes=True)

    def splits_a_word(self, slot: Slot) -> bool:
        return self._words(slot, slot.width).head.splits_a_word

    def block(self, slot: Slot, side: float) -> Block:
        if self._side_beside_a_panel(slot):
            return self._with_a_panel(slot, side)
        across, down = self.figure.extent(side)
        width = self._width_of_words(slot, side)
        head, foot = self._words(slot, width)
        # The words start where the grid does. Both move left if the words would leave the slot.
        inset, centred = self._inset(side), (slot.width - across) / 2
        x = min(centred + inset, slot.width - width)
        left = centred if self._words_span(slot) else max(0, x - inset)
        figure = left, head.height, self._grid(side)
        card = placed([(x, 0, head), figure, (x, head.height + down, foot)])
        return self._with_an_ornament(card, slot) if slot.is_alone else card

    @cached_property
    def _notes(self) -> list[LegendEntry]:
        return self.entry.kind.notes(self.entry.puzzle, self.design)

    @property
    def _rule_text(self) -> str:
        puzzle = self.entry.puzzle
        return self.rule and self.design.words.about(puzzle)(f"{puzzle.kind}.{self.rule}")

    @cached_property
    def _title(self) -> PuzzleTitle:
        entry, words = self.entry, self.design.words.about(self.entry.puzzle)
        own = entry.kind.translated(entry.puzzle, words.language).title
        own = "" if entry.kind.title_is_secret else own
        grade = entry.verified.grade if self.graded else None
        kind = words(f"{entry.puzzle.kind}.name") if self.names_kind or not (own or grade) else ""
        grade_name = entry.grade(words) if grade else ""
        return PuzzleTitle(str(entry.number), words.separated(own, kind), grade, grade_name)

    @cached_property
    def _widest_title(self) -> PuzzleTitle:
        """The title with the longest grade, by which neighbours agree where the references go."""
        names = (self.design.words(f"grade.{grade!s}") for grade in Grade)
        longest = max(names, key=lambda name: self.design.measure(name, 1, "regular"))
        return self._title._replace(
            number="8" * max(2, len(self._title.number)), grade_name=longest
        )

    def _grid(self, side: float) -> Block:
        return Block(self.figure.extent(side)[1], lambda folios: [self.figure.at(0, 0, side)])

    def _inset(self, side: float) -> float:
        """The margin that the figure has on both sides of its grid."""
        margins = self.figure.margins(side)
        return min(margins.left, margins.right)

    def _side(self, slot: Slot, width: float, with_notes: bool) -> float | None:
        try:
            room = slot.height - self._words(slot, slot.width, with_notes).height
        except NoRoom:
            return None
        return replace(self.figure, largest=LARGEST_SQUARE).side_within(width, room)

    def _words(self, slot: Slot, width: float, with_notes: bool = True) -> _Words:
        em = self.design.style.body
        is_low_page = slot.height * slot.down < ROOMY_PAGE_EMS * em
        is_compact = is_low_page or min(slot.width, slot.height) < ROOMY_EMS * em
        key = width, is_compact, with_notes, slot.is_alone
        if key not in self._known:
            self._known[key] = self._set_words(*key)
        return self._known[key]

    def _set_words(self, width: float, is_compact: bool, with_notes: bool, alone: bool) -> _Words:
        """The references share the heading's line if they can, and otherwise follow the grid."""
        style, look, column = self.design.style, self.design.look, Column(self.design, width)
        small = max(style.least, style.small * (0.8 if is_compact else 0.9))
        ink = BLACK if look.heading_is_a_band else style.quiet  # grey is lost on a band's tint
        fine = Column(replace(self.design, style=replace(style, small=small, quiet=ink)), width)
        pages = [(f"book.{part}_page", self.entry.anchor(part)) for part in self.refers_to]
        references, taken = page_references(fine, pages, align="right")

        line = look.puzzle_heading(self._title, column, is_compact)
        head, foot = [line.block], [Block(0)]
        if pages and taken <= look.puzzle_heading(self._widest_title, column, is_compact).spare:
            drop = (line.block.height - references.height) / 2
            head = [placed([(0, 0, line.block), (line.end - width, drop, references)])]
        elif pages:
            foot.append(references.spaced(1 if is_compact else 4))
        if text := self._rule_text:
            align: Align = "centre" if alone and look.heading_is_a_band else "left"
            rule = column.text(text, self._rule_size(text, column, is_compact), align=align)
            head.append(rule.spaced(1 if is_compact else 4))
        head.append(Block(3 if is_compact else 6))
        foot += key_rows(column, self._notes if with_notes else ())
        foot.append(credit_block(self.entry, column) if self.credited else Block(0))
        foot.append(Block(0 if is_compact or alone else style.body * 0.7))
        return _Words(stack(head), stack(foot))

    def _rule_size(self, text: str, column: Column, is_compact: bool) -> float:
        """The largest size at which the rule takes one line, or else the small type."""
        style = column.style
        sizes = [style.small, max(style.least, style.small * 0.9)]
        if not is_compact:
            sizes = [style.body * 1.1, style.body, *sizes]
        fitting = (s for s in sizes if len(column.wrap(text, s)) == 1)
        return next(fitting, style.small)

    def _words_span(self, slot: Slot) -> bool:
        """True if the head is as wide as the slot: it is a band, or its rule's lines fill it."""
        design, size = self.design, self.design.style.small
        lines = Column(design, slot.width).wrap(self._rule_text, size)
        fills = len(lines) > 1 and design.measure(lines[0], size, "regular") > slot.width * 0.75
        return design.look.heading_is_a_band or fills

    def _width_of_words(self, slot: Slot, side: float) -> float:
        """The width nearest to the grid's at which the head takes no more lines, and all fits."""
        if self._words_span(slot):
            return slot.width
        across, down = self.figure.extent(side)
        least, widest = across - 2 * self._inset(side), self._words(slot, slot.width)
        for width in (least + (slot.width - least) * part / 6 for part in range(6)):
            with suppress(NoRoom):
                words = self._words(slot, width)
                is_as_low = words.head.height < widest.head.height + self.design.style.least
                if is_as_low and words.height + down <= slot.height:
                    return width
        return slot.width

    def _with_an_ornament(self, card: Block, slot: Slot) -> Block:
        """The card, and at the foot of its page the look's ornament if there is room for it."""
        ornament = self.design.look.puzzle_foot(Column(self.design, slot.width))
        spare = slot.height - card.height - ornament.height
        if not ornament.height or spare < self.design.style.body:
            return card
        return placed([(0, spare * 0.4, card), (0, slot.height - ornament.height, ornament)])

    def _side_beside_a_panel(self, slot: Slot) -> float | None:
        """The square that leaves room for the look's side panel. None if there is to be none."""
        look, gap = self.design.look, self.design.style.gap
        least = look.side_panel_width(self.design) if slot.is_one_of_two_stacked else None
        if not least or not (side := self._side(slot, slot.width - least - gap, with_notes=False)):
            return None
        if side < (self._side(slot, slot.width, with_notes=True) or 0) * LEAST_BESIDE_A_PANEL:
            return None
        room = slot.height - self._words(slot, slot.width, with_notes=False).height
        return side if self._panel(slot, side).height <= room else None

    def _panel(self, slot: Slot, side: float) -> Block:
        across, down = self.figure.extent(side)
        column = Column(self.design, slot.width - across - self.design.style.gap)
        margins = self.figure.margins(side)
        height = down - 2 * min(margins.top, margins.bottom)
        return self.design.look.side_panel(self._notes, column, height)

    def _with_a_panel(self, slot: Slot, side: float) -> Block:
        head, foot = self._words(slot, slot.width, with_notes=False)
        (across, down), panel = self.figure.extent(side), self._panel(slot, side)
        beside = across + self.design.style.gap, max(0, (down - panel.height) / 2), panel
        return stack([head, placed([(0, 0, self._grid(side)), beside]), foot])


def key_rows(column: Column, keys: Sequence[LegendEntry]) -> Iterator[Block]:
    """Rows of legend entries, which wrap like words in a paragraph."""
    size = column.style.small
    row: list[tuple[float, float, Block]] = []
    x, side = 0.0, size * 1.75
    for key in keys:
        width = side + size * 1.7 + column.design.measure(key.meaning, size, "regular")
        if row and x + width > column.width:
            yield placed(row).spaced(3)
            row, x = [], 0
        row.append((x, 0, column.key(key, size, side)))
        x += width
    if row:
        yield placed(row).spaced(3)
