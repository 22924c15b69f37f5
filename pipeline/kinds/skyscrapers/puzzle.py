"""A Skyscrapers puzzle, and its file."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kit.draw.frame import Edge
from pipeline.kit.families.latin.puzzle import LARGEST, DigitPuzzle, read_digits
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import with_counts, written
from pipeline.kit.model.puzzle import Count, Rows, Span

EDGES: dict[Edge, str] = {"top": "column", "bottom": "column", "left": "row", "right": "row"}


class View(NamedTuple):
    """A line, as it is seen from one end."""

    edge: Edge
    line: int  # rows first, and then columns
    squares: list[Square]  # the nearest first
    viewer: Square  # where its clue stands, outside the grid


@dataclass(frozen=True, kw_only=True)
class Skyscrapers(DigitPuzzle):
    """A Skyscrapers puzzle. Its `counts` are in the order of its `views`."""

    kind = "skyscrapers"

    @property
    def views(self) -> list[View]:
        return views_of(len(self.grid))

    @property
    def elements(self) -> set[str]:
        return super().elements | ({"givens"} if self.givens() else set())

    def spans(self) -> list[Span]:
        return [self.span_of(count) for count in self.counts]

    def span_of(self, count: Count | None) -> Span:
        """The fewest and most buildings that a count allows. The nearest is always seen."""
        fewest, most = count.span(len(self.grid)) if count else (1, len(self.grid))
        return max(1, fewest), most

    def true_counts(self) -> list[int]:
        return seen_in(self.solution, self.views) if self.solution else []

    def count_place(self, line: int) -> str:
        view = self.views[line]
        return f"{self.size.line_name(view.line)} from the {view.edge}"


def seen_in(rows: Rows, views: Iterable[View]) -> list[int]:
    """How many buildings are seen in each view. One is seen if it is the tallest so far."""
    return [len(set(accumulate((rows[r][c] for r, c in view.squares), max))) for view in views]


@cache
def views_of(side: int) -> list[View]:
    views = []
    for edge, sort in EDGES.items():
        for line in range(side) if sort == "row" else range(side, 2 * side):
            squares = Size(side, side).line(line)
            if edge in ("bottom", "right"):
                squares.reverse()
            viewer = Square(*(2 * near - far for near, far in zip(*squares[:2], strict=True)))
            views.append(View(edge, line, squares, viewer))
    return views


def read(data: Mapping[str, Any]) -> Skyscrapers:
    side = len(data["grid"])
    if not 2 <= side <= LARGEST:
        message = f"Skyscrapers has from 2 to {LARGEST} rows, and this has {side}."
        raise refusal("too-large" if side > LARGEST else "bad-size", message, "grid")
    grid, solution = read_digits(data)
    return with_counts(Skyscrapers(grid=grid, solution=solution), data, _lists(side))


def write(puzzle: Skyscrapers) -> dict[str, Any]:
    return written(puzzle, _lists(len(puzzle.grid)))


def _lists(side: int) -> dict[str, tuple[str, int]]:
    return {edge: (sort, side) for edge, sort in EDGES.items()}


def fingerprint(puzzle: Skyscrapers) -> Hashable:
    clues = {v.viewer: str(c) for v, c in zip(puzzle.views, puzzle.counts, strict=True) if c}
    return kit.fingerprint(puzzle.size, ((s, "", t) for s, t in (puzzle.givens() | clues).items()))
