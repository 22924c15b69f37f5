"""Word searches: each word of a list lies in the grid exactly once."""

from pipeline.core.kind import Kind
from pipeline.kinds.wordsearch import advice, figure, notation, puzzle, reasoner, rules, search
from pipeline.kinds.wordsearch.editor import WordSearchEditor
from pipeline.kinds.wordsearch.generator import GENERATOR
from pipeline.kinds.wordsearch.play import play
from pipeline.kinds.wordsearch.word_list import credit_for_icons

KIND = Kind(
    read=notation.read,
    write=notation.write,
    fingerprint=puzzle.fingerprint,
    broken_rules=rules.broken_rules,
    search=search.search,
    reason=reasoner.reason,
    impossible_clues=advice.impossible_clues,
    ambiguities=advice.ambiguities,
    remarks=advice.remarks,
    differences=puzzle.differences,
    advise=advice.advise,
    generator=GENERATOR,
    editor=WordSearchEditor(),
    sketch_answer=figure.sketch_answer,
    own_text=lambda own: (*own.words, own.message, "".join(own.grid)),
    credit_for_art=credit_for_icons,
    puzzle_figure=figure.puzzle_figure,
    answer_figure=figure.answer_figure,
    part_solved=figure.part_solved,
    play=play,
    legend=lambda puzzles, design: [],
    notes=figure.notes,
)
