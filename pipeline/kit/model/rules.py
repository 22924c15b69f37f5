"""Plain checks that several kinds' rules have in common. The other judges use none of them."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.core.puzzle import Size, Square
from pipeline.kit.model.puzzle import BLANK, GridPuzzle, Rows, squares_with


def lines_of(size: Size) -> dict[str, list[Square]]:
    return {size.line_name(index): line for index, line in enumerate(size.lines())}


def unfilled_squares(answer: Rows) -> Iterator[Problem]:
    for square in squares_with(answer, BLANK):
        yield Problem("unfilled", "the solution leaves this square empty.", str(square))


def changed_givens(puzzle: GridPuzzle, answer: Rows) -> Iterator[Problem]:
    for square, given in puzzle.givens().items():
        if (found := answer[square.row][square.column]) != given:
            message = f"the solution has {found} here, but {given} is given."
            yield Problem("changes-given", message, str(square))
