"""Train Tracks."""

from functools import partial

from pipeline.core.generator import Sizes
from pipeline.kinds.tracks import puzzle, rules
from pipeline.kinds.tracks.drawing import TracksDrawing
from pipeline.kinds.tracks.editor import TracksEditor
from pipeline.kinds.tracks.game_id import GAME_ID
from pipeline.kinds.tracks.search import search
from pipeline.kinds.tracks.setter import TracksSetter
from pipeline.kinds.tracks.techniques import LADDER
from pipeline.kit.assemble import assembled
from pipeline.kit.families.edges.route.explain import explain

KIND = assembled(
    read=puzzle.read,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    impossible_clues=rules.impossible_clues,
    setter=TracksSetter(LADDER, search),
    drawing=TracksDrawing(),
    editor=TracksEditor(),
    sizes=Sizes(usual=8, sides=range(5, 16)),
    sides_by_grade=(6, 7, 8, 8, 9),
    small_sides=(5, 6, 6),
    explain=partial(explain, LADDER),
)
