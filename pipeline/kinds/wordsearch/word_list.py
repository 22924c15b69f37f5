"""What is printed under a word search's grid: its words in columns, and its message or blanks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pipeline.core.curves import rounded
from pipeline.core.shapes import CAP_HEIGHT, WHITE, Box, Fills, Group, Shape, Strokes, Text, scaled
from pipeline.core.style import Design
from pipeline.kinds.wordsearch.letters import as_in_a_grid
from pipeline.kinds.wordsearch.puzzle import WordSearch
from pipeline.kit.pictures import ICON_AUTHOR, ICON_SOURCE, titles_in
from pipeline.kit.pictures.icons import icon_named, outlines_of

MOST_COLUMNS, MOST_IN_ONE_COLUMN = 5, 5
MOST_IN_BANDS = 20  # words; more would leave the grid no room

# In ems of the words.
GAP, LINE, TALL_LINE = 1.1, 1.35, 2.3
WIDEST_OF_TWO = 13  # columns
ICON, TICK_BOX, BLANK = 2.1, 1.9, 1.3  # the width that each takes


class Beneath(NamedTuple):
    """Shapes that are centred under the grid, with the room that they take."""

    width: float
    height: float
    draw: Callable[[], list[Shape]]


def words_and_blanks(puzzle: WordSearch, design: Design) -> Callable[[float, float], Beneath]:
    """The words and the message's blanks, for a grid's width and a square's side."""
    style = design.style
    icons, has_bands = _icons_of(puzzle, design), _has_bands(puzzle, design)
    widest = max(design.measure(word, 1, "regular") for word in puzzle.words)
    widest += (TICK_BOX + (ICON if any(icons) else 0.6) + 0.4) if has_bands else 0
    held = set(puzzle.letters.values())
    blanks = [len(own) for word in puzzle.message.split() if (own := as_in_a_grid(word, held))]

    def beneath(width: float, side: float) -> Beneath:
        em = max(style.least, style.small, min(side * 0.5, style.body * 1.45))
        gap, line = em * (0.6 if has_bands else GAP), em * (TALL_LINE if has_bands else LINE)
        # One long column would leave the grid little room, so two may be wider than the grid.
        fewest = 2 if len(puzzle.words) > MOST_IN_ONE_COLUMN and widest < WIDEST_OF_TWO else 1
        width = max(
            width, fewest * (widest * em + gap) - gap + 0.01, *(n * BLANK * em for n in blanks)
        )
        most = max(1, min(MOST_COLUMNS, int((width + gap) / (widest * em + gap))))
        rows = ceil(len(puzzle.words) / most)
        columns = ceil(len(puzzle.words) / rows)
        step = max(widest * em + gap, (width + gap) / columns)
        inset = 0 if has_bands else (step - gap - widest * em) / 2
        dashes = list(_wrapped([count * BLANK * em for count in blanks], em, width))
        top = em * 0.8 + rows * line

        def draw() -> list[Shape]:
            shapes: list[Shape] = []
            for place, (word, icon) in enumerate(zip(puzzle.words, icons, strict=True)):
                x, y = inset + place // rows * step, em * 0.8 + place % rows * line
                if has_bands:
                    box = Box(x, y, step - gap, line - em * 0.35)
                    shapes += _in_a_band(word, icon, any(icons), box, em, design)
                else:
                    shapes.append(Text(x, y + em, word, em))
            lines = [
                [(x + (n + end) * BLANK * em, top + (row + 1) * 2 * em) for end in (0, 0.8)]
                for (x, row), count in zip(dashes, blanks, strict=True)
                for n in range(count)
            ]
            return [*shapes, Strokes(lines, style.hairline)]

        depth = (dashes[-1][1] + 1) * 2 * em + 2 if dashes else 0
        return Beneath(width, top + depth, draw)

    return beneath


def message_line(puzzle: WordSearch, design: Design) -> Callable[[float, float], Beneath]:
    """The message, for an answer."""
    em, words = design.style.small, puzzle.message.split()
    widths = [design.measure(word, em, "semibold") for word in words]

    def beneath(width: float, side: float) -> Beneath:
        places = list(_wrapped(widths, em * 0.25, width))
        texts = [
            Text(x, (row + 1) * LINE * em, word, em, "semibold")
            for (x, row), word in zip(places, words, strict=True)
        ]
        height = (places[-1][1] + 1.3) * LINE * em if places else 0
        return Beneath(max([width, *widths]), height, partial(list[Shape], texts))

    return beneath


def credit_for_icons(puzzle: WordSearch, design: Design) -> str:
    source = titles_in(design.words.language).get(ICON_SOURCE, ICON_SOURCE)
    return design.words.separated(ICON_AUTHOR, source) if any(_icons_of(puzzle, design)) else ""


def _has_bands(puzzle: WordSearch, design: Design) -> bool:
    return design.style.icons and len(puzzle.words) <= MOST_IN_BANDS


def _icons_of(puzzle: WordSearch, design: Design) -> list[str]:
    """The name of each word's icon, or an empty one."""
    language = puzzle.language or design.words.language
    return [
        icon_named(word, language) if _has_bands(puzzle, design) else "" for word in puzzle.words
    ]


def _wrapped(widths: Sequence[float], space: float, room: float) -> Iterator[tuple[float, int]]:
    """The left edge and the row of each of some pieces that are set like words in a paragraph."""
    x, row = 0.0, 0
    for width in widths:
        if x and x + width > room:
            x, row = 0, row + 1
        yield x, row
        x += width + space


def _in_a_band(
    word: str, icon: str, is_indented: bool, box: Box, em: float, design: Design
) -> Iterator[Shape]:
    """A word on a tint, between its icon and a box to tick."""
    style, y = design.style, box.y + box.height / 2
    band = rounded(box, em * 0.55)
    if style.sparing:
        yield Strokes([band], style.hairline, style.grid, closed=True)
    else:
        yield Fills([band], style.highlight)
    if icon:
        outlines = [scaled(outline, 0, 0, em * 1.6) for outline in outlines_of(icon)]
        yield Group(box.x + em * 0.3, y - em * 0.8, [Fills(outlines)])
    yield Text(box.x + em * (ICON if is_indented else 0.6), y + em * CAP_HEIGHT / 2, word, em)
    tick = rounded(Box(box.x + box.width - em * 1.5, y - em / 2, em, em), em * 0.2)
    yield Fills([tick], WHITE)
    yield Strokes([tick], max(style.hairline, em * 0.08), closed=True)
