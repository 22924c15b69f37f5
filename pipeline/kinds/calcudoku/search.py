"""The second judge: the rules as constraints."""

from pipeline.kinds.calcudoku.puzzle import Calcudoku
from pipeline.kit.families.latin.search import require_units
from pipeline.kit.families.regions.cages import DIVIDE, MINUS, PLUS, SIGNS, TIMES, Cage
from pipeline.kit.families.regions.search import fact_of_result
from pipeline.kit.solve.search import Fact, Formula, Search

State = tuple[int, int]  # the sum or product so far; and the largest digit, if the sign needs it


def _constrain(puzzle: Calcudoku, formula: Formula) -> None:
    require_units(puzzle, formula)
    for cage in puzzle.cages:
        formula.one_of(
            [_made_by(sign, cage, puzzle.digits, formula) for sign in cage.sign or SIGNS]
        )


def _made_by(sign: str, cage: Cage, digits: str, formula: Formula) -> Fact:
    adds, target = sign in (PLUS, MINUS), cage.target
    limit = {MINUS: 2 * len(digits), DIVIDE: len(digits) ** 2}.get(sign, target)

    def step(state: State, digit: int) -> State | None:
        total = state[0] + digit if adds else state[0] * digit
        if total > limit or (sign == TIMES and target % total):
            return None
        return total, max(state[1], digit) if sign in (MINUS, DIVIDE) else 0

    def accepts(state: State) -> bool:
        total, largest = state
        by_the_largest = {
            MINUS: 2 * largest - total == target,
            DIVIDE: largest**2 == total * target,
        }
        return by_the_largest.get(sign, total == target)

    return fact_of_result(formula, cage.squares, digits, (0 if adds else 1, 0), step, accepts)


SEARCH: Search[Calcudoku] = Search(lambda puzzle: puzzle.digits, _constrain)
