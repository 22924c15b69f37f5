"""A Takara on paper. An answer, or a part-solved board, is the puzzle with a layer beneath its
symbols."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.core.figure import Figure, PartSolved, box_of, inked, middle
from pipeline.core.play import Play
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Mark, Panel
from pipeline.core.shapes import BLACK, WHITE, Disc, Shape, Strokes
from pipeline.core.style import Design, Style
from pipeline.kinds.takara import symbols
from pipeline.kinds.takara.puzzle import ARROWS, MARKER, TREASURE, VOID, Takara
from pipeline.kit.draw.frame import PENCIL_ROOM, Frame, Layer, count_strips, nothing
from pipeline.kit.draw.glyphs import pen
from pipeline.kit.families.edges.links import edge
from pipeline.kit.families.edges.marks import FAKE, OFF, REAL, line_between, pencilled, ringed
from pipeline.kit.families.edges.play import links_of, route_play
from pipeline.kit.model.puzzle import BLANK, MOVES, moved


def puzzle_figure(puzzle: Takara, design: Design) -> Figure:
    return _figure(puzzle, design, PENCIL_ROOM)


def answer_figure(puzzle: Takara, moves: str, design: Design) -> Figure:
    route = puzzle.route(moves)
    verdicts = dict.fromkeys(puzzle.find(TREASURE), FAKE) | {route[-1]: REAL}

    def layer(side: float) -> list[Shape]:
        turns = [s for i, s in enumerate(route) if i in (0, len(moves)) or moves[i - 1] != moves[i]]
        line = [middle(square, side) for square in turns]
        return [Strokes([line], side * 0.3, design.style.route, rounded=True)]

    return _figure(puzzle, design, layer=layer, verdicts=verdicts)


def part_solved(puzzle: Takara, moves: str, design: Design) -> PartSolved:
    """The route is drawn part of the way, and squares beside it that it misses are crossed out."""
    style, route, treasures = design.style, puzzle.route(moves), puzzle.find(TREASURE)
    drawn = route[: max(2, round(len(route) * 0.6))]
    beside = {moved(square, move) for square in drawn for move in MOVES} - set(route)
    missed = [s for s in puzzle.size.squares() if s in beside and puzzle[s] == BLANK]

    def layer(side: float) -> Iterator[Shape]:
        yield from pencilled([Mark(square, OFF) for square in missed], style.grid, side, style)
        yield Strokes([[middle(s, side) for s in drawn]], side * 0.3, style.route, rounded=True)
        if not style.flag_and_chest:
            yield from (Disc(*middle(s, side), side * 0.42, style.gold) for s in treasures)

    sights = [*drawn, *[route[0], route[-1]] * 3]
    return PartSolved(_figure(puzzle, design, layer=layer), drawn[-1], sights)


def play(puzzle: Takara, moves: str, design: Design) -> Play:
    used = {edge(*pair) for pair in pairwise(puzzle.route(moves))}
    return route_play(puzzle_figure(puzzle, design), links_of(puzzle.course), used)


def panel_figure(puzzle: Takara, panel: Panel, design: Design) -> Figure:
    marks = (*panel.earlier, *panel.new)
    # On a panel a ring is the result, so the true treasure does not get its usual one.
    verdicts = {square: FAKE for square, sign in marks if sign in (OFF, FAKE)}

    def layer(side: float) -> Iterator[Shape]:
        for own, ink in inked(panel, design.style):
            yield from pencilled(own, ink, side, design.style)

    return _figure(puzzle, design, layer=layer, verdicts=verdicts, panel=panel)


def _figure(
    puzzle: Takara,
    design: Design,
    pencil_room: float = 0,
    layer: Layer = nothing,
    verdicts: dict[Square, str] | None = None,
    panel: Panel | None = None,
) -> Figure:
    style = design.style

    def voids(side: float) -> list[Shape]:
        return symbols.voids([box_of(square, side) for square in puzzle.find(VOID)], style)

    def clues(side: float) -> Iterator[Shape]:
        yield symbols.walls(
            [line_between(wall, side) for wall in sorted(puzzle.walls)], side, style
        )
        yield from _symbols(puzzle, side, style, verdicts or {})
        yield from (ringed(mark, side, style) for mark in (panel.ringed if panel else ()))

    frame = Frame(
        size=puzzle.size,
        design=design,
        clue_strips=count_strips(puzzle),
        lit=panel.shaded if panel else (),
        lit_clues=panel.clues if panel else (),
        under_lines=voids,
        on_lines=layer,
        on_border=clues,
    )
    return frame.figure(max(pencil_room, style.least / symbols.TREASURE_SIZE + 0.01))


def _symbols(
    puzzle: Takara, side: float, style: Style, verdicts: dict[Square, str]
) -> Iterator[Shape]:
    yield from symbols.entrance(*middle(puzzle.entrance, side), side, style)
    for square in puzzle.find(MARKER):
        yield from symbols.marker(*middle(square, side), side, puzzle.open_sides(square), style)
    for square in puzzle.arrows:
        yield from symbols.arrow(*middle(square, side), side, ARROWS[puzzle[square]], style)
    for square in puzzle.find(TREASURE):
        x, y = middle(square, side)
        verdict, width, reach = verdicts.get(square), pen(side * 0.05, style), side * 0.36
        if verdict == REAL:
            yield Disc(x, y, side * 0.43, WHITE, width)
        yield from symbols.treasure(
            x, y, side, style, style.faint_marks if verdict == FAKE else BLACK
        )
        if verdict == FAKE:
            yield Strokes([[(x - reach, y + reach), (x + reach, y - reach)]], width * 1.5)
