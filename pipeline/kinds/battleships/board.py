"""A Battleships puzzle part-way solved: which ships are found, and where the others could lie."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain, islice

from pipeline.core.puzzle import Square, bits, first
from pipeline.kinds.battleships.puzzle import MIDDLE, SEA, SHIP, WATER, Battleships
from pipeline.kit.families.shading.board import ShadingBoard
from pipeline.kit.model.grid import Grid, Squares
from pipeline.kit.model.puzzle import Count
from pipeline.kit.solve.board import Deduction


class Board(ShadingBoard):
    def __init__(self, puzzle: Battleships) -> None:
        super().__init__(puzzle, total=sum(puzzle.fleet))
        self.fleet = Counter(puzzle.fleet)
        self.parts: dict[Squares, str] = {}  # the given parts whose shape is shown
        self.middles: Squares = 0
        for square, symbol in puzzle.givens().items():
            self.give(square, symbol)

    def give(self, square: Square, symbol: str) -> None:
        here = self.grid.bit(square)
        self.apply(Deduction("", put={SEA if symbol == WATER else SHIP: here}))
        if symbol not in (WATER, SHIP):
            self.parts = {**self.parts, here: symbol}
        if symbol == MIDDLE:
            self.middles |= here

    def apply(self, deduction: Deduction) -> None:
        super().apply(deduction)
        self.__dict__.pop("state", None)

    def give_count(self, line: int, count: Count) -> None:
        super().give_count(line, count)
        self.__dict__.pop("state", None)

    @cached_property
    def state(self) -> "FleetState":
        return FleetState(self)

    def breach(self) -> Deduction | None:
        grid, may_be_ship = self.grid, self.filled | self.open
        if touching := self.filled & grid.corners(self.filled):
            return Deduction("breach.touching", at=first(touching))
        if broken := super().breach():
            return broken
        if stranded := self.middles & ~grid.flanked(may_be_ship):
            return Deduction("breach.middle", at=first(stranded))
        for length, ships in self.state.missing.items():
            if ships < 0:
                return Deduction("breach.extra_ship", number=length)
            if ships and not self.state.has_berths(length, ships):
                return Deduction("breach.no_berth", number=length)
        return None


class FleetState:
    """What a board's marks say about its fleet: the ships still missing, and where they fit."""

    def __init__(self, board: Board) -> None:
        self.grid = grid = board.grid
        self._filled, self._open, self._middles = board.filled, board.open, board.middles
        self._spans = board.spans
        self._berths: dict[int, list[Squares]] = {}

        self.unfinished = self.joined_to(board.filled & grid.next_to(board.open))
        above_or_below, beside = grid.up_and_down(board.filled), grid.sideways(board.filled)
        usable = (board.open | self.unfinished) & ~grid.up_and_down(beside)
        self._usable = {"R": usable & ~above_or_below, "D": usable & ~beside}
        self.missing = dict(board.fleet)  # by length; less than 0 if too many are found
        for length, ships in _lengths_of(grid, board.filled & ~self.unfinished):
            self.missing[length] = self.missing.get(length, 0) - ships
        self.lengths = sorted((n for n, ships in self.missing.items() if ships > 0), reverse=True)

    def joined_to(self, squares: Squares) -> Squares:
        """These squares, with all the known ship squares that are connected to them."""
        while (more := squares | (self.grid.next_to(squares) & self._filled)) != squares:
            squares = more
        return squares

    def stretches(self) -> Iterator[Squares]:
        """Each run of known ship squares that may still grow."""
        left = self.unfinished
        while left:
            yield (stretch := self.joined_to(first(left)))
            left &= ~stretch

    def berths(self, length: int) -> list[Squares]:
        """Every place where a missing ship of this length could lie."""
        if length not in self._berths:
            self._berths[length] = list(self._each_berth(length))
        return self._berths[length]

    def has_berths(self, length: int, ships: int) -> bool:
        return any(islice(self._each_berth(length), ships - 1, None))

    def _each_berth(self, length: int) -> Iterator[Squares]:
        across = self._along(length, "R")
        return chain(across, self._along(length, "D")) if length > 1 else across

    def _along(self, length: int, onward: str) -> Iterator[Squares]:
        grid, filled, middles = self.grid, self._filled, self._middles
        step = 1 if onward == "R" else grid.stride
        usable = self._usable[onward]

        # A berth starts where no ship lies just before or after it, and no middle is at its ends.
        starts = usable & ~(filled << step | filled >> step * length)
        starts &= ~(middles | middles >> step * (length - 1))
        for place in range(1, length):
            starts &= usable >> step * place

        laid = _berths_by_start(grid, length, onward)
        for start in bits(starts):
            berth, line = laid[start]
            if ((berth | filled) & grid.lines[line]).bit_count() <= self._spans[line][1]:
                yield berth


@cache
def _berths_by_start(grid: Grid, length: int, onward: str) -> dict[Squares, tuple[Squares, int]]:
    """For each square, the ship's place that starts there, and the index of its line."""
    return {
        start: (
            grid.run(start, onward, length),
            row if onward == "R" else grid.size.height + column,
        )
        for start in bits(grid.squares)
        for row, column in [grid.square(start)]
    }


def _lengths_of(grid: Grid, ships: Squares) -> Iterator[tuple[int, int]]:
    """Each length, and how many of these ships have it. All are measured at once."""

    def onward(squares: Squares) -> Squares:
        return (squares << 1 | squares << grid.stride) & ships

    reached, length = ships & ~onward(ships), 1
    while reached:
        further = onward(reached)
        yield length, reached.bit_count() - further.bit_count()
        reached, length = further, length + 1
