"""The second part of `make soak`: print generated puzzles of every size, in every look and
language, and read the sheets and their keys back. `KIND=tents` prints one kind."""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.words import LANGUAGES
from pipeline.core.workers import all_cores, in_order
from pipeline.kinds import KINDS
from pipeline.layout.looks import LOOKS
from tests.pages import pages_of
from tests.phrases import Phrases
from tests.readback import assert_are_the_sheets_and_key
from tests.support import run
from tests.varied import generated, saved, with_every_symbol

EDITIONS = list(product(LANGUAGES, LOOKS))
LONGEST_SIDE = 35  # a larger nonogram may not fit a sheet of A4


def orders(kind):
    """Each side as a square and, where that may be, as the width and the height of an oblong."""
    generator = KINDS[kind].generator
    sizes = generator.sizes
    shapes = {
        Size(*shape)
        for side in sizes.sides
        for shape in ((side, side), (side, sizes.usual), (sizes.usual, side))
    }
    return [
        Order(size, None if generator.library else generator.usual_grade(size))
        for size in sorted(shapes)
        if size in sizes and max(size) <= LONGEST_SIDE
    ]


def read_back(task):
    """How many puzzles were printed, and whether the pages show them."""
    kind, own, (language, look) = task
    puzzles = [*with_every_symbol(kind), *(generated(kind, order) for order in own)]
    with TemporaryDirectory() as folder:
        sheets, key = Path(folder, "sheets.pdf"), Path(folder, "key.pdf")
        line = f"worksheet --jobs 1 --language {language} --look {look} -o"
        run(line, sheets, "--key", key, saved(puzzles, Path(folder, "puzzles")))
        sheets, key = pages_of(sheets), pages_of(key)
    try:
        assert_are_the_sheets_and_key(sheets, key, puzzles, Phrases(language, look))
    except AssertionError as error:
        print(f"{kind}, {language}, {look}, {[str(order.size) for order in own]}: {error}")
        return len(puzzles), False
    return len(puzzles), True


def soak(kind):
    every = orders(kind)
    tasks = [(kind, every[n :: len(EDITIONS)], edition) for n, edition in enumerate(EDITIONS)]
    counts, verdicts = zip(*in_order(read_back, tasks, all_cores()), strict=True)
    wrong = verdicts.count(False)
    print(f"{kind}: {sum(counts)} sheets at {len(every)} sizes, {wrong} faulty editions.")
    return wrong


if __name__ == "__main__":
    sys.exit(bool(sum(map(soak, sys.argv[1:] or KINDS))))
