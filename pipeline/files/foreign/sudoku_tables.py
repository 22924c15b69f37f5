"""Sudoku in a spreadsheet: a square to a cell, or a puzzle to a row with headed columns."""

import re
from collections.abc import Iterator
from itertools import groupby

from pipeline.core.typed import folded, plain
from pipeline.files.foreign.entry import Entry, fault
from pipeline.files.foreign.lines import Line
from pipeline.files.foreign.sudoku import IN_A_RUN, SIDE, SQUARE, SQUARES, entries_on
from pipeline.files.tables import Row, table_in

# A line of cells, with a digit or nothing in each, as a spreadsheet gives it when it is copied.
SIGN = re.compile(r"^(?=.*[1-9])(?=.*(?:^|[\t,;]) ?[\t,;])(?: *\d? *[\t,;])+ *\d? *$", re.MULTILINE)

# The headings of the columns that are kept, and how an .sdk file marks the same.
CAPTIONS = {"author": "#A", "setter": "#A", "title": "#D", "source": "#S", "url": "#U"}


def entries(text: str) -> list[Entry]:
    return entries_in(table_in(text))


def entries_in(table: list[Row]) -> list[Entry]:
    return entries_on(_lines(table))


def _lines(table: list[Row]) -> Iterator[Line]:
    """The table as a text file would have it."""
    headings: list[str] = []
    for are_squares, run in groupby(table, key=_has_only_squares):
        if are_squares:
            yield from _rows_of_squares(list(run))
            continue
        for row in run:
            if any(re.fullmatch(r"\d(\.\d+)?e\+[678]\d", cell.lower()) for cell in row.cells):
                message = "the spreadsheet has rounded this puzzle as a number. Enter it as text."
                raise fault(row.number, message)
            if len(row.filled) > 1 and not re.search(r"\d{9}|[\d.]{18}", "".join(row.cells)):
                headings = list(map(folded, row.cells))
            else:
                yield from _captioned(row, headings)


def _has_only_squares(row: Row) -> bool:
    return all(re.fullmatch(rf"{SQUARE}|-", plain(cell)) for cell in row.filled)


def _captioned(row: Row, headings: list[str]) -> Iterator[Line]:
    """A puzzle's row, with a line before it for each credit."""
    marks = [CAPTIONS.get(heading) for heading in headings] + [None] * len(row.cells)
    cells = [(mark, cell) for mark, cell in zip(marks, row.cells, strict=False) if cell]
    yield from (Line(row.number, f"{mark} {cell}") for mark, cell in cells if mark)
    rest = [cell for mark, cell in cells if not mark]
    if not any(map(IN_A_RUN.search, rest)):  # so that one of the wrong length is named as that
        rest = [cell for cell in rest if re.fullmatch(rf"{SQUARE}{{19,}}", cell)][:1] or rest
    yield Line(row.number, " ".join(rest))


def _rows_of_squares(rows: list[Row]) -> Iterator[Line]:
    """A line for each row of a grid, which may be anywhere on the sheet and have empty rows."""
    used = [column for row in rows for column, cell in enumerate(row.cells) if cell]
    if not used:
        return
    width = SQUARES if max(used) >= 2 * SIDE else SIDE
    left = 0 if max(used) < width else min(used)
    if left and max(used) - left + 1 != width:
        message = "the edges of this grid are not clear. Put it in columns A to I."
        raise fault(rows[0].number, message)
    taken = 0
    for row in rows:
        is_in_a_grid = width == SIDE and (taken % SIDE or len(rows) == SIDE)
        if row.filled or is_in_a_grid:
            taken += 1
            squares = "".join(plain(cell).replace("-", "") or "." for cell in row.cells)
            yield Line(row.number, squares[left : left + width].ljust(width, "."))
