"""The fixed inks of new colour puzzles: one for each colour name."""

from functools import cache
from math import dist

from PIL import Image, ImageColor

from pipeline.kinds.nonogram.palette import name_of
from pipeline.kinds.nonogram.puzzle import BLACK, Nonogram, drawn
from pipeline.kit.pictures.colours import COLOURS

# The letter of each colour in a puzzle file.
LETTERS = {
    "black": BLACK,
    "red": "r",
    "dark_red": "m",
    "orange": "o",
    "yellow": "y",
    "green": "g",
    "dark_green": "f",
    "light_green": "l",
    "teal": "t",
    "blue": "b",
    "dark_blue": "n",
    "light_blue": "s",
    "purple": "v",
    "pink": "p",
    "brown": "w",
    "beige": "e",
    "grey": "a",
    "dark_grey": "d",
}
STOCK_COLOURS = {letter: COLOURS[name] for name, letter in LETTERS.items()}
BY_NAME = LETTERS | {"white": "a"}

LEAST_APART = 28  # in CIELAB, where 2 can only just be seen


def in_stock_colours(puzzle: Nonogram) -> Nonogram:
    """The puzzle with each colour, commonest first, replaced by the stock colour of its name.
    If that is too like one in use, a darker or paler one is tried; failing that, the two merge."""
    assert puzzle.solution
    squares, colours = (
        "".join(puzzle.solution),
        dict(puzzle.palette) | {BLACK: STOCK_COLOURS[BLACK]},
    )
    taken: dict[str, str] = {}

    def too_alike(letter: str) -> list[str]:
        return [
            i
            for i, p in taken.items()
            if distance(STOCK_COLOURS[p], STOCK_COLOURS[letter]) < LEAST_APART
        ]

    for ink in sorted(puzzle.inks, key=squares.count, reverse=True):
        letter = BY_NAME[name_of(colours[ink])]
        if alike := too_alike(letter):
            other = BY_NAME[name_of(_further_from(colours[alike[0]], colours[ink]))]
            is_washed_out = other == BY_NAME["grey"] and letter != BY_NAME["dark_grey"]
            letter = taken[alike[0]] if too_alike(other) or is_washed_out else other
        taken[ink] = letter
    palette = tuple(
        (p, STOCK_COLOURS[p]) for p in STOCK_COLOURS if p != BLACK and p in taken.values()
    )
    return drawn([row.translate(str.maketrans(taken)) for row in puzzle.solution], palette)


def distance(one: str, other: str) -> float:
    return dist(_lab(one), _lab(other))


def _further_from(other: str, colour: str) -> str:
    """The colour made darker if it is the darker of the two, and otherwise paler."""
    levels = ImageColor.getrgb(colour)
    toward = 0 if sum(levels) < sum(ImageColor.getrgb(other)) else 255
    return "#" + bytes(round(level * 0.6 + toward * 0.4) for level in levels).hex()


@cache
def _lab(colour: str) -> tuple[float, float, float]:
    bands = Image.new("RGB", (1, 1), colour).convert("LAB").split()
    lightness, red, yellow = (band.tobytes()[0] for band in bands)
    return lightness * 100 / 255, red, yellow
