"""Line logic: all that one clue says about its own line.

A line is one integer. It has a layer of bits for each shade (0 is empty, then the inks), and a
bit is set while that square may still take that shade. Layers are `STRIDE` bits apart.
"""

from functools import lru_cache
from typing import NamedTuple

STRIDE = 102

Runs = tuple[tuple[int, int], ...]  # each run's length, and the offset of its ink's layer


class Fit(NamedTuple):
    line: int  # with only the shades that some arrangement gives each square
    starts: list[int]  # for each run, the squares where it can start


@lru_cache(maxsize=50_000)
def fit(runs: Runs, length: int, line: int) -> Fit | None:
    """Every arrangement of the runs at once, or None if there is none.

    Bit p of a place is the point just before square p. One pass finds the places that can be
    reached from the left; a pass back keeps those from which the right end can be reached too.
    """
    squares = (1 << length) - 1
    empty = line & squares

    passed = []
    gap = ((1 & empty) + empty) ^ empty | 1
    previous = 0
    for size, layer in runs:
        room, measured = line >> layer & squares, 1
        while measured < size:
            shift = measured if measured + measured <= size else size - measured
            room &= room >> shift
            measured += shift
        must_part = layer == previous
        starts = room & ((gap & empty) << 1 if must_part else gap)
        passed.append((gap, starts, size, layer, must_part))
        ends = starts << size
        # The carry of an addition runs along the empty squares from every end at once.
        gap = ((ends & empty) + empty) ^ empty | ends
        previous = layer
    if not gap >> length:
        return None

    kept, all_starts = 0, []
    onward = _slide_back(1 << length, empty & gap)
    gaps, ends = onward >> 1 & empty & gap, onward
    for gap, starts, size, layer, must_part in reversed(passed):
        covered = starts = starts & ends >> size
        all_starts.append(starts)
        measured = 1
        while measured < size:
            shift = measured if measured + measured <= size else size - measured
            covered |= covered << shift
            measured += shift
        kept |= covered << layer
        onward = _slide_back(starts, empty & gap)
        crossed = onward >> 1 & empty & gap
        gaps |= crossed
        ends = crossed if must_part else onward
    return Fit(kept | gaps, all_starts[::-1])


def _slide_back(places: int, empty: int) -> int:
    """The places from which one of `places` is reached over empty squares. The stride doubles."""
    stride = 1
    while more := places >> stride & empty & ~places:
        places |= more
        empty &= empty >> stride
        stride += stride
    return places
