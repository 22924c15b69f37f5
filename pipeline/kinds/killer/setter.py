"""Set a new Killer Sudoku."""

from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.killer.puzzle import Killer
from pipeline.kit.families.regions.cages import Cage
from pipeline.kit.families.regions.setter import CageSetter
from pipeline.kit.model.grid import Squares, grid_of
from pipeline.kit.model.puzzle import rows_of


class KillerSetter(CageSetter[Killer]):
    small_area = 81
    cage_sizes = {
        Grade.GENTLE: {1: 3, 2: 6, 3: 1},
        Grade.EASY: {1: 0.7, 2: 7, 3: 2},
        Grade.MEDIUM: {2: 6, 3: 3, 4: 0.7},
        Grade.HARD: {2: 4, 3: 4, 4: 2, 5: 0.5},
        Grade.EXPERT: {2: 3, 3: 4, 4: 2.5, 5: 0.7},
    }

    def what_if_odds(self, order: Order) -> float:
        return 0.05

    def blank(self, size: Size) -> Killer:
        return Killer(grid=rows_of(size, {}))

    def cage(self, squares: list[Square], digits: list[int], order: Order, random: Random) -> Cage:
        return Cage(tuple(squares), sum(digits))

    def may_join(self, puzzle: Killer, piece: Squares) -> Squares:
        grid = grid_of(puzzle.size)
        used = "".join(self.symbol_at(puzzle, square) for square in grid.named(piece))
        beside = grid.named(grid.next_to(piece))
        return grid.mask(square for square in beside if self.symbol_at(puzzle, square) not in used)
