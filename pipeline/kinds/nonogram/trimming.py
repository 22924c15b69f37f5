"""Crop a picture, centre it in a larger grid, or clear its stray squares."""

from pipeline.core.puzzle import Size, Square
from pipeline.kinds.nonogram.puzzle import EMPTY, Nonogram, Picture
from pipeline.kit.model.puzzle import around, beside, rows_of, symbols_in


def centred(puzzle: Nonogram, size: Size) -> Nonogram:
    puzzle = cropped(puzzle)
    assert puzzle.solution
    above = (size.height - puzzle.size.height) // 2
    rows = [*[""] * above, *puzzle.solution, *[""] * size.height][: size.height]
    return puzzle.redrawn([row.center(size.width, EMPTY) for row in rows])


def cropped(puzzle: Nonogram) -> Nonogram:
    """The puzzle without the empty lines at its edges."""
    assert puzzle.solution
    rows, columns = zip(*symbols_in(puzzle.solution), strict=True)
    kept = puzzle.solution[min(rows) : max(rows) + 1]
    return puzzle.redrawn([row[min(columns) : max(columns) + 1] for row in kept])


def lone_squares(picture: Picture) -> list[Square]:
    """The filled squares that touch no other, even at a corner."""
    inked = symbols_in(picture)
    return [square for square in inked if inked.keys().isdisjoint(around(square))]


def without_specks(puzzle: Nonogram) -> Nonogram:
    """The puzzle without lone squares on the background. One inside an outline is kept."""
    assert puzzle.solution
    inked = symbols_in(puzzle.solution)
    framed = Size(puzzle.size.width + 2, puzzle.size.height + 2)
    ground, frontier = set[Square](), [Square(-1, -1)]
    while frontier:
        square = frontier.pop()
        is_in_frame = framed.holds(Square(square.row + 1, square.column + 1))
        if is_in_frame and square not in inked and square not in ground:
            ground.add(square)
            frontier += beside(square)
    kept = {square: ink for square, ink in inked.items() if not ground.issuperset(around(square))}
    return puzzle.redrawn(rows_of(puzzle.size, kept))
