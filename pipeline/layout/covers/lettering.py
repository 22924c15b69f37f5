"""Words on a cover: as large as their room allows, in lines of even length."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.core.problems import Refusal, refusal
from pipeline.core.shapes import ALIGNED, Align, Group, Ink, Role, Shape, Text, Traced
from pipeline.core.style import Design, Style
from pipeline.layout.blocks import Block, Folios, fixed
from pipeline.layout.breaking import BETWEEN_PHRASES, WIDE, WORD

LEAST = Style().least
STEP = 0.94  # from one type size that is tried to the next
OUTLINE, DROP = 0.085, 0.05  # ems: round outlined letters, and their shadow below
THICKENING = 0.014  # ems: our Japanese face is lighter than the others


class Setting(NamedTuple):
    size: float
    lines: list[str]


@dataclass(frozen=True)
class Lettering:
    design: Design
    width: float
    align: Align = "left"

    def text(self, text: str, largest: float, height: float, role: Role, ink: Ink) -> Block:
        return self.title(text, largest, height, [ink], role=role)

    def title(
        self,
        text: str,
        largest: float,
        height: float,
        inks: Sequence[Ink],
        outline: Ink | None = None,
        role: Role = "poster",
    ) -> Block:
        """Set text as large as fits. If there are two inks, the later lines take the second."""
        if not text:
            return Block(0)
        rim = 0 if outline is None else OUTLINE
        above, below = (reach + rim for reach in _reach(text))
        leading = max(above + below + (0.06 - rim if role == "poster" else 0.2), 0.92)
        height = max(height, LEAST * leading * 1.01)
        size, lines = self._setting(text, largest, height, role, leading, rim)
        x = rim * size + (self.width - 2 * rim * size) * ALIGNED[self.align]
        texts = []
        for number, line in enumerate(lines):
            ink = inks[-1] if number >= len(lines) / 2 else inks[0]
            texts.append(
                Text(x, (above + number * leading) * size, line, size, role, self.align, ink)
            )
        shapes: list[Shape] = []
        if outline is not None:
            for drop in (0, DROP * size):
                shapes += [Traced(t._replace(y=t.y + drop, ink=outline), rim * size) for t in texts]
        if role == "poster" and re.search(f"[{WIDE}]", text):
            shapes += [Traced(line, THICKENING * size) for line in texts]
        return fixed(texts[-1].y + below * size, [*shapes, *texts])

    def _setting(
        self, text: str, largest: float, height: float, role: Role, leading: float, rim: float
    ) -> Setting:
        """The best size and line breaks. An extra line or a split phrase must give larger type."""

        def setting(lines: list[str]) -> Setting:
            widest = max(self.design.measure(line, 1, role) for line in lines) + 2 * rim
            fitting = min(self.width / widest, height / (len(lines) * leading))
            return Setting(min(fitting, max(largest, LEAST)), lines)

        def merit(own: Setting) -> tuple[bool, float, float]:
            widest = max(self.design.measure(line, 1, role) for line in own.lines)
            return own.size >= LEAST, own.size * 0.93 ** len(own.lines), -widest

        phrases, words = (
            max(map(setting, self._breakings(pieces, role)), key=merit)
            for pieces in (BETWEEN_PHRASES.split(text), WORD.findall(text))
        )
        best = phrases if phrases.size >= max(words.size * 0.55, LEAST) else words
        if best.size < LEAST:
            raise too_long()
        return best

    def _breakings(self, pieces: list[str], role: Role) -> Iterator[list[str]]:
        """Ways to break the pieces into lines, from a single line to one piece on each."""
        widths = [self.design.measure(piece, 1, role) for piece in pieces]
        limit = sum(widths) + 0.01
        while limit >= max(widths) * 0.9 > 0:
            lines, used = [""], 0.0
            for piece, width in zip(pieces, widths, strict=True):
                if used and used + width > limit:
                    lines.append("")
                    used = 0
                lines[-1] += piece
                used += width
            yield [line.strip() for line in lines]
            limit *= 0.97


def sizes(largest: float) -> Iterator[float]:
    """Type sizes to try in turn. If the smallest will not do either, the words are too many."""
    size = largest
    while size >= LEAST:
        yield size
        size *= STEP
    raise too_long()


def too_long() -> Refusal:
    message = "the title, subtitle, author, badges or blurb is too long for this cover. Shorten it."
    return refusal("does-not-fit", message, "cover")


def at(x: float, y: float, block: Block) -> Group:
    return Group(x, y, block.draw(Folios()))


def _reach(text: str) -> tuple[float, float]:
    """How far the text's letters go above and below the baseline, in ems."""
    if not text.isascii():
        return 0.88, 0.2
    return 0.74, 0.2 if re.search(r"[gjpqyJQ,;()]", text) else 0.03
