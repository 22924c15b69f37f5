"""Bridges."""

from pipeline.core.generator import Sizes
from pipeline.kinds.bridges import puzzle, rules
from pipeline.kinds.bridges.drawing import BridgesDrawing
from pipeline.kinds.bridges.editor import BridgesEditor
from pipeline.kinds.bridges.game_id import GAME_ID
from pipeline.kinds.bridges.search import search
from pipeline.kinds.bridges.setter import BridgesSetter
from pipeline.kinds.bridges.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=BridgesSetter(LADDER, search),
    drawing=BridgesDrawing(),
    editor=BridgesEditor(),
    sizes=Sizes(usual=10, sides=range(7, 26)),
    sides_by_grade=(8, 10, 10, 12, 12),
    small_sides=(7, 7, 8),
)
