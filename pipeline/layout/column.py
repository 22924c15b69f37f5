"""A column of type that knows its book's look."""

from dataclasses import dataclass

from pipeline.core.style import Design
from pipeline.layout.blocks import Block, placed
from pipeline.layout.looks.plain import Look
from pipeline.layout.text_column import TextColumn

NAME_LINE = 0.62  # of a sheet's width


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

    def name_and_date(self) -> Block:
        """The two lines that a pupil fills in."""
        lines = (("sheet.name", 0, NAME_LINE), ("sheet.date", 0.66, 0.34))
        return placed(
            (self.width * left, 0, self.narrowed(self.width * share).blank(self.words(key)))
            for key, left, share in lines
        )
