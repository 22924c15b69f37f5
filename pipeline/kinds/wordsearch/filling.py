"""Fill the squares that no word uses, so that they spell no word again and nothing rude."""

from collections.abc import Iterator
from random import Random

from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.wordsearch.placing import Layout, NoPlace
from pipeline.kinds.wordsearch.puzzle import DIRECTIONS, EMPTY, Place
from pipeline.kinds.wordsearch.reasoner import EXPERT_FALSE_STARTS, START
from pipeline.kinds.wordsearch.rude import rude_places
from pipeline.kinds.wordsearch.search import Lines

MOST_ROUNDS = 60
SPARE_FALSE_STARTS = 0.4  # for each word, since mending the filler spoils some


def fill(layout: Layout, grade: Grade, language: str, message: str, random: Random) -> None:
    """Fill with the message if there is one, and otherwise with the words' own letters."""
    free = [square for square in layout.size.squares() if square not in layout.letters]
    supply = "".join(layout.places)
    if message:
        by_corner = sorted(free, key=lambda square: _steps_to_a_corner(square, layout.size))
        layout.letters.update(dict.fromkeys(by_corner[: len(free) - len(message)], EMPTY))
        layout.letters.update(zip(sorted(by_corner[-len(message) :]), message, strict=True))
        free = []
    elif grade is Grade.EXPERT:
        _plant_false_starts(layout, random)
    for square in free:
        layout.letters.setdefault(square, random.choice(supply))
    changeable = set(free)
    for _ in range(MOST_ROUNDS):
        if not (unwanted := list(_unwanted(layout, grade, language))):
            return
        for word, place in unwanted:
            if not (squares := [square for square in place.squares if square in changeable]):
                raise NoPlace(word)
            layout.letters[random.choice(squares)] = random.choice(supply)
    raise NoPlace(unwanted[0][0])


def _steps_to_a_corner(square: Square, size: Size) -> int:
    row, column = square
    return min(row, size.height - 1 - row) + min(column, size.width - 1 - column)


def _unwanted(layout: Layout, grade: Grade, language: str) -> Iterator[tuple[str, Place]]:
    """Each place that spells what it should not, with the word to blame."""
    lines, words = Lines(layout.size, layout.letters), list(layout.places)
    for word, places in zip(words, lines.places_of_each(words), strict=True):
        own = layout.places[word].for_word(word)
        if own not in places:
            raise NoPlace(word)
        yield from ((word, place) for place in places if place != own)
    for place in rude_places(lines, language, list(layout.places.values())):
        yield words[0], place
    if grade is Grade.HARD:  # with too many false starts it would be expert
        starts = [(word, place) for word in words for place in _false_starts(layout, lines, word)]
        if len(starts) >= EXPERT_FALSE_STARTS * len(words):
            used = {square for place in layout.places.values() for square in place.squares}
            yield from (own for own in starts if not used.issuperset(own[1].squares))


def _false_starts(layout: Layout, lines: Lines, word: str) -> list[Place]:
    own = set(layout.places[word].squares[:START])
    starts = lines.places_of(word[:START]) if len(word) >= START else []
    return [place for place in starts if set(place.squares) != own]


def _plant_false_starts(layout: Layout, random: Random) -> None:
    """Write the first letters of the words again, where they cross letters that are there."""
    starts = [word[:START] for word in layout.places if len(word) > START]
    wanted = round((EXPERT_FALSE_STARTS + SPARE_FALSE_STARTS) * len(layout.places))
    for start in (starts * wanted)[:wanted]:
        lines = [line for own in DIRECTIONS for line in layout.crossings(start, own)]
        random.shuffle(lines)

        def new_squares(line: list[Square]) -> int:
            return sum(square not in layout.letters for square in line)

        if lines:
            layout.write(start, min(lines, key=new_squares))
