"""What is wrong with a word search, in a setter's words, and how one letter would mend it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pipeline.core.deadline import Deadline
from pipeline.core.problems import Problem, counted, listed, quoted
from pipeline.core.puzzle import Square
from pipeline.kinds.wordsearch.letters import capital
from pipeline.kinds.wordsearch.puzzle import DIRECTIONS, EMPTY, Place, Places, WordSearch
from pipeline.kinds.wordsearch.rude import rude_places
from pipeline.kinds.wordsearch.rules import wrong_message
from pipeline.kinds.wordsearch.search import Lines, places_in

MOST_TRIES = 200  # of changed letters, for one mend


def impossible_clues(puzzle: WordSearch) -> Iterator[Problem]:
    places = places_in(puzzle)
    for word, letters, own in zip(puzzle.words, puzzle.hidden, places, strict=True):
        if not own:
            fault = "is not in the grid. Check its spelling, or take it out."
            if Lines(puzzle.size, puzzle.letters).places_of(letters):
                fault = "is only inside a longer word. Give it a place of its own."
            yield Problem("missing-word", f"{quoted(word)} {fault}", "words")
    if all(len(own) == 1 for own in places):
        yield from wrong_message(puzzle, tuple(str(own[0]) for own in places))


def ambiguities(puzzle: WordSearch) -> Iterator[Problem]:
    for word, places in zip(puzzle.words, places_in(puzzle), strict=True):
        if len(places) > 1:
            times = "twice" if len(places) == 2 else f"{len(places):,} times"
            message = (
                f"{quoted(word)} is in the grid {times}. Change a letter, so that it is there once."
            )
            yield Problem("ambiguous", message, listed(places, most=4))


def remarks(puzzle: WordSearch, answer: Places) -> Iterator[Problem]:
    lines, words = Lines(puzzle.size, puzzle.letters), list(map(Place.read, answer))
    if rude := list(rude_places(lines, puzzle.language, words)):
        message = "the letters here may be read as a rude word. Change one, if that matters."
        yield Problem("rude-word", message, listed(rude, most=4), "warning")
    if empty := [square for square, letter in puzzle.letters.items() if letter == EMPTY]:
        message = f"{counted(len(empty), 'square')} will be printed with no letter."
        yield Problem("empty-squares", message, listed(empty, most=4), "warning")


def advise(
    puzzle: WordSearch, solutions: Sequence[Places], deadline: Deadline
) -> Iterator[Problem]:
    """Change single letters, for as long as each leaves fewer faults, until there is none."""
    mended, orders = replace(puzzle, solution=None), []
    while faults := _faults(mended):
        for square, letter in islice(_changes(mended), MOST_TRIES):
            deadline.check()
            letter = letter if puzzle.is_lower_case else capital(letter)
            changed = replace(mended, grid=mended.with_letter(square, letter))
            if _faults(changed) < faults:
                mended = changed
                orders.append(f"{square} to {letter}")
                break
        else:
            return
    if orders and not any(impossible_clues(mended)):
        yield Problem("mend", f"change {listed(orders)}.", severity="warning", mended=mended)


def _faults(puzzle: WordSearch) -> int:
    return sum(abs(len(places) - 1) for places in places_in(puzzle))


def _changes(puzzle: WordSearch) -> Iterator[tuple[Square, str]]:
    """Letters that would complete a missing word, or spoil one place of a word that has two."""
    others = list(dict.fromkeys("".join(puzzle.hidden) + "xq"))
    for word, places in zip(puzzle.hidden, places_in(puzzle), strict=True):
        if not places:
            yield from _near_misses(puzzle, word)
        elif len(places) > 1:
            squares = [square for place in places[::-1] for square in place.squares]
            yield from ((square, letter) for letter in others for square in squares)


def _near_misses(puzzle: WordSearch, word: str) -> Iterator[tuple[Square, str]]:
    for row, column in puzzle.letters:
        for down, right in DIRECTIONS:
            line = [Square(row + n * down, column + n * right) for n in range(len(word))]
            if line[-1] in puzzle.letters:
                pairs = zip(line, word, strict=True)
                wrong = [(square, own) for square, own in pairs if puzzle.letters[square] != own]
                yield from wrong if len(wrong) == 1 else ()
