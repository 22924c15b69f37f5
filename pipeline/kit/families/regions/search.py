"""The second judge's constraints for squares whose digits make a number."""

from collections.abc import Callable, Hashable, Sequence
from itertools import combinations
from typing import TypeVar

from pipeline.core.puzzle import Square
from pipeline.kit.solve.search import Fact, Formula

State = TypeVar("State", bound=Hashable)


def require_different(
    formula: Formula, squares: Sequence[Square], digits: str, total: int | None
) -> None:
    """Require different digits in these squares, which add up to the total if there is one."""
    used = {}
    for digit in digits:
        places = [formula.has(square, digit) for square in squares]
        used[digit] = formula.new_fact()
        formula.between(0, 1, places)
        formula.one_of([-used[digit], *places])
        for place in places:
            formula.implies(place, used[digit])
    formula.exactly(len(squares), used.values())
    if total is None:
        return
    sets = (own for own in combinations(digits, len(squares)) if sum(map(int, own)) == total)
    chosen = {own: formula.new_fact() for own in sets}
    formula.one_of(chosen.values())
    for digit, is_used in used.items():
        formula.one_of([-is_used, *(fact for own, fact in chosen.items() if digit in own)])
        formula.one_of([is_used, *(fact for own, fact in chosen.items() if digit not in own)])
        for own, fact in chosen.items():
            formula.implies(fact, is_used if digit in own else -is_used)


def fact_of_result(
    formula: Formula,
    squares: Sequence[Square],
    digits: str,
    start: State,
    step: Callable[[State, int], State | None],
    accepts: Callable[[State], bool],
) -> Fact:
    """A fact that can be true only if the squares' digits, taken one by one from `start`, lead to
    a state that `accepts` allows. `step` returns None for a state that is already hopeless."""
    layers: list[dict[State, dict[str, State | None]]] = []
    states = {start}
    for _ in squares:
        formula.deadline.check()
        layers.append({state: {d: step(state, int(d)) for d in digits} for state in states})
        states = {own for ways in layers[-1].values() for own in ways.values() if own is not None}

    facts: dict[State | None, Fact] = {own: formula.new_fact() for own in states if accepts(own)}
    for square, layer in zip(reversed(squares), reversed(layers), strict=True):
        formula.deadline.check()
        later, facts = facts, {}
        for state, ways in layer.items():
            onward = {formula.has(square, d): later[own] for d, own in ways.items() if own in later}
            if onward:
                here = facts[state] = formula.new_fact()
                formula.one_of([-here, *onward])
                formula.one_of([-here, *dict.fromkeys(onward.values())])
                for has_digit, following in onward.items():
                    formula.one_of([-here, -has_digit, following])
    if start not in facts:
        facts[start] = formula.new_fact()
        formula.require(-facts[start])
    return facts[start]
