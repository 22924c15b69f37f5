"""Set a new Calcudoku."""

from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.calcudoku.puzzle import NAMES, Calcudoku
from pipeline.kit.families.regions.cages import DIVIDE, MINUS, PLUS, TIMES, Cage
from pipeline.kit.families.regions.fillings import result
from pipeline.kit.families.regions.setter import CageSetter
from pipeline.kit.model.puzzle import rows_of

# How often each sign is chosen where it can be. Few pairs divide, so that is taken most readily.
FOR_TWO = {PLUS: 2, MINUS: 3, TIMES: 2, DIVIDE: 7}
FOR_MORE = {PLUS: 1, TIMES: 1}
LARGEST_CLUE = 999


class CalcudokuSetter(CageSetter[Calcudoku]):
    odds = dict.fromkeys(NAMES.values(), 1)
    small_area = 36
    cage_sizes = {
        Grade.GENTLE: {1: 2.5, 2: 6, 3: 1},
        Grade.EASY: {1: 0.6, 2: 7, 3: 2},
        Grade.MEDIUM: {2: 6, 3: 3, 4: 0.6},
        Grade.HARD: {2: 5, 3: 4, 4: 1},
        Grade.EXPERT: {2: 4, 3: 4, 4: 1.5},
    }

    def blank(self, size: Size) -> Calcudoku:
        return Calcudoku(grid=rows_of(size, {}))

    def cage(self, squares: list[Square], digits: list[int], order: Order, random: Random) -> Cage:
        if len(squares) == 1:
            return Cage(tuple(squares), digits[0])
        weights = {
            Cage(tuple(squares), target, sign): weight
            for sign, weight in (FOR_TWO if len(squares) == 2 else FOR_MORE).items()
            if NAMES.get(sign) not in order.barred
            and (target := result(sign, digits))
            and target <= LARGEST_CLUE
        }
        return random.choices(list(weights), list(weights.values()))[0]
