"""Draw thermometers, and fill them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from pipeline.core.editor import Stroke, Tool
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.thermometers.puzzle import MERCURY, Thermometers
from pipeline.kit.draw.editor import GridEditor, with_answer, without_loops, zero_counts
from pipeline.kit.model.puzzle import BLANK, rows_of, squares_with


class ThermometersEditor(GridEditor[Thermometers]):
    def blank(self, size: Size) -> Thermometers:
        first = tuple(size.line(0)[:3])
        return Thermometers(grid=rows_of(size, {}), counts=zero_counts(size), tubes=(first,))

    def tools(self, puzzle: Thermometers) -> Sequence[Tool[Thermometers]]:
        return [
            Tool("Thermometer", "○", "Drag from the bulb to the tip.", _draw),
            Tool(
                "Mercury", "●", "Click a thermometer to fill it that far. The counts follow.", _fill
            ),
            Tool("Erase", "×", "Click a thermometer to take it away.", self.erase),
        ]

    def cropped(self, puzzle: Thermometers, size: Size) -> Thermometers:
        """The puzzle at a new size, with each thermometer cut off where it would leave the grid."""
        shortened = (tuple(takewhile(size.holds, tube)) for tube in puzzle.tubes)
        if not (tubes := tuple(tube for tube in shortened if tube)):
            return self.blank(size)
        filled = squares_with(puzzle.solution or (), MERCURY)
        mercury = {square: MERCURY for tube in tubes for square in tube if square in filled}
        solution = puzzle.solution and rows_of(size, mercury)
        return replace(self.blank(size), tubes=tubes, solution=solution)

    def put(self, puzzle: Thermometers, square: Square, symbol: str) -> Thermometers:
        cleared = _without_tubes_on(puzzle, [square])
        if not cleared.tubes:
            raise refusal("bad-value", "a puzzle needs one thermometer. Draw another first.")
        return cleared


def _without_tubes_on(puzzle: Thermometers, squares: Iterable[Square]) -> Thermometers:
    gone = [tube for tube in puzzle.tubes if not set(tube).isdisjoint(squares)]
    for square in (square for tube in gone for square in tube if puzzle.solution):
        puzzle = with_answer(puzzle, square, BLANK)
    return replace(puzzle, tubes=tuple(tube for tube in puzzle.tubes if tube not in gone))


def _draw(puzzle: Thermometers, stroke: Stroke) -> Thermometers:
    tube = tuple(without_loops(stroke.squares))
    if len(tube) < 2:
        return puzzle
    cleared = _without_tubes_on(puzzle, tube)
    return replace(cleared, tubes=(*cleared.tubes, tube))


def _fill(puzzle: Thermometers, stroke: Stroke) -> Thermometers:
    """Fill a thermometer to the clicked square, or empty that square if it is the last filled."""
    clicked, filled = stroke.squares[-1], squares_with(puzzle.solution or (), MERCURY)
    for tube in (tube for tube in puzzle.tubes if clicked in tube):
        level = tube.index(clicked) + 1
        if level == sum(square in filled for square in tube):
            level -= 1
        for place, square in enumerate(tube):
            puzzle = with_answer(puzzle, square, MERCURY if place < level else BLANK)
    return puzzle
