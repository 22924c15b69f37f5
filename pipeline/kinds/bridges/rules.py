"""The first judge: check one answer against the rules, and find impossible islands."""

from collections.abc import Iterator

from pipeline.core.problems import Problem, counted
from pipeline.core.puzzle import Square
from pipeline.kinds.bridges.puzzle import ACROSS, DOWN, Bridges
from pipeline.kit.model.puzzle import Rows, moved, symbols_in
from pipeline.kit.model.rules import changed_givens


def broken_rules(puzzle: Bridges, answer: Rows) -> Iterator[Problem]:
    islands, symbols = puzzle.givens(), symbols_in(answer)
    yield from changed_givens(puzzle, answer)
    joined: dict[Square, list[Square]] = {island: [] for island in islands}  # once for each bridge
    accounted = set(islands)
    for island in islands:
        for move, own in (("R", ACROSS), ("D", DOWN)):
            water, symbol = [moved(island, move)], symbols.get(moved(island, move), " ")
            while symbol in own and symbols.get(water[-1]) == symbol:
                water.append(moved(water[-1], move))
            if symbol in own and (end := water.pop()) in islands:
                joined[island] += [end] * (own.index(symbol) + 1)
                joined[end] += [island] * (own.index(symbol) + 1)
                accounted.update(water)
    for square in sorted(symbols.keys() - accounted):
        yield Problem(
            "broken-bridge", "this is not part of a bridge between two islands.", str(square)
        )
    for island, others in joined.items():
        if len(others) != int(islands[island]):
            message = (
                f"it has {counted(len(others), 'bridge')}, but its number is {islands[island]}."
            )
            yield Problem("count-unmet", message, str(island))
    group = list(islands)[:1]
    for island in group:
        group += set(joined[island]).difference(group)
    if apart := islands.keys() - set(group):
        yield Problem(
            "cut-off", f"no bridges lead from {group[0]} to this island.", str(min(apart))
        )


def impossible_clues(puzzle: Bridges) -> Iterator[Problem]:
    islands, spans = puzzle.givens(), puzzle.spans_of_water
    for island, number in islands.items():
        if int(number) > (most := 2 * sum(island in (span.start, span.end) for span in spans)):
            message = (
                f"the number is {number}, but there is room for only {counted(most, 'bridge')}."
            )
            yield Problem("count-too-large", message, str(island))
    if (total := sum(map(int, islands.values()))) % 2:
        message = f"the numbers add up to {total}. Each bridge has two ends, so that must be even."
        yield Problem("totals-differ", message)
