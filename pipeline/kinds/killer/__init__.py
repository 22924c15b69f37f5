"""Killer Sudoku."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.killer import puzzle, rules
from pipeline.kinds.killer.drawing import KillerDrawing
from pipeline.kinds.killer.editor import KillerEditor
from pipeline.kinds.killer.game_id import GAME_ID
from pipeline.kinds.killer.search import SEARCH
from pipeline.kinds.killer.setter import KillerSetter
from pipeline.kinds.killer.techniques import LADDER
from pipeline.kit.assemble import assembled
from pipeline.kit.families.regions import cages

KIND = assembled(
    read=puzzle.read,
    write=cages.write,
    fingerprint=cages.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=KillerSetter(LADDER, SEARCH),
    drawing=KillerDrawing(),
    editor=KillerEditor(),
    sizes=Sizes(
        usual=9, sides=(4, 6, 9), square=True, hardest={4: Grade.MEDIUM}, least={Grade.MEDIUM: 6}
    ),
    sides_by_grade=(9, 9, 9, 9, 9),
    small_sides=(4, 4, 6),
)
