"""The first judge's checks of squares whose digits must differ and add up to a clue."""

from collections.abc import Iterator, Sequence

from pipeline.core.problems import Problem, counted
from pipeline.core.puzzle import Square
from pipeline.kit.families.latin.digits import repeated_digits
from pipeline.kit.model.puzzle import Rows


def broken_sum(
    answer: Rows, squares: Sequence[Square], total: int | None, name: str
) -> Iterator[Problem]:
    yield from repeated_digits(answer, {name: squares})
    digits = [answer[row][column] for row, column in squares]
    if all(map(str.isdigit, digits)) and total not in (None, found := sum(map(int, digits))):
        yield Problem("wrong-total", f"the solution's digits add up to {found} here.", name)


def impossible_sum(
    grid: Rows, squares: Sequence[Square], total: int | None, highest: int, name: str
) -> Iterator[Problem]:
    yield from repeated_digits(grid, {name: squares})
    digits, length = range(1, highest + 1), len(squares)
    least, most = sum(digits[:length]), sum(digits[-length:])
    if length > highest:
        message = f"it has {length} squares, but there are only {highest} digits. Make it shorter."
        yield Problem("impossible-total", message, name)
    elif total is not None and not least <= total <= most:
        reach = f"from {least} to {most}" if least < most else str(least)
        message = (
            f"the sum of {counted(length, 'different digit')} must be {reach}. Change the clue."
        )
        yield Problem("impossible-total", message, name)
