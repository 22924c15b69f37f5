"""The site's colours: one accent, which is the cover's, and its tints."""

from typing import NamedTuple

from pipeline.core.book import Book
from pipeline.core.shapes import BLACK, WHITE, contrast, mixed
from pipeline.layout.covers.palettes import palette_of
from pipeline.layout.looks import LOOKS

LEAST_CONTRAST = 6.5  # with white, so that the accent can also be read on its own tints
TOO_DARK = 9  # a colour with more contrast could be taken for the clues' black


class Colours(NamedTuple):
    accent: str
    line: str  # of a route
    shade: str  # of what is selected, or is the place to look
    done: str


def colours_of(book: Book) -> Colours:
    palette = palette_of(book.cover, LOOKS[book.look].palettes.get(book.cover.layout))
    accent = palette.ground if contrast(palette.ground, WHITE) > 2.5 else palette.spot
    levels = bytes.fromhex(accent[1:])
    while contrast(accent, WHITE) > TOO_DARK and max(levels) < 240:  # brighter, in the same hue
        levels = bytes(min(255, round(level * 1.05) + 1) for level in levels)
        accent = f"#{levels.hex()}"
    while contrast(accent, WHITE) < LEAST_CONTRAST:
        accent = mixed(accent, BLACK, 0.05)
    return Colours(accent, *(mixed(WHITE, accent, share) for share in (0.5, 0.25, 0.11)))
