"""Set a puzzle of given digits, whose pattern is the same after a half turn of the grid."""

from abc import abstractmethod
from collections.abc import Collection
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import TypeVar

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square, bits, first
from pipeline.core.reasoning import Grade
from pipeline.kit.families.latin.board import LatinBoard, Layout
from pipeline.kit.families.latin.puzzle import DigitPuzzle
from pipeline.kit.generate.clues import Clue, Given, Together, with_clues
from pipeline.kit.generate.setter import GIVENS, Setter
from pipeline.kit.model.grid import Grid, Squares, union
from pipeline.kit.model.puzzle import Rows, squares_with

P = TypeVar("P", bound=DigitPuzzle)

# The part of the grid that is given whether it is needed or not, so that beginners have plenty.
FREELY_GIVEN: dict[Grade | None, float] = {Grade.GENTLE: 0.42, Grade.EASY: 0.3}
FREELY_GIVEN_FROM_MEDIUM = 0.05


class GivensSetter(Setter[P]):
    added_clue_sorts = (GIVENS,)
    mend_sorts = (GIVENS,)
    swaps_tried = 6
    expert_by_swaps_from = 0
    tries_for_variety = 15
    small_area = 81

    @abstractmethod
    def solved_at_random(self, size: Size, random: Random) -> P:
        """A puzzle that has a random solution, and no givens."""

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> P:
        puzzle = self.solved_at_random(order.size, random)
        share = FREELY_GIVEN.get(order.grade, FREELY_GIVEN_FROM_MEDIUM)
        upper_half = order.size.squares()[: order.area // 2]
        squares = random.sample(upper_half, round(share * len(upper_half)))
        return with_clues(puzzle, (self.pair(puzzle, square) for square in squares))

    def added_clue_places(self, puzzle: P, board: LatinBoard, sort: str) -> int:
        """Squares for a given. Each open unavoidable set needs one, so prefer those in several."""
        places = board.open
        for cycle, turned in unavoidable_sets(puzzle.solution, board.grid, board.layout):
            if not cycle & ~board.open:
                places = places & (cycle | turned) or places
        return places

    def is_plainly_ambiguous(self, puzzle: P) -> bool:
        board = self.ladder.start(puzzle)
        sets = unavoidable_sets(puzzle.solution, board.grid, board.layout)
        return any(not cycle & ~board.open for cycle, _ in sets)

    def added_clue(self, puzzle: P, board: LatinBoard, sort: str, place: int) -> Clue:
        return self.pair(puzzle, board.grid.square(place))

    def pair(self, puzzle: P, square: Square) -> Clue:
        """The givens at a square and at the one that a half turn takes it to."""
        last = len(puzzle.grid) - 1
        squares = square, Square(last - square.row, last - square.column)
        return Together(tuple(Given(one, self.symbol_at(puzzle, one)) for one in squares))


@lru_cache(maxsize=1)
def unavoidable_sets(solution: Rows, grid: Grid, layout: Layout) -> list[tuple[Squares, Squares]]:
    """The sets of squares in which two digits could change places, the smallest first. Each is
    paired with its image after a half turn."""
    sets = []
    places = [grid.mask(squares_with(solution, digit)) for digit in solution[0]]
    for one, other in combinations(places, 2):
        left = one | other
        while cycle := (new := first(left)):
            while new := union(layout.sees[square] for square in bits(new)) & left & ~cycle:
                cycle |= new
            sets.append(cycle)
            left &= ~cycle
    last = 1 << grid.squares.bit_length() - 1
    sets.sort(key=int.bit_count)
    return [(cycle, sum(last // square for square in bits(cycle))) for cycle in sets]
