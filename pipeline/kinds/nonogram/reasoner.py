"""The third judge: solves as a person does, and keeps the record."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Grade, Reasoning
from pipeline.kinds.nonogram.board import Board
from pipeline.kinds.nonogram.lines import fit
from pipeline.kinds.nonogram.puzzle import Nonogram
from pipeline.kinds.nonogram.techniques import AT_A_GLANCE, GRADES, full_line, whole_line

# The most effort that each grade allows; see `_effort`.
EFFORT = {Grade.GENTLE: 5, Grade.EASY: 10, Grade.MEDIUM: 22}


class Deduction(NamedTuple):
    technique: str
    sweep: int
    line: int
    before: int
    after: int
    fails_in: int = 0  # for a what-if, the line whose clue no longer fits


def reason(puzzle: Nonogram, deadline: Deadline) -> Reasoning:
    board = Board(puzzle)
    record = list(deductions(board, deadline))
    techniques = frozenset(deduction.technique for deduction in record)
    effort = _effort(record)
    by_effort = next((grade for grade, most in EFFORT.items() if effort <= most), Grade.HARD)
    grade = max([by_effort, *(GRADES[technique] for technique in techniques)])
    left = tuple(board.open_squares())
    return Reasoning(None if left else board.picture(), grade, techniques, left)


def plain_lines(board: Board) -> Iterator[Deduction]:
    """The opening steps: the lines that their clues fill completely, and then the empty ones."""
    lines = range(len(board.lines))
    for index in sorted(lines, key=lambda index: not board.runs[index]):
        line = board.lines[index]
        found = fit(board.runs[index], board.lengths[index], line)
        if (
            found
            and (not board.runs[index] or full_line(board, index, found))
            and line != found.line
        ):
            board.narrow(index, found.line, set())
            yield Deduction("full_line", 0, index, line, found.line)


def deductions(board: Board, deadline: Deadline) -> Iterator[Deduction]:
    """Sweep rows and columns with the plain techniques; use a harder one only when they fail."""
    touched = set(range(len(board.lines)))
    deeper: dict[int, int] = {}  # lines that whole-line analysis would take further, and to what
    tried: Counter[Square] = Counter()
    number = 0
    while True:
        for sweep in board.sweeps(touched):
            deadline.check()
            number += 1
            for index in sweep:
                line = board.lines[index]
                found = fit(board.runs[index], board.lengths[index], line)
                if found is None:
                    return
                for technique in AT_A_GLANCE:
                    if line == found.line:
                        break
                    if line != (after := line & ~technique(board, index, found)):
                        board.narrow(index, after, touched)
                        yield Deduction(technique.__name__, number, index, line, after)
                        line = after
                if line == found.line:
                    deeper.pop(index, None)
                else:
                    deeper[index] = line & ~whole_line(board, index, found)
        number += 1
        if deeper:
            index = max(deeper, key=lambda i: (board.lines[i] ^ deeper[i]).bit_count())
            step = Deduction("whole_line", number, index, board.lines[index], deeper.pop(index))
        elif supposed := what_if(board, tried, deadline):
            step = supposed._replace(sweep=number)
            touched.add(step.line)
        else:
            return
        board.narrow(step.line, step.after, touched)
        yield step


def what_if(board: Board, tried: Counter[Square], deadline: Deadline) -> Deduction | None:
    """If supposing a shade in a square leads by line logic to a broken clue, it is ruled out."""
    still_open = set(board.open_squares())

    def priority(square: Square) -> tuple[int, Square]:
        # Corners and edges of the open area have the least room, and so fail soonest.
        row, column = square
        beside = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        return tried[square] + sum(near in still_open for near in beside), square

    suppositions = [
        (square, layer)
        for square in sorted(still_open, key=priority)
        for layer in reversed(board.choices(square))
    ]
    for square, layer in suppositions:
        deadline.check()
        row = board.lines[square.row]
        shade, all_shades = 1 << layer + square.column, board.every_shade << square.column
        trial, touched = board.copy(), {square.row}
        trial.narrow(square.row, row & ~all_shades | shade, touched)
        if (broken := trial.settle(touched)) is not None:
            return Deduction("what_if", 0, square.row, row, row ^ shade, broken)
        tried[square] += 1
    return None


def _effort(record: list[Deduction]) -> int:
    """A score for how hard a solve was: a point for each sweep, and another for each sweep in
    the first three quarters of the work that makes progress in only one or two lines."""
    ways_forward = Counter(sweep for sweep, _ in {(d.sweep, d.line) for d in record})
    early = {deduction.sweep for deduction in record[: len(record) * 3 // 4]}
    return len(ways_forward) + sum(ways_forward[sweep] <= 2 for sweep in early)
