"""The first judge: check one answer against the rules, and find impossible numbers."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.core.puzzle import Square
from pipeline.kinds.slitherlink.puzzle import INSIDE, Slitherlink
from pipeline.kit.model.puzzle import Rows, beside, pieces_of, squares_with


def broken_rules(puzzle: Slitherlink, answer: Rows) -> Iterator[Problem]:
    """There is one loop just when the inside is one piece, and so is all that is round it."""
    inside, (width, height) = set(squares_with(answer, INSIDE)), puzzle.size
    with_a_rim = {Square(r, c) for r in range(-1, height + 1) for c in range(-1, width + 1)}
    if not inside:
        yield Problem("broken-loop", "the solution has no square inside its loop.", "solution")
    for piece in (*pieces_of(inside)[1:], *pieces_of(with_a_rim - inside)[1:]):
        message = "the solution has a second loop here, or one that touches itself."
        yield Problem("broken-loop", message, str(min(piece)))
    for square, number in puzzle.givens().items():
        if (used := sides_used(square, inside)) != int(number):
            message = f"the loop uses {used} of its sides, but the number is {number}."
            yield Problem("count-unmet", message, str(square))


def sides_used(square: Square, inside: set[Square]) -> int:
    return sum((other in inside) != (square in inside) for other in beside(square))


def impossible_clues(puzzle: Slitherlink) -> Iterator[Problem]:
    for square, number in puzzle.givens().items():
        if int(number) > (most := 4 - [puzzle[other] for other in beside(square)].count("0")):
            message = f"the number is {number}, but the zeros beside it leave it only {most} sides."
            yield Problem("count-too-large", message, str(square))
