"""Plain shapes: all that a page is made of.

Lengths are points, from the top left, with y running down the page.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

INCH = 72.0
MM = INCH / 25.4

Point = tuple[float, float]

# What a piece of type is for. A look chooses the face for each.
Role = Literal[
    "regular",
    "italic",
    "semibold",
    "bold",
    "heading",
    "caps",  # a short label, with its letters spaced out
    "poster",  # the heaviest, for a cover
    "clue",  # beside a grid
    "given",  # a digit that is printed in a grid
    "digit",  # any other in a grid
    "symbol",  # 宝 and 特 on a grid
    "brush",  # a few kanji, as ornament
]
Align = Literal["left", "centre", "right"]
ALIGNED: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}

# A tint of black, from 0 (paper) to 1, or a colour as "#rrggbb".
Ink = float | str
BLACK = 1.0
WHITE = 0.0

# The height of a digit or a capital, as a part of the type size.
CAP_HEIGHT = 0.66


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def corners(self) -> list[Point]:
        right, bottom = self.x + self.width, self.y + self.height
        return [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def fitting(self, width: float, height: float) -> "Box":
        """The largest box of that shape, in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        across, down = width * scale, height * scale
        return Box(
            self.x + (self.width - across) / 2, self.y + (self.height - down) / 2, across, down
        )


class Strokes(NamedTuple):
    """Lines through points, all with one pen."""

    lines: Sequence[Sequence[Point]]
    width: float
    ink: Ink = BLACK
    rounded: bool = False
    closed: bool = False


class Fills(NamedTuple):
    """Polygons, all in one ink."""

    polygons: Sequence[Sequence[Point]]
    ink: Ink = BLACK


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    fill: Ink = BLACK
    ring: float = 0  # the width of an outline
    ring_ink: Ink = BLACK


class Text(NamedTuple):
    """One line of type, with y at its baseline."""

    x: float
    y: float
    text: str
    size: float
    role: Role = "regular"
    align: Align = "left"
    ink: Ink = BLACK

    def start(self, width: float) -> float:
        """The x at which the text begins, given its width."""
        return self.x - width * ALIGNED[self.align]


class Traced(NamedTuple):
    """The shapes of some letters, as a drawing: nothing that a reader of the PDF can extract."""

    text: Text
    spread: float = 0  # how far the ink reaches beyond their edges


class Photo(NamedTuple):
    """A picture in RGB, CMYK or grey, which already has the box's shape."""

    box: Box
    pixels: "Image"


class Inked(NamedTuple):
    """Measurements of the ink on one page of a PDF."""

    box: Box  # round all its ink
    smallest_type: float
    lowest_dpi: float
    is_coloured: bool


class Art(NamedTuple):
    """A publisher's picture, or one page of their PDF. Its size gives only its shape."""

    file: Path
    width: float
    height: float
    page: int | None = None  # of a PDF, from 0
    inked: Inked | None = None  # only for a page of a PDF
    data: bytes | None = None  # in place of the file's: a picture from within it, or its PDF
    printed_width: float = 0  # in points, if one was asked for
    printed_share: float = 0  # or as a part of the column's width


class Placed(NamedTuple):
    """Where art is to go. Before painting, a picture becomes a `Photo` on this ground."""

    box: Box
    art: Art
    ground: Ink = WHITE


class Link(NamedTuple):
    box: Box
    page: int


class Group(NamedTuple):
    """Shapes moved to (x, y), and turned clockwise about that point by some degrees."""

    x: float
    y: float
    shapes: Sequence["Shape"]
    turn: float = 0


class Clipped(NamedTuple):
    """Shapes drawn from a box's corner, and cut off at its edges. A PDF holds a list of them once,
    however many pages use it."""

    box: Box
    shapes: Sequence["Shape"]


Shape = Strokes | Fills | Disc | Text | Traced | Photo | Placed | Link | Group | Clipped


@dataclass(frozen=True)
class Page:
    """`width` and `height` are the trim's; the paper reaches `bleed` beyond it on every side."""

    width: float
    height: float
    shapes: Sequence[Shape]
    bleed: float = 0
    bookmark: str = ""


def outline(box: Box, width: float, ink: Ink = BLACK) -> Strokes:
    return Strokes([box.corners], width, ink, closed=True)


def cross(x: float, y: float, reach: float) -> list[list[Point]]:
    return [[(x - reach, y - way), (x + reach, y + way)] for way in (reach, -reach)]


def centred(
    x: float, y: float, text: str, size: float, role: Role = "digit", ink: Ink = BLACK
) -> Text:
    """Digits or capitals with their middle at (x, y)."""
    return Text(x, y + size * CAP_HEIGHT / 2, text, size, role, "centre", ink)


def scaled(points: Iterable[Point], x: float, y: float, scale: float) -> list[Point]:
    """Scale points about the origin, and move them to (x, y)."""
    return [(x + dx * scale, y + dy * scale) for dx, dy in points]


def rgb(ink: Ink) -> tuple[float, float, float]:
    if not isinstance(ink, str):
        return (1 - ink,) * 3
    red, green, blue = bytes.fromhex(ink[1:])
    return red / 255, green / 255, blue / 255


def as_hex(levels: Iterable[float]) -> str:
    return "#" + bytes(round(level * 255) for level in levels).hex()


def luminance(ink: Ink) -> float:
    red, green, blue = (channel**2.2 for channel in rgb(ink))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def legible_on(ground: Ink) -> Ink:
    """Black or white, whichever has the greater contrast: at least 4.5 to 1 on any ground."""
    return BLACK if luminance(ground) > 0.179 else WHITE


def mixed(one: Ink, other: Ink, share: float) -> str:
    return as_hex(a + (b - a) * share for a, b in zip(rgb(one), rgb(other), strict=True))


def contrast(one: Ink, other: Ink) -> float:
    darker, lighter = sorted(luminance(ink) + 0.05 for ink in (one, other))
    return lighter / darker
