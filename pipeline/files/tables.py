"""The one reader of tables: plain text, CSV and .xlsx all give rows of text."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from pipeline.core.problems import Refusal, refusal
from pipeline.core.typed import one_line
from pipeline.files.disk import MEGABYTE, read_bytes, read_text

WORKBOOKS = (".xlsx", ".xlsm")
OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")

SEPARATORS = "\t;,，、"  # in a tie, the first wins
MOST_ROWS, MOST_COLUMNS = 250_000, 500
MOST_UNPACKED = 50  # megabytes of a workbook, which is a zip file


class Row(NamedTuple):
    number: int  # its line or row, from 1
    cells: list[str]  # each on one line, and trimmed
    is_typed: bool = False  # its commas have a space after them, which no spreadsheet writes
    has_tabs: bool = False  # between its cells, as when it is pasted from a spreadsheet

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def padded(self, width: int) -> "Row":
        return self._replace(cells=self.cells + [""] * (width - len(self.cells)))


def read_table(path: Path, megabytes: int = 1) -> list[Row]:
    """Every row of a file, empty ones included. Of a workbook, the sheet that was last shown."""
    ending = path.suffix.lower()
    if ending in WORKBOOKS:
        rows = _within_limits(_workbook_rows(read_bytes(path, megabytes)))
        width = max((len(row.cells) for row in rows), default=0)
        return [row.padded(width) if row.filled else row for row in rows]
    if ending in OTHER_SPREADSHEETS:
        message = "this sort of spreadsheet cannot be read. Save it as .xlsx or as CSV."
        raise refusal("unsupported", message)
    if ending in DOCUMENTS:
        message = "this is a document. Copy its table into a spreadsheet, or into plain text."
        raise refusal("unsupported", message)
    return table_in(read_text(path, megabytes))


def table_in(text: str) -> list[Row]:
    """The rows of text that was typed, pasted from a spreadsheet, or saved as CSV."""
    if text.startswith("{\\rtf"):
        raise refusal("unsupported", "this was saved as rich text. Save it as plain text.")
    return _within_limits(_text_rows(text))


def _text_rows(text: str) -> Iterator[Row]:
    stated = re.match(r'"?sep=(.).*', text)  # a spreadsheet's note to itself
    separator = stated[1] if stated else _separator_of(text)
    lines = StringIO(text[stated.end() :] if stated else text, newline=None).readlines()
    reader, number = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            its_lines = lines[number - 1 : reader.line_num]
            if len(its_lines) > 1 and "".join(its_lines).count('"') % 2:
                raise csv.Error  # it has made one cell of the rest of the file
            is_typed = separator == "," and ", " in its_lines[0]
            yield Row(
                number,
                [one_line(cell).strip() for cell in cells],
                is_typed,
                separator == "\t" and len(cells) > 1,
            )
            number = reader.line_num + 1
    except csv.Error:
        message = 'a quotation mark (") here is never closed, or a cell is far too long.'
        raise refusal("bad-table", message, f"line {number}") from None


def _separator_of(text: str) -> str:
    """The separator that most lines have, outside quotation marks."""
    lines = re.sub(r'"[^"]*"', "", text[:100_000]).splitlines()
    return max(SEPARATORS, key=lambda separator: sum(separator in line for line in lines))


def _workbook_rows(data: bytes) -> Iterator[Row]:
    from openpyxl import load_workbook

    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED * MEGABYTE:
                message = f"unpacked, this workbook is over the limit of {MOST_UNPACKED} MB."
                raise refusal("too-large", f"{message} Copy the table into a new one.")
        with warnings.catch_warnings(action="ignore"):  # of styles and rules that are not read
            workbook = load_workbook(BytesIO(data), read_only=True, data_only=True)
            sheets = workbook.worksheets  # which leave out a chart on a sheet of its own
            sheet: Any = workbook.active if workbook.active in sheets else sheets[0]
            sheet.reset_dimensions()  # some programs state them wrongly
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                yield Row(number, list(map(_as_text, values)))
    except Refusal:
        raise
    except Exception:  # a damaged file can trip the library in almost any way
        message = "this workbook is damaged, or has a password. Save it again with none."
        raise refusal("bad-table", message) from None


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else one_line(str(value)).strip()


def _within_limits(rows: Iterable[Row]) -> list[Row]:
    kept = []
    for row in rows:
        if row.number > MOST_ROWS or any(row.cells[MOST_COLUMNS:]):
            limits = f"{MOST_ROWS:,} rows and {MOST_COLUMNS} columns"
            raise refusal("too-large", f"this table is over the limit of {limits}. Split it.")
        kept.append(row._replace(cells=row.cells[:MOST_COLUMNS]))
    return kept
