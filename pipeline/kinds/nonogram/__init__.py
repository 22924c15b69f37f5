"""Nonograms, in black and in colour."""

from pipeline.core.kind import Kind
from pipeline.kinds.nonogram import (
    explain,
    figure,
    generator,
    inks,
    mend,
    notation,
    puzzle,
    reasoner,
    rules,
    search,
    sketch,
    techniques,
    titles,
    tracing,
)
from pipeline.kinds.nonogram.editor import NonogramEditor
from pipeline.kinds.nonogram.game_id import GAME_ID
from pipeline.kinds.nonogram.line_figure import line_figures

KIND = Kind(
    read=notation.read,
    write=notation.write,
    fingerprint=puzzle.fingerprint,
    game_id=GAME_ID,
    trace=tracing.trace,
    broken_rules=rules.broken_rules,
    search=search.search,
    reason=reasoner.reason,
    impossible_clues=rules.impossible_clues,
    remarks=rules.remarks,
    differences=puzzle.differences,
    advise=mend.advise,
    generator=generator.GENERATOR,
    editor=NonogramEditor(),
    summary="In a nonogram, numbers turn into a picture.",
    techniques=techniques.GRADES,
    explain=explain.explain,
    sketch_answer=sketch.sketch_answer,
    sketch_steps=sketch.sketch_steps,
    title_is_secret=True,
    translated=titles.translated,
    puzzle_figure=figure.puzzle_figure,
    answer_figure=figure.answer_figure,
    panel_figure=figure.panel_figure,
    line_figures=line_figures,
    part_solved=figure.part_solved,
    picture_figure=figure.picture_figure,
    play=figure.play,
    legend=inks.legend,
    notes=inks.notes,
)
