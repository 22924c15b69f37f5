"""Editing a word search in the studio: paste its words, and change any letter by hand."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from string import ascii_letters

from pipeline.core.deadline import Deadline
from pipeline.core.editor import Editor, Field, Figures, Stroke, Tool
from pipeline.core.figure import Figure, inner_lines
from pipeline.core.generator import Order, WordList
from pipeline.core.problems import Refusal
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.core.style import Design
from pipeline.core.words import ENGLISH
from pipeline.kinds.wordsearch.generator import candidates
from pipeline.kinds.wordsearch.letters import capital, is_a_letter, small
from pipeline.kinds.wordsearch.puzzle import EMPTY, WordSearch
from pipeline.kinds.wordsearch.reasoner import reason
from pipeline.kinds.wordsearch.search import search


class WordSearchEditor(Editor[WordSearch]):
    def blank(self, size: Size) -> WordSearch:
        return WordSearch(grid=(EMPTY * size.width,) * size.height, words=("Word",))

    def tools(self, puzzle: WordSearch) -> Sequence[Tool[WordSearch]]:
        def mix(grade: Grade) -> Tool[WordSearch]:
            return Tool(
                f"New {grade!s} grid",
                str(int(grade)),
                "Click the grid to hide the words again.",
                lambda own, stroke: _hidden_again(own, grade),
            )

        choose = Tool("Letter", "A", "Click a square, and type its letter.", _unchanged)
        return [choose, *map(mix, Grade)]

    def fields(self, puzzle: WordSearch) -> Sequence[Field[WordSearch]]:
        return [Field(label="Words", text="\n".join(puzzle.words), is_long=True, typed=_with_words)]

    def typed(self, puzzle: WordSearch, square: Square, key: str) -> WordSearch:
        if len(key) != 1 or not (is_a_letter(key) or key == EMPTY):
            return puzzle
        letter = small(key) if puzzle.is_lower_case else capital(key)
        return _solved(replace(puzzle, grid=puzzle.with_letter(square, letter)))

    def cursor_advancing_keys(self, puzzle: WordSearch) -> str:
        return ascii_letters

    def resized(self, puzzle: WordSearch, size: Size) -> WordSearch:
        rows = [*puzzle.grid, *[""] * size.height][: size.height]
        grid = tuple(row[: size.width].ljust(size.width, EMPTY) for row in rows)
        return _solved(replace(puzzle, grid=grid))

    def figure(self, puzzle: WordSearch, kind: Figures, design: Design) -> Figure:
        """The answer on ruled squares, so that an empty one can be seen."""
        own = kind.answer_figure(replace(puzzle, message=""), puzzle.solution or (), design)
        style = replace(design.style, grid=0.15)
        return replace(
            own, draw=lambda side: [inner_lines(puzzle.size, side, style), *own.draw(side)]
        )

    def rows(self, puzzle: WordSearch) -> Sequence[Sequence[str]]:
        return [["empty" if own == EMPTY else own for own in row] for row in puzzle.grid]


def _unchanged(puzzle: WordSearch, stroke: Stroke) -> WordSearch:
    return puzzle


def _solved(puzzle: WordSearch) -> WordSearch:
    """The puzzle with its answer if it has just one, and otherwise with none."""
    found = search(puzzle, Deadline())
    return replace(puzzle, solution=found[0] if len(found) == 1 else None)


def _with_words(puzzle: WordSearch, text: str) -> WordSearch:
    """The puzzle with a word from each line. If the grid does not hide them all, it is new."""
    grade = reason(puzzle, Deadline()).grade if _solved(puzzle).solution else Grade.EASY
    changed = _solved(replace(puzzle, words=tuple(text.splitlines())))
    return changed if changed.solution and not changed.message else _hidden_again(changed, grade)


def _hidden_again(puzzle: WordSearch, grade: Grade) -> WordSearch:
    """The same words in a new grid: of the same size, if they fit that."""
    order = Order(
        puzzle.size,
        grade,
        language=puzzle.language or ENGLISH,
        word_list=WordList("", puzzle.words),
        message=puzzle.message,
        lower_case=puzzle.is_lower_case,
    )
    random = Random("".join(puzzle.grid))
    try:
        fresh = next(candidates(order, random))
    except Refusal:
        fresh = next(candidates(replace(order, any_size=True), random))
    return replace(puzzle, grid=fresh.grid, solution=fresh.solution)
