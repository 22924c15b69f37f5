"""A column of type that knows its book's look."""

from dataclasses import dataclass

from pipeline.core.style import Design
from pipeline.layout.blocks import Block
from pipeline.layout.looks.plain import Look
from pipeline.layout.text_column import TextColumn


@dataclass(frozen=True)
class PageDesign(Design):
    """All that laying out a page needs besides the puzzles."""

    look: Look
    address: str = ""  # of the site that each puzzle's code leads to; with none there are no codes


@dataclass(frozen=True)
class Column(TextColumn):
    design: PageDesign

    @property
    def look(self) -> Look:
        return self.design.look

    def heading(self, text: str) -> Block:
        return self.look.heading(text, self).kept()

    def subheading(self, text: str) -> Block:
        return self.look.subheading(text, self).spaced(self.style.gap).kept()
