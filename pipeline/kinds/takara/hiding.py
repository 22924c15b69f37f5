"""Hide some of a new puzzle's counts."""

from dataclasses import replace
from random import Random

from pipeline.kinds.takara.puzzle import Takara
from pipeline.kit.model.puzzle import Count


def hide(puzzle: Takara, lines: list[int], blanks: int, bounds: int, random: Random) -> Takara:
    """The puzzle with `blanks` of these lines' counts blank, and `bounds` others made bounds."""
    counts = list(puzzle.counts)
    for number, line in enumerate(random.sample(lines, min(len(lines), blanks + bounds))):
        count, length = counts[line], len(puzzle.size.line(line))
        counts[line] = _bound(count.number, length, random) if count and number >= blanks else None
    return replace(puzzle, counts=tuple(counts))


def _bound(used: int, length: int, random: Random) -> Count:
    """A useful bound on a count. Some are off by one, so a reader cannot take all as exact."""
    slack = 1 if random.random() < 0.35 or used == length else 0
    return Count(used - slack, ">=") if 2 * used > length else Count(used + slack, "<=")
