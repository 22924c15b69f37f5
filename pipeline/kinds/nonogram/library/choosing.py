"""Which pictures suit an order. A subject is a title, and may have several pictures."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.kinds.nonogram.library import Motif, motifs
from pipeline.kinds.nonogram.puzzle import Nonogram
from pipeline.kinds.nonogram.trimming import centred, cropped, lone_squares
from pipeline.kit.pictures import themes

MOST_LONE_SQUARES = 2  # a pair of eyes; more would make a hard puzzle hard for the wrong reason


def subjects(order: Order, seed: str) -> list[str]:
    """The titles that suit an order, shuffled by the seed, with those that fill the grid first."""
    wanted = themes()[order.theme] if order.theme else _by_title()
    titles = [title for title in _by_title() if title in wanted and _suiting(order, title)]
    Random(seed).shuffle(titles)
    return sorted(titles, key=lambda title: _spare_room(order, title))


def puzzles(order: Order, title: str) -> Iterator[Nonogram]:
    for motif in _suiting(order, title):
        if order.cropped_to and not _has_the_shape(motif, order.cropped_to):
            continue
        if not (picture := _picture(motif, order.size, order.colours)):
            continue
        is_speckled = len(lone_squares(picture.solution or ())) > MOST_LONE_SQUARES
        if is_speckled and not order.takes(Grade.MEDIUM) and order.takes(Grade.HARD):
            continue
        framed = cropped(picture) if order.crop else centred(picture, order.size)
        if order.cropped_to in (None, framed.size):
            yield replace(framed, title=title, motif=motif.name)


def subject_of(puzzle: Nonogram) -> str:
    """A puzzle's library title, found by its motif since a publisher may have renamed it."""
    return next((motif.title for motif in motifs() if motif.name == puzzle.motif), puzzle.title)


def _has_the_shape(motif: Motif, size: Size) -> bool:
    """Whether a motif has the proportions of `size`, to within a square. It needs no tracing."""
    box = _box(motif)
    scale = max(size) / max(box)
    return all(abs(own * scale - side) <= 1 for own, side in zip(box, size, strict=True))


@cache
def _box(motif: Motif) -> Size:
    return motif.box()


@lru_cache(maxsize=4000)  # a search for one size of picture passes over many
def _picture(motif: Motif, size: Size, colours: int) -> Nonogram | None:
    return motif.picture(size, colours)


@cache
def _by_title() -> dict[str, list[Motif]]:
    found = defaultdict(list)
    for motif in motifs():
        found[motif.title].append(motif)
    return dict(found)


def _suiting(order: Order, title: str) -> list[Motif]:
    found = [motif for motif in _by_title()[title] if motif.is_clear_at(order.size, order.colours)]
    return sorted(found, key=lambda motif: motif.drawback(order.size, order.colours))


def _spare_room(order: Order, title: str) -> int:
    return max(0, _suiting(order, title)[0].drawback(order.size, order.colours))
