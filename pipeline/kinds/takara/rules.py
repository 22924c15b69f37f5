"""The first judge: check one route against the rules, and find impossible clues."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.core.problems import Problem, counted, nothing_to_solve
from pipeline.kinds.takara.puzzle import ARROWS, ENTRANCE, MARKER, TREASURE, VOID, Takara
from pipeline.kit.families.edges.links import edge, edge_name
from pipeline.kit.model.counts import idle_counts, unequal_totals, unmet_counts

ALWAYS_USED = ENTRANCE + MARKER + "".join(ARROWS)


def broken_rules(puzzle: Takara, moves: str) -> Iterator[Problem]:
    route, size = puzzle.route(moves), puzzle.size
    seen = {route[0]}
    for here, there in pairwise(route):
        if not size.holds(there):
            yield Problem("leaves-board", "the route leaves the board here.", str(here))
            return
        if there in seen:
            yield Problem("revisits-square", "the route uses this square twice.", str(there))
            return
        seen.add(there)
        if puzzle[there] == VOID:
            yield Problem("enters-void", "the route enters this void.", str(there))
        if (wall := edge(here, there)) in puzzle.walls:
            yield Problem("crosses-wall", "the route crosses this wall.", edge_name(wall))
    if puzzle[route[-1]] != TREASURE:
        yield Problem("misses-treasure", "the route ends here, on no treasure.", str(route[-1]))
    for square in puzzle.find(MARKER):
        if square not in seen:
            yield Problem("misses-marker", "the route misses this marker.", str(square))
    following = dict(pairwise(route))
    for square, target in puzzle.arrows.items():
        if following.get(square) != target:
            yield Problem("disobeys-arrow", "the route does not follow this arrow.", str(square))
    yield from unmet_counts(puzzle, puzzle.tally(route), "the route uses")


def remarks(puzzle: Takara, moves: str) -> Iterator[Problem]:
    yield from idle_counts(puzzle, moves)
    if len(moves) == 1:
        yield nothing_to_solve()
    for square in puzzle.route(moves)[:-1]:
        if puzzle[square] == TREASURE:
            message = (
                "the answer passes over this decoy. The rules allow it, but some readers will "
                "assume that they do not. Move the decoy off the route."
            )
            yield Problem("passes-over-decoy", message, str(square), "warning")


def impossible_clues(puzzle: Takara) -> Iterator[Problem]:
    yield from _blocked_symbols(puzzle)
    if faults := list(_impossible_counts(puzzle)):
        yield from faults
    else:
        yield from unequal_totals(puzzle)


def _blocked_symbols(puzzle: Takara) -> Iterator[Problem]:
    arrows = puzzle.arrows
    for square, target in arrows.items():
        if not puzzle.size.holds(target):
            fault = "off the board. Turn it."
        elif (wall := edge(square, target)) in puzzle.walls:
            fault = f"into the wall {edge_name(wall)}. Turn it or remove the wall."
        elif puzzle[target] == VOID:
            fault = f"into the void {target}. Turn it or remove the void."
        elif puzzle[target] == ENTRANCE:
            fault = "into the entrance, where the route cannot return. Turn it."
        elif arrows.get(target) == square and square < target:
            fault = f"at the arrow {target}, which points back. Turn one of them."
        else:
            continue
        yield Problem("arrow-blocked", f"this arrow points {fault}", str(square))
    for square in puzzle.find(ALWAYS_USED):
        if len(puzzle.open_sides(square)) < (1 if puzzle[square] == ENTRANCE else 2):
            message = "the route must use this square, but it is shut in. Open a side of it."
            yield Problem("walled-in", message, str(square))


def _impossible_counts(puzzle: Takara) -> Iterator[Problem]:
    width, height = puzzle.size
    voids, used = puzzle.tally(puzzle.find(VOID)), puzzle.tally(puzzle.find(ALWAYS_USED))
    for line, (fewest, most) in enumerate(puzzle.spans()):
        room = (width if line < height else height) - voids[line]
        count = puzzle.counts[line]
        if fewest > room:
            message = f"the count is {count}, but the line has {counted(room, 'open square')}."
            yield Problem("count-too-large", f"{message} Lower it.", puzzle.size.line_name(line))
        elif most < used[line]:
            message = f"the count is {count}, but symbols put {used[line]} on the route here."
            yield Problem("count-too-small", f"{message} Raise it.", puzzle.size.line_name(line))
