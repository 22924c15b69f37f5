"""A maze on paper: thin walls, a way in and a way out, and perhaps a route."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pipeline.core.curves import bend
from pipeline.core.figure import (
    Figure,
    Margins,
    PartSolved,
    label_room,
    line_labels,
    middle,
    shaded,
)
from pipeline.core.puzzle import Square
from pipeline.core.shapes import MM, WHITE, Box, Point, Shape, Strokes, mixed, scaled
from pipeline.core.style import Design, Style
from pipeline.kinds.maze import symbols
from pipeline.kinds.maze.doors import End, ends_of
from pipeline.kinds.maze.puzzle import Maze
from pipeline.kit.draw.frame import LARGEST_SQUARE
from pipeline.kit.draw.glyphs import pen
from pipeline.kit.model.puzzle import MOVES, OPPOSITE, moved

PENCIL_ROOM, ANSWER_ROOM = 4 * MM, 3 * MM
WIDEST = 170 * MM  # a maze too large for this at the least size of room gets smaller rooms

# As parts of a room's side.
WALL, SHAPED_WALL, OUTLINE = 0.11, 0.075, 0.17
ROUTE, CORNER = 0.36, 0.4
SYMBOL, PICTURE_SYMBOL, TIGHT_SYMBOL, CLEARANCE = 1.05, 1.7, 0.72, 0.14

HEAVIEST_WALL, SMALL_SYMBOL, LARGEST_SYMBOL = 3, 12, 36  # points
ROUTE_GREY = 0.45
PALE = 0.35  # how much of a picture's colour its rooms have

Corner = tuple[int, int]  # of a room, as x and y
Wall = tuple[Corner, Corner]


def puzzle_figure(maze: Maze, design: Design) -> Figure:
    return Drawing(maze, design).figure(PENCIL_ROOM)


def answer_figure(maze: Maze, moves: str, design: Design) -> Figure:
    return Drawing(maze, design, maze.route(moves)).figure(ANSWER_ROOM)


def part_solved(maze: Maze, moves: str, design: Design) -> PartSolved:
    route = maze.route(moves)
    drawn = route[: max(2, round(len(route) * 0.6))]
    figure = Drawing(maze, design, drawn).figure(ANSWER_ROOM)
    return PartSolved(figure, drawn[-1], [*drawn, *[route[0], route[-1]] * 3])


@dataclass(frozen=True)
class Drawing:
    maze: Maze
    design: Design
    route: Sequence[Square] = ()

    def figure(self, least_room: float) -> Figure:
        style, size = self.design.style, self.maze.size
        heavier = style.hairline / Style.hairline  # rooms grow with the lines, as in large print
        smallest = min(least_room, WIDEST / max(size)) * heavier
        if not style.flag_and_chest:  # 宝 is type, which has a least size
            share = PICTURE_SYMBOL if self._ends[1].is_roomy else TIGHT_SYMBOL
            smallest = max(smallest, style.least / share + 0.01)
        return Figure(size, smallest, max(LARGEST_SQUARE, smallest), self._margins, self._draw)

    @cached_property
    def _ends(self) -> tuple[End, End]:
        return ends_of(self.maze)

    @cached_property
    def _is_shaped(self) -> bool:
        return self.maze.is_shaped

    def _margins(self, side: float) -> Margins:
        left, top, right, bottom = self._overhang(side)
        if self.design.style.labels:
            across, down = label_room(self.maze.size, self.design)
            right, bottom = right + across, bottom + down
        return Margins(left, top, right, bottom)

    def _overhang(self, side: float) -> Margins:
        """How far the outer wall and the two symbols reach beyond the grid."""
        (width, height), wall = self.maze.size, self._pens(side)[1] / 2
        boxes = [self._symbol_box(end, side) for end in self._ends]
        return Margins(
            max(wall, *(-box.x for box in boxes)),
            max(wall, *(-box.y for box in boxes)),
            max(wall, *(box.x + box.width - width * side for box in boxes)),
            max(wall, *(box.y + box.height - height * side for box in boxes)),
        )

    def _draw(self, side: float) -> list[Shape]:
        shapes = [*self._tints(side), *self._route(side), *self._walls(side), *self._symbols(side)]
        if self.design.style.labels:
            _, _, right, bottom = self._overhang(side)
            shapes += line_labels(self.maze.size, side, self.design, (right, bottom))
        return shapes

    def _tints(self, side: float) -> Iterator[Shape]:
        style = self.design.style
        if style.sparing or not (self._is_shaped and self.maze.title):
            return
        if self.route and not style.colour:  # a grey route is clearer on white
            return
        from pipeline.kinds.maze.tints import parts_of

        parts = parts_of(self.maze)
        if style.colour:
            yield from (shaded(sorted(own), side, mixed(WHITE, ink, PALE)) for ink, own in parts)
        elif len(parts) > 1:  # the smaller, so that most of the route is drawn on white
            smaller = min((own for _, own in parts), key=len)
            yield shaded(sorted(smaller), side, style.highlight)

    def _route(self, side: float) -> Iterator[Shape]:
        if not self.route:
            return
        style, (start, goal) = self.design.style, self._ends
        points = [middle(room, side) for room in self.route]
        if start.door:
            points.insert(0, _beyond(start, side, 0.42))
        if goal.door and self.route[-1] == goal.room:
            points.append(_beyond(goal, side, 0.42))
        # The usual grey of a route would be lost among the walls.
        ink = ROUTE_GREY if style.route == Style.route else style.route
        yield Strokes([_with_round_corners(points, side)], side * ROUTE, ink, rounded=True)

    def _pens(self, side: float) -> tuple[float, float]:
        """For the inner walls and the outer. A heavy outline makes a shape stand out."""
        style = self.design.style
        inner = pen(min(side * (SHAPED_WALL if self._is_shaped else WALL), HEAVIEST_WALL), style)
        return inner, inner * OUTLINE / SHAPED_WALL if self._is_shaped else inner

    def _walls(self, side: float) -> Iterator[Shape]:
        ways, doors = self.maze.ways, {(end.room, end.door) for end in self._ends}
        inner, outer = set[Wall](), set[Wall]()
        for room, onward in ways.items():
            for move in MOVES:
                if (other := moved(room, move)) not in onward and (room, move) not in doors:
                    (inner if other in ways else outer).add(_wall(room, move))
        for walls, width in zip((inner, outer), self._pens(side), strict=True):
            lines = [scaled(line, 0, 0, side) for line in _joined(walls)]
            yield Strokes(lines, width, rounded=True)

    def _symbols(self, side: float) -> Iterator[Shape]:
        style, (start, goal) = self.design.style, self._ends
        x, y, size, _ = self._symbol_box(start, side)
        yield from symbols.entrance(x + size / 2, y + size / 2, size, self._way_in, style)
        x, y, size, _ = self._symbol_box(goal, side)
        yield from symbols.treasure(x + size / 2, y + size / 2, size, style)

    @property
    def _way_in(self) -> str:
        """Through the door or, with none, toward a gap."""
        room, door, _ = self._ends[0]
        gaps = (move for move in MOVES if moved(room, move) in self.maze.ways[room])
        return OPPOSITE[door] if door else next(gaps, "D")

    def _symbol_box(self, end: End, side: float) -> Box:
        style, size = self.design.style, side * TIGHT_SYMBOL
        if end.is_roomy:
            size = side * (PICTURE_SYMBOL if style.flag_and_chest else SYMBOL)
            size = min(max(size, style.least, SMALL_SYMBOL), side * PICTURE_SYMBOL)
        size = min(size, LARGEST_SYMBOL)
        x, y = _beyond(end, side, 0.5 + CLEARANCE + size / side / 2)
        return Box(x - size / 2, y - size / 2, size, size)


def _beyond(end: End, side: float, rooms: float) -> Point:
    """The point that far from the middle of an end's room, through its door if it has one."""
    (x, y), (down, right) = middle(end.room, side), MOVES.get(end.door, (0, 0))
    return x + right * rooms * side, y + down * rooms * side


def _wall(room: Square, move: str) -> Wall:
    x, y = room.column + (move == "R"), room.row + (move == "D")
    return (x, y), ((x + 1, y) if move in "UD" else (x, y + 1))


def _joined(walls: Iterable[Wall]) -> list[Wall]:
    """Walls that run on in a straight line, as one."""
    starts: dict[tuple[Corner, bool], Corner] = {}  # by the far end, and whether it is level
    for near, far in sorted(walls):
        is_level = near[1] == far[1]
        starts[far, is_level] = starts.pop((near, is_level), near)
    return [(near, far) for (far, _), near in starts.items()]


def _with_round_corners(points: Sequence[Point], side: float) -> list[Point]:
    def toward(corner: Point, other: Point) -> Point:
        (x, y), (far_x, far_y) = corner, other
        share = CORNER * side / (abs(far_x - x) + abs(far_y - y))
        return x + (far_x - x) * share, y + (far_y - y) * share

    line = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        if before[0] != after[0] and before[1] != after[1]:
            line += bend(toward(corner, before), corner, toward(corner, after), pieces=6)
    return [*line, points[-1]]
