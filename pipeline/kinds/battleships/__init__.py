"""Battleships."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.battleships import puzzle, rules
from pipeline.kinds.battleships.drawing import BattleshipsDrawing
from pipeline.kinds.battleships.editor import BattleshipsEditor
from pipeline.kinds.battleships.search import SEARCH
from pipeline.kinds.battleships.setter import BattleshipsSetter
from pipeline.kinds.battleships.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    write=puzzle.write,
    fingerprint=puzzle.fingerprint,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=BattleshipsSetter(LADDER, SEARCH),
    drawing=BattleshipsDrawing(),
    editor=BattleshipsEditor(),
    sizes=Sizes(usual=10, sides=range(6, 15), quick={Grade.EXPERT: 12}),
    sides_by_grade=(7, 8, 10, 10, 10),
    small_sides=(6, 6, 7),
)
