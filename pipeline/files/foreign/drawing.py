"""A picture typed as text, with # for a filled square and . for an empty one."""

from functools import partial

from pipeline.core.problems import counted, quoted
from pipeline.core.typed import plain
from pipeline.files.foreign.clues import check_size
from pipeline.files.foreign.entry import Draft, Entry, fault
from pipeline.files.foreign.lines import lines_of, written


def entries(text: str, title: str) -> list[Entry]:
    return [Entry(1, partial(_puzzle, text, title))]


def _puzzle(text: str, title: str) -> Draft:
    typed = {line.number: plain(line.text) for line in written(lines_of(text))}
    rows = {number: "".join(row.split()) for number, row in typed.items()}
    first = min(rows)
    width = len(rows[first])
    for number, row in rows.items():
        if unknown := set(row) - {"#", "."}:
            message = (
                f'{quoted(min(unknown))} is not a square. Type "#" for filled and "." for empty.'
            )
            raise fault(number, message)
        if len(row) != width:
            message = f"this row has {counted(len(row), 'square')}, and the first has {width}."
            raise fault(number, f'{message} Type "." for each empty square.')
        if number > first and number - 1 not in rows:
            raise fault(number - 1, 'this line is blank. Fill it with "." or take it out.')
    if "." not in "".join(rows.values()) and any(" " in row for row in typed.values()):
        raise fault(first, 'a space is never a square. Type "." for each empty one.')
    check_size(first, width, len(rows))
    return Draft({"kind": "nonogram", "title": title, "solution": list(rows.values())})
