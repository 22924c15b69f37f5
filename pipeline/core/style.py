"""Every size, weight and grey on a page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from pipeline.core.shapes import BLACK, WHITE, Ink, Role
from pipeline.core.words import Words

# The width of some text at a size and in a role.
Measure = Callable[[str, float, Role], float]

# The name of one of our fonts, or the publisher's file. A role that is left out has its usual one.
Faces = Mapping[Role, str | Path]


@dataclass(frozen=True)
class Style:
    # Type sizes
    least: float = 7
    small: float = 8.5
    body: float = 10.5
    subhead: float = 13
    heading: float = 20
    display: float = 32
    leading: float = 1.36

    # Line weights
    hairline: float = 0.75
    rule: float = 1.5

    # Tints. None is 20% or under, which Lulu's presses lose.
    grid: Ink = 0.45
    quiet: Ink = 0.68
    void: Ink = 0.68
    route: Ink = 0.32
    highlight: Ink = 0.22
    picture: Ink = BLACK
    faint_marks: Ink = 0.5
    earlier_marks: Ink = 0.75
    new_marks: Ink = BLACK
    wood: Ink = 0.45  # of a treasure chest
    gold: Ink = WHITE

    # How a look decorates a grid.
    border: float = 0.065  # the width of its outer line, as a part of a square's side
    keyline: bool = False  # a fine line runs round the border
    rounded: bool = False  # the border has round corners
    flag_and_chest: bool = False  # a flag and a chest stand for the entrance and 宝
    icons: bool = False  # words to find have icons, and boxes to tick

    colour: bool = False
    sparing: bool = False  # no large dark areas
    labels: bool = False  # rows and columns are labelled

    @property
    def gap(self) -> float:
        """The space between things that do not belong together."""
        return self.body * 1.5

    def enlarged(self, by: float) -> "Style":
        """Return the style with every type size but `least` multiplied by `by`."""
        sizes = ("small", "body", "subhead", "heading", "display")
        larger: dict[str, Any] = {name: getattr(self, name) * by for name in sizes}
        return replace(self, **larger)


LARGE_PRINT = Style(
    least=16,
    small=16,
    body=18,
    subhead=20,
    heading=26,
    display=38,
    leading=1.3,
    hairline=1.25,
    rule=2.5,
    grid=0.65,
    quiet=BLACK,
)


def saving_ink(style: Style) -> Style:
    return replace(style, sparing=True, route=0.22, picture=0.35)


@dataclass(frozen=True)
class Design:
    """All that drawing needs besides the puzzle: the style, the words and a way to measure text."""

    style: Style
    words: Words
    measure: Measure

    def with_labels(self, wanted: bool = True) -> Self:
        return replace(self, style=replace(self.style, labels=wanted))
