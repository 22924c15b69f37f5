"""The second judge: the rules as constraints."""

from collections import Counter
from functools import lru_cache

from pipeline.core.puzzle import Size, Square
from pipeline.kinds.battleships.puzzle import SEA, SHIP, WATER, Battleships, part_at
from pipeline.kit.model.puzzle import beside
from pipeline.kit.solve.search import Fact, Formula, Search


def _constrain(puzzle: Battleships, formula: Formula) -> None:
    """Add a fact for each place where a ship could lie. Each ship square is in exactly one."""
    size, givens, spans = puzzle.size, puzzle.givens(), puzzle.spans()
    covering: dict[Square, list[Fact]] = {square: [] for square in size.squares()}
    sea = {square: formula.has(square, SEA) for square in covering}
    for length, ships in Counter(puzzle.fleet).items():
        formula.deadline.check()
        facts = []
        for line, berth, ends in _berths(size, length):
            if length <= spans[line][1] and _fits(berth, givens):
                facts.append(fact := formula.new_fact())
                for square in berth:
                    covering[square].append(fact)
                for end in ends:
                    formula.implies(fact, sea[end])
        formula.exactly(ships, facts)
    for square, facts in covering.items():
        formula.exactly(1, [sea[square], *facts])
    for square, symbol in givens.items():
        formula.require(formula.has(square, SEA if symbol == WATER else SHIP))
    formula.apart(SHIP, offsets=[(1, -1), (1, 1)])
    formula.counts(puzzle, SHIP, total=sum(puzzle.fleet))


def _fits(berth: list[Square], givens: dict[Square, str]) -> bool:
    given = givens.keys() & berth
    return not given or all(givens[square] in (SHIP, part_at(square, berth)) for square in given)


@lru_cache(maxsize=20)
def _berths(size: Size, length: int) -> list[tuple[int, list[Square], list[Square]]]:
    """Each place for a ship: its line, its squares, and the squares that would lengthen it.
    Squares along its sides are left out, since the rule against touching corners covers them."""
    if length == 1:
        return [(s.row, [s], list(filter(size.holds, beside(s)))) for s in size.squares()]
    return [
        (number, line[start:end], line[:start][-1:] + line[end:][:1])
        for number, line in enumerate(size.lines())
        for start, end in enumerate(range(length, len(line) + 1))
    ]


SEARCH: Search[Battleships] = Search(lambda puzzle: SHIP + SEA, _constrain)
