"""Sudoku."""

from dataclasses import replace

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.sudoku import puzzle, rules
from pipeline.kinds.sudoku.drawing import SudokuDrawing
from pipeline.kinds.sudoku.editor import SudokuEditor
from pipeline.kinds.sudoku.game_id import GAME_ID
from pipeline.kinds.sudoku.search import SEARCH
from pipeline.kinds.sudoku.setter import SudokuSetter
from pipeline.kinds.sudoku.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=SudokuSetter(LADDER, SEARCH),
    drawing=SudokuDrawing(),
    editor=SudokuEditor(),
    sizes=Sizes(
        usual=9, sides=(4, 6, 9), square=True, hardest={4: Grade.GENTLE}, least={Grade.HARD: 9}
    ),
    sides_by_grade=(9, 9, 9, 9, 9),
    small_sides=(4, 6, 6),
)
KIND = replace(KIND, with_shapes=puzzle.with_shapes)
