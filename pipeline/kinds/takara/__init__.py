"""Takara (宝, "treasure")."""

from dataclasses import replace
from functools import partial

from pipeline.core.generator import Sizes, Stage
from pipeline.core.kind import Kind
from pipeline.core.reasoning import Grade
from pipeline.kinds.takara import figure, notation, puzzle, rules, search, sketch, symbols
from pipeline.kinds.takara.editor import TakaraEditor
from pipeline.kinds.takara.game_id import GAME_ID
from pipeline.kinds.takara.puzzle import Element
from pipeline.kinds.takara.setter import TakaraSetter
from pipeline.kinds.takara.techniques import LADDER
from pipeline.kit.assemble import generator
from pipeline.kit.families.edges.route import explain
from pipeline.kit.generate.mend import advise

SETTER = TakaraSetter(LADDER, search.search)
STAGES = (
    Stage(side=6, small_side=5, grade=Grade.GENTLE, title="first_steps"),
    Stage(side=7, small_side=6, grade=Grade.EASY, title="on_the_trail"),
    Stage(side=8, small_side=6, grade=Grade.MEDIUM, title="deeper_in"),
    Stage(side=9, small_side=7, grade=Grade.HARD, title="rough_country"),
    Stage(side=10, small_side=7, grade=Grade.EXPERT, title="last_door"),
)
GENERATOR = replace(
    generator(
        SETTER,
        Sizes(usual=8, sides=range(4, 21), least={Grade.EXPERT: 5}),
        STAGES,
        in_a_usual_book=30,
    ),
    syllabus=(Element.WALLS, Element.VOIDS, Element.ARROWS, Element.MARKERS, Element.BLANKS),
    tricky=(Element.BOUNDS, Element.DECOYS),
)

KIND = Kind(
    read=notation.read,
    write=notation.write,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    broken_rules=rules.broken_rules,
    search=search.search,
    reason=LADDER.reason,
    impossible_clues=rules.impossible_clues,
    remarks=rules.remarks,
    differences=puzzle.differences,
    advise=partial(advise, SETTER),
    generator=GENERATOR,
    editor=TakaraEditor(),
    summary="In a Takara you find the one route to a treasure.",
    techniques=LADDER.grades,
    explain=partial(explain.explain, LADDER),
    answer_in_a_line=lambda moves: moves,
    answer_name="Route",
    sketch_answer=sketch.sketch_answer,
    sketch_steps=sketch.sketch_steps,
    puzzle_figure=figure.puzzle_figure,
    answer_figure=figure.answer_figure,
    panel_figure=figure.panel_figure,
    part_solved=figure.part_solved,
    play=figure.play,
    legend=symbols.legend,
    notes=symbols.notes,
)
