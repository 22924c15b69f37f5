"""Techniques that fill a square which has one digit left, or is the last place for a digit."""

from pipeline.core.puzzle import bits
from pipeline.kit.families.latin.board import LatinBoard, Units
from pipeline.kit.solve.board import Deduction


def sweep_singles(board: LatinBoard) -> None:
    """Fills every square that has one digit left, or is a digit's last place in some unit."""
    only_places = board.layout.every.only_places
    while True:
        may = board.may.items()
        if settled := board.with_at_most(1):
            put = {digit: found for digit, places in may if (found := places & settled)}
        else:
            put = {digit: found for digit, places in may if (found := only_places(places))}
        if not put:
            return
        board.write(put)


def only_place(board: LatinBoard, units: Units, says: str) -> Deduction | None:
    for digit, places in board.may.items():
        if unit := units.only_place(places):
            return Deduction(says, put={digit: places & unit.squares}, unit=unit, values=digit)
    return None


def place_in_line(board: LatinBoard) -> Deduction | None:
    """A line holds every digit, so one that has a single place left in it goes there."""
    return only_place(board, board.layout.lines, "place_in_line")


def only_digit(board: LatinBoard) -> Deduction | None:
    """A square holds some digit, so when only one is left for it, that is the one."""
    for square in bits(board.with_at_most(1)):
        if digit := board.candidates(square):
            return Deduction("only_digit", put={digit: square}, at=square, values=digit)
    return None
