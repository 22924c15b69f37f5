"""The second judge, for a kind whose squares each take one value: count solutions with SAT."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.core.sat import Minicard, next_model
from pipeline.kit.model.counts import narrowed
from pipeline.kit.model.puzzle import GridPuzzle, Rows, rows_of

P = TypeVar("P", bound=GridPuzzle)

Fact = int  # a variable of the solver, or minus one for "not"


class Clauses:
    """Constraints on facts, each of which is true or false."""

    def __init__(self, solver: Minicard, deadline: Deadline) -> None:
        self.deadline = deadline
        self._solver, self._fresh = solver, count(1)

    def new_fact(self) -> Fact:
        return next(self._fresh)

    def one_of(self, facts: Iterable[Fact]) -> None:
        """Require that at least one of the facts is true."""
        self._solver.add_clause(list(facts))

    def require(self, fact: Fact) -> None:
        self._solver.add_clause([fact])

    def implies(self, fact: Fact, consequence: Fact) -> None:
        self._solver.add_clause([-fact, consequence])

    def between(self, fewest: int, most: int, facts: Iterable[Fact]) -> None:
        facts = list(facts)
        if fewest > min(most, len(facts)) or most < 0:
            self._solver.add_clause([])
            return
        if fewest == 1:
            self._solver.add_clause(facts)
        elif fewest > 1:
            self._solver.add_atmost([-fact for fact in facts], len(facts) - fewest)
        if most < len(facts):
            self._solver.add_atmost(facts, most)

    def exactly(self, number: int, facts: Iterable[Fact]) -> None:
        self.between(number, number, facts)

    def next_choice(self, facts: Collection[Fact]) -> set[Fact] | None:
        """Return those of the facts that are true in a solution, or None if there is no solution.
        The same ones are never returned twice."""
        if (model := next_model(self._solver, self.deadline)) is None:
            return None
        true = {fact for fact in facts if (fact in model if fact > 0 else -fact not in model)}
        self.one_of(-fact if fact in true else fact for fact in facts)
        return true


class Formula(Clauses):
    """The rules of one puzzle, as constraints on which value each square has."""

    def __init__(
        self, solver: Minicard, squares: Iterable[Square], values: str, deadline: Deadline
    ) -> None:
        super().__init__(solver, deadline)
        self._facts: dict[Square, dict[str, Fact]] = {}
        for square in squares:
            if len(values) == 2:
                fact = self.new_fact()
                self._facts[square] = {values[0]: fact, values[1]: -fact}
            else:
                self._facts[square] = {value: self.new_fact() for value in values}
                self._exactly_one(list(self._facts[square].values()))

    def has(self, square: Square, value: str) -> Fact:
        return self._facts[square][value]

    def _exactly_one(self, facts: list[Fact]) -> None:
        self._solver.add_clause(facts)
        self._solver.add_atmost(facts, 1)

    def all_different(self, squares: Sequence[Square]) -> None:
        """Require that these squares hold every value once."""
        facts = [self._facts[square] for square in squares]
        for value in facts[0]:
            self._exactly_one([own[value] for own in facts])

    def counts(self, puzzle: GridPuzzle, value: str, total: int | None = None) -> None:
        """Require each line's count of this value. The counts are added up first, since a SAT
        solver is very slow to do that for itself."""
        for line, span in enumerate(narrowed(puzzle.spans(), puzzle.size.height, total)):
            self.between(*span, (self.has(square, value) for square in puzzle.size.line(line)))

    def apart(self, value: str, offsets: Iterable[tuple[int, int]]) -> None:
        """Forbid two squares with this value at any of these (down, right) offsets."""
        facts: dict[tuple[int, int], Fact] = {s: own[value] for s, own in self._facts.items()}
        for down, right in offsets:
            for (row, column), fact in facts.items():
                if other := facts.get((row + down, column + right)):
                    self.implies(fact, -other)

    def next_solution(self) -> dict[Square, str] | None:
        """Return a solution that has not been returned before, or None if there is no other."""
        if (model := next_model(self._solver, self.deadline)) is None:
            return None
        chosen = {
            square: value
            for square, facts in self._facts.items()
            for value, fact in facts.items()
            if (fact in model if fact > 0 else -fact not in model)
        }
        self.one_of(-self.has(square, value) for square, value in chosen.items())
        return chosen


@dataclass(frozen=True)
class Search(Generic[P]):
    values: Callable[[P], str]  # what a puzzle's squares may hold
    constrain: Callable[[P, Formula], None]  # states its rules
    scenery: str = ""  # symbols of the grid that a solution repeats
    no_value: str = ""  # those of them whose squares take no value

    def __call__(self, puzzle: P, deadline: Deadline, most: int = 2) -> list[Rows]:
        solutions: list[Rows] = []
        scenery = {square: puzzle[square] for square in puzzle.find(self.scenery)}
        with Minicard() as solver:
            squares = (s for s in puzzle.size.squares() if puzzle[s] not in self.no_value)
            formula = Formula(solver, squares, self.values(puzzle), deadline)
            self.constrain(puzzle, formula)
            while len(solutions) < most and (values := formula.next_solution()) is not None:
                solutions.append(rows_of(puzzle.size, values | scenery))
        return solutions
