"""The pages of hints: equal cards on a grid. One that is too big takes the room of several."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from string import ascii_lowercase

from pipeline.core.puzzle import Puzzle
from pipeline.core.reasoning import Grade, Panel
from pipeline.core.shapes import Box
from pipeline.core.words import Words
from pipeline.hints import printed_hints
from pipeline.layout.blocks import Block, NoRoom, deferred, fixed, placed, stack
from pipeline.layout.cards import numbered_line, page_references
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry, by_kind, steps_of
from pipeline.layout.panels import PanelCard, cell_frame, in_cells, row_gap

# In ems of the least type.
NARROWEST_CARD = 31
USUAL_DEPTH, LEAST_DEPTH = 21.5, 16  # of a card; the least is for a page that has under four rows
LARGEST_SQUARE = 2.7

Cells = tuple[int, int]  # across and down


@dataclass(frozen=True, eq=False)
class Hint:
    entry: Entry
    panel: Panel
    letter: str  # "a", "b" or "c", if its puzzle has several
    names_its_kind: bool

    def block(self, cell: Column, height: float) -> Block:
        """Raises `NoRoom` if it does not fit the cell."""
        kind, puzzle = self.entry.kind, self.entry.puzzle
        if kind.line_figures:
            own_map, figure = kind.line_figures(puzzle, self.panel, cell.design)
        else:
            own_map, figure = None, kind.panel_figure(puzzle, self.panel, cell.design)
        card = PanelCard(self.panel, figure, self._head, own_map)
        if not (blocks := in_cells([card], cell, height, LARGEST_SQUARE * cell.style.least)):
            raise NoRoom(self.entry.verified.file)
        return blocks[0].anchored(self.entry.anchor("hint")) if self.letter <= "a" else blocks[0]

    def _head(self, column: Column) -> Block:
        entry, style = self.entry, column.style
        pages = [("book.page", entry.anchor("puzzle"))]
        line = numbered_line(entry, column, "", pages, self.letter)
        name = column.words.about(entry.puzzle)(f"{entry.puzzle.kind}.name")
        if not self.names_its_kind:
            return line
        size, number = (
            style.least,
            column.look.number(f"{entry.number}{self.letter}", style.body, column),
        )
        taken = number.width + style.body * 0.6 + page_references(column, pages)[1]
        if taken + column.design.measure(name, size, "regular") > column.width:
            return stack([line, column.aside(name)])
        label = column.text(name, size, align="right", ink=column.style.quiet)
        return placed([(0, 0, line), (0, (line.height - label.height) * 0.7, label)])


def hints_for(entries: list[Entry], words: Words) -> list[Hint]:
    """A book's hints. A gentle puzzle gets one only if the book has nothing harder."""
    entries = [entry for entry in entries if entry.kind.has_ladder]
    harder = [entry for entry in entries if entry.verified.grade is not Grade.GENTLE]
    is_mixed, hints = len(by_kind(entries)) > 1, list[Hint]()
    for entry in harder or entries:
        panels = entry.verified.hints
        if panels is None:
            panels = _worked_out(entry.puzzle, entry.verified.grade, words)
        letters = ascii_lowercase if len(panels) > 1 else [""]
        hints += (Hint(entry, *own, is_mixed) for own in zip(panels, letters, strict=False))
    return hints


@lru_cache(maxsize=4000)  # a book that is being planned or previewed is laid out many times
def _worked_out(puzzle: Puzzle, grade: Grade | None, words: Words) -> list[Panel]:
    return printed_hints(puzzle, grade, steps_of(puzzle, words), words)


def hint_pages(hints: Sequence[Hint], column: Column, height: float) -> list[Block]:
    style, words = column.style, column.words
    head = stack([column.heading(words("book.hints")), column.aside(words("hint.pictures"))])
    grid = _Grid.of(column, height - head.height - style.body)
    sized, misfits = [], []
    for hint in hints:
        try:
            sized.append(grid.fitted(hint))
        except NoRoom:
            misfits.append(hint.entry.verified.file)
    if misfits:
        raise NoRoom(*dict.fromkeys(misfits))
    return [stack([head, page.spaced(style.body)]) for page in grid.pages(sized)]


@dataclass(frozen=True)
class _Grid:
    """The cells of one page."""

    column: Column
    height: float
    across: int
    down: int

    @classmethod
    def of(cls, column: Column, height: float) -> "_Grid":
        em = column.style.least
        down = max(height // (USUAL_DEPTH * em), min(4, height // (LEAST_DEPTH * em)), 1)
        return cls(column, height, max(1, int(column.width / (NARROWEST_CARD * em))), int(down))

    def box(self, place: Cells, cells: Cells) -> Box:
        across_gap, down_gap = self.column.style.gap, row_gap(self.column.style)
        width = (self.column.width + across_gap) / self.across
        height = (self.height + down_gap) / self.down - 0.01
        return Box(
            place[0] * width,
            place[1] * height,
            cells[0] * width - across_gap,
            cells[1] * height - down_gap,
        )

    def fitted(self, hint: Hint) -> tuple[Cells, Block]:
        """The hint in the fewest cells that hold it."""
        choices = product(range(1, self.across + 1), range(1, self.down + 1))
        for cells in sorted(choices, key=lambda own: (own[0] * own[1], own[1])):
            box = self.box((0, 0), cells)
            with suppress(NoRoom):
                return cells, deferred(
                    partial(hint.block, self.column.narrowed(box.width), box.height)
                )
        raise NoRoom

    def pages(self, sized: Sequence[tuple[Cells, Block]]) -> Iterator[Block]:
        """Each card goes in the first free cells after those of the card before."""
        parts: list[tuple[float, float, Block]] = []
        taken: set[Cells] = set()
        start = 0
        for cells, block in sized:
            if (number := self._first_free(start, cells, taken)) is None:
                yield placed(parts)
                parts, taken, number = [], set(), 0
            row, column = divmod(number, self.across)
            taken.update(product(range(column, column + cells[0]), range(row, row + cells[1])))
            box, start = self.box((column, row), cells), number + 1
            parts += [
                (0, 0, fixed(0, cell_frame(box, self.column, not row))),
                (box.x, box.y, block),
            ]
        if parts:
            yield placed(parts)

    def _first_free(self, start: int, cells: Cells, taken: set[Cells]) -> int | None:
        """The number of the first cell from `start` on, along the rows, where a card has room."""
        for number in range(start, self.across * self.down):
            row, column = divmod(number, self.across)
            right, bottom = column + cells[0], row + cells[1]
            wanted = product(range(column, right), range(row, bottom))
            if right <= self.across and bottom <= self.down and taken.isdisjoint(wanted):
                return number
        return None
