"""Choose a Kakuro's digits so that its sums tell a good deal."""

from functools import cache, lru_cache
from random import Random

from pipeline.core.puzzle import Square
from pipeline.kinds.kakuro.puzzle import runs_in
from pipeline.kit.families.regions.fillings import sets_adding_to
from pipeline.kit.model.grid import union
from pipeline.kit.model.puzzle import Rows

ALL = 0b1111111110  # bit n stands for the digit n
WITH_A_SWAP = 0.01  # how much less likely a digit is, for each second solution that it allows

Digits = dict[Square, int]
Runs = list[tuple[Square, ...]]  # a square's run across, and its run down


def chosen_digit(
    square: Square,
    digits: Digits,
    grid: Rows,
    strictness: float,
    random: Random,
    other_than: int = 0,
) -> int:
    """A digit for the square, at random. The fewer candidates that it leaves in the squares of
    its two runs, the likelier it is."""
    through = _runs_through(grid)
    rests = [[own for own in run if own != square] for run in through[square]]
    taken = [[digits[own] for own in rest] for rest in rests]
    crossing = [
        [
            _usable(sum(map(digits.__getitem__, run)), len(run))
            for own in rest
            for run in [through[own][1 - way]]
        ]
        for way, rest in enumerate(rests)
    ]
    swaps = _with_a_swap(square, digits, through) if strictness else []
    weights = {}
    for digit in sorted(set(range(1, 10)).difference([other_than], *taken)):
        across, down = (_usable(sum(own) + digit, len(own) + 1) for own in taken)
        candidates = (across & down).bit_count()
        for usable, crossed in zip((across, down), crossing, strict=True):
            for other in crossed:
                candidates *= (usable & other).bit_count()
        weights[digit] = candidates**-strictness * WITH_A_SWAP ** sum(
            own >> digit & 1 for own in swaps
        )
    return random.choices(list(weights), list(weights.values()))[0] if weights else digits[square]


def _with_a_swap(square: Square, digits: Digits, through: dict[Square, Runs]) -> list[int]:
    """For each rectangle of runs with a corner here, the digits that would let two opposite corners
    go up and the other two go down by the same amount, which would be a second solution."""

    def unused(run: tuple[Square, ...], *corners: Square) -> int:
        return ALL & ~sum([1 << digits[own] for own in run if own not in corners])

    found, (across, down) = [], through[square]
    for beside, below in ((one, other) for one in across for other in down):
        far, (lower, _), (_, further) = (
            Square(below.row, beside.column),
            through[below],
            through[beside],
        )
        if square in (beside, below) or far not in lower or far not in further:
            continue
        top, left = unused(across, square, beside), unused(down, square, below)
        bottom, right = unused(lower, below, far), unused(further, beside, far)
        risky = 0
        for by in range(1 - digits[far], 10 - digits[far]):
            one, other, opposite = digits[beside] - by, digits[below] - by, digits[far] + by
            if not by or min(one, other) < 1 or opposite in (one, other):
                continue
            if (top & right) >> one & (left & bottom) >> other & (bottom & right) >> opposite & 1:
                risky |= (top & left & ~(1 << one | 1 << other)) << 9 >> 9 + by
        found.append(risky)
    return found


@lru_cache(maxsize=2)
def _runs_through(grid: Rows) -> dict[Square, Runs]:
    """The squares of each white square's run across, and of its run down."""
    through: dict[Square, Runs] = {}
    for run in runs_in(grid):
        for square in run.squares:
            through.setdefault(square, []).append(run.squares)
    return through


@cache
def _usable(total: int, length: int) -> int:
    return union(sets_adding_to(total, length))
