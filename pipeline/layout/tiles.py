"""Arrange cards on pages: as many to a page as are asked for and fit."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from pipeline.core.shapes import Shape
from pipeline.layout.blocks import Block, Folios, NoRoom, placed
from pipeline.layout.cards import Card
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry

MOST_UNEVEN = 1.2  # the largest square against the smallest, among grids of one sort


class Tiling(NamedTuple):
    slots: int
    across: int
    width: float
    height: float
    sides: list[float]
    sorts: list[Hashable]  # grids of one sort are drawn alike


class Deck(NamedTuple):
    """Makes entries' cards on demand, since a large book could not hold them all."""

    entries: Sequence[Entry]
    card: Callable[[Entry], Card]

    def cards_at(self, places: range) -> list[Card]:
        return [_card(self.card, self.entries[place]) for place in places]


@lru_cache(maxsize=450)
def _card(card: Callable[[Entry], Card], entry: Entry) -> Card:
    return card(entry)


class Tiled(NamedTuple):
    entries: Sequence[Entry]
    block: Block


def tiled(
    deck: Deck, most: int, column: Column, room: Callable[[Sequence[Entry]], float]
) -> Iterator[Tiled]:
    """Arrange the cards on pages, up to `most` on each. The last few keep the size of the rest.
    `room` gives the height that is free on a page of the given entries."""
    pages, start, misfits, total = [], 0, [], len(deck.entries)
    while start < total:
        for slots in range(min(most, total), 0, -1):
            places = range(start, min(start + slots, total))
            cards, height = deck.cards_at(places), room(deck.entries[start : places.stop])
            if tiling := _best_tiling(cards, slots, column, height):
                anchors = tuple(a for card in cards for a in card.head(tiling.width).anchors)
                pages.append((places, tiling, Block(height, anchors=anchors)))
                break
        else:
            misfits.append(deck.entries[start].verified.file)
        start = places.stop
    if misfits:
        raise NoRoom(*misfits)
    smallest = _smallest([tiling for _, tiling, _ in pages])
    for places, tiling, block in pages:
        here = _smallest([tiling])
        sides = [min(here[sort], smallest[sort] * MOST_UNEVEN) for sort in tiling.sorts]
        draw = partial(_draw_page, deck, places, tiling._replace(sides=sides), column.style.gap)
        yield Tiled(deck.entries[places.start : places.stop], replace(block, draw=draw))


def _smallest(tilings: Sequence[Tiling]) -> dict[Hashable, float]:
    """The side of the smallest square of each sort."""
    found: dict[Hashable, float] = {}
    for tiling in tilings:
        for sort, side in zip(tiling.sorts, tiling.sides, strict=True):
            found[sort] = min(side, found.get(sort, side))
    return found


def _best_tiling(cards: Sequence[Card], slots: int, column: Column, room: float) -> Tiling | None:
    """The rows and columns that leave the most cramped card the largest squares."""
    tilings = []
    sorts: list[Hashable] = [(c.entry.puzzle.kind, c.figure.grid, c.figure.smallest) for c in cards]
    for across in sorted({ceil(slots / down) for down in range(1, slots + 1)}):
        down = ceil(slots / across)
        width, height = (
            column.shared_by(across).width,
            (room - column.style.gap * (down - 1)) / down,
        )
        sides = []
        for card in cards:
            if (side := card.side_within(width, height)) is None:
                break
            if across > 1 and card.splits_a_word(width):
                break
            sides.append(side)
        else:
            tilings.append(Tiling(slots, across, width, height, sides, sorts))
    return max(
        tilings,
        key=lambda t: min(side / c.figure.smallest for side, c in zip(t.sides, cards, strict=True)),
        default=None,
    )


def _draw_page(
    deck: Deck, places: range, tiling: Tiling, gap: float, folios: Folios
) -> Sequence[Shape]:
    slots, across, width, height, sides, _ = tiling
    parts = []
    for place, (card, side) in enumerate(zip(deck.cards_at(places), sides, strict=True)):
        row, slot = divmod(place, across)
        block = card.block(width, height, side, is_alone=slots == 1)
        parts.append((slot * (width + gap), row * (height + gap), block))
    return placed(parts).draw(folios)
