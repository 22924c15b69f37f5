"""A board of digits on which some groups of squares must make a number."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from pipeline.core.puzzle import Square, bits
from pipeline.kit.families.latin.board import LatinBoard, Layout
from pipeline.kit.families.latin.digits import DIGITS
from pipeline.kit.families.latin.puzzle import DigitPuzzle
from pipeline.kit.families.regions.fillings import Options, Rule, possible
from pipeline.kit.model.grid import Grid, Squares
from pipeline.kit.solve.board import Deduction

Lost = Mapping[str, Squares]  # for each digit, the squares that cannot have it


class Group:
    """The squares of a cage or a run, and their rule. `group_of` returns the same object each
    time, so that what is worked out about it can be kept."""

    def __init__(self, layout: Layout, squares: Squares, rule: Rule) -> None:
        self.layout, self.squares, self.rule = layout, squares, rule
        self.each = tuple(bits(squares))
        self.shifts = _shifts(layout.grid, rule.highest)
        self.in_every_digit = sum(squares << shift for shift in self.shifts)

    def options(self, packed: int) -> Options:
        """Each square's options, from those of a whole board."""
        found = [0] * len(self.each)
        for n, shift in enumerate(self.shifts):
            if places := packed >> shift & self.squares:
                for place, square in enumerate(self.each):
                    if places & square:
                        found[place] |= 1 << n
        return tuple(found)

    def lost(self, options: Options, kept: Options) -> Lost:
        lost: dict[str, Squares] = {}
        for square, before, after in zip(self.each, options, kept, strict=True):
            for bit in bits(before & ~after):
                digit = DIGITS[bit.bit_length() - 1]
                lost[digit] = lost.get(digit, 0) | square
        return dict(sorted(lost.items()))


@lru_cache(maxsize=5000)
def group_of(
    layout: Layout, squares: Squares, target: int, sign: str, highest: int, all_differ: bool
) -> Group:
    """Unless its digits must all differ, only squares that share a unit do."""
    pairs = () if all_differ else combinations(enumerate(bits(squares)), 2)
    may_match = frozenset((a, b) for (a, one), (b, other) in pairs if not layout.sees[one] & other)
    return Group(layout, squares, Rule(target, sign, highest, may_match))


def _shifts(grid: Grid, digits: int) -> range:
    room = grid.squares.bit_length()
    return range(0, room * digits, room)


# What follows for the board from one group's options.
Inference = Callable[[Group, Options], Lost]


@lru_cache(maxsize=30_000)
def inferred(inference: Inference, group: Group, packed: int) -> Lost:
    return inference(group, group.options(packed))


class CageBoard(LatinBoard):
    def __init__(
        self,
        puzzle: DigitPuzzle,
        layout: Layout,
        clues: Iterable[tuple[Sequence[Square], int | None, str]],
        all_differ: bool,
    ) -> None:
        """Each clue is some squares, the number that they make if it is known, and its sign."""
        masks = [(layout.grid.mask(squares), target, sign) for squares, target, sign in clues]
        super().__init__(puzzle, layout, [squares for squares, _, _ in masks] if all_differ else ())
        self.groups = [
            group_of(layout, squares, target, sign, len(self.digits), all_differ)
            for squares, target, sign in masks
            if target is not None
        ]

    def packed(self) -> int:
        """Every digit's squares, open or settled, side by side in one integer. A group's part of
        it is a quick key to what has been worked out before."""
        shifts = _shifts(self.grid, len(self.digits))
        places = zip(self.has.values(), self.may.values(), shifts, strict=True)
        return sum([(has | may) << shift for has, may, shift in places])

    def still_possible(self, lost: Lost) -> Lost:
        return {digit: own for digit, some in lost.items() if (own := some & self.may[digit])}

    def breach(self) -> Deduction | None:
        if broken := super().breach():
            return broken
        packed = self.packed()
        for group in self.groups:
            if inferred(_all_if_hopeless, group, packed & group.in_every_digit):
                return Deduction("breach.cage", at=group.squares)
        return None


def _all_if_hopeless(group: Group, options: Options) -> Lost:
    kept = possible(group.rule, options)
    return {} if all(kept) else group.lost(options, kept)
