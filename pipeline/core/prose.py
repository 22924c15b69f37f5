"""A publisher's own words and pictures, read from their files and ready to set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pipeline.core.book import OwnPage
from pipeline.core.shapes import Art, Role

# A pattern for what starts an item of a list, besides Markdown's own marks.
BULLET = (
    "[•‣⁃∙·・●○◦■□▪▫◆◇❖►▶▸➢➣➤➔✓✔]"
    "|[\uf020-\uf0ff]"  # where Word keeps the characters of Symbol and Wingdings
    "|[o§Øü–](?=\t)"  # Word's bullets in plain text, known only by the tab after them
)


class Span(NamedTuple):
    text: str  # "\n" alone breaks the line
    role: Role = "regular"


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    heading: int = 0  # its level, if it is one
    depth: int = 0  # how many lists it is within
    marker: str = ""  # the bullet or number, if it opens an item


Passage = tuple[Paragraph | Art, ...]


@dataclass(frozen=True)
class Materials:
    passages: Mapping[OwnPage, Passage] = field(default_factory=dict)
    pictures: Mapping[Path | None, Art] = field(default_factory=dict)  # the logo, and sections'
