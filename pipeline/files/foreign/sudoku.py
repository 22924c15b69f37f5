"""Sudoku as plain text: 81 characters on a line, or nine lines of nine."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from pipeline.core.problems import counted
from pipeline.core.typed import plain
from pipeline.files.foreign.entry import MOST_PUZZLES, Data, Draft, Entry, fault, too_many_puzzles
from pipeline.files.foreign.lines import Line, check_length, numbered_matches, unused_line_warnings

SIDE, SQUARES = 9, 81
EMPTY = "0._*xX"
SQUARE = rf"[1-9{EMPTY}]"
RULING = r"[-+|!=,;:\s─-╿]"  # what may stand between the squares

# All the squares in a run, whatever else is on their line: an ID, a rating or a web address.
IN_A_RUN = re.compile(rf"(?<![\w.*-])(?=[^1-9]{{0,80}}[1-9])(?:{SQUARE}|-){{81}}(?![\w.*-])")
IN_AN_ADDRESS = re.compile(rf"(?:[=#]|sudoku[^?\s]*/){IN_A_RUN.pattern}", re.IGNORECASE)
SPACED_OUT = re.compile(rf"((?:[, \t]*+(?:{SQUARE}|-)){{81}})(?:[\s,;#]+(.*))?")

# 81 squares in a run; or nine squares or more, with a digit among them, alone on a line.
SIGN = re.compile(
    rf"{IN_A_RUN.pattern}|^(?=.*?[1-9])(?:{RULING}*+{SQUARE}){{9,81}}+(?:{RULING}|$)", re.MULTILINE
)

# The lines that open an .sdk file, and the part of it that is not a player's progress.
CAPTIONS = {"#A": "author", "#D": "title", "#S": "source", "#U": "source"}
PUZZLE_PART = "[puzzle]"


@dataclass
class Grid:
    """The rows of one grid as they were found, with the lines of words that came with them."""

    rows: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    answer: str = ""

    @property
    def squares(self) -> str:
        return re.sub(f"[{EMPTY}-]", ".", "".join(row.text for row in self.rows))

    @property
    def is_full(self) -> bool:
        return len(self.squares) == SQUARES and "." not in self.squares

    def extends(self, other: "Grid") -> bool:
        """True if this grid has all of the other's digits, and more."""
        own, theirs = self.squares, other.squares
        if own == theirs or not len(own) == len(theirs) == SQUARES:
            return False
        return all(given in (".", mine) for given, mine in zip(theirs, own, strict=True))


def entries(text: str) -> list[Entry]:
    found = numbered_matches(re.compile(r"\S.*"), text)
    return entries_on(Line(number, line[0]) for number, line in found)


def entries_on(lines: Iterable[Line]) -> list[Entry]:
    """An entry for each grid in the lines. Words such as "Grid 01" are skipped with a warning."""
    grids = list(islice(_grids(_without_progress(lines)), 2 * MOST_PUZZLES + 1))
    if len(grids) > 2 * MOST_PUZZLES:  # more than there could be with an answer for each
        raise too_many_puzzles()
    return [Entry(grid.rows[0].number, partial(_puzzle, grid)) for grid in _with_answers(grids)]


def sudoku_data(squares: str) -> Data:
    return {"kind": "sudoku", "grid": _rows_of(re.sub(f"[{EMPTY}-]", ".", squares))}


def _without_progress(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines without a saved game's progress: of its [parts], only puzzle and solution stay."""
    part = ""
    for number, text in lines:
        check_length(text, number)
        line = Line(number, plain(text))
        if line.text.lower() == PUZZLE_PART or (part and re.fullmatch(r"\[\w+]", line.text)):
            part = line.text.lower()
        elif part in ("", PUZZLE_PART, "[solution]"):
            yield line


def _grids(lines: Iterable[Line]) -> Iterator[Grid]:
    grid = Grid()
    for line in lines:
        squares = re.sub(RULING, "", line.text)
        if not squares.strip("*") or re.fullmatch(r"[.:'+|\-]*---[.:'+|\-]*", line.text):
            continue  # a ruled line
        runs, rest = _whole_grids_on(line.text)
        if grid.rows and (runs or not re.fullmatch(f"{SQUARE}+", squares)):
            yield grid  # it has stopped short
            grid = Grid()
        if runs:
            notes = [*grid.notes, Line(line.number, rest)]
            yield from (Grid([Line(line.number, r) for r in _rows_of(run)], notes) for run in runs)
            grid = Grid()
        elif re.fullmatch(f"{SQUARE}+", squares):
            # A dash is an empty square where the row is too short without it.
            with_dashes = re.sub(RULING.replace("-", "", 1), "", line.text)
            grid.rows.append(Line(line.number, with_dashes if len(squares) < SIDE else squares))
        else:
            grid.notes.append(line)
        if len(grid.rows) == SIDE or (grid.rows and len(grid.rows[-1].text) > 2 * SIDE):
            yield grid
            grid = Grid()
    if grid.rows:
        yield grid


def _whole_grids_on(line: str) -> tuple[list[str], str]:
    """The squares of each grid that is all on this line, and whatever else the line says."""
    if runs := IN_A_RUN.findall(line):
        return runs, " ".join(IN_A_RUN.sub(" ", line).strip(' \t,;:#|"').split())
    if found := SPACED_OUT.fullmatch(line):
        return [re.sub(r"[,\s]", "", found[1])], found[2] or ""
    return [], line


def _with_answers(grids: list[Grid]) -> list[Grid]:
    """The puzzles, each given its answer. A full grid may answer the grid before it or after it.
    If the answers come last, the nth full grid answers the nth puzzle."""
    puzzles = [grid for grid in grids if not grid.is_full]
    places = (place for place, grid in enumerate(grids) if grid.is_full)
    answers = set()
    for turn, place in enumerate(places):
        before, after = grids[max(0, place - 1) : place], grids[place + 1 : place + 2]
        for puzzle in (*before, *puzzles[turn : turn + 1], *after):
            if not puzzle.answer and grids[place].extends(puzzle):
                puzzle.answer = grids[place].squares
                answers.add(place)
                break
    return [grid for place, grid in enumerate(grids) if place not in answers]


def _puzzle(grid: Grid) -> Draft:
    rows, notes = grid.rows, grid.notes
    for number, row in rows:
        if len(row) != SIDE:
            message = f"this line has {counted(len(row), 'square')}. Give 9 for a row, or all 81."
            raise fault(number, f'{message} Write "." or 0 for an empty square.')
    if len(rows) != SIDE:
        raise fault(rows[-1].number, f"this Sudoku stops after {counted(len(rows), 'row')} of 9.")
    captions = {CAPTIONS[text[:2]]: text[2:].strip() for _, text in notes if text[:2] in CAPTIONS}
    unused = [note for note in notes if note.text[:2] not in CAPTIONS]
    data = sudoku_data(grid.squares) | captions | {"solution": _rows_of(grid.answer)}
    return Draft(data, tuple(unused_line_warnings(unused)))


def _rows_of(squares: str) -> list[str]:
    return [squares[start : start + SIDE] for start in range(0, len(squares), SIDE)]
