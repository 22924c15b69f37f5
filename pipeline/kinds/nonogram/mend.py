"""Advice for a setter whose nonogram has no solution, or several, or needs guessing."""

from collections.abc import Iterator, Sequence

from pipeline.core.deadline import Deadline
from pipeline.core.problems import Problem, listed
from pipeline.kinds.nonogram.board import Board
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, Nonogram, Picture, differences
from pipeline.kinds.nonogram.repair import repaired


def advise(puzzle: Nonogram, solutions: Sequence[Picture], deadline: Deadline) -> Iterator[Problem]:
    if not solutions:
        if (line := Board(puzzle).settle()) is not None:
            message = (
                "these runs cannot fit the squares that the other clues settle. "
                "Check this clue and those that cross it."
            )
            yield Problem("clash", message, puzzle.size.line_name(line))
        return
    picture = solutions[0]
    mended = repaired(puzzle.redrawn(picture), {}, deadline)
    which = "the stored picture" if picture == puzzle.solution else "the first solution"
    message = (
        f"in {which}, {changes(mended, picture)}, and count the clues again. "
        "Then there is one solution, and line logic finds it."
    )
    yield Problem("mend", message, severity="warning", mended=mended)


def changes(puzzle: Nonogram, original: Picture) -> str:
    """The changes that turn `original` into this puzzle's picture, in words."""
    assert puzzle.solution
    verbs = {BLACK: "fill {}", EMPTY: "clear {}"}
    made = [
        verbs.get(shade, f'paint {{}} in "{shade}"').format(square)
        for square in differences(puzzle, original, puzzle.solution)
        for shade in puzzle.solution[square.row][square.column]
    ]
    return listed(made, most=len(made))
