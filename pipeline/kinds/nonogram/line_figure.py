"""A nonogram's hint: one line, enlarged and with its clue, and a small map of where it lies."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from pipeline.core.figure import Figure, Margins, box_of, inner_lines, middle
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Mark, Panel
from pipeline.core.shapes import Box, Fills, Group, Shape, Strokes, Text, centred, outline
from pipeline.core.style import Design, Style
from pipeline.kinds.nonogram import palette
from pipeline.kinds.nonogram.figure import DIGIT, MARK, NO_RUNS, SPACE, clue_number, marked
from pipeline.kinds.nonogram.puzzle import Nonogram

LONGEST_STRIP = 20  # squares; a longer line goes on in a second strip
LEAST_EMS = 1.5  # the smallest square of the strip, in ems of the least type
CLUE_ROOM, UNDER_A_STRIP = 1.1, 0.75  # in squares


def line_figures(puzzle: Nonogram, panel: Panel, design: Design) -> tuple[Figure, Figure]:
    edge, number = panel.clues[0]
    line = number if edge == "row" else puzzle.size.height + number
    return _map(puzzle.size, line, design.style), _strip(puzzle, line, panel, design)


def _map(size: Size, line: int, style: Style) -> Figure:
    """The empty grid with one line black. If its squares are tiny, only each fifth is ruled."""

    def draw(side: float) -> list[Shape]:
        width, height = size.width * side, size.height * side
        across = [[(0, row * side), (width, row * side)] for row in range(5, size.height, 5)]
        down = [[(n * side, 0), (n * side, height)] for n in range(5, size.width, 5)]
        return [
            *([inner_lines(size, side, style)] if side >= 3 * style.hairline else []),
            Strokes(across + down, style.hairline),
            Fills([box_of(square, side).corners for square in size.line(line)]),
            outline(Box(0, 0, width, height), style.hairline),
        ]

    side = style.least * min(9 / size.width, 6.5 / size.height)
    return Figure(size, side * 0.7, side, lambda side: Margins(*[style.hairline] * 4), draw)


def _strip(puzzle: Nonogram, line: int, panel: Panel, design: Design) -> Figure:
    """The line from left to right, under its clue. A column's top is at the left, and says so."""
    style, words, squares = design.style, design.words, puzzle.size.line(line)
    strips = ceil(len(squares) / LONGEST_STRIP)
    across, colours = ceil(len(squares) / strips), palette.colours(puzzle)
    runs = puzzle.clues[line] or NO_RUNS
    slots = [len(str(run.length)) * DIGIT + SPACE + (MARK if colours else 0) for run in runs]
    if words.use_addresses or style.labels:
        note = words.line(puzzle.size, line)
    else:
        note = words(
            "place.reader.along_row" if line < puzzle.size.height else "place.reader.along_column"
        )
    note_width = design.measure(note, style.least, "regular")
    under = UNDER_A_STRIP + (0.7 if style.labels else 0)

    def heading(side: float) -> Iterator[Shape]:
        em, x = max(style.least, side * 0.7), 0.0
        for run, slot in zip(runs, slots, strict=True):
            box = Box(x, -side * CLUE_ROOM, slot * em, side)
            yield from clue_number(run, box, em, (1, 0), colours, style)
            x += slot * em
        yield Text(
            max(across * side, x + em + note_width), -side * 0.4, note, style.least, align="right"
        )

    def draw(side: float) -> list[Shape]:
        shapes = list(heading(side))
        for number in range(strips):
            own = squares[number * across : (number + 1) * across]
            part = list(_part(puzzle, own, number * across, panel, side, style))
            shapes.append(Group(0, number * (1 + under) * side, part))
        return shapes

    def margins(side: float) -> Margins:
        needed = (sum(slots) + 1) * max(style.least, side * 0.7) + note_width
        right = max(style.rule, needed - across * side)
        return Margins(style.rule, side * CLUE_ROOM, right, strips * under * side)

    return Figure(Size(across, strips), LEAST_EMS * style.least, 2.3 * style.least, margins, draw)


def _part(
    puzzle: Nonogram, squares: list[Square], start: int, panel: Panel, side: float, style: Style
) -> Iterator[Shape]:
    """Some squares of the line in a row, with a bar under them for each run at each extreme."""
    places = {square: Square(0, place) for place, square in enumerate(squares)}

    def moved(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
        return tuple(Mark(places[square], sign) for square, sign in marks if square in places)

    shading = tuple(places[square] for square in panel.shaded if square in places)
    yield from marked(
        puzzle,
        Panel(moved(panel.earlier), moved(panel.new), moved(panel.ringed), shading),
        side,
        style,
    )
    ends = [[(n * side, 0), (n * side, side)] for n in range(1, len(squares))]
    yield Strokes(ends, style.hairline, style.grid)
    yield Strokes(ends[(4 - start) % 5 :: 5], style.rule)
    yield outline(Box(0, 0, len(squares) * side, side), style.rule)
    for sign, run in groupby(moved(panel.pencilled), key=lambda mark: mark.sign):
        columns, y = [mark.square.column for mark in run], side * (1.25 if "first" in sign else 1.5)
        bar = [((columns[0] + 0.12) * side, y), ((columns[-1] + 0.88) * side, y)]
        yield Strokes([bar], max(style.hairline, side * 0.1))
    for place in range((4 - start) % 5, len(squares), 5) if style.labels else ():
        yield centred(
            middle(Square(0, place), side)[0], side * 2, str(start + place + 1), style.least
        )
