"""Calcudoku."""

from dataclasses import replace

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.calcudoku import puzzle, rules
from pipeline.kinds.calcudoku.drawing import CalcudokuDrawing
from pipeline.kinds.calcudoku.editor import CalcudokuEditor
from pipeline.kinds.calcudoku.game_id import GAME_ID
from pipeline.kinds.calcudoku.search import SEARCH
from pipeline.kinds.calcudoku.setter import CalcudokuSetter
from pipeline.kinds.calcudoku.techniques import LADDER
from pipeline.kit.assemble import assembled
from pipeline.kit.families.regions import cages

KIND = assembled(
    read=puzzle.read,
    write=cages.write,
    fingerprint=cages.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=CalcudokuSetter(LADDER, SEARCH),
    drawing=CalcudokuDrawing(),
    editor=CalcudokuEditor(),
    sizes=Sizes(
        usual=6,
        sides=range(3, 10),
        square=True,
        hardest={3: Grade.MEDIUM},
        least={Grade.MEDIUM: 4, Grade.HARD: 5},
    ),
    sides_by_grade=(4, 5, 6, 6, 6),
    small_sides=(4, 4, 4),
)
KIND = replace(KIND, generator=replace(KIND.generator, for_adults=KIND.generator.elements))
