"""A class list, typed or from a spreadsheet. Only each pupil's name and group are taken from it."""

from pathlib import Path

from pipeline.core.problems import Refusal, reading, refusal
from pipeline.files.class_list.columns import pupils_under
from pipeline.files.class_list.headings import is_heading_row
from pipeline.files.class_list.lines import pupils_on
from pipeline.files.class_list.pupil import Pupil, fault
from pipeline.files.tables import Row, read_table

__all__ = ["MOST_PUPILS", "Pupil", "pupils_in", "read_names"]

MOST_PUPILS = 1000
MOST_TITLE_ROWS = 10  # above the headings


def read_names(path: Path) -> list[Pupil]:
    with reading(path):
        return pupils_in(read_table(path))


def pupils_in(table: list[Row]) -> list[Pupil]:
    rows = [row for row in table if row.filled]
    if len(rows) > MOST_PUPILS + MOST_TITLE_ROWS + 1:
        raise _too_many()
    candidates = filter(is_heading_row, rows[: MOST_TITLE_ROWS + 1])
    if headings := max(candidates, key=lambda row: len(row.filled), default=None):
        place = rows.index(headings)
        _check_titles(rows[:place], headings)
        pupils = pupils_under(headings, [row for row in rows[place:] if not is_heading_row(row)])
    else:
        pupils = pupils_on(rows)
    if not pupils:
        raise refusal("bad-names", "there is no name in this list. Write one on each line.")
    if len(pupils) > MOST_PUPILS:
        raise _too_many()
    return pupils


def _check_titles(above: list[Row], headings: Row) -> None:
    """Refuse a row above the headings that could be a pupil. Any other is skipped as a title."""
    is_set_apart = above and above[-1].number + 1 < headings.number
    for row in () if is_set_apart else above:
        has_a_number = any(map(str.isdigit, "".join(row.cells)))
        if len(row.filled) == len(headings.filled) and not has_a_number:
            message = f"this stands above the headings on line {headings.number}. Take it out."
            raise fault(row, message)


def _too_many() -> Refusal:
    return refusal("too-large", f"this is over the limit of {MOST_PUPILS:,} names.")
