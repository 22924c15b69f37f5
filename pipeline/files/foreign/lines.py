"""Text as numbered lines. The limits here keep every reader quick, whatever a file holds."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pipeline.core.problems import Problem, counted, listed, quoted
from pipeline.files.foreign.entry import Draft, Entry, fault, warning

# For one puzzle, with room for the largest grid and for notes.
MOST_LINES = 2_000
MOST_CHARACTERS = 500_000


class Line(NamedTuple):
    number: int
    text: str


def lines_of(text: str, first: int = 1) -> list[Line]:
    """The lines of one puzzle, blank ones included."""
    check_length(text, first)
    lines = text.removesuffix("\n").split("\n")
    return [Line(number, line.strip()) for number, line in enumerate(lines, first)]


def written(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if line.text]


def check_length(text: str, line: int) -> None:
    if text.count("\n") > MOST_LINES:
        limit = counted(MOST_LINES, "line")
    elif len(text) > MOST_CHARACTERS:
        limit = counted(MOST_CHARACTERS, "character")
    else:
        return
    message = f"this is over the limit of {limit} for one puzzle. Give a smaller one."
    raise fault(line, message, "too-large")


def one_to_a_line(text: str, read: Callable[[str], Draft]) -> Iterator[Entry]:
    def read_within_limit(line: Line) -> Draft:
        check_length(line.text, line.number)
        return read(line.text)

    for number, found in numbered_matches(re.compile(r"\S.*"), text):
        yield Entry(number, partial(read_within_limit, Line(number, found[0].strip())))


def numbered_matches(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, re.Match[str]]]:
    number, counted_to = 1, 0
    for found in pattern.finditer(text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        yield number, found


def unescaped(caption: str) -> str:
    """Decode HTML entities, but only whole ones: `html.unescape` would spoil "cut&copy"."""
    return re.sub(r"&#?\w{1,12};", lambda entity: html.unescape(entity[0]), caption)


def unused_line_warnings(lines: Iterable[Line]) -> list[Problem]:
    """One warning for the lines that a reader had no use for, since one may be a credit."""
    unused = sorted(written(lines))
    if not unused:
        return []
    first, *others = unused
    message = f"{quoted(first.text)} is not kept"
    if others:
        numbers = listed((line.number for line in others), most=6)
        message += f", nor is line {numbers}" if len(others) == 1 else f", nor are lines {numbers}"
    advice = "If that loses a title or a credit, add it to the puzzle file."
    return [warning(first.number, f"{message}. {advice}")]
