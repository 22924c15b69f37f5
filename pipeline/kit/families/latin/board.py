"""Boards on which every unit holds each digit once."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from random import Random

from pipeline.core.puzzle import Size, bits, first
from pipeline.kit.families.latin.puzzle import DigitPuzzle
from pipeline.kit.model.grid import Grid, Squares, Unit, grid_of, union
from pipeline.kit.model.puzzle import Rows
from pipeline.kit.solve.board import Board, Deduction


class Units:
    """A list of units with cached look-ups, since a digit's places seldom change between steps."""

    def __init__(self, units: Iterable[Unit]) -> None:
        self.all = list(units)
        self.only_place = lru_cache(maxsize=4096)(self._only_place)
        self.only_places = lru_cache(maxsize=4096)(self._only_places)
        self.holding = lru_cache(maxsize=20_000)(self._holding)
        self._squares = [unit.squares for unit in self.all]

    def _holding(self, squares: Squares) -> list[Unit]:
        return [unit for unit in self.all if not squares & ~unit.squares]

    def _only_places(self, places: Squares) -> Squares:
        """Each of these places that is the only one in some unit."""
        found = 0
        for squares in self._squares:
            if (own := places & squares).bit_count() == 1:
                found |= own
        return found

    def _only_place(self, places: Squares) -> Unit | None:
        """The first unit that has just one of these places."""
        for unit in self.all:
            if (places & unit.squares).bit_count() == 1:
                return unit
        return None


class Layout:
    """The units of a grid: any boxes, and its lines unless they may repeat a digit."""

    def __init__(self, grid: Grid, boxes: Sequence[Unit] = (), has_lines: bool = True) -> None:
        self.grid = grid
        self.boxes, self.lines = Units(boxes), Units(grid.units if has_lines else ())
        self.units = [*boxes, *self.lines.all]
        self.every = Units(self.units)
        alone = dict.fromkeys(bits(grid.squares), 0)
        self.sees = _also_seeing(alone, (unit.squares for unit in self.units))


def _also_seeing(sees: Mapping[Squares, Squares], groups: Iterable[Squares]) -> dict[int, Squares]:
    """For each square, the others that cannot have its digit, with those of its groups added."""
    sees = dict(sees)
    for group in groups:
        for square in bits(group):
            sees[square] |= group ^ square
    return sees


@cache
def plain_layout(size: Size) -> Layout:
    return Layout(grid_of(size))


class LatinBoard(Board):
    """A board of digits. Writing one rules it out of the rest of its units, without a step."""

    def __init__(
        self, puzzle: DigitPuzzle, layout: Layout | None = None, groups: Sequence[Squares] = ()
    ) -> None:
        """No digit repeats in any of the `groups`, but they need not hold every digit."""
        super().__init__(puzzle)
        self.digits = puzzle.digits
        self.layout = layout or plain_layout(puzzle.size)
        self.units, self.sees = self.layout.units, self.layout.sees
        if groups:
            self.sees = _also_seeing(self.sees, groups)
        self.open &= ~self.grid.mask(puzzle.blocks())
        self.has = dict.fromkeys(self.digits, 0)
        self.may = dict.fromkeys(self.digits, self.open)  # the open squares where each could go
        given = dict.fromkeys(self.digits, 0)
        for square, digit in puzzle.givens().items():
            given[digit] |= self.grid.bit(square)
        self.apply(Deduction("", put=given))

    def apply(self, deduction: Deduction) -> None:
        if deduction.rule_out:
            may = self.may = self.may.copy()
            for digit, squares in deduction.rule_out.items():
                may[digit] &= ~squares
        if deduction.put:
            self.write(deduction.put)

    def write(self, put: Mapping[str, Squares]) -> None:
        has, may, left, sees = self.has.copy(), self.may.copy(), self.open, self.sees
        for digit, squares in put.items():
            has[digit] |= squares
            left &= ~squares
            for square in bits(squares):
                may[digit] &= ~sees[square]
        self.open, self.has = left, has
        self.may = {digit: squares & left for digit, squares in may.items()}

    @property
    def choices_left(self) -> int:
        return sum(squares.bit_count() for squares in self.may.values())

    @property
    def marks(self) -> Hashable:
        return *self.has.values(), *self.may.values()

    def known(self) -> Mapping[str, Squares]:
        return self.has

    def verb(self, value: str) -> str:
        return "put"

    def candidates(self, square: Squares) -> str:
        return "".join([digit for digit, squares in self.may.items() if squares & square])

    def for_a_reader(self, deduction: Deduction) -> Deduction:
        if deduction.says != "only_digit":
            return deduction
        seen = self.sees[deduction.at]
        if sum(bool(squares & seen) for squares in self.has.values()) < len(self.digits) - 1:
            return deduction
        return deduction._replace(says="only_digit_seen", because=seen | deduction.at)

    def how_it_follows(self, deduction: Deduction) -> str:
        if not deduction.values:
            return ""
        if not deduction.unit:
            return "square"
        return "box" if deduction.unit in self.layout.boxes.all else deduction.unit.sort

    def uses_a_clue(self, deduction: Deduction) -> bool:
        return not deduction.values  # a step about certain digits uses only the grid

    def with_at_most(self, candidates: int) -> Squares:
        """The open squares that have no more than this many candidates, from 0 to 3."""
        one = two = three = four = 0  # the squares with at least so many
        for squares in self.may.values():
            four |= three & squares
            three |= two & squares
            two |= one & squares
            one |= squares
        return self.open & ~(one, two, three, four)[candidates]

    def suppositions(self) -> Iterator[tuple[Deduction, Deduction]]:
        """Yield suppositions only where there are few choices, as a person would."""
        few = self.with_at_most(3)
        for digit, places in self.may.items():
            in_pairs = (places & unit.squares for unit in self.units)
            paired = union(pair for pair in in_pairs if pair.bit_count() == 2)
            for square in bits(places & (few | paired)):
                supposed = Deduction("suppose.put", put={digit: square}, at=square, values=digit)
                yield supposed, Deduction("what_if", rule_out={digit: square}, at=square)

    def breach(self) -> Deduction | None:
        if stuck := self.open & ~union(self.may.values()):
            return Deduction("breach.no_digit", at=first(stuck))
        for digit, places in self.may.items():
            anywhere = places | self.has[digit]
            for unit in self.units:
                if not unit.squares & anywhere:
                    return Deduction("breach.no_place", unit=unit, values=digit)
        return None


def filled_at_random(blank: LatinBoard, random: Random) -> Rows:
    """Fill the board at random for a new puzzle, starting again at each dead end."""
    while True:
        board = blank.copy()
        while board.open and not board.with_at_most(0):
            square = first(board.with_at_most(1) or board.with_at_most(2) or board.open)
            board.write({random.choice(board.candidates(square)): square})
        if board.solved:
            return board.answer()
