"""A maze on a screen. Each hint is the route as far as the next fork."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.core.play import ONE, Help, Play, Spot
from pipeline.core.puzzle import Square
from pipeline.core.style import Design
from pipeline.core.words import Words
from pipeline.kinds.maze.figure import puzzle_figure
from pipeline.kinds.maze.puzzle import Maze, gaps_along
from pipeline.kit.families.edges.play import route_play


def play(maze: Maze, moves: str, design: Design) -> Play:
    route = maze.route(moves)
    lines = route_play(puzzle_figure(maze, design), maze.gaps, gaps_along(route))
    return replace(lines, thickness=0.4, hints=list(_hints(maze, route, design.words)))


def _hints(maze: Maze, route: Sequence[Square], words: Words) -> Iterator[Help]:
    start = 0
    for end, room in enumerate(route[1:], 1):
        if len(maze.ways[room]) > 2 or room == route[-1]:
            yield Help(
                look=words("maze.help.fork" if start else "maze.help.start"),
                why=words("maze.help.why"),
                result=words("maze.help.last" if room == route[-1] else "maze.help.result"),
                shaded=[route[start]],
                shaded_later=[route[start + 1]],
                marks={
                    Spot.between(*gap): ONE for gap in sorted(gaps_along(route[start : end + 1]))
                },
                ringed=[Spot.on(room)],
            )
            start = end
