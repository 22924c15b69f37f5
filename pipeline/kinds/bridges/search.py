"""The second judge: how many bridges each span has, as constraints.

That the islands are one group is stated late: each time that the solver finds several, each must
have a bridge to the rest.
"""

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.core.sat import Minicard
from pipeline.kinds.bridges.puzzle import UNKNOWN, Bridges, Span
from pipeline.kit.model.puzzle import Rows
from pipeline.kit.solve.search import Clauses, Fact


def search(puzzle: Bridges, deadline: Deadline, most: int = 2) -> list[Rows]:
    solutions: list[Rows] = []
    with Minicard() as solver:
        clauses = Clauses(solver, deadline)
        facts = _constrained(puzzle, clauses)
        every = [fact for own in facts.values() for fact in own]
        while len(solutions) < most and (true := clauses.next_choice(every)) is not None:
            bridges = {span: len(true.intersection(own)) for span, own in facts.items()}
            groups = _groups(puzzle, bridges)
            if len(groups) <= 1:
                solutions.append(puzzle.with_bridges(bridges))
            for group in groups if len(groups) > 1 else ():
                clauses.one_of(
                    own[0] for s, own in facts.items() if (s.start in group) != (s.end in group)
                )
    return solutions


def _constrained(puzzle: Bridges, clauses: Clauses) -> dict[Span, tuple[Fact, Fact]]:
    """For each span, the facts that it has a first bridge and a second."""
    facts = {span: (clauses.new_fact(), clauses.new_fact()) for span in puzzle.spans_of_water}
    at: dict[Square, list[Fact]] = {island: [] for island in puzzle.givens()}
    over: dict[Square, list[Fact]] = {}
    for span, (first, second) in facts.items():
        clauses.implies(second, first)
        for island in (span.start, span.end):
            at[island] += first, second
        for square in span.water:
            over.setdefault(square, []).append(first)
    for island, own in at.items():
        if puzzle[island] != UNKNOWN:
            clauses.exactly(int(puzzle[island]), own)
    for crossing in over.values():
        clauses.between(0, 1, crossing)
    return facts


def _groups(puzzle: Bridges, bridges: dict[Span, int]) -> set[frozenset[Square]]:
    group_of = {island: frozenset([island]) for island in puzzle.givens()}
    for span, number in bridges.items():
        if number and span.end not in group_of[span.start]:
            joined = group_of[span.start] | group_of[span.end]
            group_of |= dict.fromkeys(joined, joined)
    return set(group_of.values())
