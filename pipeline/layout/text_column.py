"""Set type in a column of a given width."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from pipeline.core.figure import Figure, LegendEntry
from pipeline.core.prose import BULLET
from pipeline.core.shapes import (
    ALIGNED,
    BLACK,
    CAP_HEIGHT,
    Align,
    Art,
    Box,
    Ink,
    Placed,
    Role,
    Strokes,
    Text,
)
from pipeline.core.style import Design, Style
from pipeline.core.words import Words
from pipeline.layout.blocks import Block, NoRoom, fixed, placed, stack
from pipeline.layout.breaking import BETWEEN_PHRASES, WIDE, WORD, lines_of

C = TypeVar("C", bound="TextColumn")

READING_EMS = 34  # about as many letters as a line should have
TITLES = ("heading", "poster")  # roles that break between phrases
ITEM = re.compile(rf"^[ \t]*(?:-|{BULLET})[ \t\u00a0]+", re.MULTILINE)


@dataclass(frozen=True)
class TextColumn:
    design: Design
    width: float

    @property
    def style(self) -> Style:
        return self.design.style

    @property
    def words(self) -> Words:
        return self.design.words

    def narrowed(self, width: float) -> Self:
        return replace(self, width=width)

    def for_reading(self) -> Self:
        return self.narrowed(min(self.width, READING_EMS * self.style.body))

    def centring(self, narrower: "TextColumn", block: Block) -> Block:
        """A block that was set in a narrower column, in the middle of this one."""
        return replace(block, draw=placed([((self.width - narrower.width) / 2, 0, block)]).draw)

    def leading(self, size: float) -> float:
        return self.style.leading if size < self.style.heading else 1.2

    def holds_each_word(self, text: str, size: float, role: Role) -> bool:
        words = BETWEEN_PHRASES.split(text) if role in TITLES else WORD.findall(text)
        return all(self.design.measure(word.rstrip(), size, role) <= self.width for word in words)

    def wrap(self, text: str, size: float, role: Role = "regular") -> list[str]:
        def fits(start: int, end: int) -> bool:
            return self.design.measure(text[start:end], size, role) <= self.width

        if self.width < 3 * size and not fits(0, len(text)):
            raise NoRoom
        return [text[start:end] for start, end in lines_of(text, fits, role in TITLES)]

    def cut_short(self, text: str, size: float, role: Role = "regular") -> str:
        """As much of the text as one line holds, with an ellipsis if there is more."""
        first, *rest = self.narrowed(self.width - size).wrap(text, size, role)
        return f"{first}…" if rest else first

    def lines(
        self,
        text: str,
        size: float | None = None,
        role: Role = "regular",
        align: Align = "left",
        ink: Ink = BLACK,
    ) -> list[Block]:
        size = size or self.style.body
        height = size * self.leading(size)
        x = self.width * ALIGNED[align]
        baseline = (height + size * CAP_HEIGHT) / 2
        wrapped = self.wrap(text, size, role) if text else []
        lines = [fixed(height, [Text(x, baseline, w, size, role, align, ink)]) for w in wrapped]
        widths = (self.design.measure(word.rstrip(), size, role) for word in WORD.findall(text))
        if len(lines) > 1 and max(widths) > self.width:
            lines[0] = replace(lines[0], splits_a_word=True)
        return held_together(lines)

    def text(
        self,
        text: str,
        size: float | None = None,
        role: Role = "regular",
        align: Align = "left",
        ink: Ink = BLACK,
    ) -> Block:
        return stack(self.lines(text, size, role, align, ink))

    def aside(self, text: str, align: Align = "left") -> Block:
        return self.text(text, self.style.small, align=align, ink=self.style.quiet)

    def paragraphs(self, text: str, size: float | None = None, ink: Ink = BLACK) -> Iterator[Block]:
        """Plain text, with a blank line between paragraphs. "- " or "• " starts an item."""
        size = size or self.style.body
        for paragraph in re.split(r"\n\s*\n", text):
            opening, *items = map(_unwrapped, ITEM.split(paragraph))
            for number, line in enumerate(self.lines(opening, size, ink=ink)):
                yield line if number else line.spaced(size * 0.7)
            for item in items:
                bullet, indent = self.text("•", size, ink=ink), size * 1.1
                lines = self.narrowed(self.width - indent).lines(item, size, ink=ink) or [Block(0)]
                yield placed([(0, 0, bullet), (indent, 0, lines[0])]).spaced(size * 0.3)
                yield from (placed([(indent, 0, line)]) for line in lines[1:])

    def blank(self, label: str, role: Role = "regular") -> Block:
        """A label, and a line to write on."""
        style = self.style
        start = self.design.measure(label, style.body, role) + (style.body / 2 if label else 0)
        y = style.body * 1.1
        line = Strokes([[(min(start, self.width), y), (self.width, y)]], style.hairline, style.grid)
        return placed([(0, 0, self.text(label, role=role)), (0, 0, fixed(y, [line]))])

    def art(self, art: Art, height: float, align: Align = "centre") -> Block:
        """A picture, as large as the column and this height allow."""
        _, _, across, down = Box(0, 0, self.width, height - 0.01).fitting(art.width, art.height)
        return fixed(
            down, [Placed(Box((self.width - across) * ALIGNED[align], 0, across, down), art)]
        )

    def rule(self) -> Block:
        line = Strokes([[(0, 0.5), (self.width, 0.5)]], self.style.hairline)
        return fixed(1, [line])

    def headline(self, text: str, sizes: Sequence[float], align: Align = "left") -> Block:
        """A heading at the first of these sizes that splits no word."""
        size = next((s for s in sizes if self.holds_each_word(text, s, "heading")), sizes[-1])
        return self.text(text, size, "heading", align)

    def hanging(self, label: Block, indent: float, text: str, size: float | None = None) -> Block:
        return placed(
            [(0, 0, label), (indent, 0, self.narrowed(self.width - indent).text(text, size))]
        )

    def key(self, key: LegendEntry, size: float, side: float) -> Block:
        """A symbol with its meaning beside it."""
        indent = side + size * 0.7
        meaning = self.narrowed(self.width - indent).text(key.meaning, size)
        drop = (meaning.height - side) / 2
        symbol = fixed(side, key.symbol(side))
        return placed([(0, max(drop, 0), symbol), (indent, max(-drop, 0), meaning)])

    def in_columns(self, blocks: Sequence[Block], across: int, above: float) -> Iterator[Block]:
        """Rows of blocks that were set in `self.shared_by(across)`."""
        step = self.shared_by(across).width + self.style.gap
        for start in range(0, len(blocks), across):
            row = blocks[start : start + across]
            yield placed((n * step, 0, block) for n, block in enumerate(row)).spaced(above)

    def shared_by(self, across: int) -> Self:
        return self.narrowed((self.width - self.style.gap * (across - 1)) / across)

    def figure(self, figure: Figure, height: float, largest: float) -> Block | None:
        """A centred figure, with squares up to `largest` where possible. None if it cannot fit."""
        side = figure.side_within(self.width, height)
        if side is None:
            return None
        side = max(figure.smallest, min(side, largest))
        across, down = figure.extent(side)
        return Block(down, lambda folios: [figure.at((self.width - across) / 2, 0, side)])


def held_together(lines: list[Block]) -> list[Block]:
    """The lines, marked so that no page starts or ends with one of them alone."""
    last = len(lines) - 1
    return [
        line.kept() if n in (0, last - 1) and n < last else line for n, line in enumerate(lines)
    ]


def _unwrapped(text: str) -> str:
    """The text with line breaks as spaces, except in Japanese, which has none between words."""
    text = re.sub(rf"(?<=[{WIDE}])[ \t]*\r?\n[ \t]*(?=[{WIDE}])", "", text)
    return re.sub(r"[ \t\r\n]+", " ", text).strip()
