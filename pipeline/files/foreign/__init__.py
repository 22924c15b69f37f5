"""Other programs' files, and pictures, as puzzles."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pipeline.core.problems import Problem, Refusal, refusal
from pipeline.core.puzzle import Puzzle
from pipeline.core.typed import cleaned, title_from
from pipeline.files.disk import read_bytes, read_text
from pipeline.files.foreign import (
    clue_lists,
    drawing,
    non,
    olsak,
    opensudoku,
    puzzlink,
    sudoku,
    sudoku_tables,
    tatham,
    webpbn,
)
from pipeline.files.foreign.entry import MOST_PUZZLES, Entry, too_many_puzzles
from pipeline.files.foreign.safe_xml import parse_xml
from pipeline.files.puzzles import puzzle_from, read_puzzle
from pipeline.files.schema import required_keys
from pipeline.files.tables import OTHER_SPREADSHEETS, WORKBOOKS, read_table

MEGABYTES = 8  # a collection may hold many puzzles

Reader = Callable[[str], Iterable[Entry]]

BY_ENDING: dict[str, Reader] = {
    ".non": non.entries,
    ".nonpack": non.entries,
    ".nin": clue_lists.nin_entries,
    ".mk": clue_lists.mk_entries,
    ".cwd": clue_lists.cwd_entries,
    ".g": olsak.entries,
    **dict.fromkeys((".sdm", ".sdk", ".ss"), sudoku.entries),
}
XML = {".xml", ".pbn", ".xpbn", ".opensudoku"}
TABLES = {".csv", ".tsv", *WORKBOOKS, *OTHER_SPREADSHEETS}

# Plain text goes to the first reader whose sign is in its opening. With none, it is a picture.
PLAIN_TEXT = {".txt", ".text", ""}
OPENING = 100_000  # characters


class Found(NamedTuple):
    puzzle: Puzzle
    warnings: tuple[Problem, ...] = ()


def is_image(path: Path) -> bool:
    return path.suffix.lower() not in {*BY_ENDING, *XML, *TABLES, *PLAIN_TEXT, ".json"}


def found_in(path: Path, kind: str | None = None) -> Iterator[Found | Refusal]:
    """Each puzzle of a file that is not an image, or what is wrong with it.

    `kind` says what game IDs are to become.
    """
    if path.suffix.lower() == ".json":
        yield Found(read_puzzle(path))
        return
    entries = list(islice(_entries(path, kind), MOST_PUZZLES + 1))
    if not entries:
        raise refusal("no-puzzles", "there is no puzzle in this file.")
    if len(entries) > MOST_PUZZLES:
        raise too_many_puzzles()
    for line, read in entries:
        try:
            data, warnings = read()
            needed = required_keys(data["kind"])  # a list of clues may be empty
            given = {key: value for key, value in data.items() if value or key in needed}
            yield Found(puzzle_from(given), warnings)
        except Refusal as error:
            yield Refusal(*(problem.on_line(line) for problem in error.problems))


def _entries(path: Path, kind: str | None) -> Iterable[Entry]:
    ending = path.suffix.lower()
    if ending in XML:
        root = parse_xml(read_bytes(path, MEGABYTES))
        return opensudoku.entries(root) if root.tag == opensudoku.ROOT else webpbn.entries(root)
    if ending in TABLES:
        return sudoku_tables.entries_in(read_table(path, MEGABYTES))
    text = cleaned(read_text(path, MEGABYTES))
    if not text.strip():
        return []
    reader = BY_ENDING.get(ending) or _reader_by_sign(text[:OPENING], kind, path)
    return reader(text)


def _reader_by_sign(opening: str, kind: str | None, path: Path) -> Reader:
    by_sign: dict[re.Pattern[str], Reader] = {
        non.SIGN: non.entries,
        tatham.SIGN: partial(tatham.entries, kind=kind),
        sudoku_tables.SIGN: sudoku_tables.entries,
        sudoku.IN_AN_ADDRESS: sudoku.entries,
        puzzlink.SIGN: puzzlink.entries,
        sudoku.SIGN: sudoku.entries,
    }
    as_a_picture = partial(drawing.entries, title=title_from(path.stem)[:200])
    return next((by_sign[sign] for sign in by_sign if sign.search(opening)), as_a_picture)
