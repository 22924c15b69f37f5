"""A nonogram part-way solved."""

from collections.abc import Iterator
from copy import copy

from pipeline.core.puzzle import Square, bits
from pipeline.kinds.nonogram.lines import STRIDE, Runs, fit
from pipeline.kinds.nonogram.puzzle import EMPTY, Nonogram, Picture


class Board:
    """The shades that each square may still take, as rows and then columns (see `lines.py`)."""

    def __init__(self, puzzle: Nonogram) -> None:
        self.size = width, height = puzzle.size
        self.shades = [EMPTY, *puzzle.inks]
        self.layers = range(0, len(self.shades) * STRIDE, STRIDE)
        layer_of = dict(zip(self.shades, self.layers, strict=True))
        self.runs: list[Runs] = [
            tuple([(length, layer_of[ink]) for length, ink in clue]) for clue in puzzle.clues
        ]
        self.lengths = [width] * height + [height] * width
        # Multiplying squares by this repeats them in every layer.
        self.every_shade = sum(1 << layer for layer in self.layers)
        self.lines = [((1 << length) - 1) * self.every_shade for length in self.lengths]

    def copy(self) -> "Board":
        twin = copy(self)
        twin.lines = self.lines[:]
        return twin

    def narrow(self, index: int, line: int, touched: set[int]) -> None:
        """Give a line fewer choices, update the lines that cross it, and add them to `touched`."""
        lines, height = self.lines, self.size.height
        first, crossing = (height, 1 << index) if index < height else (0, 1 << index - height)
        lost = lines[index] & ~line
        lines[index] ^= lost
        squares = (1 << STRIDE) - 1
        while lost:
            changed = lost & squares
            while changed:
                place = changed.bit_length() - 1
                changed ^= 1 << place
                lines[first + place] ^= crossing
                touched.add(first + place)
            lost >>= STRIDE
            crossing <<= STRIDE

    def settle(self, touched: set[int] | None = None) -> int | None:
        """Follow line logic as far as it goes. Returns a line whose clue cannot fit, if any."""
        touched = set(range(len(self.lines))) if touched is None else touched
        for sweep in self.sweeps(touched):
            for index in sweep:
                found = fit(self.runs[index], self.lengths[index], self.lines[index])
                if found is None:
                    return index
                if found.line != self.lines[index]:
                    self.narrow(index, found.line, touched)
        return None

    def sweeps(self, touched: set[int]) -> Iterator[list[int]]:
        """Take the touched rows, then the touched columns, in turn until there are none."""
        height, rows = self.size.height, True
        while touched:
            sweep = sorted([index for index in touched if (index < height) is rows])
            touched.difference_update(sweep)
            yield sweep
            rows = not rows

    def undecided(self, line: int) -> int:
        """The squares of a line that may still take more than one shade."""
        once = twice = 0
        for layer in self.layers:
            twice |= once & line >> layer
            once |= line >> layer
        return twice & (1 << STRIDE) - 1

    def open_squares(self) -> Iterator[Square]:
        for row in range(self.size.height):
            for bit in bits(self.undecided(self.lines[row])):
                yield Square(row, bit.bit_length() - 1)

    def open_count(self) -> int:
        return sum(self.undecided(row).bit_count() for row in self.lines[: self.size.height])

    def choices(self, square: Square) -> list[int]:
        """The layers of the shades that a square may still take."""
        row = self.lines[square.row] >> square.column
        return [layer for layer in self.layers if row >> layer & 1]

    def picture(self) -> Picture:
        """The picture on a board with no open square."""
        rows = []
        for line in self.lines[: self.size.height]:
            row = [EMPTY] * self.size.width
            for shade, layer in zip(self.shades[1:], self.layers[1:], strict=True):
                for bit in bits(line >> layer & (1 << STRIDE) - 1):
                    row[bit.bit_length() - 1] = shade
            rows.append("".join(row))
        return tuple(rows)
