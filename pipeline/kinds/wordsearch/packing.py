"""Lay words so closely that the squares left over are just enough for a message."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.wordsearch.placing import Layout, NoPlace, directions_of, spread
from pipeline.kinds.wordsearch.puzzle import Place

STEPS_FOR_A_WORD = 8  # before starting again
MOST_SLANTING = 2  # words
CHOICES = 3  # of a word and its line, for each square


def packed(words: Sequence[str], spare: int, size: Size, grade: Grade, random: Random) -> Layout:
    """A layout that leaves exactly `spare` squares empty. Slanting words leave gaps that are hard
    to fill, so a few are laid first, and the rest go across or down."""
    first = random.sample(words, min(len(words), random.randint(1, MOST_SLANTING)))
    layout, rest = spread(first, size, grade, random), [own for own in words if own not in first]
    shared = len(layout.letters) + sum(map(len, rest)) + spare - size.width * size.height
    if shared < 0 or not _Packing(layout, spare, grade, random).finish(rest, 0, shared):
        raise NoPlace(max(words, key=len))
    return layout


class _Packing:
    """A search in which the first open square is always the next to be covered or spared."""

    def __init__(self, layout: Layout, spare: int, grade: Grade, random: Random) -> None:
        self.layout, self.spare, self.random = layout, spare, random
        self.squares = layout.size.squares()
        self.directions = [direction for direction in directions_of(grade) if 0 in direction]
        self.spared: set[Square] = set()
        self.steps = 0

    def finish(self, words: list[str], start: int, shared: int) -> bool:
        """Lay the words from square number `start` on, so that they cross `shared` letters."""
        self.steps += 1
        if not words or self.steps > STEPS_FOR_A_WORD * (len(self.layout.places) + len(words)):
            return not (words or shared)
        while self.squares[start] in self.layout.letters or self.squares[start] in self.spared:
            if (start := start + 1) == len(self.squares):
                return False
        # Sparing is tried first often enough to scatter the message over the grid.
        ways = [self._covering, self._sparing]
        is_due = len(self.spared) < 0.6 * self.spare * start / len(self.squares)
        return any(way(words, start, shared) for way in (ways[::-1] if is_due else ways))

    def _covering(self, words: list[str], start: int, shared: int) -> bool:
        for _, word, line in sorted(self._covers(words, self.squares[start], shared))[-CHOICES:][
            ::-1
        ]:
            new = self.layout.write(word, line)
            self.layout.places[word] = Place(line[0], line[-1])
            others = [own for own in words if own != word]
            if self.finish(others, start, shared + len(new) - len(word)):
                return True
            self.layout.erase(new)
            del self.layout.places[word]
        return False

    def _sparing(self, words: list[str], start: int, shared: int) -> bool:
        self.spared.add(self.squares[start])
        if len(self.spared) <= self.spare and self.finish(words, start, shared):
            return True
        self.spared.remove(self.squares[start])
        return False

    def _covers(
        self, words: list[str], square: Square, shared: int
    ) -> Iterator[tuple[float, str, list[Square]]]:
        """Each way to cover a square, with its worth: long words and crossings come first."""
        for word, direction in product(words, self.directions):
            nearest = 0 if sum(direction) > 0 else len(word) - 1  # to the top left corner
            for at in (nearest, abs(nearest - 1)) if shared else (nearest,):
                line = self.layout.line(word, square, at, direction)
                crossed = sum(own in self.layout.letters for own in line)
                if line and crossed <= shared and self.spared.isdisjoint(line):
                    yield 8 * crossed + len(word) + 3 * self.random.random(), word, line
