"""Curves, as points so close together that they print smooth."""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, dist, pi, sin, sqrt

from pipeline.core.shapes import Box, Point


def polar(x: float, y: float, radius: float, turns: float) -> Point:
    """The point `radius` from (x, y), at an angle in turns clockwise from three o'clock."""
    return x + radius * cos(2 * pi * turns), y + radius * sin(2 * pi * turns)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    pieces = max(2, round(abs(end - start) * max(40, 12 * sqrt(radius))))
    return [polar(x, y, radius, start + (end - start) * n / pieces) for n in range(pieces + 1)]


def bend(start: Point, towards: Point, end: Point, pieces: int = 10) -> list[Point]:
    """A quadratic Bézier curve from `start` to `end`, with `towards` as its control point."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * towards[axis] + t**2 * end[axis]

    return [(at(n / pieces, 0), at(n / pieces, 1)) for n in range(pieces + 1)]


def rounded(box: Box, radius: float) -> list[Point]:
    radius = min(radius, box.width / 2, box.height / 2)
    return [
        point
        for quarter, (x, y) in enumerate(box.inset(radius).corners, 2)
        for point in arc(x, y, radius, quarter / 4, (quarter + 1) / 4)
    ]


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> list[Point]:
    """A star with one point straight up. `waist` is the inner radius, as a part of the outer."""
    radii = [radius, radius * waist] * points
    return [polar(x, y, own, n / len(radii) - 0.25) for n, own in enumerate(radii)]


def leaf(stalk: Point, length: float, turns: float, plump: float = 0.4) -> list[Point]:
    tip, middle = polar(*stalk, length, turns), polar(*stalk, length * 0.45, turns)
    left, right = (polar(*middle, length * plump, turns + aside) for aside in (-0.25, 0.25))
    return bend(stalk, left, tip, 6) + bend(tip, right, stalk, 6)[1:]


def mirrored(points: Iterable[Point], about: float) -> list[Point]:
    return [(2 * about - x, y) for x, y in points]


def dashed(line: Iterable[Point], dash: float, gap: float) -> list[list[Point]]:
    """A line as dashes of about these lengths. Each straight part begins and ends with a dash."""
    dashes = []
    for start, end in pairwise(line):
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        gaps = round(dist(start, end) / (dash + gap))
        for number in range(gaps + 1):
            middle, half = number / max(1, gaps), dash / (dash + gap) / 2 / gaps if gaps else 1
            ends = max(0, middle - half), min(1, middle + half)
            dashes.append([(x + across * share, y + down * share) for share in ends])
    return dashes
