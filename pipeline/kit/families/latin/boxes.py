"""The boxes of a grid of digits, and the techniques that use boxes or regions of any shape."""

from functools import cache, lru_cache

from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.latin.board import LatinBoard, Layout, Units
from pipeline.kit.families.latin.singles import only_place
from pipeline.kit.model.grid import Squares, Unit, grid_of
from pipeline.kit.solve.board import Deduction

BOXES = {4: Size(2, 2), 6: Size(3, 2), 9: Size(3, 3), 16: Size(4, 4)}  # by the grid's side


def boxes(side: int) -> list[list[Square]]:
    """The squares of each box, in reading order."""
    box = BOXES[side]
    return [
        [Square(top + row, left + column) for row, column in box.squares()]
        for top in range(0, side, box.height)
        for left in range(0, side, box.width)
    ]


def named_boxes(side: int) -> dict[str, list[Square]]:
    return {f"box {number}": box for number, box in enumerate(boxes(side), 1)}


@cache
def boxed_layout(size: Size) -> Layout:
    grid = grid_of(size)
    return Layout(grid, [Unit("box", n, grid.mask(b)) for n, b in enumerate(boxes(size.width), 1)])


def place_in_box(board: LatinBoard) -> Deduction | None:
    """A box holds every digit, so one that has a single place left in it goes there."""
    return only_place(board, board.layout.boxes, "place_in_box")


def pointing(board: LatinBoard) -> Deduction | None:
    """If all of a box's places for a digit lie in one line, that line has its digit in the box."""
    return _confined(board, board.layout.boxes, board.layout.lines, "pointing")


def claiming(board: LatinBoard) -> Deduction | None:
    """If all of a line's places for a digit lie in one box, that box has its digit in the line."""
    return _confined(board, board.layout.lines, board.layout.boxes, "claiming")


def _confined(board: LatinBoard, units: Units, others: Units, says: str) -> Deduction | None:
    for digit, places in board.may.items():
        if found := _confined_among(places, units, others):
            unit, other = found
            lost = {digit: places & other.squares & ~unit.squares}
            return Deduction(says, rule_out=lost, unit=unit, other=other, values=digit)
    return None


@lru_cache(maxsize=4096)
def _confined_among(places: Squares, units: Units, others: Units) -> tuple[Unit, Unit] | None:
    """A unit whose places all lie in one of `others` that has more places, and that other unit."""
    for unit in units.all:
        if own := places & unit.squares:
            for other in others.holding(own):
                if places & other.squares != own:
                    return unit, other
    return None
