"""Futoshiki."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.futoshiki import puzzle, rules
from pipeline.kinds.futoshiki.drawing import FutoshikiDrawing
from pipeline.kinds.futoshiki.editor import FutoshikiEditor
from pipeline.kinds.futoshiki.game_id import GAME_ID
from pipeline.kinds.futoshiki.search import SEARCH
from pipeline.kinds.futoshiki.setter import FutoshikiSetter
from pipeline.kinds.futoshiki.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    write=puzzle.write,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=FutoshikiSetter(LADDER, SEARCH),
    drawing=FutoshikiDrawing(),
    editor=FutoshikiEditor(),
    sizes=Sizes(usual=5, sides=range(4, 10), square=True, least={Grade.HARD: 5}),
    sides_by_grade=(5, 5, 5, 5, 5),
    small_sides=(4, 4, 5),
)
