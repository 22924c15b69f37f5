"""`.nin`, `.mk` and `.cwd`: a size, then a clue to a line for the rows and for the columns."""

import re
from functools import partial

from pipeline.core.problems import counted, quoted
from pipeline.files.foreign.clues import check_size, exactly, nonogram, runs_on
from pipeline.files.foreign.entry import Draft, Entry, fault
from pipeline.files.foreign.lines import Line, lines_of, unused_line_warnings, written


def nin_entries(text: str) -> list[Entry]:
    return [Entry(1, partial(_nin, text))]


def mk_entries(text: str) -> list[Entry]:
    return [Entry(1, partial(_mk, text))]


def cwd_entries(text: str) -> list[Entry]:
    return [Entry(1, partial(_cwd, text))]


def _nin(text: str) -> Draft:
    """Read a `.nin` file, which has nothing between the rows and the columns."""
    lines, comments = _apart_from_comments(text)
    (width, height), body = _size(lines, "the width and the height")
    clues = _clues(body, height + width, "rows and columns")
    return _draft(rows=clues[:height], columns=clues[height:], comments=comments)


def _mk(text: str) -> Draft:
    """Read a `.mk` file, which has a line "#" between the rows and the columns."""
    lines, comments = _apart_from_comments(text)
    (height, width), body = _size(lines, "the height and the width")
    divider = next((line for line in comments if line.text == "#"), None)
    if not divider:
        raise fault(1, 'there is no line "#" between the rows and the columns. Add one.')
    comments.remove(divider)
    rows = _clues([line for line in body if line.number < divider.number], height, "rows")
    columns = _clues([line for line in body if line.number > divider.number], width, "columns")
    return _draft(rows=rows, columns=columns, comments=comments)


def _cwd(text: str) -> Draft:
    """Read a `.cwd` file, which has a blank line between the rows and the columns."""
    lines, comments = _apart_from_comments(text)
    (height, width), body = _size(lines, "the height and the width")
    if len(body) > height and not body[height].text:
        del body[height]
    clues = _clues(body, height + width, "rows and columns")
    return _draft(rows=clues[:height], columns=clues[height:], comments=comments)


def _apart_from_comments(text: str) -> tuple[list[Line], list[Line]]:
    lines = lines_of(text)
    comments = [line for line in lines if line.text.startswith("#")]
    return [line for line in lines if not line.text.startswith("#")], comments


def _size(lines: list[Line], meaning: str) -> tuple[list[int], list[Line]]:
    """The two numbers that open a file, on one line or on two, and the lines after them."""
    opening = written(lines)[:2] or [Line(1, "")]
    words: list[str] = []
    for line in opening:
        words += line.text.replace(",", " ").split()
        if len(words) == 2 and all(re.fullmatch("0*[1-9][0-9]{0,8}", word) for word in words):
            sides = [int(word.lstrip("0")) for word in words]
            check_size(line.number, *sides)
            return sides, lines[lines.index(line) + 1 :]
    number, text = opening[0]
    raise fault(number, f"{quoted(text)} is not a size. Start the file with {meaning}.")


def _clues(lines: list[Line], count: int, of_what: str) -> list[Line]:
    if clues := exactly(count, lines):
        return clues
    message = (
        f"the {of_what} have {counted(len(written(lines)), 'clue')}, and the stated size needs "
        f"{count}. Give one clue a line, with 0 for an empty line."
    )
    raise fault(lines[0].number if lines else 1, message)


def _draft(*, rows: list[Line], columns: list[Line], comments: list[Line]) -> Draft:
    blocks = {"rows": rows, "columns": columns}
    clues = {key: [runs_on(line, {"": "black"}) for line in block] for key, block in blocks.items()}
    return nonogram(1, clues=clues).adding({}, *unused_line_warnings(comments))
