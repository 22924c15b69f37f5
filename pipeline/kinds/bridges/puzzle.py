"""A Bridges puzzle, and its file."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from pipeline.core.puzzle import Size, Square
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import Alphabet
from pipeline.kit.model.puzzle import GridPuzzle, Rows, rows_of

NUMBERS = "12345678"
UNKNOWN = "?"  # an island whose number is set aside, while looking for a clash
ACROSS, DOWN = "─═", "│║"  # for one bridge, and for two

GRID = Alphabet(f".{NUMBERS}", "1 to 8 for an island, and . for water", {"0": "."})
SOLUTION = Alphabet(
    f".{NUMBERS}{ACROSS}{DOWN}",
    "the islands' digits, - or | for one bridge, = or H for two, and . for water",
    {"0": ".", "-": "─", "=": "═", "|": "│", "H": "║", "‖": "║", '"': "║"},
)


class Span(NamedTuple):
    """The water between two islands that a bridge could join."""

    start: Square  # the upper or left island
    end: Square
    water: tuple[Square, ...]

    @property
    def symbols(self) -> str:
        return ACROSS if self.start.row == self.end.row else DOWN

    @property
    def middle(self) -> Square:
        return self.water[(len(self.water) - 1) // 2]


@dataclass(frozen=True, kw_only=True)
class Bridges(GridPuzzle):
    kind = "bridges"

    solution: Rows | None = None

    @property
    def spans_of_water(self) -> list[Span]:
        return spans_between(self.size, frozenset(self.givens()))

    def bridges_in(self, answer: Rows) -> dict[Span, int]:
        """How many bridges an answer has over each span, going by the first square of its water."""
        return {
            span: span.symbols.find(answer[span.water[0].row][span.water[0].column]) + 1
            for span in self.spans_of_water
        }

    def with_bridges(self, bridges: Mapping[Span, int]) -> Rows:
        drawn = {s: span.symbols[n - 1] for span, n in bridges.items() if n for s in span.water}
        return rows_of(self.size, drawn | self.givens())

    def symbol_name(self, symbol: str) -> str:
        return f"the island {symbol}"


@lru_cache(maxsize=20)
def spans_between(size: Size, islands: frozenset[Square]) -> list[Span]:
    spans = []
    for line in size.lines():
        places = [place for place, square in enumerate(line) if square in islands]
        pairs = (pair for pair in pairwise(places) if pair[1] - pair[0] > 1)
        spans += [
            Span(line[start], line[end], tuple(line[start + 1 : end])) for start, end in pairs
        ]
    return sorted(spans)


def counted_from(size: Size, bridges: Mapping[Span, int]) -> Bridges:
    """The puzzle whose answer is these bridges. It has an island wherever one of them ends."""
    numbers: dict[Square, int] = {}
    for span, number in bridges.items():
        for island in (span.start, span.end) if number else ():
            numbers[island] = numbers.get(island, 0) + number
    puzzle = Bridges(grid=rows_of(size, {island: str(n) for island, n in numbers.items()}))
    return replace(puzzle, solution=puzzle.with_bridges(bridges))


def read(data: Mapping[str, Any]) -> Bridges:
    puzzle = Bridges(grid=GRID.read(data["grid"]))
    return replace(puzzle, solution=SOLUTION.read_solution(data, puzzle.size))


def fingerprint(puzzle: Bridges) -> Hashable:
    return kit.fingerprint(puzzle.size, ((s, "", number) for s, number in puzzle.givens().items()))
