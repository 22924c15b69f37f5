"""Kakuro."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.kakuro import puzzle, rules
from pipeline.kinds.kakuro.drawing import KakuroDrawing
from pipeline.kinds.kakuro.editor import KakuroEditor
from pipeline.kinds.kakuro.search import SEARCH
from pipeline.kinds.kakuro.setter import KakuroSetter
from pipeline.kinds.kakuro.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    write=puzzle.write,
    fingerprint=puzzle.fingerprint,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=KakuroSetter(LADDER, SEARCH),
    drawing=KakuroDrawing(),
    editor=KakuroEditor(),
    sizes=Sizes(usual=10, sides=range(5, 17), least={Grade.HARD: 6}),
    sides_by_grade=(7, 8, 10, 10, 10),
    small_sides=(5, 5, 6),
)
