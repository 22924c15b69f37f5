"""The QR code that stands by a puzzle, and leads to its page on the book's site."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, lru_cache

from pipeline.core.figure import Figure
from pipeline.core.puzzle import Square
from pipeline.core.shapes import MM, WHITE, Box, Fills, Group, Shape
from pipeline.files.puzzle_ids import LENGTH, puzzle_id
from pipeline.kit.draw.outlines import loops_round
from pipeline.layout.blocks import Block, placed
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry
from pipeline.layout.puzzle_cards import PuzzleCard
from pipeline.layout.tiles import Slot, Tile

LEAST_WIDTH, LEAST_MODULE = 15 * MM, 0.51 * MM  # such a module is three dots at 150 dpi
QUIET = 4  # modules of white on each side


def with_its_code(card: PuzzleCard) -> Tile:
    return _CodedCard(card) if card.design.address else card


def about_the_codes(column: Column) -> list[Block]:
    """A sentence that says what the codes are, and the site's address; or nothing."""
    if not (address := column.design.address):
        return []
    size = column.style.small
    return [column.text(column.words("site.codes"), size), column.text(address, size, "semibold")]


@dataclass(frozen=True)
class _CodedCard:
    """A puzzle's card with its code to the right or below, whichever leaves the larger grid."""

    card: PuzzleCard

    @property
    def entry(self) -> Entry:
        return self.card.entry

    @property
    def anchor(self) -> Hashable:
        return self.card.anchor

    @property
    def figure(self) -> Figure:
        return self.card.figure

    def side_within(self, slot: Slot) -> float | None:
        return self._side(self._room(slot))

    def splits_a_word(self, slot: Slot) -> bool:
        return self.card.splits_a_word(self._room(slot))

    def block(self, slot: Slot, side: float) -> Block:
        room, width = self._room(slot), self._width
        card, across = self.card.block(room, side), self.figure.extent(side)[0]
        url = f"{self.card.design.address}/{puzzle_id(self.entry.puzzle)}/"
        code = Block(width, lambda folios: _code(url))
        if room.width < slot.width:
            return placed([(0, 0, card), (room.width, max(0, card.height - width), code)])
        return placed(
            [(0, 0, card), (max(0, (slot.width + across) / 2 - width), card.height, code)]
        )

    @property
    def _width(self) -> float:
        return _width_of(self.card.design.address)

    def _room(self, slot: Slot) -> Slot:
        above = slot._replace(height=slot.height - self._width)
        beside = slot._replace(width=slot.width - self._width)
        rooms = [above, beside] if min(slot.width, slot.height) > self._width else [above]
        return max(rooms, key=lambda room: self._side(room) or 0)

    def _side(self, room: Slot) -> float | None:
        return self.card.side_within(room) if min(room.width, room.height) > self._width else None


@cache
def _width_of(address: str) -> float:
    """With its quiet zone. Every puzzle's code at one address is the same size."""
    modules = len(_modules(f"{address}/{'a' * LENGTH}/"))
    return _module(modules) * (modules + 2 * QUIET)


@lru_cache(maxsize=500)
def _code(url: str) -> list[Shape]:
    """The dark modules are drawn by their outlines, so that no seams show between them."""
    rows = _modules(url)
    module = _module(len(rows))
    dark = {Square(r, c) for r, row in enumerate(rows) for c, is_dark in enumerate(row) if is_dark}
    width = module * (len(rows) + 2 * QUIET)
    symbol = Group(QUIET * module, QUIET * module, [Fills(loops_round(dark, module))])
    return [Fills([Box(0, 0, width, width).corners], WHITE), symbol]


def _module(modules: int) -> float:
    return max(LEAST_MODULE, LEAST_WIDTH / modules)


def _modules(url: str) -> tuple[bytearray, ...]:
    import segno

    return tuple(segno.make_qr(url, error="M", mode="byte", boost_error=False).matrix)
