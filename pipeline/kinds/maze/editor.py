"""Draw a maze: its passages and walls, its two ends, and its outline."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pipeline.core.editor import Editor, Figures, Stroke, Tool
from pipeline.core.figure import Figure
from pipeline.core.problems import listed, refusal
from pipeline.core.puzzle import Size, Square
from pipeline.core.style import Design
from pipeline.kinds.maze.grading import distance
from pipeline.kinds.maze.puzzle import GOAL, START, Maze, gaps_along, grid_of
from pipeline.kinds.maze.rules import broken_rules
from pipeline.kit.families.edges.links import Edge
from pipeline.kit.model.puzzle import moved

SIDES = {"U": "up", "D": "down", "L": "left", "R": "right"}


class MazeEditor(Editor[Maze]):
    def blank(self, size: Size) -> Maze:
        """Every wall is there, since it is quicker to drag passages than to click walls."""
        rooms = size.squares()
        return Maze(grid=grid_of(size, set(rooms), (), rooms[0], rooms[-1]))

    def tools(self, puzzle: Maze) -> Sequence[Tool[Maze]]:
        wall = "Click between two rooms to put a wall in or take it out, or drag across several."
        cut = "Click or drag over rooms to cut them out of the maze, or to put them back."
        return [
            Tool("Passage", "┏", "Drag through rooms to open the walls between them.", _passage),
            Tool("Wall", "┃", wall, _wall),
            Tool("Start", "↓", "Click the room where the route begins.", partial(_end, START)),
            Tool("Treasure", "宝", "Click the room where the route ends.", partial(_end, GOAL)),
            Tool("Cut out", "■", cut, _cut_out),
        ]

    def typed(self, puzzle: Maze, square: Square, key: str) -> Maze:
        if key.upper() in (START, GOAL):
            return _end(key.upper(), puzzle, Stroke((square,)))
        is_a_change = key == ("#" if square in puzzle.ways else ".")
        return _cut_out(puzzle, Stroke((square,))) if is_a_change else puzzle

    def resized(self, puzzle: Maze, size: Size) -> Maze:
        """New rooms are walled in. An end that no longer fits moves to the nearest square."""
        squares = size.squares()
        start = min(squares, key=lambda s: distance(s, puzzle.start))
        goal = min((s for s in squares if s != start), key=partial(distance, puzzle.goal))
        rooms = {s for s in squares if s in puzzle.ways or not puzzle.size.holds(s)} | {start, goal}
        return _redrawn(puzzle, grid_of(size, rooms, puzzle.gaps, start, goal))

    def figure(self, puzzle: Maze, kind: Figures, design: Design) -> Figure:
        if puzzle.solution and not any(broken_rules(puzzle, puzzle.solution)):
            return kind.answer_figure(puzzle, puzzle.solution, design)
        return kind.puzzle_figure(puzzle, design)

    def rows(self, puzzle: Maze) -> Sequence[Sequence[str]]:
        ways, names = puzzle.ways, {puzzle.start: "Start, ", puzzle.goal: "Treasure, "}

        def described(room: Square) -> str:
            if room not in ways:
                return "outside"
            sides = listed(name for move, name in SIDES.items() if moved(room, move) in ways[room])
            return names.get(room, "") + (f"open {sides}" if sides else "walled in")

        return [list(map(described, puzzle.size.line(row))) for row in range(puzzle.size.height)]


def _crossed(stroke: Stroke) -> set[Edge]:
    """The places for walls that a drag crosses, or the one nearest to a click."""
    first = stroke.squares[0]
    return gaps_along(stroke.squares) or gaps_along([first, moved(first, stroke.side)])


def _passage(maze: Maze, stroke: Stroke) -> Maze:
    return _redrawn(maze, maze.with_gaps(maze.gaps | _crossed(stroke)).grid)


def _wall(maze: Maze, stroke: Stroke) -> Maze:
    gaps, crossed = maze.gaps, _crossed(stroke)
    return _redrawn(maze, maze.with_gaps(gaps - crossed if gaps & crossed else gaps | crossed).grid)


def _end(symbol: str, maze: Maze, stroke: Stroke) -> Maze:
    """Move one end. If it lands on the other, they change places."""
    room, ends = stroke.squares[-1], {START: maze.start, GOAL: maze.goal}
    ends = {name: ends[symbol] if own == room else own for name, own in ends.items()}
    ends[symbol] = room
    return _redrawn(maze, grid_of(maze.size, maze.rooms | {room}, maze.gaps, *ends.values()))


def _cut_out(maze: Maze, stroke: Stroke) -> Maze:
    squares, ends = set(stroke.squares), (maze.start, maze.goal)
    if stroke.squares[0] in ends:
        raise refusal("bad-value", "the route begins or ends here. Move that end first.")
    is_cutting = stroke.squares[0] in maze.ways
    rooms = maze.rooms - squares.difference(ends) if is_cutting else maze.rooms | squares
    return _redrawn(maze, grid_of(maze.size, rooms, maze.gaps, *ends))


def _redrawn(maze: Maze, grid: tuple[str, ...]) -> Maze:
    """The maze with another grid. Its stored route stays for as long as it keeps the rules."""
    changed = replace(maze, grid=grid)
    is_broken = any(broken_rules(changed, changed.solution or ""))
    return replace(changed, solution=None) if is_broken else changed
