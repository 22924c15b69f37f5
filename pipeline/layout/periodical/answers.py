"""The tinted panel with the answers to the issue before, and when this one's will come."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import NamedTuple

from pipeline.core.figure import Figure
from pipeline.core.shapes import MM, WHITE, Box, Fills, Shape, Strokes
from pipeline.core.style import LARGE_PRINT, Style
from pipeline.layout.blocks import Block, NoRoom, fixed, placed, stack
from pipeline.layout.cards import credit_block
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry

TINT, PADDING = 0.08, 2.2 * MM
LEAST_TYPE, FINEST_LINE = 5.7, 0.5  # with them, a square that holds a digit is 3 mm
LEAST_WIDTH_FOR_A_PROMISE = 140 * MM  # in a narrower strip it has a line of its own


class _Piece(NamedTuple):
    width: float
    block: Block


@dataclass(frozen=True)
class Answers:
    entries: Sequence[Entry]
    design: PageDesign
    heading: str
    dateline: str = ""
    promise: str = ""

    def strip(self, width: float, figure_height: float) -> Block:
        """A panel across the page: in as few rows as can be, with figures up to this height."""
        column = Column(self.design, width - 2 * PADDING)
        if not self.entries:
            return self._panel(column, column.text(self.promise, column.style.small))
        if width < LEAST_WIDTH_FOR_A_PROMISE and self.promise:
            rows = replace(self, promise="")._in_rows(column, figure_height)
            promise = column.text(self.promise, self._fine.style.small).spaced(3)
            return self._panel(column, stack([rows, promise]))
        return self._panel(column, self._in_rows(column, figure_height))

    def side_panel(self, width: float, height: float) -> Block:
        """A panel of just this size, with the largest figures that it holds."""
        column, room = Column(self.design, width - 2 * PADDING), height - 2 * PADDING
        words = self._words(column)
        spare, fitting = room - words.height - PADDING, None
        for figure_height in (room * part / 12 for part in range(11)):
            rows = stack(_rows(self._pieces(figure_height, column), column.width))
            if rows.height > spare:
                break
            fitting = rows
        if not fitting or words.splits_a_word:
            raise NoRoom
        return self._panel(column, stack([words, fitting.spaced(PADDING + spare - fitting.height)]))

    @property
    def least_area(self) -> float:
        return sum(prod(figure.extent(figure.smallest)) for figure in self._figures)

    @cached_property
    def _fine(self) -> PageDesign:
        style = self.design.style
        if style.least < LARGE_PRINT.least:
            style = replace(
                style, least=LEAST_TYPE, small=Style.least, hairline=FINEST_LINE, rule=1
            )
        return replace(self.design, style=replace(style, labels=False, keyline=False))

    @cached_property
    def _figures(self) -> list[Figure]:
        return [e.kind.answer_figure(e.puzzle, e.verified.answer, self._fine) for e in self.entries]

    def _in_rows(self, column: Column, figure_height: float) -> Block:
        """The words are to the left of the answers, or above them if that takes less room."""
        tallest = max(figure.extent(figure.smallest)[1] for figure in self._figures)
        figure_height, choices = max(figure_height, tallest), []
        for share in (1, 0.85, 0.7, 0.55, 0):
            pieces = self._pieces(figure_height * share, column)
            blocks = [stack([self._words(column), *_rows(pieces, column.width)])]
            room = column.width - sum(piece.width + 2 * PADDING for piece in pieces)
            beside = column.narrowed(min(room, max(column.width * 0.22, 24 * MM)))
            with suppress(NoRoom):
                if room > 0 and not (words := self._words(beside)).splits_a_word:
                    pieces = [_Piece(beside.width, words), *pieces]
                    blocks += _rows(pieces, column.width, from_the_left=True)
            choices.append(min(blocks, key=lambda block: block.height))
        most = max(figure_height + 2 * column.style.body, min(own.height for own in choices) * 1.1)
        return next(own for own in choices if own.height <= most)

    def _pieces(self, height: float, within: Column) -> list[_Piece]:
        pairs = zip(self.entries, self._figures, strict=True)
        return [self._piece(entry, figure, height, within) for entry, figure in pairs]

    def _words(self, column: Column) -> Block:
        style = column.style
        heading = column.text(self.heading if self.entries else "", style.body * 1.15, "semibold")
        lines = (column.text(own, self._fine.style.small) for own in (self.dateline, self.promise))
        return stack([heading, *(line.spaced(2) for line in lines)])

    def _piece(self, entry: Entry, figure: Figure, height: float, within: Column) -> _Piece:
        """An answer under its name. It is on white, so that the tint hides none of its greys."""
        style = self._fine.style
        if figure.extent(figure.smallest)[0] > within.width:
            raise NoRoom(entry.verified.file)
        side = figure.side_within(within.width, height) or figure.smallest
        (across, down), (left, top, *_) = figure.extent(side), figure.margins(side)
        name = entry.title(within.words, solved=True)
        widest = max(self.design.measure(word, style.small, "semibold") for word in name.split())
        column = Column(self._fine, min(within.width, max(across, widest + 1, 6 * style.small)))
        paper = Box(left, top, figure.grid.width * side, figure.grid.height * side)
        grid = fixed(down, [Fills([paper.corners], WHITE), figure.at(0, 0, side)])
        label = column.text(name, style.small, "semibold")
        return _Piece(column.width, stack([label, grid.spaced(1), credit_block(entry, column)]))

    def _panel(self, column: Column, inside: Block) -> Block:
        style = column.style
        box = Box(0, 0, column.width + 2 * PADDING, inside.height + 2 * PADDING)
        ground: list[Shape] = [] if style.sparing else [Fills([box.corners], TINT)]
        ground.append(Strokes([box.corners[:2]], style.rule))
        return placed([(0, 0, fixed(box.height, ground)), (PADDING, PADDING, inside)])


def _rows(pieces: Sequence[_Piece], width: float, from_the_left: bool = False) -> Iterator[Block]:
    """The pieces in as few rows as hold them, evenly spaced in each."""
    rows: list[list[_Piece]] = []
    for piece in pieces:
        if not rows or sum(own.width + PADDING for own in rows[-1]) + piece.width > width:
            rows.append([])
        rows[-1].append(piece)
    for row in rows:
        spare = width - sum(piece.width + PADDING for piece in row) + PADDING
        space = spare / (len(row) - 0.5 if from_the_left else len(row))
        x, parts = 0 if from_the_left else space / 2, []
        for piece in row:
            parts.append((x, 0, piece.block))
            x += piece.width + PADDING + space
        yield placed(parts).spaced(PADDING)
