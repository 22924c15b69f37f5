"""A Kakuro, and its file."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from pipeline.core.problems import counted, refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.latin.digits import DIGITS
from pipeline.kit.families.latin.puzzle import DigitPuzzle
from pipeline.kit.model import puzzle as kit
from pipeline.kit.model.notation import Alphabet, squeezed, written
from pipeline.kit.model.puzzle import BLANK, Rows, moved

BLACK = "#"
WAYS = ACROSS, DOWN = "across", "down"
ALPHABET = Alphabet(
    BLACK + BLANK + DIGITS[:9], "# for a black square, . for a white one, or 1 to 9", {"0": BLANK}
)


class Run(NamedTuple):
    way: str
    squares: tuple[Square, ...]

    @property
    def name(self) -> str:
        return f"the run {self.way} from {self.squares[0]}"

    @property
    def clue_square(self) -> Square:
        return moved(self.squares[0], "L" if self.way == ACROSS else "U")


@dataclass(frozen=True, kw_only=True)
class Kakuro(DigitPuzzle):
    kind = "kakuro"

    sums: tuple[int | None, ...]  # one for each of its `runs`

    @property
    def stated_size(self) -> Size:
        return Size(self.size.width - 1, self.size.height - 1)

    @property
    def digits(self) -> str:
        return DIGITS[:9]

    @property
    def runs(self) -> list[Run]:
        return runs_in(self.grid)

    @property
    def clues(self) -> dict[Run, int | None]:
        return dict(zip(self.runs, self.sums, strict=True))

    def blocks(self) -> list[Square]:
        return self.find(BLACK)

    def givens(self) -> dict[Square, str]:
        return {square: self[square] for square in self.find(self.digits)}

    def with_clues(self, clues: Mapping[Run, int | None]) -> Self:
        """The puzzle with these sums. A run that is not among them has none."""
        return replace(self, sums=tuple(map(clues.get, self.runs)))


@lru_cache(maxsize=20)
def runs_in(grid: Rows) -> list[Run]:
    """Those across and then those down, each in the reading order of their first squares."""
    size, runs = Size(len(grid[0]), len(grid)), []
    for number, line in enumerate(size.lines()):
        for found in re.finditer("[^#]{2,}", "".join(grid[row][column] for row, column in line)):
            runs.append(Run(WAYS[number >= size.height], tuple(line[found.start() : found.end()])))
    return sorted(runs)


def read(data: Mapping[str, Any]) -> Kakuro:
    puzzle = Kakuro(grid=ALPHABET.read(data["grid"]), sums=())
    for square in (*puzzle.size.line(0), *puzzle.size.line(puzzle.size.height)):
        if puzzle[square] != BLACK:
            message = "the top row and the left column hold the clues, so they must be all #."
            raise refusal("bad-square", message, square)
    for way in WAYS:
        if (runs := sum(run.way == way for run in puzzle.runs)) != len(data[way]):
            message = (
                f"the grid has {counted(runs, 'run')} {way}, but this list has "
                f"{counted(len(data[way]), 'sum')}. Give one for each, with null for no clue."
            )
            raise refusal("clue-count", message, way)
    typed = (
        squeezed(own) or None if isinstance(own, str) else own for way in WAYS for own in data[way]
    )
    sums = tuple(None if own is None else int(own) for own in typed)
    return replace(puzzle, sums=sums, solution=ALPHABET.read_solution(data, puzzle.size))


def write(puzzle: Kakuro) -> dict[str, Any]:
    data, clues = written(puzzle), puzzle.clues
    sums = {way: [clues[run] for run in clues if run.way == way] for way in WAYS}
    return {"grid": data["grid"]} | sums | data


def fingerprint(puzzle: Kakuro) -> Hashable:
    """Without the rim of clues, and with each sum at both ends of its run."""
    features = [(square, "", puzzle[square]) for square in puzzle.find(BLACK + puzzle.digits)]
    for run, total in puzzle.clues.items():
        back, onward = "LR" if run.way == ACROSS else "UD"
        features += [(run.squares[0], back, str(total)), (run.squares[-1], onward, str(total))]
    inner = [(Square(r - 1, c - 1), move, own) for (r, c), move, own in features if r and c]
    return kit.fingerprint(puzzle.stated_size, inner)
