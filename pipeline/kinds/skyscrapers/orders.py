"""Sets of the orders in which a line's buildings could stand, with a bit for each order."""

from functools import cache
from math import factorial

from pipeline.kit.model.puzzle import Span

Orders = int


@cache
def with_height_at(side: int, place: int, height: int) -> Orders:
    """The orders that have this height at this place. Both are counted from 0."""

    def with_lowest_at(lowest: int) -> Orders:
        if height and place != lowest:
            return with_height_at(side - 1, place - 1 if lowest < place else place, height - 1)
        return _all_orders(side - 1) if not height and place == lowest else 0

    return _concatenated([with_lowest_at(lowest) for lowest in range(side)])


@cache
def with_seen(side: int, span: Span, end: int) -> Orders:
    """The orders in which the number seen from `end` (0 is near, -1 is far) is within `span`."""
    fewest, most = span
    if not side:
        return 1 if fewest <= 0 <= most else 0
    # The lowest building hides none, and is seen only if it stands at that end.
    parts = [with_seen(side - 1, span, end)] * side
    parts[end] = with_seen(side - 1, (fewest - 1, most - 1), end)
    return _concatenated(parts)


def _all_orders(side: int) -> Orders:
    return (1 << factorial(side)) - 1


def _concatenated(parts: list[Orders]) -> Orders:
    """Join sets of orders into one. Part n has the orders whose lowest building is at place n."""
    each = factorial(len(parts) - 1)
    return sum(part << lowest * each for lowest, part in enumerate(parts))
