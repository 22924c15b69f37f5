"""The third judge's ladder."""

from functools import cache, lru_cache
from itertools import combinations

from pipeline.core.puzzle import Size, bits
from pipeline.core.reasoning import Grade
from pipeline.kinds.sudoku.puzzle import Sudoku, boxes
from pipeline.kit.families.latin import sets, singles
from pipeline.kit.families.latin.board import LatinBoard, Layout, Units
from pipeline.kit.model.grid import Squares, Unit, grid_of
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf


def start(puzzle: Sudoku) -> LatinBoard:
    return LatinBoard(puzzle, _layout(puzzle.size))


@cache
def _layout(size: Size) -> Layout:
    grid = grid_of(size)
    return Layout(grid, [Unit("box", n, grid.mask(b)) for n, b in enumerate(boxes(size.width), 1)])


def place_in_box(board: LatinBoard) -> Deduction | None:
    """A box holds every digit, so one that has a single place left in it goes there."""
    return singles.only_place(board, board.layout.boxes, "place_in_box")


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


def xy_wing(board: LatinBoard) -> Deduction | None:
    """A square that is X or Y sees one that is X or Z, and one that is Y or Z. One of those two
    must be Z, so no square that sees both can be."""
    choices = {square: set(board.candidates(square)) for square in bits(board.with_at_most(2))}
    pairs = sum(square for square, digits in choices.items() if len(digits) == 2)
    for pivot in bits(pairs):
        wings = [
            w for w in bits(pairs & board.sees[pivot]) if len(choices[w] & choices[pivot]) == 1
        ]
        for one, other in combinations(wings, 2):
            if choices[one] ^ choices[other] == choices[pivot]:
                (digit,) = choices[one] & choices[other]
                if lost := board.may[digit] & board.sees[one] & board.sees[other]:
                    at = one | other
                    return Deduction(
                        "xy_wing", rule_out={digit: lost}, at=at, because=at | pivot, values=digit
                    )
    return None


SINGLES = (place_in_box, singles.place_in_line, singles.only_digit)

LADDER: Ladder[LatinBoard, Deduction] = Ladder(
    start=start,
    rungs={
        Grade.GENTLE: (place_in_box,),
        Grade.EASY: (singles.place_in_line,),
        Grade.MEDIUM: (singles.only_digit, pointing, claiming),
        Grade.HARD: (sets.pairs, sets.triples, sets.x_wing),
        Grade.EXPERT: (xy_wing, sets.swordfish),
    },
    sweeps=(Sweep(singles.sweep_singles, SINGLES),),
    what_if=WhatIf(
        suppositions=LatinBoard.suppositions, following=SINGLES, breach=LatinBoard.breach
    ),
)
