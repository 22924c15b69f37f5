"""Slitherlink."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.slitherlink import puzzle, rules
from pipeline.kinds.slitherlink.drawing import SlitherlinkDrawing
from pipeline.kinds.slitherlink.editor import SlitherlinkEditor
from pipeline.kinds.slitherlink.game_id import GAME_ID
from pipeline.kinds.slitherlink.search import search
from pipeline.kinds.slitherlink.setter import SlitherlinkSetter
from pipeline.kinds.slitherlink.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=SlitherlinkSetter(LADDER, search),
    drawing=SlitherlinkDrawing(),
    editor=SlitherlinkEditor(),
    sizes=Sizes(usual=7, sides=range(5, 21), quick={Grade.EXPERT: 15}),
    sides_by_grade=(6, 7, 7, 7, 7),
    small_sides=(5, 5, 6),
)
