"""Playing a puzzle whose answer is one route from square to square."""

from collections.abc import Collection, Iterable

from pipeline.core.figure import Figure
from pipeline.core.play import NOTHING, ONE, USED, Play, Spot
from pipeline.core.reasoning import Mark
from pipeline.kit.families.edges.links import Edge
from pipeline.kit.families.edges.marks import CUT, FAKE, OFF
from pipeline.kit.families.edges.route.course import Course
from pipeline.kit.model.puzzle import MOVES, moved


def route_play(figure: Figure, links: Iterable[Edge], used: Collection[Edge]) -> Play:
    """`links` are the ways between squares, of which the answer has those that are `used`."""
    on_route, links = {square for link in used for square in link}, sorted(links)
    squares = sorted({square for link in links for square in link})
    answer = {Spot.between(*link): ONE if link in used else NOTHING for link in links}
    answer |= {Spot.on(square): USED if square in on_route else NOTHING for square in squares}
    return Play(input="lines", figure=figure, answer=answer, placed=_placed)


def links_of(course: Course) -> list[Edge]:
    free = set(course.size.squares()).difference(course.blocked)
    pairs = ((square, moved(square, move)) for square in free for move in "RD")
    return [link for link in pairs if link[1] in free and link not in course.walls]


def _placed(mark: Mark) -> tuple[Spot, str]:
    square, sign = mark
    if (move := sign.removeprefix(CUT)) in MOVES:
        return Spot.between(square, moved(square, move)), ONE if move == sign else NOTHING
    # The route may pass over a treasure that is not its end, so that mark settles nothing.
    return Spot.on(square), {OFF: NOTHING, FAKE: ""}.get(sign, USED)
