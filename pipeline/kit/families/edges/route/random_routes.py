"""Lay a winding route for a new puzzle."""

from functools import cache
from itertools import product
from random import Random

from pipeline.core.puzzle import Size, Square
from pipeline.kit.model.puzzle import beside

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
    neighbours = _neighbours(size)
    route = [random.randrange(width * height)]
    # How likely the route is to step into each square, or 0 once it has.
    weight_of = [1 if len(near) == 4 else 1 / AWAY_FROM_BORDER for near in neighbours]

    def use(square: int) -> None:
        weight_of[square] = 0
        for other in neighbours[square]:
            weight_of[other] /= OPEN_GROUND

    use(route[0])
    # Long straights keep a large board's clues few, but they make a small one dull.
    straight_on = min(max(0.7, min(size) * 0.75 - 3.4), 5)
    while len(route) < cover * width * height:
        near = neighbours[route[-1]]
        ahead = 2 * route[-1] - route[-2] if len(route) > 1 else None
        weights = [weight_of[square] * (straight_on if square == ahead else 1) for square in near]
        if any(weights):
            route += random.choices(near, weights)
            use(route[-1])
        else:
            joined_at = route.index(random.choice(near))
            route[joined_at + 1 :] = route[:joined_at:-1]
            if random.random() < 0.3:
                route.reverse()
    squares = size.squares()
    return [squares[number] for number in route]


@cache
def _neighbours(size: Size) -> list[list[int]]:
    """For each square, those beside it. Squares go by their numbers in reading order."""
    return [
        [near.row * size.width + near.column for near in beside(square) if size.holds(near)]
        for square in size.squares()
    ]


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
