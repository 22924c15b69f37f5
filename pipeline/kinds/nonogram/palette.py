"""The inks that a puzzle uses, and their everyday colour names."""

from colorsys import rgb_to_hls
from typing import NamedTuple

from pipeline.core.shapes import rgb
from pipeline.kinds.nonogram.puzzle import BLACK, Nonogram


class Hue(NamedTuple):
    up_to: int  # degrees round the colour wheel
    dark: str
    plain: str
    pale: str


HUES = (
    Hue(15, "dark_red", "red", "pink"),
    Hue(43, "brown", "orange", "beige"),
    Hue(62, "brown", "yellow", "yellow"),
    Hue(82, "dark_green", "light_green", "light_green"),
    Hue(162, "dark_green", "green", "light_green"),
    Hue(188, "teal", "teal", "light_blue"),
    Hue(255, "dark_blue", "blue", "light_blue"),
    Hue(310, "purple", "purple", "pink"),
    Hue(342, "purple", "pink", "pink"),
    Hue(360, "dark_red", "red", "pink"),
)
GREYS = {0.12: "black", 0.4: "dark_grey", 0.9: "grey", 1: "white"}  # up to this lightness


def colours(puzzle: Nonogram) -> dict[str, str]:
    """The inks in use other than black, in the palette's order."""
    used = puzzle.inks if puzzle.palette else ()
    return {ink: colour for ink, colour in puzzle.palette if ink in used}


def name_of(colour: str) -> str:
    """A colour's everyday name, as a key under [nonogram.ink] in the words files."""
    levels = rgb(colour)
    turn, lightness, saturation = rgb_to_hls(*levels)
    is_slate = 170 < turn * 360 < 260 and saturation < 0.27
    if is_slate or max(levels) - min(levels) < 0.12:
        return next(name for most, name in GREYS.items() if lightness <= most)
    hue = next(hue for hue in HUES if turn * 360 <= hue.up_to)
    is_dull_red = hue.plain == "red" and 5 < turn * 360 < 15 and saturation < 0.5
    if is_dull_red or (hue.plain == "orange" and saturation < 0.6):  # nobody says "dull orange"
        return "beige" if lightness > 0.58 else "brown"
    if lightness < 0.34 and not (hue.plain == "green" and lightness > 0.24):
        return hue.dark
    return hue.pale if lightness > 0.66 else hue.plain


def inks_by_name(puzzle: Nonogram) -> dict[str, list[str]]:
    found = {"black": [BLACK]} if BLACK in puzzle.inks else {}
    for ink, colour in colours(puzzle).items():
        found.setdefault(name_of(colour), []).append(ink)
    return found
