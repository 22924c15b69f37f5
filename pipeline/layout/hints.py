"""Hints for a reader, and main steps for an editor, from the reasoner's record."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial

from pipeline.core.figure import Figure
from pipeline.core.puzzle import Puzzle
from pipeline.core.reasoning import Hint, Hints
from pipeline.core.shapes import Box
from pipeline.core.verified import Verified
from pipeline.core.words import Words
from pipeline.hints import hints_from
from pipeline.layout.blocks import Block, NoRoom, deferred, fixed, justified, paged, placed, stack
from pipeline.layout.cards import numbered_line
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry, steps_of

MAIN_STEPS = 6

# In ems of the small type.
USUAL_SQUARE = 1.6
NARROWEST_HINT = 16
NARROWEST_SENTENCE = 6
NARROWEST_LIST = 24


def hints(verified: Verified, words: Words) -> Hints:
    return verified.hints or _worked_out(verified.puzzle, words)


@lru_cache(maxsize=4000)  # a book that is being planned or previewed is laid out many times
def _worked_out(puzzle: Puzzle, words: Words) -> Hints:
    return hints_from(steps_of(puzzle, words), words)


def ways_in(hinted: Sequence[tuple[Entry, Hints]], whole: Column, height: float) -> list[Block]:
    """Pages with a line for each puzzle. A puzzle that has no picture sends its reader here."""
    style, words = whole.style, whole.words
    size = (style.body + style.small) / 2
    across = 2 if whole.width > 2 * NARROWEST_LIST * style.small else 1
    column = whole.shared_by(across)
    widths = (column.design.measure(str(entry.number), size, "bold") for entry, _ in hinted)
    indent = max(widths) + size * 0.6
    blocks = [
        column.heading(words("book.ways_in")),
        *column.paragraphs(words("hint.ways_in"), size),
    ]

    def line(entry: Entry, way_in: str) -> Block:
        number = column.narrowed(indent - size * 0.5).text(str(entry.number), size, "bold", "right")
        return column.hanging(number, indent, way_in, size)

    for place, (entry, own) in enumerate(hinted):
        block = deferred(partial(line, entry, own.way_in)).spaced(size * (0.4 if place else 1))
        blocks.append(block if own.pictures else block.anchored(entry.anchor("hint")))
    return list(whole.in_columns([stack(part) for part in paged(blocks, height)], across, 0))


@dataclass(frozen=True)
class HintCard:
    entry: Entry
    hint: Hint
    design: PageDesign
    is_first: bool  # of its puzzle's hints

    @cached_property
    def figure(self) -> Figure:
        design = self.design.with_labels(False)
        return self.entry.kind.hint_figure(self.entry.puzzle, self.hint.steps, design)

    def block(self, column: Column) -> Block:
        """The hint's picture with its sentence beside it or below it, whichever is shorter."""
        padding, choices = column.look.panel_padding, []
        inner = column.narrowed(column.width - 2 * padding)
        for arrange in (self._beside, self._below):
            with suppress(NoRoom):
                choices.append(arrange(inner))
        best = min(choices, key=lambda block: (block.splits_a_word, block.height), default=None)
        if not best:
            raise NoRoom
        block = placed([(padding, padding, best), (0, best.height + 2 * padding, Block(0))])
        return block.anchored(self.entry.anchor("hint")) if self.is_first else block

    def _beside(self, column: Column) -> Block:
        small = column.style.small
        side = self._side(column.width - (NARROWEST_SENTENCE + 0.7) * small, column.width * 0.56)
        indent = self.figure.extent(side)[0] + small * 0.7
        words = self._words(column.narrowed(column.width - indent))
        if words.height > max(self.figure.extent(side)[1] * 1.25, 9 * small):
            raise NoRoom  # a long thin column of words is hard to read
        return placed([(0, 0, self._picture(side)), (indent, 0, words)])

    def _below(self, column: Column) -> Block:
        side = self._side(column.width, column.width * 0.8)
        x = (column.width - self.figure.extent(side)[0]) / 2
        return stack([placed([(x, 0, self._picture(side))]), self._words(column).spaced(4)])

    def _side(self, most: float, usual: float) -> float:
        """The side of a square for a picture `usual` wide, or up to `most` if it needs more."""
        figure = self.figure
        if figure.extent(figure.smallest)[0] > most:
            raise NoRoom
        side = figure.side_within(min(usual, most), usual * 1.2) or figure.smallest
        return max(figure.smallest, min(side, self.design.style.small * USUAL_SQUARE))

    def _picture(self, side: float) -> Block:
        return Block(self.figure.extent(side)[1], lambda folios: [self.figure.at(0, 0, side)])

    def _words(self, column: Column) -> Block:
        line = numbered_line(self.entry, column, "", [("book.page", self.entry.anchor("puzzle"))])
        return stack([line, column.text(self.hint.sentence, column.style.small).spaced(1)])


def hint_pages(cards: Sequence[HintCard], column: Column, height: float) -> list[Block]:
    """Pages of hints in rows. A row has fewer if one hint is too wide for its share."""
    style, words = column.style, column.words
    blocks = [column.heading(words("book.hints")), column.aside(words("hint.pictures"))]
    most_across, start = max(1, int(column.width / (NARROWEST_HINT * style.small))), 0
    misfits = []
    while start < len(cards):
        for across in range(most_across, 0, -1):
            with suppress(NoRoom):
                row = deferred(partial(_row, cards[start : start + across], column, across))
                if row.height <= height and not (across > 1 and row.splits_a_word):
                    blocks.append(row)
                    break
        else:
            misfits.append(cards[start].entry.verified.file)
        start += across
    if misfits:
        raise NoRoom(*misfits)
    *full, last = paged(blocks, height)
    spread = (justified(page, height, most=4) for page in full)
    pages = [placed([(0, (height - page.height) / 2, page)]) for page in spread]
    return [*pages, stack(last)] if cards else []


def _row(cards: Sequence[HintCard], column: Column, across: int) -> Block:
    cell = column.shared_by(across)
    blocks = [replace(card).block(cell) for card in cards]  # a copy, so its figure is not kept
    box = Box(0, 0, cell.width, max(block.height for block in blocks))
    panel = fixed(box.height, list(column.look.panel(box, column.style)))
    panels = [placed([(0, 0, panel), (0, 0, block)]) for block in blocks]
    return next(column.in_columns(panels, across, column.style.body))


def main_steps(entry: Entry, column: Column) -> Iterator[Block]:
    """The first use of each technique, hardest kept if there are too many, in solving order."""
    style, words = column.style, column.words
    steps = steps_of(entry.puzzle, words)
    firsts = {step.technique: number for number, step in reversed(list(enumerate(steps)))}
    chosen = sorted(firsts.values(), key=lambda number: -steps[number].grade)[:MAIN_STEPS]
    indent = column.design.measure(str(len(steps)), style.small, "semibold") + style.small * 0.6
    for number in sorted(chosen):
        label = column.text(str(number + 1), style.small, "semibold", ink=style.quiet)
        yield column.hanging(label, indent, steps[number].sentence, style.small).spaced(2)
