"""Mazes, plain and shaped."""

from pipeline.core.kind import Kind
from pipeline.kinds.maze import (
    figure,
    generator,
    mend,
    notation,
    puzzle,
    reasoner,
    rules,
    search,
    sketch,
    symbols,
)
from pipeline.kinds.maze.editor import MazeEditor
from pipeline.kinds.maze.play import play

KIND = Kind(
    read=notation.read,
    write=notation.write,
    fingerprint=puzzle.fingerprint,
    broken_rules=rules.broken_rules,
    search=search.search,
    reason=reasoner.reason,
    impossible_clues=rules.impossible_clues,
    remarks=rules.remarks,
    differences=puzzle.differences,
    advise=mend.advise,
    generator=generator.GENERATOR,
    editor=MazeEditor(),
    answer_in_a_line=sketch.answer_in_a_line,
    answer_name="Route",
    sketch_answer=sketch.sketch_answer,
    translated=generator.translated,
    puzzle_figure=figure.puzzle_figure,
    answer_figure=figure.answer_figure,
    part_solved=figure.part_solved,
    play=play,
    legend=symbols.legend,
    notes=lambda puzzle, design: [],
)
