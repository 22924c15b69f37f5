"""Lists of words as people keep them: typed, pasted or in a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from pathlib import Path

from pipeline.core.generator import LONGEST_WORD, MOST_WORDS, WordList
from pipeline.core.problems import quoted, reading, refusal
from pipeline.core.typed import cleaned
from pipeline.files.tables import WORKBOOKS, Row, read_table, table_in

SPREADSHEETS = (*WORKBOOKS, ".csv", ".tsv")
MOST_LISTS = 1000
LONGEST_TITLE = 200
BULLET = re.compile(r"^(?:\(?\d{1,3}[.):．）](?!\d)\s*|[a-z][.)]\s+|[-–—*•·▪◦●○■□☐✓・\uf0b7]\s*)+")
NUMBER = re.compile(r"^\d{1,3}\s+(-\s+)?")  # a bullet only if every word has a number
SEPARATOR = re.compile("[,;，、；]")


def read_word_lists(path: Path) -> list[WordList]:
    with reading(path):
        return _lists_in(read_table(path), path.suffix.lower() in SPREADSHEETS)


def word_lists_in(text: str) -> list[WordList]:
    """The lists in text that was typed or pasted. With tabs in it, it came from a spreadsheet."""
    return _lists_in(table_in(cleaned(text)), is_a_spreadsheet=False)


def _lists_in(rows: Sequence[Row], is_a_spreadsheet: bool) -> list[WordList]:
    filled = [row for row in rows if row.filled]
    has_a_heading = any(row.filled[0].startswith("#") and len(row.filled) == 1 for row in filled)
    is_a_table = len(filled) > 1 and not has_a_heading and not any(row.is_typed for row in filled)
    if is_a_table and (
        is_a_spreadsheet
        or any(row.has_tabs and len(list(filter(_has_letters, row.cells))) > 1 for row in filled)
    ):
        lists = list(_in_columns(filled))
    else:
        lists = list(_in_paragraphs(rows))
    if not lists:
        raise refusal("bad-list", "there is no word in this list. Write one on each line.")
    if len(lists) > MOST_LISTS:
        raise refusal("too-large", f"this is over the limit of {MOST_LISTS:,} lists. Split it.")
    for own in lists:
        _check(own)
    return lists


def _in_columns(rows: Sequence[Row]) -> Iterator[WordList]:
    """A list in each column, under its title. Columns of numbers or bullets are passed over."""
    every = zip_longest(*(row.cells for row in rows), fillvalue="")
    columns = [column for column in every if any(map(_has_letters, column[1:]))]
    for first, *rest in columns:
        yield WordList(first.lstrip("# "), _words(rest))


def _in_paragraphs(rows: Sequence[Row]) -> Iterator[WordList]:
    """Blank lines part the lists, and a line that starts with # starts one and is its title."""
    title, cells = "", list[str]()
    for is_filled, run in groupby(rows, key=lambda row: bool(row.filled)):
        for row in run:
            is_a_title = is_filled and re.match(r"[#＃](?!\d+\s)", row.filled[0])
            if cells and (is_a_title or not is_filled):
                yield WordList(title, _words(cells))
                title, cells = "", []
            if is_a_title and title:
                yield WordList(title, ())
            if is_a_title:
                title = ", ".join(row.filled).lstrip("#＃ ")
            else:
                is_numbered = len(row.filled) > 1 and row.filled[0].isdigit()
                cells += row.filled[is_numbered:]
    if title or cells:
        yield WordList(title, _words(cells))


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _words(cells: Sequence[str]) -> tuple[str, ...]:
    parts = [part.strip() for cell in cells for part in SEPARATOR.split(cell) if part.strip()]
    words = [BULLET.sub("", part) for part in parts]
    if all(part[0].isdigit() for part in parts):
        words = [NUMBER.sub("", word) for word in words]
    return tuple(" ".join(word.split()) for word in words if word)


def _check(own: WordList) -> None:
    where = quoted(own.title) if own.title else ""
    if not own.words:
        raise refusal("bad-list", "this list has no words. Add some, or take it out.", where)
    if len(own.words) > MOST_WORDS:
        message = f"this list has {len(own.words):,} words, over the limit of {MOST_WORDS}."
        raise refusal("too-large", f"{message} Part it with a blank line.", where)
    if len(own.title) > LONGEST_TITLE:
        raise refusal("too-large", f"a title is limited to {LONGEST_TITLE} characters.", where)
    for word in own.words:
        if sum(map(str.isalnum, word)) > LONGEST_WORD:
            message = f"{quoted(word)} is over the limit of {LONGEST_WORD} letters."
            raise refusal("too-large", f"{message} Put each word on a line of its own.", where)
