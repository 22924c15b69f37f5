"""The second judge: counts routes, up to two, with a SAT solver.

A variable says that a square is on the route, that two squares are linked, or that a square
is the end. The clauses allow loops apart from the route; each is cut when it appears.
"""

from collections.abc import Iterator
from itertools import combinations, count

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Size, Square
from pipeline.core.sat import Minicard, next_model
from pipeline.kit.families.edges.links import edge, moves_along
from pipeline.kit.families.edges.route.course import Course
from pipeline.kit.model.counts import narrowed

# Squares are their own variables, numbered from 1 along the rows. For each open square: the
# squares that it can be linked to, and the variables of those links.
Links = dict[int, dict[int, int]]


def search(course: Course, deadline: Deadline, most: int = 2) -> list[str]:
    """Return up to `most` routes, each as its moves."""
    (width, height), arrows = course.size, course.arrows
    spans = narrowed(course.spans, height)  # SAT is very slow at adding up
    is_stuck = any(
        not course.size.holds(to) or to in course.blocked or edge(square, to) in course.walls
        for square, to in arrows.items()
    )
    if is_stuck or any(low > high for low, high in spans):
        return []

    def number(square: Square) -> int:
        return square.row * width + square.column + 1

    fresh = count(width * height + 1)
    walls = {(number(one), number(other)) for one, other in course.walls}
    links = _links(course.size, set(map(number, course.blocked)), walls, fresh)
    start = number(course.start)
    ends = {number(square): next(fresh) for square in course.ends}

    routes: list[str] = []
    with Minicard() as solver:
        _add_route(solver, links, start, ends)
        _add_counts(solver, links, spans, width, height)
        solver.append_formula([[number(square)] for square in course.required])
        if arrows:
            pointing = {number(one): number(other) for one, other in arrows.items()}
            solver.append_formula(_directions(links, start, pointing, fresh))
        while len(routes) < most and (model := next_model(solver, deadline)):
            route, *loops = _pieces(links, start, model)
            for loop in loops:
                # If any of these squares is used, the route must come in from outside.
                inside = set(loop)
                doors = [v for s in loop for near, v in links[s].items() if near not in inside]
                solver.append_formula([[-square, *doors] for square in loop])
                solver.add_clause(_not_all(links, loop, model))
            if not loops:
                routes.append(moves_along([Square(*divmod(s - 1, width)) for s in route]))
                solver.add_clause([-ends[route[-1]], *_not_all(links, route, model)])
    return routes


def _links(
    size: Size, blocked: set[int], walls: set[tuple[int, int]], fresh: Iterator[int]
) -> Links:
    width, height = size
    links: Links = {}
    for square in range(1, width * height + 1):
        if square not in blocked:
            links[square] = {}
            for near in (square - 1 if (square - 1) % width else 0, square - width):
                if near in links and (near, square) not in walls:
                    links[square][near] = links[near][square] = next(fresh)
    return links


def _add_route(solver: Minicard, links: Links, start: int, ends: dict[int, int]) -> None:
    """Require two links of each square on the route. Being the start or the end counts as one."""
    clauses = [[start], list(ends.values())]
    solver.add_atmost(list(ends.values()), 1)
    for square, beside in links.items():
        ways = list(beside.values())
        if square in ends:
            ways.append(ends[square])
        needed = 1 if square == start else 2
        if len(ways) > needed:
            solver.add_atmost(ways, needed)
        clauses += [[square, -way] for way in ways]
        clauses += [[-square, *some] for some in combinations(ways, max(0, len(ways) - needed + 1))]
    solver.append_formula(clauses)


def _add_counts(
    solver: Minicard, links: Links, spans: list[tuple[int, int]], width: int, height: int
) -> None:
    rows = [range(row * width + 1, (row + 1) * width + 1) for row in range(height)]
    columns = [range(column + 1, width * height + 1, width) for column in range(width)]
    for line, (fewest, most) in zip(rows + columns, spans, strict=True):
        squares = [square for square in line if square in links]
        if fewest > len(squares):
            solver.add_clause([])
        elif fewest:
            solver.add_atmost([-square for square in squares], len(squares) - fewest)
        if most < len(squares):
            solver.add_atmost(squares, most)


def _directions(
    links: Links, start: int, pointing: dict[int, int], fresh: Iterator[int]
) -> Iterator[list[int]]:
    """Yield clauses that direct each link, so that the route runs the way that the arrows point."""
    outward: dict[tuple[int, int], int] = {}
    for square, beside in links.items():
        for near in beside:
            outward[square, near] = next(fresh) if square < near else -outward[near, square]
    for square, beside in links.items():
        for (one, first), (other, second) in combinations(beside.items(), 2):
            yield [-first, -second, outward[square, one], outward[square, other]]
            yield [-first, -second, -outward[square, one], -outward[square, other]]
    yield from ([outward[start, near]] for near in links[start])
    for square, target in pointing.items():
        yield from ([links[square][target]], [outward[square, target]])


def _pieces(links: Links, start: int, model: set[int]) -> Iterator[list[int]]:
    """Yield the squares of the model's route from the start, and then those of each loop."""
    left = links.keys() & model
    while left:
        piece = [start if start in left else min(left)]
        while True:
            left.remove(piece[-1])
            onward = [near for near, v in links[piece[-1]].items() if v in model and near in left]
            if not onward:
                break
            piece.append(onward[0])
        yield piece


def _not_all(links: Links, piece: list[int], model: set[int]) -> list[int]:
    return list({-link for square in piece for link in links[square].values() if link in model})
