"""Lay words into an empty grid: spread out and crossing, or packed round a message."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.wordsearch.puzzle import DIRECTIONS, Direction, Place

STARTS = 36  # squares that are tried at random for each word, besides those where it would cross
CROSSING_WORTH = 0.75  # against the crowding of a place, which is from 0 to 8
MOST_PACKING_STEPS = 400  # before starting again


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
    directions = _directions(grade)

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


def packed(words: Sequence[str], spare: int, size: Size, grade: Grade, random: Random) -> Layout:
    """A layout that leaves exactly `spare` squares empty. The first square that is still open is
    always the next to be covered or spared, and a dead end is backed out of."""
    layout, squares, directions = Layout(size), size.squares(), _directions(grade)
    spared: set[Square] = set()
    steps = iter(range(MOST_PACKING_STEPS))

    def covers(word: str, square: Square, shared: int) -> Iterator[list[Square]]:
        for direction in random.sample(directions, len(directions)):
            for at in range(len(word)) if shared else {0, len(word) - 1}:
                line = layout.line(word, square, at, direction)
                crossed = sum(own in layout.letters for own in line)
                if line and crossed <= shared and spared.isdisjoint(line):
                    yield line

    def finish(left: list[str], start: int, shared: int) -> bool:
        """`shared` is the number of squares that words must still share."""
        if not left or next(steps, None) is None:
            return not (left or shared)
        while squares[start] in layout.letters or squares[start] in spared:
            if (start := start + 1) == len(squares):
                return False
        for word in sorted(left, key=lambda word: -len(word) - 3 * random.random()):
            for line in list(covers(word, squares[start], shared)):
                new, layout.places[word] = layout.write(word, line), Place(line[0], line[-1])
                if finish(
                    [own for own in left if own != word], start, shared + len(new) - len(word)
                ):
                    return True
                layout.erase(new)
        if len(spared) < spare:
            spared.add(squares[start])
            if finish(left, start, shared):
                return True
            spared.remove(squares[start])
        return False

    if not finish(list(words), 0, sum(map(len, words)) + spare - len(squares)):
        raise NoPlace(max(words, key=len))
    return layout


def _directions(grade: Grade) -> list[Direction]:
    return [direction for direction, least in DIRECTIONS.items() if least <= grade]


def _lines(layout: Layout, word: str, direction: Direction, random: Random) -> list[list[Square]]:
    """The lines on which the word would cross another, and some on which it would not."""
    squares = layout.size.squares()

    def lines_from(starts: list[Square]) -> list[list[Square]]:
        return [line for start in starts if (line := layout.line(word, start, 0, direction))]

    lines = [*layout.crossings(word, direction), *lines_from(random.choices(squares, k=STARTS))]
    return lines or lines_from(squares)
