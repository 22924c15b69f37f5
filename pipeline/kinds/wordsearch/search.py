"""The second judge: it joins all the grid's lines into one text, and searches that."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import Any

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.wordsearch.puzzle import FORWARD, Place, Places, WordSearch

BETWEEN_LINES = Square(-1, -1)


class Lines:
    """Every row, column and slant of a grid, read both ways."""

    def __init__(self, size: Size, letters: Mapping[Any, str]) -> None:
        self.squares = _along_every_line(size)
        self.text = "".join([letters.get(square, " ") for square in self.squares])

    def places_of(self, letters: str) -> list[Place]:
        found, start = [], -1
        while (start := self.text.find(letters, start + 1)) >= 0:
            place = Place(self.squares[start], self.squares[start + len(letters) - 1])
            found.append(place.for_word(letters))
        return list(dict.fromkeys(found))

    def places_of_each(self, words: Sequence[str]) -> list[list[Place]]:
        """The places of each word, but for those that lie inside a longer one."""
        every = {word: self.places_of(word) for word in words}

        def apart(word: str) -> Iterator[Place]:
            longer = (own for own in words if own != word and (word in own or word[::-1] in own))
            covers = [
                set(place.squares) for own in longer if len(own) > len(word) for place in every[own]
            ]
            return (place for place in every[word] if not any(set(place) <= own for own in covers))

        return [list(apart(word)) for word in words]


def places_in(puzzle: WordSearch) -> list[list[Place]]:
    """Every place of each word."""
    return Lines(puzzle.size, puzzle.letters).places_of_each(puzzle.hidden)


def search(puzzle: WordSearch, deadline: Deadline) -> list[Places]:
    deadline.check()
    answers = product(*(places[:2] for places in places_in(puzzle)))
    return [tuple(map(str, answer)) for answer in islice(answers, 2)]


@lru_cache(maxsize=20)
def _along_every_line(size: Size) -> list[Square]:
    squares = []
    for (down, right), (row, column) in product(FORWARD, size.squares()):
        if not size.holds(Square(row - down, column - right)):
            line = (Square(row + n * down, column + n * right) for n in range(max(size)))
            squares += [*filter(size.holds, line), BETWEEN_LINES]
    return squares + squares[::-1]
