"""Many boards at once, against the ladder taking one at a time."""

from dataclasses import replace
from random import Random

import pytest

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import bits
from pipeline.core.reasoning import Grade
from pipeline.jobs.generate import batches
from pipeline.kinds.sudoku.techniques import LADDER
from pipeline.kit.families.latin.many_boards import ManyBoards, settle
from pipeline.kit.model.puzzle import rows_of, squares_with, symbols_in

BOARDS = 150
EVERY = (1 << BOARDS) - 1


@pytest.mark.parametrize("side", [6, 9])
@pytest.mark.parametrize("with_pairs", [False, True])
def test_each_board_keeps_the_candidates_that_the_ladder_leaves(side, with_pairs):
    puzzle, random = batches.samples("sudoku", side, Grade.GENTLE, 1, seed=1)[0].puzzle, Random(1)
    empty = LADDER.start(replace(puzzle, grid=rows_of(puzzle.size, {})))
    grid, digits = empty.grid, symbols_in(puzzle.solution)
    solution = [grid.mask(squares_with(puzzle.solution, digit)) for digit in puzzle.digits]
    many = ManyBoards(empty.layout, solution)
    given = {
        square: sum((random.random() < 0.35) << board for board in range(BOARDS))
        for square in bits(grid.squares)
    }
    rules = [*many.singles(), *many.locked_candidates(), *(many.pairs() if with_pairs else ())]
    ruled_out = many.start(given, EVERY)
    solved = settle(rules, ruled_out, EVERY)
    assert 0 < solved < EVERY

    hard = [technique.__name__ for technique in LADDER.rungs[Grade.HARD]]
    ladder = LADDER.up_to(Grade.HARD).without(*(set(hard) - ({"pairs"} if with_pairs else set())))
    for board in bits(EVERY):
        own = {grid.square(s): digits[grid.square(s)] for s in given if given[s] & board}
        alone = ladder.start(replace(puzzle, grid=rows_of(puzzle.size, own)))
        may = ladder.advance(alone, Deadline()).may
        assert alone.solved == bool(solved & board)
        for (square, digit), number in many.number.items():
            assert bool(may[puzzle.digits[digit]] & square) != bool(ruled_out[number] & board)
