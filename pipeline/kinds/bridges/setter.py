"""Set a new Bridges puzzle: grow a network of islands, and alter it where the reasoner stalls."""

from collections.abc import Collection, Iterable, Iterator
from math import dist
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.bridges import rules
from pipeline.kinds.bridges.puzzle import UNKNOWN, Bridges, Span, counted_from, spans_between
from pipeline.kit.generate.clues import Clue, Given
from pipeline.kit.generate.setter import Change, P, Setter
from pipeline.kit.model.puzzle import MOVES, beside, moved

ISLANDS, FEWEST_ISLANDS = 0.24, 0.2  # for each square of the grid
LENGTHS = (1, 1, 1, 2, 2, 3, 4)  # of a new bridge
# How often a bridge is double, and a span that is not needed has one. A sparse network has the
# small numbers that could be cut off in pairs.
USUAL_ODDS, ODDS = (0.4, 0.4), {Grade.MEDIUM: (0.25, 0.1)}

Network = dict[Span, int]  # the spans that have bridges, and how many


class IslandNumber(Given):
    def taken_from(self, puzzle: P) -> P:
        return puzzle.with_symbol(self.square, UNKNOWN)


class BridgesSetter(Setter[Bridges]):
    mend_sorts = ()
    small_area = 64
    no_solution_message = "whatever their numbers, the islands cannot all be joined. Move some."

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Bridges:
        size, (double, extra) = order.size, ODDS.get(order.grade or Grade.EASY, USUAL_ODDS)
        while True:
            network, islands = Network(), [random.choice(size.squares())]
            for _ in range(12 * order.area):
                start = random.choice(islands)
                if span := _to_a_new_island(size, islands, network, start, random):
                    network[span] = 1 + (random.random() < double)
                    islands += {span.start, span.end} - {start}
                if len(islands) >= ISLANDS * order.area:
                    break
            for span in spans_between(size, frozenset(islands)):
                if random.random() < extra and _water_of(network).isdisjoint(span.water):
                    network[span] = 1 + (random.random() < double)
            if self.finished(puzzle := counted_from(size, network), order, mix, random):
                return puzzle

    def changed(self, puzzle: Bridges, near: Square, random: Random) -> Change[Bridges] | None:
        """Change how many bridges join the island nearest the square to one of its neighbours."""
        bridges = puzzle.bridges_in(puzzle.solution or ())
        island = min(puzzle.givens(), key=lambda island: dist(island, near))
        if not (spans := [span for span in bridges if island in (span.start, span.end)]):
            return None
        span = random.choice(spans)
        number = (bridges[span] + random.choice((1, 2))) % 3
        changed = counted_from(puzzle.size, bridges | {span: number})
        if not (number and bridges[span]):  # it may now cross another, or cut some islands off
            has_lost_one = len(changed.givens()) < len(puzzle.givens())
            if has_lost_one or any(rules.broken_rules(changed, changed.solution or ())):
                return None
        joined = ("no bridge", "one bridge", "two bridges")[number]
        numbers = f"{changed[span.start]} and {changed[span.end]}"
        says = f"give {span.start} and {span.end} {joined} between them, making them {numbers}"
        return Change(says, changed)

    def clues_of(self, puzzle: Bridges) -> Iterator[Clue]:
        return (IslandNumber(*island) for island in puzzle.givens().items())

    def finished(
        self, puzzle: Bridges, order: Order, mix: Collection[str], random: Random
    ) -> Bridges | None:
        """Refuse a puzzle that does not reach all four edges, or has few islands."""
        rows, columns = zip(*(islands := puzzle.givens()), strict=True)
        reach = Size(max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
        return (
            puzzle if reach == puzzle.size and len(islands) >= FEWEST_ISLANDS * order.area else None
        )


def _water_of(spans: Iterable[Span]) -> set[Square]:
    return {square for span in spans for square in span.water}


def _to_a_new_island(
    size: Size, islands: list[Square], network: Network, start: Square, random: Random
) -> Span | None:
    """A span in a random direction, if it crosses nothing and its far end is beside no island."""
    move, line = random.choice(list(MOVES)), [start]
    for _ in range(random.choice(LENGTHS) + 1):
        line.append(moved(line[-1], move))
    if not size.holds(line[-1]) or not set(islands).isdisjoint([*line[1:], *beside(line[-1])]):
        return None
    line.sort()
    return (
        Span(line[0], line[-1], tuple(line[1:-1])) if _water_of(network).isdisjoint(line) else None
    )
