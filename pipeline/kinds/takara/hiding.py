"""Hide some of a new puzzle's counts."""

from dataclasses import replace
from random import Random

from pipeline.kinds.takara.puzzle import Takara
from pipeline.kit.model.puzzle import Count


def hidden(puzzle: Takara, lines: list[int], blanks: int, bounds: int, random: Random) -> Takara:
    """With the counts of so many of these lines left blank, and of so many others made bounds."""
    counts = list(puzzle.counts)
    for number, line in enumerate(random.sample(lines, min(len(lines), blanks + bounds))):
        count, length = counts[line], len(puzzle.size.line(line))
        counts[line] = _bound(count.number, length, random) if count and number >= blanks else None
    return replace(puzzle, counts=tuple(counts))


def _bound(used: int, length: int, random: Random) -> Count:
    """A bound that tells something. Some are slack, so that a reader cannot take all as exact."""
    slack = 1 if random.random() < 0.35 or used == length else 0
    return Count(used - slack, ">=") if 2 * used > length else Count(used + slack, "<=")
