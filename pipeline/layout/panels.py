"""Set panels in equal cells: each picture with its sentence beside it, or below it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.core.figure import Figure
from pipeline.core.reasoning import Panel
from pipeline.core.shapes import Box, Shape, Strokes
from pipeline.core.style import Style
from pipeline.layout.blocks import Block, NoRoom, placed, stack
from pipeline.layout.column import Column

PICTURE_SHARES = (0.54, 0.66, 0.42)  # of a cell's width, for a picture with words beside it


@dataclass(frozen=True)
class PanelCard:
    panel: Panel
    figure: Figure
    head: Callable[[Column], Block]
    map: Figure | None = None  # with one, the words stand beside it, and the figure under both

    def caption(self, column: Column, size: float) -> Block:
        return stack([self.head(column), sentence(self.panel, column, size).spaced(1)])


class _Setting(NamedTuple):
    side: float  # of a square
    indent: float  # of words that stand beside the picture; 0 if they are below it
    size: float  # of the words


def sentence(panel: Panel, column: Column, size: float) -> Block:
    """The reason, and then the result in bolder type on lines of its own."""
    return stack([column.text(panel.reason, size), column.text(panel.result, size, "semibold")])


def in_cells(
    cards: Sequence[PanelCard], cell: Column, height: float, largest: float
) -> list[Block] | None:
    """The cards set alike, each in a cell of this size; or None if one cannot fit.

    `largest` is the side of the largest square that is wanted.
    """
    style, padding = cell.style, cell.look.panel_padding
    inner, room = cell.narrowed(cell.width - 2 * padding), height - 2 * padding
    for size in dict.fromkeys(
        ((style.body + style.small) / 2, style.small, (style.small + style.least) / 2)
    ):
        settings = list(_settings(cards, inner, room, size, largest))
        # Words beside a picture are worth a slightly smaller picture.
        if best := max(
            settings, key=lambda own: own.side * (1.15 if own.indent else 1), default=None
        ):
            return [placed([(padding, padding, _block(card, inner, room, best))]) for card in cards]
    return None


def _settings(
    cards: Sequence[PanelCard], column: Column, height: float, size: float, largest: float
) -> Iterator[_Setting]:
    """The ways in which all the cards fit with words of this size."""

    def depth(indent: float) -> float:
        with suppress(NoRoom):
            captions = [
                card.caption(column.narrowed(column.width - indent), size) for card in cards
            ]
            if not any(caption.splits_a_word for caption in captions):
                return max(caption.height for caption in captions)
        return height + 1

    def side(width: float, room: float) -> float:
        sides = [card.figure.side_within(width, room) or 0 for card in cards]
        smallest = max(card.figure.smallest for card in cards)
        return max(smallest, min(*sides, largest)) if min(sides) >= smallest else 0

    if own_map := cards[0].map:
        across, down = own_map.extent(own_map.largest)
        if found := side(column.width, height - max(down, depth(across + size)) - size / 2):
            yield _Setting(found, across + size, size)
        return
    for share in PICTURE_SHARES:
        width = min(column.width * share, height * 1.1)
        if (found := side(width, height)) and depth(width + size * 0.9) <= height:
            yield _Setting(found, width + size * 0.9, size)
            break
    if height > column.width / 2 and (found := side(column.width, height - depth(0) - size / 2)):
        yield _Setting(found, 0, size)


def _block(card: PanelCard, column: Column, height: float, setting: _Setting) -> Block:
    side, indent, size = setting
    caption = card.caption(column.narrowed(column.width - indent), size)
    picture = _picture(card.figure, side)
    if card.map:
        top = placed([(0, 0, _picture(card.map, card.map.largest)), (indent, 0, caption)])
        return stack([top, picture.spaced(size / 2)])
    if indent:
        return placed([(0, 0, picture), (indent, 0, caption)])
    return stack([picture, caption.spaced(size / 2)])


def _picture(figure: Figure, side: float) -> Block:
    return Block(figure.extent(side)[1], lambda folios: [figure.at(0, 0, side)])


def cell_frame(box: Box, column: Column, is_top: bool) -> list[Shape]:
    """What parts a cell from the others: the look's panel, or else a fine line above it."""
    style = column.style
    if column.look.panel_padding:
        return list(column.look.panel(box, style))
    y = box.y - row_gap(style) / 2
    return (
        []
        if is_top
        else [Strokes([[(box.x, y), (box.x + box.width, y)]], style.hairline, style.grid)]
    )


def row_gap(style: Style) -> float:
    return style.body * 1.1
