"""Jigsaw Sudoku."""

from pipeline.core.generator import Sizes
from pipeline.core.reasoning import Grade
from pipeline.kinds.jigsaw import puzzle, rules
from pipeline.kinds.jigsaw.drawing import JigsawDrawing
from pipeline.kinds.jigsaw.editor import JigsawEditor
from pipeline.kinds.jigsaw.game_id import GAME_ID
from pipeline.kinds.jigsaw.search import SEARCH
from pipeline.kinds.jigsaw.setter import JigsawSetter
from pipeline.kinds.jigsaw.techniques import LADDER
from pipeline.kit.assemble import assembled

KIND = assembled(
    read=puzzle.read,
    write=puzzle.write,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=JigsawSetter(LADDER, SEARCH),
    drawing=JigsawDrawing(),
    editor=JigsawEditor(),
    sizes=Sizes(usual=9, sides=range(5, 10), square=True, least={Grade.HARD: 6}),
    sides_by_grade=(7, 9, 9, 9, 9),
    small_sides=(5, 5, 6),
)
