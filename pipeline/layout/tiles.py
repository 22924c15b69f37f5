"""Arrange cards on pages: as many to a page as are asked for and fit."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from math import ceil
from typing import NamedTuple, Protocol

from pipeline.core.figure import Figure
from pipeline.core.shapes import Shape
from pipeline.layout.blocks import Block, Folios, NoRoom, placed
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry

MOST_UNEVEN = 1.2  # the largest square against the smallest, among grids of one sort
LEAST_FILLED = 0.92  # a puzzle's square against the largest that an upright slot has room for
GAP_BETWEEN_PUZZLES = 10  # the least from one row to the next

Room = Callable[[Sequence[Entry]], float]  # the height that is free on a page of these entries


class Slot(NamedTuple):
    """One card's share of a page, and how many such shares the page has each way."""

    width: float
    height: float
    across: int = 1
    down: int = 1

    @property
    def is_alone(self) -> bool:
        return self.across == self.down == 1

    @property
    def is_one_of_two_stacked(self) -> bool:
        return (self.across, self.down) == (1, 2)


class Tile(Protocol):
    """What is needed of a card to put it on a page."""

    @property
    def entry(self) -> Entry: ...
    @property
    def figure(self) -> Figure: ...
    @property
    def anchor(self) -> Hashable: ...
    def side_within(self, slot: Slot) -> float | None: ...
    def splits_a_word(self, slot: Slot) -> bool: ...
    def block(self, slot: Slot, side: float) -> Block: ...


class Deck(NamedTuple):
    """Makes entries' cards on demand, since a large book could not hold them all."""

    entries: Sequence[Entry]
    card: Callable[[Entry], Tile]
    fills: bool = False  # the cards grow to fill their page, and share what is left of it
    stacks: bool = False  # two on a page stand one above the other, if they can
    alone: Collection[str] = ()  # the kinds that share no page

    def sharing(self, start: int, most: int) -> int:
        """How many cards from `start` on may share a page that holds `most`."""
        entries = self.entries[start : start + most]
        sociable = takewhile(lambda entry: entry.puzzle.kind not in self.alone, entries)
        return max(1, len(list(sociable)))

    def cards_at(self, places: range) -> list[Tile]:
        return [_card(self.card, self.entries[place]) for place in places]


@lru_cache(maxsize=450)
def _card(card: Callable[[Entry], Tile], entry: Entry) -> Tile:
    return card(entry)


class Tiled(NamedTuple):
    entries: Sequence[Entry]
    block: Block


class _Tiling(NamedTuple):
    """One page's cards and how they are arranged."""

    places: range  # in the deck
    slots: int
    slot: Slot
    height: float
    sides: list[float]
    sorts: list[Hashable]  # grids of one sort are drawn alike


def tiled(deck: Deck, most: int, column: Column, room: Room) -> Iterator[Tiled]:
    """Arrange the cards on pages, up to `most` on each. The last few keep the size of the rest."""
    tilings = list(_dealt(deck, most, column, room))
    smallest = _smallest(tilings)
    for tiling in tilings:
        here, entries = _smallest([tiling]), deck.entries[tiling.places.start : tiling.places.stop]
        cards, sides = deck.cards_at(tiling.places), []
        filled = 1 if tiling.slot.width > tiling.slot.height else LEAST_FILLED
        for card, sort, largest in zip(cards, tiling.sorts, tiling.sides, strict=True):
            usual = min(here[sort], smallest[sort] * MOST_UNEVEN, card.figure.largest)
            side = max(usual, here[sort] * filled) if deck.fills else usual
            # A list under a narrower grid may take more lines, and so overflow.
            grows = card.figure.extent(side)[1] > card.figure.extent(largest)[1]
            sides.append(largest if grows else side)
        draw = partial(_draw_page, deck, tiling._replace(sides=sides), column.style.gap)
        yield Tiled(entries, Block(tiling.height, draw, anchors=tuple(c.anchor for c in cards)))


def short_pages(deck: Deck, most: int, column: Column, room: Room) -> Iterator[int]:
    """The number of cards on each page that has room for fewer than were wanted on it."""
    for tiling in _dealt(deck, most, column, room):
        if len(tiling.places) < deck.sharing(tiling.places.start, most):
            yield len(tiling.places)


def _dealt(deck: Deck, most: int, column: Column, room: Room) -> Iterator[_Tiling]:
    """Each page in turn. At the end, `NoRoom` names the cards that fit no page."""
    start, misfits, total = 0, [], len(deck.entries)
    while start < total:
        wanted = deck.sharing(start, most) if deck.alone else min(most, total)
        for slots in range(wanted, 0, -1):
            places = range(start, min(start + slots, total))
            height = room(deck.entries[start : places.stop])
            if tiling := _best_tiling(deck, places, slots, column, height):
                yield tiling
                break
        else:
            misfits.append(deck.entries[start].verified.file)
        start = places.stop
    if misfits:
        raise NoRoom(*misfits)


def _smallest(tilings: Sequence[_Tiling]) -> dict[Hashable, float]:
    """The side of the smallest square of each sort."""
    found: dict[Hashable, float] = {}
    for tiling in tilings:
        for sort, side in zip(tiling.sorts, tiling.sides, strict=True):
            found[sort] = min(side, found.get(sort, side))
    return found


def _best_tiling(
    deck: Deck, places: range, slots: int, column: Column, room: float
) -> _Tiling | None:
    """The rows and columns that leave the most cramped card the largest squares."""
    cards, tilings = deck.cards_at(places), []
    sorts: list[Hashable] = [(c.entry.puzzle.kind, c.figure.grid, c.figure.smallest) for c in cards]
    gap = GAP_BETWEEN_PUZZLES if deck.fills else column.style.gap
    for across in sorted({ceil(slots / down) for down in range(1, slots + 1)}):
        down = ceil(slots / across)
        slot = Slot(column.shared_by(across).width, (room - gap * (down - 1)) / down, across, down)
        sides = []
        for card in cards:
            if (side := card.side_within(slot)) is None:
                break
            if across > 1 and card.splits_a_word(slot):
                break
            sides.append(side)
        else:
            tilings.append(_Tiling(places, slots, slot, room, sides, sorts))
            if deck.stacks and slot.is_one_of_two_stacked:
                break
    return max(
        tilings,
        key=lambda t: min(side / c.figure.smallest for side, c in zip(t.sides, cards, strict=True)),
        default=None,
    )


def _draw_page(deck: Deck, tiling: _Tiling, gap: float, folios: Folios) -> Sequence[Shape]:
    slot, cards = tiling.slot, deck.cards_at(tiling.places)
    blocks = [card.block(slot, side) for card, side in zip(cards, tiling.sides, strict=True)]
    rows = [blocks[start : start + slot.across] for start in range(0, len(blocks), slot.across)]
    tops = [row * (slot.height + gap) for row in range(len(rows))]
    if deck.fills:
        tops = _spread([max(block.height for block in row) for row in rows], tiling)
    is_centred = deck.fills and len(blocks) == tiling.slots
    parts = []
    for row, top in zip(rows, tops, strict=True):
        first = (slot.across - len(row)) / 2 if is_centred else 0
        parts += [((first + n) * (slot.width + gap), top, own) for n, own in enumerate(row)]
    return placed(parts).draw(folios)


def _spread(heights: list[float], tiling: _Tiling) -> list[float]:
    """The top of each row, when all have an equal share of the spare room round them. On a page
    that is not full, they stand as they would if it were."""
    down = tiling.slot.down
    taken = sum(heights) + max(heights) * (down - len(heights)) + GAP_BETWEEN_PUZZLES * (down - 1)
    share = (tiling.height - taken) / down
    step = share + GAP_BETWEEN_PUZZLES
    return [share / 2 + row * step + sum(heights[:row]) for row in range(len(heights))]
