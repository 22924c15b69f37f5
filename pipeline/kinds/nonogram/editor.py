"""Paint a nonogram. Its clues are counted from the picture."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from string import ascii_lowercase

from pipeline.core.editor import Editor, Figures, Stroke, Tool
from pipeline.core.figure import Figure
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size
from pipeline.core.style import Design
from pipeline.core.words import english
from pipeline.kinds.nonogram import palette
from pipeline.kinds.nonogram.figure import painted_figure
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, Nonogram, Picture, drawn
from pipeline.kit.model.puzzle import rows_of, with_symbol

PAINTS = ("#d7263d", "#f4841f", "#f7d117", "#3a9d44", "#1f6fd0", "#7d3cb5", "#f7a1c4", "#7a4a21")
BLACK_PAINT = "#000000"


class NonogramEditor(Editor[Nonogram]):
    def blank(self, size: Size) -> Nonogram:
        return drawn(rows_of(size, {}))

    def resized(self, puzzle: Nonogram, size: Size) -> Nonogram:
        """The puzzle cropped or padded to `size`, keeping its top left corner."""
        rows = [*_picture(puzzle), *[""] * size.height][: size.height]
        return _redrawn(puzzle, tuple(row.ljust(size.width, EMPTY)[: size.width] for row in rows))

    def tools(self, puzzle: Nonogram) -> Sequence[Tool[Nonogram]]:
        named = {name: colour for colour, name in _paints(puzzle).items()}
        help = "Click or drag to paint. Start on a square of this colour to clear."
        brushes = [
            Tool(name, colour, help, partial(_paint, colour)) for name, colour in named.items()
        ]
        return [*brushes, Tool("Erase", "×", "Click or drag to clear.", partial(_fill, EMPTY))]

    def figure(self, puzzle: Nonogram, kind: Figures, design: Design) -> Figure:
        return painted_figure(puzzle, _picture(puzzle), design)

    def rows(self, puzzle: Nonogram) -> Sequence[Sequence[str]]:
        paints, inks = _paints(puzzle), {**palette.colours(puzzle), BLACK: BLACK_PAINT}
        names = {ink: paints[colour] for ink, colour in inks.items()}
        return [[names.get(ink, "") for ink in row] for row in _picture(puzzle)]


def _paints(puzzle: Nonogram) -> dict[str, str]:
    """The name of each colour that has a brush. The puzzle's own inks replace stock colours of
    the same name, and are numbered if they share a name."""
    own = list(dict.fromkeys((BLACK_PAINT, *palette.colours(puzzle).values())))
    paints = {}
    for name in dict.fromkeys(map(_name_of, (BLACK_PAINT, *PAINTS, *own))):
        alike = [colour for colour in own if _name_of(colour) == name]
        stock = [colour for colour in PAINTS if _name_of(colour) == name]
        for number, colour in enumerate(alike or stock, 1):
            paints[colour] = f"{name} {number}" if number > 1 else name
    return paints


def _name_of(colour: str) -> str:
    return english().sentence(f"nonogram.ink.{palette.name_of(colour)}")


def _picture(puzzle: Nonogram) -> Picture:
    return puzzle.solution or rows_of(puzzle.size, {})


def _paint(colour: str, puzzle: Nonogram, stroke: Stroke) -> Nonogram:
    letters = {own: letter for letter, own in puzzle.palette} | {BLACK_PAINT: BLACK}
    if colour not in letters:
        if not (free := [c for c in ascii_lowercase if c not in letters.values()]):
            raise refusal("too-large", "this picture has as many inks as it may.")
        letters[colour] = free[0]
        puzzle = replace(puzzle, palette=tuple(sorted([*puzzle.palette, (free[0], colour)])))
    row, column = stroke.squares[0]
    is_there = _picture(puzzle)[row][column] == letters[colour]
    return _fill(EMPTY if is_there else letters[colour], puzzle, stroke)


def _fill(ink: str, puzzle: Nonogram, stroke: Stroke) -> Nonogram:
    if not puzzle.solution and any(puzzle.clues):
        message = "no picture fits these clues, and painting would wipe them. Fix them in the file."
        raise refusal("no-solution", message)
    picture = _picture(puzzle)
    for square in stroke.squares:
        picture = with_symbol(picture, square, ink)
    return _redrawn(puzzle, picture)


def _redrawn(puzzle: Nonogram, picture: Picture) -> Nonogram:
    puzzle = puzzle.redrawn(picture)
    return replace(puzzle, palette=tuple(palette.colours(puzzle).items()))
