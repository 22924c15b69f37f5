"""The first judge: it reads the letters along each place of one answer."""

from collections.abc import Iterator

from pipeline.core.problems import Problem, quoted
from pipeline.core.puzzle import Square
from pipeline.kinds.wordsearch.letters import as_in_a_grid
from pipeline.kinds.wordsearch.puzzle import EMPTY, Place, Places, WordSearch, squares_in


def broken_rules(puzzle: WordSearch, answer: Places) -> Iterator[Problem]:
    if len(answer) != len(puzzle.words):
        yield Problem("wrong-place", "there must be one place for each word.", "solution")
        return
    for word, letters, text in zip(puzzle.words, puzzle.hidden, answer, strict=True):
        place = Place.read(text)
        if "".join(puzzle.letters.get(square, EMPTY) for square in place.squares) != letters:
            yield Problem("wrong-place", f"the letters here do not spell {quoted(word)}.", text)
        elif longer := _longer_word_at(puzzle, place, letters):
            message = f"{quoted(word)} is only a part of {quoted(longer)} here."
            yield Problem("wrong-place", message, text)


def wrong_message(puzzle: WordSearch, answer: Places) -> Iterator[Problem]:
    used = squares_in(answer)
    left = "".join(own for square, own in puzzle.letters.items() if square not in used)
    left, held = left.replace(EMPTY, ""), set(puzzle.letters.values())
    if puzzle.message and left != as_in_a_grid(puzzle.message, held):
        message = f"the unused letters spell {quoted(left.upper())}. Correct this, or take it out."
        yield Problem("wrong-message", message, "message")


def _longer_word_at(puzzle: WordSearch, place: Place, letters: str) -> str:
    """A longer word of the list that the line through this place spells over all of it."""
    (row, column), (down, right) = place.first, place.direction
    for word, longer in zip(puzzle.words, puzzle.hidden, strict=True):
        for spelling in (longer, longer[::-1]) if len(longer) > len(letters) else ():
            for before in range(len(longer)) if letters in spelling else ():
                steps = range(-before, len(longer) - before)
                line = (Square(row + n * down, column + n * right) for n in steps)
                is_there = "".join(puzzle.letters.get(own, EMPTY) for own in line) == spelling
                if is_there and spelling.startswith(letters, before):
                    return word
    return ""
