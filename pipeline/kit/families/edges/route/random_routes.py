"""Lay a winding route for a new puzzle."""

from itertools import product
from random import Random

from pipeline.core.puzzle import Size, Square

# How much likelier the route is to step into open ground than alongside itself. Routes that
# run beside themselves need many walls to be told apart.
OPEN_GROUND = 2.0

# How much likelier it is to keep off the border, which it would otherwise follow all round.
AWAY_FROM_BORDER = 2.0

COVER = (0.43, 0.63)  # of the board
LEAST_TURNS = 0.25  # for each square of the route


def winding_route(size: Size, random: Random) -> list[Square]:
    cover = random.uniform(*COVER)
    while True:
        route = _wander(size, cover, random)
        (start_row, start_column), (row, column) = route[0], route[-1]
        if (
            abs(row - start_row) + abs(column - start_column) > min(size) // 4
            and _turns(route) >= LEAST_TURNS * len(route)
            and _empty_lines(route, size) <= 1 + sum(size) // 20
            and _reaches_all_quarters(route, size)
        ):
            return route


def _wander(size: Size, cover: float, random: Random) -> list[Square]:
    """Grow a random route. When its head is shut in, it joins the route beside it, and the loop
    so made is broken at its other end, which gives a new head (the "backbite" move)."""
    width, height = size
    stride = width + 1
    inside = {row * stride + column for row in range(height) for column in range(width)}
    route = [random.randrange(height) * stride + random.randrange(width)]
    used = set(route)
    steps = (1, -1, stride, -stride)
    border = {square for square in inside for step in steps if square + step not in inside}
    # Long straights keep a large board's clues few, but they make a small one dull.
    straight_on = min(max(0.7, min(size) * 0.75 - 3.4), 5)
    while len(route) < cover * width * height:
        head = route[-1]
        near = [head + step for step in steps if head + step in inside]
        if free := [square for square in near if square not in used]:
            ahead = 2 * head - route[-2] if len(route) > 1 else None
            weights = [
                (straight_on if square == ahead else 1)
                / OPEN_GROUND ** sum(square + step in used for step in steps)
                / (AWAY_FROM_BORDER if square in border else 1)
                for square in free
            ]
            route += random.choices(free, weights)
            used.add(route[-1])
        else:
            joined_at = route.index(random.choice(near))
            route[joined_at + 1 :] = route[:joined_at:-1]
            if random.random() < 0.3:
                route.reverse()
    return [Square(*divmod(square, stride)) for square in route]


def _turns(route: list[Square]) -> int:
    return sum(
        a.row != c.row and a.column != c.column for a, c in zip(route, route[2:], strict=False)
    )


def _empty_lines(route: list[Square], size: Size) -> int:
    rows, columns = zip(*route, strict=True)
    return sum(size) - len(set(rows)) - len(set(columns))


def _reaches_all_quarters(route: list[Square], size: Size) -> bool:
    """True if each quarter holds a fair part of the route, not counting any middle lines."""
    width, height = size
    quarters = [
        (2 * row < height, 2 * column < width)
        for row, column in route
        if 2 * row + 1 != height and 2 * column + 1 != width
    ]
    share = 0.1 if width * height <= 144 else 0.18  # a large route is apt to crowd one corner
    least = min(map(quarters.count, product((True, False), (True, False))))
    return least >= max(1, share * len(quarters))
