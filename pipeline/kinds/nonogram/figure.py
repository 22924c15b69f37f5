"""A nonogram on paper: its grid and clue lanes, or its picture."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby, zip_longest

from pipeline.core.figure import (
    Figure,
    Margins,
    PartSolved,
    inked,
    inner_lines,
    label_room,
    line_labels,
    middle,
    ring,
    shaded,
)
from pipeline.core.play import Play, Spot, Value
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark, Panel
from pipeline.core.shapes import (
    MM,
    WHITE,
    Box,
    Fills,
    Ink,
    Point,
    Shape,
    Strokes,
    centred,
    cross,
    legible_on,
    luminance,
    outline,
)
from pipeline.core.style import Design, Style
from pipeline.kinds.nonogram import inks, palette
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, Nonogram, Picture, Run
from pipeline.kit.draw.glyphs import crosses

PENCIL_ROOM = 4 * MM
MAX_SIDE = 14 * MM

# In ems of a clue's type. The space between two numbers is wider than a digit: 1 1 is not 11.
DIGIT, SPACE, LINE, MARK = 0.5, 0.62, 1.3, 0.62

NO_RUNS = (Run(0),)


def puzzle_figure(puzzle: Nonogram, design: Design) -> Figure:
    return _figure(puzzle, design, PENCIL_ROOM, lambda side: ())


def painted_figure(puzzle: Nonogram, picture: Picture, design: Design) -> Figure:
    """The clues and the picture together. It has room for more clues, so that the grid stays
    where it is while it is being painted."""
    style, marks = design.style, list(map(Mark, puzzle.size.squares(), "".join(picture)))
    figure = _figure(
        puzzle, design, 0, lambda side: _painted(puzzle, marks, side, style.picture, style)
    )

    def margins(side: float) -> Margins:
        own, room = figure.margins(side), max(puzzle.size) * side * 0.36
        return own._replace(left=max(own.left, room), top=max(own.top, room))

    return replace(figure, margins=margins)


def panel_figure(puzzle: Nonogram, panel: Panel, design: Design) -> Figure:
    return _figure(puzzle, design, 0, lambda side: marked(puzzle, panel, side, design.style))


def play(puzzle: Nonogram, picture: Picture, design: Design) -> Play:
    style = design.style

    def draw(shade: str, square: Square, side: float) -> Iterator[Shape]:
        if shade == EMPTY:
            yield crosses([square], side, style.quiet, style)
        yield from _painted(puzzle, [Mark(square, shade)], side, style.new_marks, style)

    names = inks.ink_names(puzzle, design.words) | {EMPTY: design.words("site.empty")}
    if puzzle.inks == [BLACK]:
        names[BLACK] = design.words("site.filled")
    return Play(
        input="shading",
        figure=puzzle_figure(puzzle, design),
        answer=dict(zip(map(Spot.on, puzzle.size.squares()), "".join(picture), strict=True)),
        values=[Value(own, names[own], partial(draw, own)) for own in (*puzzle.inks, EMPTY)],
    )


def marked(puzzle: Nonogram, panel: Panel, side: float, style: Style) -> Iterator[Shape]:
    """A panel's shading, its marks and its rings."""
    yield shaded(panel.shaded, side, style.highlight)
    for marks, ink in inked(panel, style):
        yield from _painted(puzzle, marks, side, ink, style)
        empty = [middle(square, side) for square, shade in marks if shade == EMPTY]
        lines = [line for x, y in empty for line in cross(x, y, side * 0.18)]
        yield Strokes(lines, max(style.hairline, side * 0.06), ink, rounded=True)
    for square, shade in panel.ringed:
        ground = _ink_of(shade, palette.colours(puzzle), style.new_marks, style)
        yield ring(*middle(square, side), side, style, radius=0.37, ink=legible_on(ground))


def _ink_of(shade: str, colours: dict[str, str], black: Ink, style: Style) -> Ink:
    if shade not in colours:
        return black if shade == BLACK else WHITE
    return colours[shade] if style.colour else _grey(shade, colours, style)


def answer_figure(puzzle: Nonogram, picture: Picture, design: Design) -> Figure:
    style, size = design.style, puzzle.size

    edge = style.hairline / 2
    right, below = label_room(size, design) if style.labels else (edge, edge)

    def draw(side: float) -> list[Shape]:
        marks = map(Mark, size.squares(), "".join(picture))
        frame = outline(Box(0, 0, size.width * side, size.height * side), style.hairline)
        shapes = [*_painted(puzzle, marks, side, style.picture, style), frame]
        if style.labels:
            shapes += [inner_lines(size, side, style), *line_labels(size, side, design)]
        return shapes

    smallest = style.least * (1 if palette.colours(puzzle) else 0.5)
    return Figure(size, smallest, MAX_SIDE, lambda side: Margins(edge, edge, right, below), draw)


def picture_figure(puzzle: Nonogram, picture: Picture, design: Design) -> Figure:
    """The picture alone, with no frame and no marks on its colours."""

    def draw(side: float) -> list[Shape]:
        return list(_flat(puzzle, picture, side, design.style))

    return Figure(puzzle.size, 1, MAX_SIDE, lambda side: Margins(), draw)


def part_solved(puzzle: Nonogram, picture: Picture, design: Design) -> PartSolved:
    """The puzzle with all but its last rows filled in."""
    rows = picture[: max(1, round(len(picture) * 0.72))]
    marks = map(Mark, puzzle.size.squares(), "".join(rows))
    filled = [square for square, shade in marks if shade != EMPTY] or [Square(0, 0)]
    figure = _figure(puzzle, design, 0, lambda side: _flat(puzzle, rows, side, design.style))
    return PartSolved(figure, filled[-1], filled)


def _flat(puzzle: Nonogram, rows: Picture, side: float, style: Style) -> Iterator[Shape]:
    marks = list(map(Mark, puzzle.size.squares(), "".join(rows)))
    for shade, ink in {**palette.colours(puzzle), BLACK: style.picture}.items():
        yield Fills(list(_stretches([s for s, own in marks if own == shade], side)), ink)


def _figure(
    puzzle: Nonogram, design: Design, pencil_room: float, layer: Callable[[float], Iterable[Shape]]
) -> Figure:
    style, size = design.style, puzzle.size
    colours = palette.colours(puzzle)
    rows, columns = ([(c or NO_RUNS)[::-1] for c in cs] for cs in (puzzle.rows, puzzle.columns))

    # Numbers stand in slots, counted outward from the grid, so that they line up across lanes.
    extra = MARK if colours else 0
    widths = [_digits(slot) * DIGIT + SPACE + extra for slot in zip_longest(*rows)]
    heights = [LINE + extra] * max(map(len, columns))
    labels = label_room(size, design) if style.labels else (0, 0)
    widest = max(map(_digits, columns)) * DIGIT + (0.45 if colours else 0.25)

    def type_size(side: float) -> float:
        return max(style.least, min(side * 0.6, side / widest, style.subhead * 1.25))

    def margins(side: float) -> Margins:
        em, edge = type_size(side), style.rule / 2
        left, top = (sum(widths) + 0.15) * em, (sum(heights) + 0.15) * em
        return Margins(left, top, max(edge, labels[0]), max(edge, labels[1]))

    def clues(side: float) -> Iterator[Shape]:
        em = type_size(side)
        lefts, tops = (list(accumulate(slots, initial=0.15))[1:] for slots in (widths, heights))
        for row, clue in enumerate(rows):
            for run, left, width in zip(clue, lefts, widths, strict=False):
                slot = Box(-left * em, row * side, width * em, side)
                yield from clue_number(run, slot, em, (1, 0), colours, style)
        for column, clue in enumerate(columns):
            for run, top, height in zip(clue, tops, heights, strict=False):
                slot = Box(column * side, -top * em, side, height * em)
                yield from clue_number(run, slot, em, (0, 1), colours, style)

    def draw(side: float) -> list[Shape]:
        return [
            *layer(side),
            *clues(side),
            *_ruling(puzzle, side, margins(side), style),
            *(line_labels(size, side, design) if style.labels else []),
        ]

    smallest = max(pencil_room, style.least * max(widest, 1.25))
    return Figure(size, smallest, max(MAX_SIDE, smallest), margins, draw)


def _digits(runs: Iterable[Run | None]) -> int:
    return max(len(str(run.length)) for run in runs if run)


def clue_number(
    run: Run, slot: Box, em: float, toward: tuple[int, int], colours: dict[str, str], style: Style
) -> list[Shape]:
    """One number of a clue. A coloured one is on a chip, with its ink's mark right or below."""
    x, y, text = slot.x + slot.width / 2, slot.y + slot.height / 2, str(run.length)
    if run.ink == BLACK:
        return [centred(x, y, text, em)]
    ground, ink = inks.chip(slot, colours[run.ink], style)
    right, down = toward
    back, onward = (MARK / 2 + 0.04) * em, (right * len(text) * DIGIT / 2 + down * 0.36 + 0.1) * em
    number = list(colours).index(run.ink)
    return [
        *ground,
        centred(x - right * back, y - down * back, text, em, "given", ink),
        inks.mark(number, x + right * onward, y + down * onward, em * 0.26, ink, style),
    ]


def _ruling(puzzle: Nonogram, side: float, margins: Margins, style: Style) -> list[Shape]:
    """The grid lines, which run on through the clues. Every fifth is heavy."""
    width, height = puzzle.size
    light: list[list[Point]] = []
    heavy: list[list[Point]] = []
    for row in range(height + 1):
        line = [(-margins.left, row * side), (width * side + style.rule / 2, row * side)]
        (light if row % 5 and row != height else heavy).append(line)
    for column in range(width + 1):
        line = [(column * side, -margins.top), (column * side, height * side)]
        (light if column % 5 and column != width else heavy).append(line)
    return [Strokes(light, style.hairline, style.grid), Strokes(heavy, style.rule)]


def _painted(
    puzzle: Nonogram, marks: Iterable[Mark], side: float, black: Ink, style: Style
) -> Iterator[Shape]:
    """The filled squares. Each ink is one shape, so that no seams show between its squares."""
    colours = palette.colours(puzzle)
    for shade, found in groupby(sorted(marks, key=lambda m: m[::-1]), key=lambda m: m.sign):
        squares = [square for square, _ in found]
        if shade == BLACK:
            yield Fills(list(_stretches(squares, side)), black)
        elif shade != EMPTY:
            ground = _ink_of(shade, colours, black, style)
            yield Fills(list(_stretches(squares, side)), ground)
            number, ink = list(colours).index(shade), legible_on(ground)
            for square in squares:
                yield inks.mark(number, *middle(square, side), side * 0.2, ink, style)


def _stretches(squares: list[Square], side: float) -> Iterator[list[Point]]:
    for _, run in groupby(enumerate(squares), key=lambda n: (n[1].row, n[1].column - n[0])):
        (_, (row, column)), *more = run
        yield Box(column * side, row * side, (len(more) + 1) * side, side).corners


def _grey(ink: str, colours: dict[str, str], style: Style) -> float:
    """An ink's grey. Greys keep the inks' order of darkness, as far apart as a press can print."""
    rank = sorted(colours, key=lambda ink: -luminance(colours[ink])).index(ink)
    lightest, darkest = 0.22, 0.35 if style.sparing else 0.7
    return round(lightest + (darkest - lightest) * rank / max(1, len(colours) - 1), 2)
