"""Share a rectangle among some cards, in their order, by straight cuts right across it.

All are first given figures of one area, as large as will fit. What is left over then goes to
those that gain most from it.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import sqrt
from typing import NamedTuple, Protocol

from pipeline.core.shapes import Box

ACROSS, DOWN = 0, 1
HALVINGS = 6
SHARES = (0, 0.25, 0.5, 0.75, 1)  # of the room to spare, that the first part of a cut may get


class Card(Protocol):
    def needs(self, span: float) -> list[tuple[float, float]]:
        """Widths and heights that would each hold it, with a figure about `span` square."""

    def span_within(self, width: float, height: float) -> float:
        """The square root of its figure's area in this room, or 0 if that is too small."""


class Shared(NamedTuple):
    worth: float
    boxes: list[Box]  # one for each card
    gaps: list[Box]  # between them


class _Cuts(NamedTuple):
    """Some cards, and the least room that they need when they are put together in one way."""

    size: tuple[float, float]
    card: Card | None = None
    way: int = ACROSS
    parts: tuple["_Cuts", ...] = ()


def shared(cards: Sequence[Card], room: Box, gap: float) -> Shared | None:
    if not _fitting(cards, room, gap, 0):
        return None
    low, high = 0.0, sqrt(room.width * room.height / len(cards))
    for _ in range(HALVINGS):
        span = (low + high) / 2
        low, high = (span, high) if _fitting(cards, room, gap, span) else (low, span)
    every = (cuts for part in (1, 0.85) for cuts in _fitting(cards, room, gap, low * part))
    best = max(every, key=lambda cuts: _spread(cuts, room, gap, [0.5]).worth)
    return _spread(best, room, gap, SHARES)


def _fitting(cards: Sequence[Card], room: Box, gap: float, span: float) -> list[_Cuts]:
    @cache
    def ways(start: int, end: int) -> list[_Cuts]:
        if end - start == 1:
            found = [_Cuts(size, cards[start]) for size in cards[start].needs(span)]
        else:
            halves = (product(ways(start, cut), ways(cut, end)) for cut in range(start + 1, end))
            found = [own for pairs in halves for pair in pairs for own in _joined(*pair, gap)]
        return list(_tightest(found, room))

    return ways(0, len(cards))


def _joined(one: _Cuts, other: _Cuts, gap: float) -> Iterator[_Cuts]:
    (width, height), (more_width, more_height) = one.size, other.size
    yield _Cuts((width + gap + more_width, max(height, more_height)), None, ACROSS, (one, other))
    yield _Cuts((max(width, more_width), height + gap + more_height), None, DOWN, (one, other))


def _tightest(found: list[_Cuts], room: Box) -> Iterator[_Cuts]:
    """Those that fit the room, but for any that is both wider and higher than another."""
    lowest = room.height
    for cuts in sorted(found, key=lambda cuts: cuts.size):
        if cuts.size[0] <= room.width and cuts.size[1] < lowest:
            lowest = cuts.size[1]
            yield cuts


def _spread(cuts: _Cuts, box: Box, gap: float, shares: Sequence[float]) -> Shared:
    """Give the cards all of a box. Each cut goes where it is best, if those within it are even."""
    if cuts.card:
        return Shared(cuts.card.span_within(box.width, box.height), [box], [])
    one, other = cuts.parts

    def cut_at(share: float, inner_shares: Sequence[float]) -> Shared:
        spare = box[2 + cuts.way] - cuts.size[cuts.way]
        first, between, second = _cut(box, cuts.way, one.size[cuts.way] + spare * share, gap)
        near, far = (
            _spread(one, first, gap, inner_shares),
            _spread(other, second, gap, inner_shares),
        )
        return Shared(
            near.worth + far.worth, near.boxes + far.boxes, [*near.gaps, between, *far.gaps]
        )

    if len(shares) == 1:
        return cut_at(shares[0], shares)
    evenest_first = sorted(shares, key=lambda share: abs(share - 0.5))
    return cut_at(max(evenest_first, key=lambda share: round(cut_at(share, [0.5]).worth)), shares)


def _cut(box: Box, way: int, length: float, gap: float) -> list[Box]:
    parts = (0, length), (length, gap), (length + gap, box[2 + way] - length - gap)
    if way == ACROSS:
        return [box._replace(x=box.x + start, width=own) for start, own in parts]
    return [box._replace(y=box.y + start, height=own) for start, own in parts]
