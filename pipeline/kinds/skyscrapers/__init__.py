"""Skyscrapers."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.skyscrapers import puzzle, rules
from pipeline.kinds.skyscrapers.drawing import SkyscrapersDrawing
from pipeline.kinds.skyscrapers.editor import SkyscrapersEditor
from pipeline.kinds.skyscrapers.game_id import GAME_ID
from pipeline.kinds.skyscrapers.search import SEARCH
from pipeline.kinds.skyscrapers.setter import SkyscrapersSetter
from pipeline.kinds.skyscrapers.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    write=puzzle.write,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=SkyscrapersSetter(LADDER, SEARCH),
    drawing=SkyscrapersDrawing(),
    editor=SkyscrapersEditor(),
    sizes=Sizes(usual=5, sides=range(4, 8), square=True, least={Grade.EXPERT: 5}),
    sides_by_grade=(4, 5, 5, 6, 6),
    small_sides=(4, 4, 5),
)
