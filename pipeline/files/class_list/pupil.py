"""A pupil, and what may be printed as a name."""

import re
from typing import NamedTuple

from pipeline.core.problems import Refusal, quoted, refusal
from pipeline.core.reasoning import Grade
from pipeline.files.tables import Row

LONGEST_NAME = 80

# Within a name: an address, an ID, a date, or a mark after two words. "Table 12" is none of them.
PRIVATE = re.compile(r"@|://|\d{3}|\d[/.%-]|\w\s+[^\W\d]+\W+\d\d")


class Pupil(NamedTuple):
    name: str
    group: Grade | None = None


def pupil_from(row: Row, name: str, group: Grade | None) -> Pupil:
    """Refuses a name that is missing, is too long, or has more in it than a name."""
    if not name:
        raise fault(row, "this line has no name. Add the name, or take the line out.")
    if len(name) > LONGEST_NAME:
        message = f"this is over the limit of {LONGEST_NAME} characters. Write one name to a line."
        raise refusal("too-large", message, f"line {row.number}")
    if PRIVATE.search(name) and not name.isdigit():
        raise fault(row, f"{quoted(name)} has more than a name in it. Keep only the name.")
    return Pupil(name, group)


def is_data(cell: str) -> bool:
    """True of an ID, a mark, a date or an address, which no name could be."""
    return bool(re.search(r"[@\d]|://", cell)) or not any(map(str.isalpha, cell))


def fault(row: Row, message: str) -> Refusal:
    return refusal("bad-names", message, f"line {row.number}")


def name_in_doubt(row: Row) -> Refusal:
    message = (
        'which column has the names? Head it "Name" in a row above the pupils, or head two '
        'columns "First name" and "Last name". No other column is printed.'
    )
    return fault(row, message)
