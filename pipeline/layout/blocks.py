"""Blocks: things of a known height that are drawn once the page numbers are known."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypeVar

from pipeline.core.shapes import Box, Group, Link, Shape

T = TypeVar("T")


class NoRoom(Exception):
    """Something cannot fit on this page size. `files` names the puzzles to blame, if any."""

    def __init__(self, *files: str) -> None:
        self.files = files


def each_laid_out(steps: Iterable[Callable[[], T]]) -> list[T]:
    """The result of each step. If any has no room, the rest are still tried, so that one
    `NoRoom` names every puzzle to blame."""
    results, failures = [], []
    for step in steps:
        try:
            results.append(step())
        except NoRoom as error:
            failures.append(error.files)
    if failures:
        raise NoRoom(*dict.fromkeys(file for files in failures for file in files))
    return results


@dataclass(frozen=True)
class Folios:
    """The page on which each anchor fell."""

    pages: Mapping[Hashable, int] = field(default_factory=dict)
    linked: bool = False

    def link(self, box: Box, anchor: Hashable) -> list[Shape]:
        return [Link(box, self.pages[anchor])] if self.linked else []


@dataclass(frozen=True)
class Block:
    height: float
    draw: Callable[[Folios], Sequence[Shape]] = lambda folios: ()
    above: float = 0  # space before it, except at the top of a page
    keep_with_next: bool = False
    anchors: tuple[Hashable, ...] = ()
    splits_a_word: bool = False  # a word is too long for its line

    def spaced(self, above: float) -> "Block":
        return replace(self, above=above)

    def kept(self) -> "Block":
        return replace(self, keep_with_next=True)

    def anchored(self, anchor: Hashable) -> "Block":
        return replace(self, anchors=(*self.anchors, anchor))


def fixed(height: float, shapes: Sequence[Shape]) -> Block:
    """A block whose shapes do not depend on page numbers."""
    return Block(height, lambda folios: shapes)


def deferred(make: Callable[[], Block]) -> Block:
    """A block that is made again when it is drawn, since a large book could not hold them all."""
    return replace(_cached(make), draw=lambda folios: _cached(make).draw(folios))


@lru_cache(maxsize=400)  # so that in a small book each is made once
def _cached(make: Callable[[], Block]) -> Block:
    return make()


def placed(parts: Iterable[tuple[float, float, Block]]) -> Block:
    """One block made of several, each at its own (x, y)."""
    parts = list(parts)
    return Block(
        max((y + block.height for _, y, block in parts), default=0),
        lambda folios: [Group(x, y, block.draw(folios)) for x, y, block in parts],
        anchors=tuple(anchor for _, _, block in parts for anchor in block.anchors),
        splits_a_word=any(block.splits_a_word for _, _, block in parts),
    )


def stack(blocks: Iterable[Block]) -> Block:
    parts: list[tuple[float, float, Block]] = []
    y = 0.0
    for block in blocks:
        y += block.above if parts else 0
        parts.append((0, y, block))
        y += block.height
    return placed(parts)


def justified(blocks: Sequence[Block], height: float, most: float = 3) -> Block:
    """Stack blocks to fill a height, stretching the spaces between them up to `most` times."""
    spaces = sum(block.above for block in blocks[1:])
    stretch = min(most, 1 + (height - stack(blocks).height - 0.01) / spaces) if spaces else 1
    return stack(block.spaced(block.above * stretch) for block in blocks)


def flow(blocks: Iterable[Block], height: float) -> list[Block]:
    return [stack(page) for page in paged(blocks, height)]


def paged(blocks: Iterable[Block], height: float) -> list[list[Block]]:
    """Fill pages in turn. A block that is kept with the next moves on with it, where it can."""
    pages: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if block.height > height:
            raise NoRoom
        page = pages[-1]
        if page and used + block.above + block.height > height:
            stay = len(page)
            while stay and page[stay - 1].keep_with_next:
                stay -= 1
            if not stay or stack([*page[stay:], block]).height > height:
                stay = len(page)
            pages[-1:] = page[:stay], page[stay:]
            used = stack(pages[-1]).height
        used += block.height + (block.above if pages[-1] else 0)
        pages[-1].append(block)
    return [page for page in pages if page]
