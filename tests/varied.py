"""Sound puzzles of any kind to print: of several sizes and shapes, and with every sort of clue."""

import json
from functools import cache
from itertools import islice
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.files.puzzles import puzzle_bytes
from pipeline.jobs.generate import batches
from pipeline.kinds import KINDS
from tests.breadth import IS_SOAK
from tests.support import judged, write
from tests.witnesses import witness

CAPTIONS = ("format", "title", "author", "copyright", "license", "source")
LARGE = 13 if IS_SOAK else 11  # enough for counts and labels of two digits


@cache
def varied(kind):
    """As the contents of their files, each with its solution and with no title or credit."""
    own = witness(kind)
    return [
        own.LOPSIDED,
        *getattr(own, "UNUSUAL", ()),
        *(generated(kind, order) for order in _orders(kind)),
        *islice(_random(kind), 2),
    ]


def lopsided():
    """One puzzle of each kind."""
    return [witness(kind).LOPSIDED for kind in KINDS]


def own_words(puzzles):
    """The letters and words that these puzzles print, which are in no words file."""
    with_words = [data for data in puzzles if "words" in data]
    return " ".join(own for d in with_words for own in (*d["words"], *"".join(d["grid"])))


def with_every_symbol(kind):
    """A few of the witness's own puzzles, which between them need every line of the legend."""
    own, chosen = witness(kind), []
    puzzles = [own.LOPSIDED, *getattr(own, "UNUSUAL", ())]
    for data in sorted(puzzles, key=lambda data: -len(own.legend_of(data))):
        if own.legend_of(data).difference(*map(own.legend_of, chosen)):
            chosen.append(data)
    return chosen


def generated(kind, order):
    (report,) = batches.fresh(kind, order, 1, 1, batches.UsedPuzzles())
    return uncaptioned(json.loads(puzzle_bytes(report.puzzle)))


def saved(puzzles, folder="p"):
    """A folder that has these puzzles in this order."""
    for number, data in enumerate(puzzles, 1):
        write(f"{folder}/{number}.json", data)
    return folder


def uncaptioned(data):
    return {key: value for key, value in data.items() if key not in CAPTIONS}


def _orders(kind):
    """The usual size with every element; the least; a large one; and a wide and a tall one."""
    generator = KINDS[kind].generator
    sizes, grade = generator.sizes, None if generator.library else Grade.GENTLE
    least, second, *_ = sizes.sides
    large = max(side for side in sizes.sides if side <= max(LARGE, sizes.usual + 1))
    others = [(least, least), (large, large), (large, second), (second, large), (second, second)]
    orders = [Order(Size(sizes.usual, sizes.usual), grade, wanted=frozenset(generator.elements))]
    return orders + [Order(Size(*size), grade) for size in others if Size(*size) in sizes][:4]


def _random(kind):
    """The witness's own, which have bounds and blanks that a setter may never use."""
    own, random = witness(kind), Random(1)
    for _ in range(500):
        data = own.random_puzzle(random)
        if len(solutions := own.solutions(data)) == 1:
            report = judged(data)
            if report.verdict == "ok" and min(report.puzzle.size) > 2:
                yield data | {"solution": solutions[0]}
