"""Margins, page numbers and running heads: from a list of leaves to finished pages."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.core.printers import Printer
from pipeline.core.shapes import INCH, Group, Page
from pipeline.core.style import Style
from pipeline.core.trim import Trim
from pipeline.layout.blocks import Block, Folios
from pipeline.layout.column import Column, PageDesign

LEAST_HEAD_MARGIN = 0.55  # inches; less looks cramped whatever the printer allows
EXTRA_FOR_STAPLES = 0.07
MOST_ABOVE_A_FOLIO = 19.5  # points; more would cost two grids in large print their size


@dataclass(frozen=True)
class Frame:
    """Where the type area lies on a right-hand page. A left-hand page mirrors it."""

    trim: Trim
    inside: float
    outside: float
    top: float
    foot: float  # the room below the type area for the page number
    bleed: float = 0

    @classmethod
    def of(cls, trim: Trim, printer: Printer, gutter: float, style: Style) -> "Frame":
        outside = printer.margin + printer.slack
        inside = gutter + printer.slack
        if printer.bound and not printer.press:
            inside += EXTRA_FOR_STAPLES
        top = max(outside, LEAST_HEAD_MARGIN)
        foot = style.small + min(style.gap, MOST_ABOVE_A_FOLIO)
        return cls(trim, inside * INCH, outside * INCH, top * INCH, foot, printer.bleed * INCH)

    @property
    def width(self) -> float:
        return self.trim.width - self.inside - self.outside

    @property
    def height(self) -> float:
        return self.trim.height - 2 * self.top - self.foot


@dataclass(frozen=True)
class Leaf:
    """One page before it is numbered. Without a running head it shows no number."""

    block: Block = Block(0)  # noqa: RUF009 (it is frozen)
    running_head: str | None = None
    bookmark: str = ""

    def opening(self, title: str, anchor: Hashable) -> "Leaf":
        return replace(self, block=self.block.anchored(anchor), bookmark=title)


def anchored_pages(leaves: Sequence[Leaf]) -> dict[Hashable, int]:
    return {anchor: n for n, leaf in enumerate(leaves, 1) for anchor in leaf.block.anchors}


def bound(
    leaves: Sequence[Leaf], frame: Frame, design: PageDesign, linked: bool = False, first: int = 1
) -> Iterator[Page]:
    """The leaves as finished pages, with margins and folios, from page `first` on."""
    numbered = list(enumerate(leaves, 1))
    folios = Folios(anchored_pages(leaves), linked)
    for number, leaf in numbered[first - 1 :]:
        shapes = list(leaf.block.draw(folios))
        if leaf.running_head is not None:
            folio = design.look.folio(number, leaf.running_head, Column(design, frame.width))
            shapes.append(Group(0, frame.height + frame.foot - design.style.small * 0.3, folio))
        left = frame.inside if number % 2 else frame.outside
        bookmark = leaf.bookmark if linked else ""
        area = Group(left, frame.top, shapes)
        yield Page(frame.trim.width, frame.trim.height, [area], frame.bleed, bookmark)
