"""Digits as a file writes them, and the plain check that none is repeated."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from pipeline.core.problems import Problem, listed
from pipeline.core.puzzle import Size, Square
from pipeline.kit.model.game_ids import bad_id, grid_from, wrong_layout
from pipeline.kit.model.notation import Alphabet
from pipeline.kit.model.puzzle import BLANK, Rows

DIGITS = "123456789ABCDEFG"


def digits_up_to(side: int) -> Alphabet:
    digits = DIGITS[:side]
    names = f"1 to {side}" if side <= 9 else f"1 to 9, A to {digits[-1]}"
    also_typed = {"0": BLANK} | {digit.lower(): digit for digit in digits}
    return Alphabet(BLANK + digits, f"{names}, and . for an empty square", also_typed)


def repeated_digits(rows: Rows, units: Mapping[str, Sequence[Square]]) -> Iterator[Problem]:
    for name, squares in units.items():
        places: dict[str, list[Square]] = {}
        for square in squares:
            places.setdefault(rows[square.row][square.column], []).append(square)
        for digit, found in places.items():
            if digit != BLANK and len(found) > 1:
                message = f"{digit} is here more than once, at {listed(found)}. Keep one."
                yield Problem("repeated-digit", message, name)


def with_digits_renamed(rows: Iterable[Iterable[str]]) -> str:
    """A grid as one line, with its digits renamed in the order in which they first appear."""
    text = "".join(chain(*rows))
    in_order = "".join(dict.fromkeys(text.replace(BLANK, "")))
    return text.translate(str.maketrans(in_order, DIGITS[: len(in_order)]))


def digits_from(side: int, layout: str) -> list[str]:
    def digit(code: str) -> str:
        if not 1 <= int(code) <= min(side, len(DIGITS)):
            raise bad_id(f"{code} is not a digit of a grid of {side} rows.")
        return DIGITS[int(code) - 1]

    if not re.fullmatch("[a-z0-9_]*", layout):
        raise wrong_layout(Size(side, side))
    return grid_from(Size(side, side), re.findall("[a-z]|[0-9]{1,3}", layout), digit)
