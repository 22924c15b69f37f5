"""The areas of a square grid, as the game IDs of Simon Tatham's Keen and Solo write them."""

import re
from itertools import pairwise

from pipeline.core.puzzle import Size, Square
from pipeline.kit.model.game_ids import wrong_layout

LONGEST_RUN = 25


def areas_from(side: int, layout: str) -> list[list[Square]]:
    """Decode the lines between squares: those within each row, then those within each column. A
    letter counts the gaps before the next line, and a number repeats it."""
    size, lines = Size(side, side), list[bool]()
    if not re.fullmatch("([a-z_][0-9]{0,3})+", layout):
        raise wrong_layout(size)
    for letter, repeats in re.findall("([a-z_])([0-9]*)", layout[: 3 * side * side]):
        gaps = 0 if letter == "_" else ord(letter) - ord("a") + 1
        run = [False] * LONGEST_RUN if letter == "z" else [False] * gaps + [True]
        lines += run * int(repeats or 1)
    pairs = [pair for line in size.lines() for pair in pairwise(line)]
    if len(lines) != len(pairs) + 1:  # one more line ends the layout
        raise wrong_layout(size)
    areas = {square: [square] for square in size.squares()}
    for (one, other), is_parted in zip(pairs, lines, strict=False):
        if not is_parted and areas[one] is not areas[other]:
            joined = sorted(areas[one] + areas[other])
            areas |= dict.fromkeys(joined, joined)
    return [area for square, area in areas.items() if square == area[0]]
