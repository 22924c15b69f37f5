"""Grids and counts, to and from the keys of a file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from pipeline.core.problems import Problem, counted, quoted, refusal, refuse_any
from pipeline.core.puzzle import Size, Square
from pipeline.core.typed import plain
from pipeline.kit.model.puzzle import LARGEST, Count, GridPuzzle, Rows

P = TypeVar("P", bound=GridPuzzle)

COUNT = re.compile(r"(>=|<=|)([0-9]{1,9})")
SQUARE = "r([0-9]{1,4})c([0-9]{1,4})"  # a pattern for its name
BOUNDS = str.maketrans({"≥": ">=", "≧": ">=", "≤": "<=", "≦": "<="})


@dataclass(frozen=True)
class Alphabet:
    """The symbols that the rows of a grid, or of a solution, are written in."""

    symbols: str
    meanings: str  # for the message about a wrong symbol: ". for grass and T for a tree"
    also_typed: Mapping[str, str] = field(default_factory=dict)
    widest: int = LARGEST

    def read(self, typed: Sequence[str], key: str = "grid") -> Rows:
        table = str.maketrans(dict(self.also_typed))
        rows = tuple(squeezed(row).translate(table) for row in typed)
        refuse_any(self._faults(rows, key))
        return rows

    def read_square(self, typed: Sequence[str]) -> Rows:
        rows = self.read(typed)
        if len(rows[0]) != len(rows):
            message = (
                f"the grid is {len(rows[0])}x{len(rows)}, and must be as wide as it is high. "
                'Write "." for each empty square: a space is not one.'
            )
            raise refusal("bad-size", message, "grid")
        return rows

    def read_solution(self, data: Mapping[str, Any], size: Size) -> Rows | None:
        if "solution" not in data:
            return None
        rows = self.read(data["solution"], "solution")
        if (own := Size(len(rows[0]), len(rows))) != size:
            message = f"the solution is {own}, but the puzzle is {size}. Make them one size."
            raise refusal("bad-size", message, "solution")
        return rows

    def _faults(self, rows: Rows, key: str) -> Iterator[Problem]:
        widths = [len(row) for row in rows]
        if max(widths) > self.widest:
            message = (
                f"the {key} is wider than the limit of {self.widest} squares. Make it smaller."
            )
            yield Problem("too-large", message, key)
            return
        width = max(widths, key=widths.count) or max(widths) or 1
        for number, row in enumerate(rows):
            if unknown := set(row) - set(self.symbols):
                square = Square(number, min(map(row.index, unknown)))
                message = f"{quoted(row[square.column])} is not a square. Use {self.meanings}."
                yield Problem(
                    "bad-square", message, str(square) if key == "grid" else f"{key}, {square}"
                )
            elif len(row) != width:
                message = (
                    f"this row has {counted(len(row), 'square')}, and should have {width}. "
                    'Make all rows one length, with "." for a plain square.'
                )
                yield Problem("ragged-grid", message, f"{key}, row {number + 1}")


def squeezed(text: str) -> str:
    return "".join(plain(text).split())


def squares_named(text: str) -> list[Square]:
    """Every square, such as r2c3, that a text in small letters names."""
    return [Square(int(row) - 1, int(column) - 1) for row, column in re.findall(SQUARE, text)]


def count_lists(size: Size) -> dict[str, tuple[str, int]]:
    """Each list of counts in a file: the sort of line that it is for, and how many there are."""
    return {"rows": ("row", size.height), "columns": ("column", size.width)}


def with_counts(
    puzzle: P, data: Mapping[str, Any], lists: Mapping[str, tuple[str, int]] | None = None
) -> P:
    """Return the puzzle with the counts in a file's data. "auto" is counted from its solution."""
    true = puzzle.true_counts() if puzzle.solution else None
    counts: list[Count | None] = []
    problems: list[Problem] = []
    for key, (line, length) in (lists or count_lists(puzzle.size)).items():
        typed = data.get(key)
        items = typed if isinstance(typed, list) else [typed] * length
        if len(items) != length:
            message = (
                f"the grid has {counted(length, line)}, but this list has "
                f"{counted(len(items), 'clue')}. Give one for each {line}, with null for no clue."
            )
            problems.append(Problem("clue-count", message, key))
            continue
        for number, item in enumerate(items, 1):
            if isinstance(item, str) and squeezed(item).lower() == "auto":
                problems += [] if true else [_nothing_to_count(key)]
                counts.append(Count(true[len(counts)]) if true else None)
            else:
                where = f"{line} {number}" if key == f"{line}s" else f"{key}, entry {number}"
                counts.append(_count(item, where, problems))
    refuse_any(dict.fromkeys(problems))
    return replace(puzzle, counts=tuple(counts))


def written(
    puzzle: GridPuzzle, lists: Mapping[str, tuple[str, int]] | None = None
) -> dict[str, Any]:
    """Return the grid, the counts and the solution as the keys of a file."""
    data: dict[str, Any] = {"grid": list(puzzle.grid)}
    if not puzzle.counts:
        lists = {}
    elif lists is None:
        lists = count_lists(puzzle.size)
    left = [c and (f"{c.bound}{c.number}" if c.bound else c.number) for c in puzzle.counts]
    for key, (_, length) in lists.items():
        data[key], left = left[:length], left[length:]
    return data | {"solution": puzzle.solution and list(puzzle.solution)}


def count_from(text: str) -> Count | None:
    problems: list[Problem] = []
    count = _count(text, "", problems)
    if problems:
        message = f"{quoted(text)} is not a count. Write 3, >=3 or <=3, or leave it empty."
        raise refusal("bad-count", message)
    return count


def _count(item: Any, where: str, problems: list[Problem]) -> Count | None:
    if not isinstance(item, str):
        return None if item is None else Count(int(item))
    text = squeezed(item).translate(BOUNDS)
    if found := COUNT.fullmatch(text):
        return Count(int(found[2]), ">=" if ">" in text else "<=" if "<" in text else "")
    if text:
        message = f'{quoted(item)} is not a count. Write 3, ">=3", "<=3", "auto" or null.'
        problems.append(Problem("bad-count", message, where))
    return None


def _nothing_to_count(key: str) -> Problem:
    message = (
        '"auto" is counted from "solution", which must be there and stay on the board. '
        "Fix the solution, or write the counts."
    )
    return Problem("auto-without-route", message, key)
