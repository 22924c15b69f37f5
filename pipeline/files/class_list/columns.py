"""A class list with headings, read by its columns."""

from pipeline.core.problems import listed, quoted
from pipeline.core.reasoning import Grade
from pipeline.files.class_list.groups import group_named, near_miss, not_a_group
from pipeline.files.class_list.headings import NAME_COLUMNS, Holds, column_under, is_footing
from pipeline.files.class_list.lines import pupils_on
from pipeline.files.class_list.pupil import Pupil, fault, is_data, name_in_doubt, pupil_from
from pipeline.files.tables import Row

JAPANESE_FROM = "\u3000"  # a name in these letters has the family name first


def pupils_under(headings: Row, rows: list[Row]) -> list[Pupil]:
    holds = [column_under(heading) for heading in headings.cells]
    if _is_typed(headings, rows):
        return pupils_on(rows, has_heading=True)
    width = max(len(row.cells) for row in (headings, *rows))
    padded = [row.padded(width) for row in rows]
    names = _name_columns(headings, holds, padded)
    group = _group_column(headings, holds, padded)
    pupils = []
    for row in padded:
        if any(row.cells[len(holds) :]) and _has_extra_cells(row, rows, len(holds)):
            message = "this line has more cells than headings. Put quotes round any with a comma."
            raise fault(row, message)
        if not is_footing(row.filled[0]):
            name = _joined([row.cells[column] for column in names])
            pupils.append(pupil_from(row, name, None if group is None else _group(row, group)))
    return pupils


def _is_typed(headings: Row, rows: list[Row]) -> bool:
    """True of a list that is only headed "Name" or "Name, Group", and has no even columns."""
    first, *others = map(column_under, headings.cells)
    is_plain = first in NAME_COLUMNS and others in ([], [Holds.GROUP])
    widths = {len(row.cells) for row in rows}
    return is_plain and (not others or widths != {2} or any(row.is_typed for row in rows))


def _has_extra_cells(row: Row, rows: list[Row], headed: int) -> bool:
    """True if a row is longer than the others, as a comma in a name would make it."""
    return len(rows) == 1 or any(len(other.cells) == headed < len(row.cells) for other in rows)


def _name_columns(headings: Row, holds: list[Holds | None], rows: list[Row]) -> list[int]:
    """The one column with the whole name, or those with its parts, the given name first."""

    def columns(wanted: Holds) -> list[int]:
        """The columns that hold `wanted`, except any that has only IDs or addresses."""
        own = (column for column, held in enumerate(holds) if held is wanted)
        return [c for c in own if not _has_ids([row.cells[c] for row in rows if row.cells[c]])]

    given, family = columns(Holds.GIVEN_NAME), columns(Holds.FAMILY_NAME)
    whole = columns(Holds.NAME) or columns(Holds.PUPIL)
    if given and family:
        whole = []
    if len(given) > 1 or len(whole) > 1:
        both = listed(quoted(headings.cells[c]) for c in (given if len(given) > 1 else whole))
        raise fault(headings, f"which column has the names? Keep one of the headings {both}.")
    if not (found := [*given, *whole, *family]):
        raise name_in_doubt(headings)
    return found


def _has_ids(cells: list[str]) -> bool:
    return bool(cells) and all(is_data(cell) and " " not in cell for cell in cells)


def _group_column(headings: Row, holds: list[Holds | None], rows: list[Row]) -> int | None:
    """The column of groups, judged by its cells: one headed "Grade" may hold only marks."""
    headed, unheaded = [], []
    for column in range(len(rows[0].cells) if rows else 0):
        held = holds[column] if column < len(holds) else None
        cells = [row.cells[column] for row in rows if row.cells[column]]
        if held is Holds.GROUP and any(group_named(cell) or near_miss(cell) for cell in cells):
            headed.append(column)
        elif held is None and 2 * sum(bool(group_named(cell)) for cell in cells) > len(cells):
            unheaded.append(column)
    if len(found := headed or unheaded) > 1:
        raise fault(headings, 'which column has the groups? Head only that one "Group".')
    return found[0] if found else None


def _group(row: Row, column: int) -> Grade | None:
    cell = row.cells[column]
    if any(map(str.isalnum, cell)) and not group_named(cell):
        raise not_a_group(row, cell)
    return group_named(cell)


def _joined(parts: list[str]) -> str:
    """A name from its parts. "Ana" beside "Ana Rivera" is not said twice."""
    kept = [
        part
        for part in parts
        if part and not any(set(part.split()) < set(_words_of(other)) for other in parts)
    ]
    is_japanese = all(part[0] >= JAPANESE_FROM for part in kept)
    return " ".join(reversed(kept) if is_japanese else kept)


def _words_of(part: str) -> list[str]:
    return part.replace(",", " ").split()
