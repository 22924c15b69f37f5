"""The third judge's board and ladder.

`too_long` and `needed` between them find all that one line can tell, so trying every way to fill
a line is not a technique here.
"""

from functools import lru_cache
from itertools import accumulate, pairwise
from operator import or_

from pipeline.core.puzzle import bits
from pipeline.core.reasoning import Grade
from pipeline.kinds.thermometers.puzzle import MERCURY, Thermometers, Tube
from pipeline.kit.families.shading.board import EMPTY, ShadingBoard
from pipeline.kit.families.shading.techniques import met_counts, plain_counts, tight_counts, totals
from pipeline.kit.model.grid import Grid, Squares, union
from pipeline.kit.model.puzzle import MOVES, Span
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder
from pipeline.kit.solve.what_if import WhatIf


class Board(ShadingBoard):
    """A part-solved puzzle. A what-if fills gaps in the mercury, so it can break only a count."""

    def __init__(self, puzzle: Thermometers) -> None:
        super().__init__(puzzle)
        # For each square: itself and all on the way to its bulb, or to its tip.
        self.to_bulb: dict[Squares, Squares] = {}
        self.to_tip: dict[Squares, Squares] = {}
        self.tubes: list[Squares] = []
        self.leading = [0] * len(MOVES)  # for each move, the squares that it leads on from
        for tube in puzzle.tubes:
            whole, to_bulb, to_tip, leading = _masks(self.grid, tube)
            self.leading = list(map(or_, self.leading, leading))
            self.tubes.append(whole)
            self.to_bulb |= to_bulb
            self.to_tip |= to_tip
        self.open = self.glass = union(self.tubes)
        self._stretches: dict[Squares, list[Squares]] = {}  # shared by every copy

    def stretch(self, undecided: Squares, longer_than: int) -> Squares:
        """The first thermometer's part of `undecided` with over `longer_than` squares, or 0."""
        if undecided not in self._stretches:
            parts = (tube & undecided for tube in self.tubes)
            self._stretches[undecided] = [part for part in parts if part.bit_count() > 1]
        for part in self._stretches[undecided]:
            if part.bit_count() > longer_than:
                return part
        return 0

    def next_along(self, squares: Squares) -> Squares:
        """The square that comes after each of these, in its thermometer."""
        up, down, left, right = self.leading
        stride = self.grid.stride
        upright = (squares & up) >> stride | (squares & down) << stride
        return upright | (squares & left) >> 1 | (squares & right) << 1


@lru_cache(maxsize=1000)
def _masks(
    grid: Grid, tube: Tube
) -> tuple[Squares, dict[int, Squares], dict[int, Squares], list[Squares]]:
    """A tube's masks for `Board`. Cached, as the setter's boards differ in one thermometer."""
    up = list(map(grid.bit, tube))
    to_bulb, to_tip = (dict(zip(way, accumulate(way, or_), strict=True)) for way in (up, up[::-1]))
    leading = [sum(a for a, b in pairwise(up) if grid.moved(a, move) == b) for move in MOVES]
    return union(up), to_bulb, to_tip, leading


def toward_bulb(board: Board) -> Deduction | None:
    """Mercury has no gaps, so all is filled between a filled square and its bulb."""
    if not (gaps := board.next_along(board.glass ^ board.filled) & board.filled):
        return None
    beyond = union(board.to_tip[square] for square in bits(gaps))
    edge = beyond & board.filled & board.grid.next_to(board.open)
    if at := sum(square for square in bits(edge) if board.to_bulb[square] & board.open):
        below = union(board.to_bulb[square] for square in bits(at))
        return Deduction("toward_bulb", put={MERCURY: below & board.open}, at=at)
    return None


def toward_tip(board: Board) -> Deduction | None:
    """Mercury cannot pass an empty square, so all is empty from there to the tip."""
    empty = board.glass & ~(board.filled | board.open)
    if not (gaps := board.next_along(empty) & ~empty):
        return None
    before = union(board.to_bulb[square] for square in bits(gaps))
    edge = before & empty & board.grid.next_to(board.open)
    if at := sum(square for square in bits(edge) if board.to_tip[square] & board.open):
        above = union(board.to_tip[square] for square in bits(at))
        return Deduction("toward_tip", put={EMPTY: above & board.open}, at=at)
    return None


def too_long(board: Board) -> Deduction | None:
    """To fill a square is to fill those before it. If that would put more in a line than its
    count allows, the square is empty."""
    for line, squares in enumerate(board.grid.lines):
        if undecided := squares & board.open:
            most = board.spans[line][1] - (squares & board.filled).bit_count()
            if most > 0 and (stretch := board.stretch(undecided, longer_than=most)):
                far = sum(
                    s for s in bits(stretch) if (board.to_bulb[s] & stretch).bit_count() > most
                )
                unit = board.grid.units[line]
                return Deduction("too_long", put={EMPTY: far}, at=stretch, unit=unit, number=most)
    return None


def needed(board: Board) -> Deduction | None:
    """To empty a square is to empty those after it. If that would leave a line too few for its
    count, the square is filled."""
    for line, squares in enumerate(board.grid.lines):
        if undecided := squares & board.open:
            fewest = board.spans[line][0] - (squares & board.filled).bit_count()
            spare = undecided.bit_count() - fewest
            if (
                fewest > 0
                and spare > 0
                and (stretch := board.stretch(undecided, longer_than=spare))
            ):
                unit = board.grid.units[line]
                near = sum(
                    s for s in bits(stretch) if (board.to_tip[s] & stretch).bit_count() > spare
                )
                return Deduction(
                    "needed", put={MERCURY: near}, at=stretch, unit=unit, number=fewest
                )
    return None


def two_lines(board: Board) -> Deduction | None:
    """Thermometers that cross two neighbouring lines tie their counts together. Whatever every
    way of meeting both counts agrees on is true."""
    for (line, unit), (next_line, other) in pairwise(enumerate(board.grid.units)):
        one, two = unit.squares & board.open, other.squares & board.open
        if unit.sort != other.sort or not one or not two:
            continue
        parts = [part for tube in board.tubes if (part := tube & (one | two))]
        levels = [[0, *(board.to_bulb[square] & part for square in bits(part))] for part in parts]
        sure, possible = _agreed(levels, one, two, board.wants(line), board.wants(next_line))
        empty = (one | two) & ~possible
        if sure | empty and not sure & empty:  # if they overlap there was no way at all
            return Deduction("two_lines", put={MERCURY: sure, EMPTY: empty}, unit=unit, other=other)
    return None


def _agreed(
    levels: list[list[Squares]], one: Squares, two: Squares, one_wants: Span, two_wants: Span
) -> tuple[Squares, Squares]:
    """The squares filled in every way, and those filled in some way, of choosing a level for each
    thermometer that meets both counts. Ways with the same total in each line are merged."""
    ways = {(0, 0): (0, 0)}
    for choices in levels:
        earlier, ways = ways, {}
        for level in choices:
            more_in_one, more_in_two = (level & one).bit_count(), (level & two).bit_count()
            for (in_one, in_two), (always, ever) in earlier.items():
                tally = in_one + more_in_one, in_two + more_in_two
                if tally[0] <= one_wants[1] and tally[1] <= two_wants[1]:
                    its_always, its_ever = ways.get(tally, (one | two, 0))
                    ways[tally] = its_always & (always | level), its_ever | ever | level
    sure, possible = one | two, 0
    for (in_one, in_two), (always, ever) in ways.items():
        if in_one >= one_wants[0] and in_two >= two_wants[0]:
            sure, possible = sure & always, possible | ever
    return sure, possible


GENTLE = (toward_bulb, toward_tip, met_counts, tight_counts)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    opening=(plain_counts,),
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: (too_long,),
        Grade.MEDIUM: (needed,),
        Grade.HARD: (totals, two_lines),
    },
    what_if=WhatIf(
        suppositions=Board.suppositions, following=(*GENTLE, too_long, needed), breach=Board.breach
    ),
)
