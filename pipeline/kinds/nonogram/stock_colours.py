"""The inks of new colour puzzles: one for each name, as in a box of pencils."""

from functools import cache
from math import dist

from PIL import Image, ImageColor

from pipeline.kinds.nonogram.palette import name_of
from pipeline.kinds.nonogram.puzzle import BLACK, Nonogram, drawn

# By the letter that each has in a file.
PENCILS = {
    BLACK: "#000000",
    "r": "#d92525",
    "m": "#801020",
    "o": "#f5821f",
    "y": "#ffd91a",
    "g": "#2fa043",
    "f": "#14602a",
    "l": "#b8e688",
    "t": "#0f9696",
    "b": "#1f78dc",
    "n": "#17308a",
    "s": "#8fd3fa",
    "v": "#8a3fb8",
    "p": "#f99ab8",
    "w": "#8f5630",
    "e": "#ecc48c",
    "a": "#c4c4c4",
    "d": "#5f5f5f",
}
BY_NAME = {name_of(colour): letter for letter, colour in PENCILS.items()} | {"white": "a"}

LEAST_APART = 28  # in CIELAB, where 2 can only just be seen


def in_stock_colours(puzzle: Nonogram) -> Nonogram:
    """Each colour takes the pencil of its own name, the commonest first. If that is too like one
    that is taken, it takes a darker or a paler one; and failing that the two share."""
    assert puzzle.solution
    squares, colours = "".join(puzzle.solution), dict(puzzle.palette) | {BLACK: PENCILS[BLACK]}
    taken: dict[str, str] = {}

    def rivals(pencil: str) -> list[str]:
        return [i for i, p in taken.items() if distance(PENCILS[p], PENCILS[pencil]) < LEAST_APART]

    for ink in sorted(puzzle.inks, key=squares.count, reverse=True):
        pencil = BY_NAME[name_of(colours[ink])]
        if alike := rivals(pencil):
            other = BY_NAME[name_of(_further_from(colours[alike[0]], colours[ink]))]
            is_washed_out = other == BY_NAME["grey"] and pencil != BY_NAME["dark_grey"]
            pencil = taken[alike[0]] if rivals(other) or is_washed_out else other
        taken[ink] = pencil
    palette = tuple((p, PENCILS[p]) for p in PENCILS if p != BLACK and p in taken.values())
    return drawn([row.translate(str.maketrans(taken)) for row in puzzle.solution], palette)


def distance(one: str, other: str) -> float:
    return dist(_lab(one), _lab(other))


def _further_from(rival: str, colour: str) -> str:
    """The colour made darker if it is the darker of the two, and otherwise paler."""
    levels = ImageColor.getrgb(colour)
    toward = 0 if sum(levels) < sum(ImageColor.getrgb(rival)) else 255
    return "#" + bytes(round(level * 0.6 + toward * 0.4) for level in levels).hex()


@cache
def _lab(colour: str) -> tuple[float, float, float]:
    bands = Image.new("RGB", (1, 1), colour).convert("LAB").split()
    lightness, red, yellow = (band.tobytes()[0] for band in bands)
    return lightness * 100 / 255, red, yellow
