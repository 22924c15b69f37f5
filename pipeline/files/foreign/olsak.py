"""The `.g` of Mirek and Petr Olšák: notes, colours after "#d", and clues after colons."""

import re
from functools import partial

from PIL import ImageColor

from pipeline.core.problems import Problem, quoted
from pipeline.files.foreign.clues import check_size, nonogram, runs_on
from pipeline.files.foreign.entry import Data, Draft, Entry, fault, warning
from pipeline.files.foreign.lines import Line, lines_of, unescaped, unused_line_warnings, written

# The sign that follows a run, a colon, the sign for a terminal (often a space), and the colour.
COLOUR = re.compile(r"(\S):.\s*(\S+).*")
BACKGROUND, DEFAULT = "0", "1"
LONGEST_TITLE = 80


def entries(text: str) -> list[Entry]:
    return [Entry(1, partial(_puzzle, text))]


def _puzzle(text: str) -> Draft:
    lines = lines_of(text)
    colons = [place for place, line in enumerate(lines) if line.text.startswith(":")]
    if len(colons) < 2:
        raise fault(1, 'put a line ": rows" before the rows, and ": columns" before the columns.')
    rows_at, columns_at, end = [*colons, len(lines)][:3]
    notes, colours = _head(lines[:rows_at])
    background = colours.pop(BACKGROUND)
    inks = {sign: sign for sign in colours} | {"": DEFAULT}

    blocks = {"rows": lines[rows_at + 1 : columns_at], "columns": lines[columns_at + 1 : end]}
    for key, block in blocks.items():
        check_size(lines[rows_at].number, len(block))
        if not block:
            raise fault(lines[rows_at].number, f"there are no {key}. Give a clue for each.")
    clues = {key: [runs_on(line, inks) for line in block] for key, block in blocks.items()}
    captions, unused = _captions(notes)
    warnings = unused_line_warnings(unused + lines[end + 1 :])
    if end == len(lines) and not lines[-1].text:
        warnings.append(_blank_ending(lines[-1]))
    draft = nonogram(1, clues=clues, colours=colours, background=background)
    return draft.adding(captions, *warnings)


def _head(lines: list[Line]) -> tuple[list[Line], dict[str, str]]:
    """The notes, and each sign's colour."""
    notes = []
    colours = {BACKGROUND: "ffffff", DEFAULT: "000000"}
    declaring = False
    for line in written(lines):
        if line.text.lower().startswith("#t"):
            message = "this is a triddler. Only square grids can be imported."
            raise fault(line.number, message, "unsupported")
        if line.text.lower().startswith("#d"):
            declaring = True
        elif declaring and (found := COLOUR.fullmatch(line.text)):
            colours[found[1]] = _hex(found[2], line.number)
        else:
            notes.append(line)
    return notes, colours


def _hex(colour: str, line: int) -> str:
    if "/" in colour or "\\" in colour:
        raise fault(line, "this puzzle has triangles, which are not supported.", "unsupported")
    try:
        return bytes(ImageColor.getrgb(colour)[:3]).hex()
    except ValueError:
        message = f"{quoted(colour)} is not a colour that we know. Write it as #d62828."
        raise fault(line, message) from None


def _captions(notes: list[Line]) -> tuple[Data, list[Line]]:
    """The title, author and copyright found in the notes, and the notes that are left."""
    captions: Data = {}
    unused = []
    for line in notes:
        text = unescaped(line.text)
        if text.lower().startswith("by "):
            key, text = "author", text[len("by ") :]
        elif text.lower().startswith(("©", "(c)", "copyright")):
            key = "copyright"
        elif line == notes[0] and len(text) <= LONGEST_TITLE:
            key = "title"
            captions["source"], _, text = text.rpartition(": ")
        else:
            key = ""
        if key and key not in captions:
            captions[key] = text
        else:
            unused.append(line)
    return captions, unused


def _blank_ending(line: Line) -> Problem:
    message = (
        "each blank line at the end is read as an empty column. If that is not meant, put a "
        'line ": end" after the last column.'
    )
    return warning(line.number, message, "bad-import")
