"""Star Battle."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.starbattle import puzzle, rules
from pipeline.kinds.starbattle.drawing import StarBattleDrawing
from pipeline.kinds.starbattle.editor import StarBattleEditor
from pipeline.kinds.starbattle.search import SEARCH
from pipeline.kinds.starbattle.setter import StarBattleSetter
from pipeline.kinds.starbattle.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    write=puzzle.write,
    fingerprint=puzzle.fingerprint,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=StarBattleSetter(LADDER, SEARCH),
    drawing=StarBattleDrawing(),
    editor=StarBattleEditor(),
    sizes=Sizes(usual=8, sides=range(5, 13), square=True, least={Grade.HARD: 6}),
    sides_by_grade=(6, 7, 8, 8, 8),
    small_sides=(5, 5, 6),
)
