"""Sets of the orders in which a line's buildings could stand, with a bit for each order."""

from functools import cache
from math import factorial

from pipeline.kit.model.puzzle import Span

Orders = int


@cache
def standing(side: int, place: int, height: int) -> Orders:
    """Those that have this height at this place. Both are counted from 0."""

    def with_lowest_at(lowest: int) -> Orders:
        if height and place != lowest:
            return standing(side - 1, place - 1 if lowest < place else place, height - 1)
        return _every(side - 1) if not height and place == lowest else 0

    return _together([with_lowest_at(lowest) for lowest in range(side)])


@cache
def showing(side: int, span: Span, end: int) -> Orders:
    """Those in which so many are seen from one end: 0 for the near one, or -1 for the far."""
    fewest, most = span
    if not side:
        return 1 if fewest <= 0 <= most else 0
    # The lowest building hides none, and is seen only if it stands at that end.
    parts = [showing(side - 1, span, end)] * side
    parts[end] = showing(side - 1, (fewest - 1, most - 1), end)
    return _together(parts)


def _every(side: int) -> Orders:
    return (1 << factorial(side)) - 1


def _together(parts: list[Orders]) -> Orders:
    """Orders are listed by the place of the lowest building, and then as the orders of the rest."""
    each = factorial(len(parts) - 1)
    return sum(part << lowest * each for lowest, part in enumerate(parts))
