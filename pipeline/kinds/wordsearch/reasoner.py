"""The third judge. As a reader does, it looks all round each square that has a word's first letter.
The directions of the words, and the false starts on the way, give the grade."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Grade, Reasoning
from pipeline.kinds.wordsearch.puzzle import DIRECTIONS, Place, WordSearch

START = 3  # letters that make a false start
EXPERT_FALSE_STARTS = 2  # for each word, on average


def reason(puzzle: WordSearch, deadline: Deadline) -> Reasoning:
    """For a puzzle in which each word has one place. The longest words are found first."""
    squares_with = defaultdict(list)
    for square, letter in puzzle.letters.items():
        squares_with[letter].append(square)
    found: dict[str, list[Square]] = {}
    false_starts = 0
    for word in sorted(puzzle.hidden, key=len, reverse=True):
        deadline.check()
        runs = list(_runs(puzzle, word, squares_with[word[0]]))
        longer = [set(own) for own in found.values() if len(own) > len(word)]
        whole = (run for run in runs if len(run) == len(word))
        found[word] = next(run for run in whole if not any(own.issuperset(run) for own in longer))
        starts = {frozenset(run[:START]) for run in runs if len(run) >= START}
        false_starts += len(starts - {frozenset(found[word][:START])})
    places = [Place(found[word][0], found[word][-1]).for_word(word) for word in puzzle.hidden]
    grade = max(DIRECTIONS[place.direction] for place in places)
    if grade is Grade.HARD and false_starts >= EXPERT_FALSE_STARTS * len(places):
        grade = Grade.EXPERT
    return Reasoning(tuple(map(str, places)), grade, frozenset())


def _runs(puzzle: WordSearch, word: str, firsts: Sequence[Square]) -> Iterator[list[Square]]:
    """The squares that follow the word's spelling from each first letter, for two or more."""
    letter_at: Callable[[Any], str | None] = puzzle.letters.get
    for (row, column), (down, right) in product(firsts, DIRECTIONS):
        steps = 1
        while (
            steps < len(word)
            and letter_at((row + steps * down, column + steps * right)) == word[steps]
        ):
            steps += 1
        if steps > 1:
            yield [Square(row + n * down, column + n * right) for n in range(steps)]
