"""The library's icons as outlines, found by their titles in any language."""

from functools import cache

import uharfbuzz
from fonticon_mdi7 import MDI7

from pipeline.core.glyphs import glyph_outlines
from pipeline.core.shapes import Point
from pipeline.core.words import ENGLISH, LANGUAGES
from pipeline.kit.pictures import entries, titles_in


def icon_named(title: str, language: str) -> str:
    """The name of the icon that has this title, in any case; or an empty name."""
    return _by_title(language if language in LANGUAGES else ENGLISH).get(title.casefold(), "")


@cache
def outlines_of(name: str) -> list[list[Point]]:
    """An icon's outlines, in the middle of a square of side 1."""
    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(MDI7.__font_file__)))
    outlines = glyph_outlines(font, getattr(MDI7, name)[-1])  # after the font's name
    xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
    left, top = (min(xs) + max(xs) - 1) / 2, (min(ys) + max(ys) - 1) / 2
    return [[(x - left, y - top) for x, y in outline] for outline in outlines]


@cache
def _by_title(language: str) -> dict[str, str]:
    titles, icons = titles_in(language), list(entries("icons.toml"))
    return {titles.get(title, title).casefold(): name for _, name, (title, _) in reversed(icons)}
