"""Lay words into an empty grid, spread out and crossing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.wordsearch.puzzle import DIRECTIONS, Direction, Place

STARTS = 36  # squares that are tried at random for each word, besides those where it would cross
CROSSING_WORTH = 0.75  # against the crowding of a place, which is from 0 to 8


class NoPlace(Exception):
    """A word, which is the argument, found no place."""


class Layout:
    """A grid that is being filled."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.letters: dict[tuple[int, int], str] = {}
        self.places: dict[str, Place] = {}
        self.squares_with: dict[str, list[Square]] = defaultdict(list)

    def line(self, word: str, through: Square, at: int, direction: Direction) -> list[Square]:
        """The squares of a word whose letter number `at` is on a square; none if it cannot lie
        there. It may cross others, but not run along one."""
        down, right = direction
        row, column = through.row - at * down, through.column - at * right
        last, (width, height) = len(word) - 1, self.size
        if not (0 <= row < height and 0 <= row + last * down < height):
            return []
        if not (0 <= column < width and 0 <= column + last * right < width):
            return []
        held, was_taken = self.letters.get, False
        for steps, letter in enumerate(word):
            there = held((row + steps * down, column + steps * right))
            if there and (there != letter or was_taken):
                return []
            was_taken = bool(there)
        return [Square(row + n * down, column + n * right) for n in range(len(word))]

    def crossings(self, word: str, direction: Direction) -> Iterator[list[Square]]:
        """Each line in this direction on which the word would share a letter."""
        for at, letter in enumerate(word):
            lines = (self.line(word, own, at, direction) for own in self.squares_with[letter])
            yield from filter(None, lines)

    def write(self, word: str, line: Sequence[Square]) -> list[Square]:
        """Write letters along a line, and return the squares that were empty."""
        new = [square for square in line if square not in self.letters]
        self.letters.update(zip(line, word, strict=True))
        for square in new:
            self.squares_with[self.letters[square]].append(square)
        return new

    def erase(self, squares: Sequence[Square]) -> None:
        for square in squares:
            self.squares_with[self.letters.pop(square)].remove(square)


def spread(words: Sequence[str], size: Size, grade: Grade, random: Random) -> Layout:
    """Each word in turn, longest first, takes the least used direction and the emptiest place."""
    layout, used, beside = Layout(size), Counter[Direction](), Counter[tuple[int, int]]()
    directions = directions_of(grade)

    def worth(line: list[Square]) -> float:
        crossed = sum(square in layout.letters for square in line)
        crowding = sum(beside[square] for square in line) / len(line)
        return CROSSING_WORTH * (min(crossed, 2) + bool(crossed)) - crowding + random.random()

    for word in sorted(words, key=lambda word: -len(word) - 2 * random.random()):
        random.shuffle(directions)
        # The grade's own directions come first, so that even a short list has one.
        directions.sort(key=lambda direction: (used[direction], -DIRECTIONS[direction]))
        lines = next(filter(None, (_lines(layout, word, own, random) for own in directions)), None)
        if not lines:
            raise NoPlace(word)
        line = max(lines, key=worth)
        for (row, column), (down, right) in product(layout.write(word, line), DIRECTIONS):
            beside[row + down, column + right] += 1
        layout.places[word] = Place(line[0], line[-1])
        used[layout.places[word].direction] += 1
    return layout


def directions_of(grade: Grade) -> list[Direction]:
    return [direction for direction, least in DIRECTIONS.items() if least <= grade]


def _lines(layout: Layout, word: str, direction: Direction, random: Random) -> list[list[Square]]:
    """The lines on which the word would cross another, and some on which it would not."""
    squares = layout.size.squares()

    def lines_from(starts: list[Square]) -> list[list[Square]]:
        return [line for start in starts if (line := layout.line(word, start, 0, direction))]

    lines = [*layout.crossings(word, direction), *lines_from(random.choices(squares, k=STARTS))]
    return lines or lines_from(squares)
