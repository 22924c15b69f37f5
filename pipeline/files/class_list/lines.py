"""A class list with no headings to go by, read a line at a time."""

import re

from pipeline.core.problems import quoted
from pipeline.core.reasoning import Grade
from pipeline.files.class_list.groups import group_named, near_miss, not_a_group
from pipeline.files.class_list.pupil import Pupil, fault, is_data, name_in_doubt, pupil_from
from pipeline.files.tables import SEPARATORS, Row

LIST_MARKER = re.compile(r"^(?:[-*•·\uf0b7]|\d{1,4}[.)])\s*(?=[^\W\d])")

# A name, and what follows it after a comma, a colon or a dash, or in brackets.
WITH_AN_ENDING = re.compile(rf"(.*)(?:[{SEPARATORS}:：(（]|\s[-–—]\s)(.*?)[)）]?")


def pupils_on(rows: list[Row], has_heading: bool = False) -> list[Pupil]:
    """A line has a name, which may be written "Lee, Ana", and perhaps a group.

    `has_heading` says that a heading has called these names, so "Tom Hard" is one.
    """
    if not has_heading and rows and _is_an_unknown_heading(rows[0], rows[1:]):
        raise name_in_doubt(rows[0])
    if len(rows) == 1 and len(_words_in(rows[0])) > 2:
        raise fault(rows[0], "all the names are on one line. Write one on each line.")
    second_cells = [own[1] for row in rows if len(own := _words_in(row)) == 2 and not row.is_typed]
    if len(second_cells) > 2 and 2 * len(set(second_cells)) <= len(second_cells) + 1:
        raise name_in_doubt(rows[0])  # so many repeats are a class or a house, and not names
    return [_pupil(row, has_heading) for row in rows]


def _is_an_unknown_heading(first: Row, others: list[Row]) -> bool:
    """True if the first row has a word where every other row has an ID, a mark or an address."""
    for column, cell in enumerate(first.cells):
        under = [row.padded(column + 1).cells[column] for row in others]
        if cell in _words_in(first) and under and all(own and is_data(own) for own in under):
            return all(len(row.filled) > 1 for row in (first, *others))
    return False


def _words_in(row: Row) -> list[str]:
    """The cells that could be a name, or a part of one."""
    return [cell for cell in row.filled if not is_data(cell) and not group_named(cell)]


def _pupil(row: Row, has_heading: bool) -> Pupil:
    row = row._replace(cells=[LIST_MARKER.sub("", cell) for cell in row.filled])
    groups = [group for cell in row.cells if (group := group_named(cell))]
    if len(groups) > 1:
        raise fault(row, "this line has two groups. Keep one.")
    name = _name(row, [cell for cell in row.cells if not group_named(cell)])
    if groups:
        return pupil_from(row, name, groups[0])
    return pupil_from(row, *_with_its_group(row, name, has_heading))


def _name(row: Row, cells: list[str]) -> str:
    if len(cells) < 2:
        return "".join(cells)
    words = _words_in(row)
    if len(words) > 1 and near_miss(words[-1]) and len(cells) == len(row.cells):
        raise not_a_group(row, words[-1], "If it is part of the name, leave out the comma.")
    if len(words) == 1:
        return words[0]
    if len(words) == len(cells) == 2 and _are_parts_of_a_name(words[0], words[1], row.is_typed):
        return ", ".join(words)
    raise name_in_doubt(row)


def _are_parts_of_a_name(family: str, given: str, is_typed: bool) -> bool:
    """False where the second cell is likelier a note or a letter, or the first a whole name."""
    is_a_note = given[0].islower() and not family.islower()
    is_a_letter = given.isascii() and len(given.rstrip("+-*")) == 1
    return not (is_a_note or is_a_letter) and (is_typed or " " not in family + given)


def _with_its_group(row: Row, text: str, has_heading: bool) -> tuple[str, Grade | None]:
    """Split a name from a group in the same cell: "Ben: easy", "Ben (easy)" or "Ben easy"."""
    if found := WITH_AN_ENDING.fullmatch(text):
        name, ending = found[1].strip(), found[2].strip()
        if group := group_named(ending):
            return name, group
        if near_miss(ending) and ending.islower():
            raise not_a_group(row, ending)
    words = text.split()
    for length in (2, 1):  # a grade's name may have two words
        name, ending = " ".join(words[:-length]), " ".join(words[-length:])
        if not (name and (group := group_named(ending))):
            continue
        if not ending[0].isupper():
            return name, group
        if not has_heading:
            message = (
                f"is {quoted(ending)} a group, or part of the name? Put a comma before a group. "
                'If it is a name, write "Name" on a line above the list.'
            )
            raise fault(row, message)
    return text, None
