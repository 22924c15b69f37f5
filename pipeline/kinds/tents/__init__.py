"""Tents."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.tents import puzzle, rules
from pipeline.kinds.tents.drawing import TentsDrawing
from pipeline.kinds.tents.editor import TentsEditor
from pipeline.kinds.tents.game_id import GAME_ID
from pipeline.kinds.tents.search import SEARCH
from pipeline.kinds.tents.setter import TentsSetter
from pipeline.kinds.tents.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=TentsSetter(LADDER, SEARCH),
    drawing=TentsDrawing(),
    editor=TentsEditor(),
    sizes=Sizes(usual=10, sides=range(5, 21), least={Grade.EXPERT: 6}),
    sides_by_grade=(7, 8, 10, 10, 10),
    small_sides=(6, 6, 7),
)
