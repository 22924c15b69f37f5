"""What a person sees in one line, easiest first.

Each technique returns the shades that it rules out, in the layers of `lines.py`. Some of them
may be ruled out already.
"""

from collections.abc import Callable
from functools import lru_cache

from pipeline.core.reasoning import Grade
from pipeline.kinds.nonogram.board import Board
from pipeline.kinds.nonogram.lines import Fit, Runs

Technique = Callable[[Board, int, Fit], int]


def full_line(board: Board, index: int, found: Fit) -> int:
    """Runs that fill the line with the fewest gaps between them can lie only one way."""
    slack, _ = _from_the_clue(board.runs[index], board.lengths[index], board.every_shade)
    return 0 if slack else ~found.line


def overlap(board: Board, index: int, found: Fit) -> int:
    """A run longer than the line's slack covers its middle squares however far it slides."""
    return _from_the_clue(board.runs[index], board.lengths[index], board.every_shade)[1]


def finished_line(board: Board, index: int, found: Fit) -> int:
    """When as many squares are inked as the clue adds up to, the rest are empty."""
    line, length = board.lines[index], board.lengths[index]
    if board.undecided(found.line):
        return 0
    inked = ~found.line & (1 << length) - 1
    return 0 if board.undecided(line) & inked else ~found.line


def packing(board: Board, index: int, found: Fit) -> int:
    """Pack the runs left and then right against the known squares. A run lies between its two
    extremes, so it covers whatever it covers in both."""
    ruled_out = 0
    for (size, layer), starts in zip(board.runs[index], found.starts, strict=True):
        both = ((starts & -starts) << size) - (1 << starts.bit_length() - 1)
        if both > 0:
            ruled_out |= both * board.every_shade ^ both << layer
    return ruled_out


def simple_spaces(board: Board, index: int, found: Fit) -> int:
    """A square that is outside every run's two extremes, for some ink, cannot have that ink."""
    reached = (1 << board.lengths[index]) - 1
    for (size, layer), starts in zip(board.runs[index], found.starts, strict=True):
        reached |= (1 << starts.bit_length() - 1 + size) - (starts & -starts) << layer
    return ~reached


def finished_run(board: Board, index: int, found: Fit) -> int:
    """A stretch as long as its ink's longest run cannot grow, so the squares at its ends differ."""
    line, squares = board.lines[index], (1 << board.lengths[index]) - 1
    settled, ruled_out = squares & ~board.undecided(line), 0
    for layer, longest in {layer: size for size, layer in sorted(board.runs[index])}.items():
        starts = inked = line >> layer & settled
        for shift in range(1, longest):
            starts &= inked >> shift
        ruled_out |= ((starts >> 1 | starts << longest) & squares) << layer
    return ruled_out


def whole_line(board: Board, index: int, found: Fit) -> int:
    """The true arrangement is among those that fit, so what they all agree on is true."""
    return ~found.line


@lru_cache(maxsize=4096)
def _from_the_clue(runs: Runs, length: int, every_shade: int) -> tuple[int, int]:
    """A blank line's slack (its squares to spare), and the shades that overlap rules out there."""
    starts, end, previous = [], 0, 0
    for size, layer in runs:
        starts.append(end + (layer == previous))
        end, previous = starts[-1] + size, layer
    slack, ruled_out = length - end, 0
    for (size, layer), start in zip(runs, starts, strict=True):
        if size > slack:
            middle = (1 << start + size) - (1 << start + slack)
            ruled_out |= middle * every_shade ^ middle << layer
    return slack, ruled_out


AT_A_GLANCE: tuple[Technique, ...] = (
    full_line,
    overlap,
    finished_line,
    packing,
    simple_spaces,
    finished_run,
)

GRADES = {
    "full_line": Grade.GENTLE,
    "overlap": Grade.GENTLE,
    "finished_line": Grade.GENTLE,
    "packing": Grade.GENTLE,
    "simple_spaces": Grade.GENTLE,
    "finished_run": Grade.GENTLE,
    "whole_line": Grade.MEDIUM,
    "what_if": Grade.EXPERT,
}
