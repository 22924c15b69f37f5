"""Draw a Takara's route, walls and symbols. The counts follow the route."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile

from pipeline.core.editor import Stroke, Tool
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.takara.notation import SQUARES
from pipeline.kinds.takara.puzzle import ARROWS, ENTRANCE, MARKER, PLAIN, TREASURE, VOID, Takara
from pipeline.kit.draw.editor import (
    GridEditor,
    counts_following,
    rows_within,
    without_loops,
    zero_counts,
)
from pipeline.kit.families.edges.links import edge, moves_along
from pipeline.kit.model.puzzle import beside, moved, rows_of

ARROW_FOR = {move: arrow for arrow, move in ARROWS.items()}


class TakaraEditor(GridEditor[Takara]):
    alphabet = SQUARES
    names = {VOID: "Void", MARKER: "Marker", TREASURE: "Decoy"} | dict.fromkeys(ARROWS, "Arrow")

    def blank(self, size: Size) -> Takara:
        grid = rows_of(size, {Square(0, 0): ENTRANCE})
        return _with_route(Takara(grid=grid, counts=zero_counts(size)), size.line(0)[:2])

    def tools(self, puzzle: Takara) -> Sequence[Tool[Takara]]:
        def symbol(name: str, sign: str, symbol: str, help: str) -> Tool[Takara]:
            return Tool(name, sign, help, partial(self.toggle, symbol))

        route = "Drag to draw the route, or on from any square of it. The counts follow."
        return [
            Tool("Route", "┏", route, _draw_route),
            Tool("Wall", "┃", "Click between two squares, or drag from one to the other.", _wall),
            symbol("Void", "■", VOID, "Click a square that the route may never enter."),
            Tool(
                "Arrow", "→", "Click a square of the route to print the way out of it.", self._arrow
            ),
            symbol("Marker", "+", MARKER, "Click a square that the route must use."),
            symbol("Decoy", "宝", TREASURE, "Click a square off the route for a false treasure."),
            Tool("Erase", "×", "Click or drag over symbols to clear them.", self.erase),
        ]

    def put(self, puzzle: Takara, square: Square, symbol: str) -> Takara:
        route = _route_of(puzzle)
        if square in (route[0], route[-1]):
            raise refusal(
                "bad-value", "to move the entrance or the treasure, draw the route again."
            )
        if symbol == VOID and square in route:
            raise refusal("bad-value", "the route passes here. Draw it round this square first.")
        return puzzle.with_symbol(square, symbol)

    def cropped(self, puzzle: Takara, size: Size) -> Takara:
        """The puzzle at a new size. The route stops at the edge, and the treasure moves there."""
        blank, old = self.blank(size), _route_of(puzzle)
        route = list(takewhile(size.holds, old))
        route = route if len(route) > 1 else _route_of(blank)
        symbols = {s: own for s, own in puzzle.givens().items() if s not in (old[0], old[-1])}
        walls = frozenset(wall for wall in puzzle.walls if all(map(size.holds, wall)))
        grid = rows_within(size, symbols | {route[0]: ENTRANCE})
        kept = replace(blank, grid=grid, walls=walls, solution=moves_along(route))
        return replace(_with_route(kept, route), counts=blank.counts)

    def rows(self, puzzle: Takara) -> Sequence[Sequence[str]]:
        rows, route = [list(row) for row in super().rows(puzzle)], _route_of(puzzle)
        for row, column in route:
            rows[row][column] = f"{rows[row][column]} on the route".strip()
        for (row, column), name in ((route[-1], "Treasure"), (route[0], "Entrance")):
            rows[row][column] = name
        return rows

    def _arrow(self, puzzle: Takara, stroke: Stroke) -> Takara:
        square, route = stroke.squares[0], _route_of(puzzle)
        if square not in route:
            raise refusal("bad-value", "an arrow stands on the route. Click one of its squares.")
        move = moves_along(route[route.index(square) :][:2])
        return self.put(
            puzzle, square, PLAIN if puzzle[square] in ARROWS else ARROW_FOR.get(move, PLAIN)
        )


def _route_of(puzzle: Takara) -> list[Square]:
    """The stored route's squares, or only the entrance if the route leaves the board."""
    route = without_loops(puzzle.route(puzzle.solution or ""))
    return route if all(map(puzzle.size.holds, route)) else route[:1]


def _draw_route(puzzle: Takara, stroke: Stroke) -> Takara:
    """Continue the route with a stroke that starts on it or beside its end. Any other stroke
    starts a new route, and a click on the route changes nothing."""
    route, start = _route_of(puzzle), stroke.squares[0]
    if start in route and len(stroke.squares) == 1:
        return puzzle
    if start in route:
        route = route[: route.index(start)]
    elif start not in beside(route[-1]):
        route = []
    route = without_loops([*route, *stroke.squares])
    return _with_route(puzzle, route) if len(route) > 1 else puzzle


def _with_route(puzzle: Takara, route: list[Square]) -> Takara:
    """The puzzle with a new route. Arrows turn to follow it, and clues that it breaks go."""
    old, moves = _route_of(puzzle), moves_along(route)
    onward = dict(zip(route, moves, strict=False))
    symbols = {}
    for square, symbol in puzzle.givens().items():
        if square in onward and symbol in ARROWS:
            symbols[square] = ARROW_FOR[onward[square]]
        elif (square in onward and symbol == MARKER) or (
            square not in route and square != old[-1] and symbol in (VOID, TREASURE)
        ):
            symbols[square] = symbol
    symbols |= {route[0]: ENTRANCE, route[-1]: TREASURE}
    walls = puzzle.walls - {edge(*pair) for pair in pairwise(route)}
    routed = replace(puzzle, grid=rows_of(puzzle.size, symbols), walls=walls, solution=moves)
    return counts_following(puzzle, routed)


def _wall(puzzle: Takara, stroke: Stroke) -> Takara:
    one, *onward = stroke.squares
    other = onward[0] if onward else moved(one, stroke.side)
    if not puzzle.size.holds(other):
        return puzzle
    wall, links = edge(one, other), {edge(*pair) for pair in pairwise(_route_of(puzzle))}
    if wall in links and wall not in puzzle.walls:
        raise refusal("bad-value", "the route passes here. Draw it another way first.")
    return replace(puzzle, walls=puzzle.walls ^ {wall})
