"""A puzzle's steps, one to a sideways page, large enough to project."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.core.figure import Figure
from pipeline.core.reasoning import Panel
from pipeline.core.shapes import INCH, Group, Page
from pipeline.core.style import LARGE_PRINT, Style
from pipeline.core.trim import Trim
from pipeline.layout.blocks import Block, Folios, NoRoom, stack
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry, steps_of
from pipeline.layout.panels import sentence
from pipeline.panels import panel_of

MARGIN = 0.5 * INCH
PICTURE_SHARE = 0.62  # of the width
SIZES = (26, 22, 18, 14, 10, 7)  # for a step's sentence: the first at which it fits


def slides(entry: Entry, paper: Trim, design: PageDesign) -> list[Page]:
    steps, page = steps_of(entry.puzzle, design.words), paper.turned()
    width, height = page.width - 2 * MARGIN, page.height - 2 * MARGIN
    room = width * PICTURE_SHARE
    column = Column(design, width - room - MARGIN)
    has_labels, pages = design.style.labels or design.words.use_addresses, []
    for number, step in enumerate(steps, 1):
        panel = panel_of(entry.puzzle, steps, number - 1, design.words)
        figure, side = _fitted(entry, panel, design.with_labels(has_labels), room, height)
        across, down = figure.extent(side)
        name = design.words(f"{entry.puzzle.kind}.technique.{step.technique}")
        inside = step.told.supposing if has_labels else ()  # these sentences name squares
        text = _text(f"{number} / {len(steps)}", name, panel, inside, column, height)
        shapes = [
            figure.at(MARGIN + (room - across) / 2, MARGIN + (height - down) / 2, side),
            Group(page.width - MARGIN - column.width, MARGIN, text.draw(Folios())),
        ]
        pages.append(Page(page.width, page.height, shapes))
    return pages


def _fitted(
    entry: Entry, panel: Panel, design: PageDesign, width: float, height: float
) -> tuple[Figure, float]:
    """The figure and the side of its squares, in large print unless the grid is too large."""
    for style in (LARGE_PRINT, Style()):
        own = replace(design, style=replace(style, colour=True, labels=design.style.labels))
        figure = replace(entry.kind.panel_figure(entry.puzzle, panel, own), largest=INCH * 1.5)
        if side := figure.side_within(width, height):
            return figure, side
    raise NoRoom(entry.verified.file)


def _text(
    place: str, technique: str, panel: Panel, inside: Sequence[str], column: Column, height: float
) -> Block:
    """The words of one slide. The steps inside a what-if follow in smaller type, if they fit."""

    def blocks(size: float) -> Iterator[Block]:
        yield column.text(place, 18, ink=column.style.quiet)
        yield column.text(technique, 26, "bold")
        yield column.rule().spaced(4)
        yield sentence(panel, column, size).spaced(12)
        for line in inside:
            yield column.text(line, max(7, size * 0.7), ink=column.style.quiet).spaced(size / 4)

    for size in SIZES:
        if (text := stack(blocks(size))).height <= height:
            return text
    if not inside:
        raise NoRoom
    return _text(place, technique, panel, (), column, height)
