"""Thermometers."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.thermometers import puzzle, rules
from pipeline.kinds.thermometers.drawing import ThermometersDrawing
from pipeline.kinds.thermometers.editor import ThermometersEditor
from pipeline.kinds.thermometers.search import SEARCH
from pipeline.kinds.thermometers.setter import ThermometersSetter
from pipeline.kinds.thermometers.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    write=puzzle.write,
    fingerprint=puzzle.fingerprint,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=ThermometersSetter(LADDER, SEARCH),
    drawing=ThermometersDrawing(),
    editor=ThermometersEditor(),
    sizes=Sizes(usual=8, sides=range(4, 16), least={Grade.EXPERT: 5}, quick={Grade.EXPERT: 14}),
    sides_by_grade=(6, 7, 8, 8, 8),
    small_sides=(5, 5, 6),
)
