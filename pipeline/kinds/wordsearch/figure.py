"""A word search on paper: its letters in a frame, and a loop round each word of its answer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import atan2, pi

from pipeline.core.curves import arc, polar, rounded
from pipeline.core.figure import (
    Figure,
    LegendEntry,
    Margins,
    PartSolved,
    label_room,
    line_labels,
    middle,
)
from pipeline.core.puzzle import Square
from pipeline.core.shapes import (
    BLACK,
    MM,
    Box,
    Fills,
    Group,
    Ink,
    Point,
    Role,
    Shape,
    Strokes,
    Text,
)
from pipeline.core.style import Design, Style
from pipeline.kinds.wordsearch.puzzle import (
    DIRECTIONS,
    EMPTY,
    Direction,
    Place,
    Places,
    WordSearch,
    squares_in,
)
from pipeline.kinds.wordsearch.search import places_in
from pipeline.kinds.wordsearch.word_list import Beneath, message_line, words_and_blanks
from pipeline.kit.draw.glyphs import pen
from pipeline.kit.draw.sketch import sketch

# As parts of a square's side.
RIM, CORNER, LOOP = 0.25, 0.5, 0.77
LETTER, LETTER_IN_AN_ANSWER, LARGEST_LETTER = 0.66, 0.58, 0.72

SMALLEST, SMALLEST_ANSWER, LARGEST = 5.8 * MM, 4 * MM, 14 * MM  # 30 squares then fit A4


def puzzle_figure(puzzle: WordSearch, design: Design) -> Figure:
    def letters(side: float) -> Iterator[Shape]:
        return _letters(puzzle, side, LETTER, design, lambda square: ("regular", BLACK))

    return _framed(puzzle, design, SMALLEST, letters, words_and_blanks(puzzle, design))


def letters_figure(puzzle: WordSearch, design: Design) -> Figure:
    """The grid without its list of words."""

    def letters(side: float) -> Iterator[Shape]:
        return _letters(puzzle, side, LETTER, design, lambda square: ("semibold", BLACK))

    return _framed(puzzle, design, SMALLEST, letters, lambda width, side: Beneath(0, 0, list))


def answer_figure(puzzle: WordSearch, answer: Places, design: Design) -> Figure:
    style, used = design.style, squares_in(answer)

    def letters(side: float) -> Iterator[Shape]:
        loops = [_loop(Place.read(place), side) for place in answer]
        yield Strokes(loops, pen(side * 0.05, style), style.faint_marks, closed=True)
        yield from _letters(
            puzzle,
            side,
            LETTER_IN_AN_ANSWER,
            design,
            lambda square: ("semibold", BLACK) if square in used else ("regular", style.grid),
        )

    smallest = SMALLEST_ANSWER * min(1, style.least / Style.least)
    return _framed(puzzle, design, smallest, letters, message_line(puzzle, design))


def part_solved(puzzle: WordSearch, answer: Places, design: Design) -> PartSolved:
    """The words that are nearest to the top left corner have been marked."""
    places = sorted(map(Place.read, answer), key=lambda place: max(*place.first, *place.last))
    found = places[: max(1, len(places) * 2 // 5)]

    def letters(side: float) -> Iterator[Shape]:
        loops = [_loop(place, side) for place in found]
        yield Fills(loops, design.style.highlight)
        yield Strokes(loops, pen(side * 0.06, design.style), design.style.route, closed=True)
        yield from _letters(puzzle, side, LETTER, design, lambda square: ("semibold", BLACK))

    figure = _framed(puzzle, design, SMALLEST, letters, lambda width, side: Beneath(0, 0, list))
    return PartSolved(figure, max(found[-1]), [square for place in found for square in place])


def sketch_answer(puzzle: WordSearch, answer: Places) -> str:
    used = squares_in(answer)
    shown = {
        own: puzzle.grid[own.row][own.column] if own in used else "·" for own in puzzle.letters
    }
    places = (f"{word}: {place}" for word, place in zip(puzzle.words, answer, strict=True))
    return "\n".join([sketch(puzzle.size, shown, [], {}), *places])


def _framed(
    puzzle: WordSearch,
    design: Design,
    smallest: float,
    inside: Callable[[float], Iterator[Shape]],
    beneath: Callable[[float, float], Beneath],
) -> Figure:
    style, (across, down) = design.style, puzzle.size
    for_labels = label_room(puzzle.size, design) if style.labels else (0, 0)

    def frame_pen(side: float) -> float:
        return min(pen(side * 0.05, style), style.rule * 1.5)

    def margins(side: float) -> Margins:
        rim, below = side * RIM + frame_pen(side), beneath(across * side, side)
        overhang = (below.width - across * side) / 2
        right = max(rim + for_labels[0], overhang)
        return Margins(max(rim, overhang), rim, right, rim + for_labels[1] + below.height)

    def draw(side: float) -> list[Shape]:
        rim, box = side * RIM, Box(0, 0, across * side, down * side).inset(-side * RIM)
        shapes = [
            Strokes([rounded(box, side * CORNER)], frame_pen(side), closed=True),
            *inside(side),
        ]
        if style.labels:
            shapes += line_labels(puzzle.size, side, design, (rim, rim))
        below = beneath(across * side, side)
        corner = (across * side - below.width) / 2, down * side + rim + for_labels[1]
        return [*shapes, Group(*corner, below.draw())]

    smallest = max(smallest, style.least / LARGEST_LETTER)
    return Figure(puzzle.size, smallest, max(smallest, LARGEST), margins, draw)


def _letters(
    puzzle: WordSearch,
    side: float,
    share: float,
    design: Design,
    type_for: Callable[[Square], tuple[Role, Ink]],
) -> Iterator[Shape]:
    size = max(side * share, min(design.style.least + 0.01, side * LARGEST_LETTER + 0.01))
    drop = size * (0.27 if puzzle.is_lower_case else 0.34)  # from a square's middle to the baseline
    for square, letter in zip(puzzle.size.squares(), "".join(puzzle.grid), strict=True):
        if letter != EMPTY:
            (x, y), (role, ink) = middle(square, side), type_for(square)
            yield Text(x, y + drop, letter, size, role, "centre", ink)


def _loop(place: Place, side: float) -> Sequence[Point]:
    turn, radius = atan2(*place.direction) / (2 * pi), side * LOOP / 2
    ends = ((place.first, turn + 0.25), (place.last, turn - 0.25))
    return [p for square, at in ends for p in arc(*middle(square, side), radius, at, at + 0.5)]


def notes(puzzle: WordSearch, design: Design) -> list[LegendEntry]:
    """Which ways the words run, so that a child does not search where none can be."""
    hardest = max(DIRECTIONS[places[0].direction] for places in places_in(puzzle) if places)
    ways = [direction for direction, grade in DIRECTIONS.items() if grade <= hardest]
    meaning = design.words(f"wordsearch.ways.{hardest!s}")
    if puzzle.message:
        meaning = f"{meaning} {design.words('wordsearch.message')}"
    return [LegendEntry(partial(_arrows, ways, design.style), meaning)]


def _arrows(ways: Sequence[Direction], style: Style, side: float) -> list[Shape]:
    """Arrows that point outward from one place."""
    shapes: list[Shape] = []
    x, y = (side * (0.5 if any(way[axis] < 0 for way in ways) else 0.25) for axis in (1, 0))
    for way in ways:
        turn, reach = atan2(*way) / (2 * pi), side - max(x, y) - side * 0.04
        tip = polar(x, y, reach, turn)
        head = [tip, *(polar(*tip, side * 0.2, turn + 0.5 + aside) for aside in (-0.07, 0.07))]
        shapes += [
            Strokes([[(x, y), polar(x, y, reach * 0.8, turn)]], style.hairline),
            Fills([head]),
        ]
    return shapes
