"""`make soak`: generate 300 puzzles of each kind, at every grade and several sizes. CP-SAT must
confirm each one's only solution, and none may repeat another. `KIND=tents` soaks one kind."""

import json
import sys
from collections import Counter

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.workers import all_cores, in_order
from pipeline.files.puzzles import puzzle_bytes
from pipeline.jobs.generate import batches
from pipeline.kinds import KINDS
from tests.bench import models

PUZZLES = 300


def orders(kind):
    """Every grade at the usual size; the lower ones also smaller, and oblong where that may be."""
    sizes = KINDS[kind].generator.sizes
    smaller = [side for side in sizes.sides if side < sizes.usual][-2:]
    others = [Size(width, height) for width in smaller for height in smaller]
    usual = [Order(Size(sizes.usual, sizes.usual), grade) for grade in Grade]
    lower = [Order(size, grade) for size in others if size in sizes for grade in list(Grade)[:2]]
    return usual + [order for order in lower if order.area > 16 or order.grade is Grade.GENTLE]


def confirmed(task):
    """Each puzzle's fingerprint, and whether the model agrees about it."""
    kind, order, wanted = task
    results = []
    for report in batches.fresh(kind, order, wanted, "soak", batches.UsedPuzzles()):
        data = json.loads(puzzle_bytes(report.puzzle))
        agrees = getattr(models, kind)(data) == [data["solution"]]
        results.append((report.fingerprint, agrees))
        if not agrees:
            print(json.dumps(data))
    return results


def soak(kind):
    every = orders(kind)
    tasks = [(kind, order, len(range(n, PUZZLES, len(every)))) for n, order in enumerate(every)]
    results = [result for batch in in_order(confirmed, tasks, all_cores()) for result in batch]
    disagreements = Counter(agrees for _, agrees in results)[False]
    repeats = len(results) - len(dict(results))
    print(f"{kind}: {len(results)} puzzles, {disagreements} disagreements, {repeats} repeats.")
    return disagreements + repeats


if __name__ == "__main__":
    kinds = sys.argv[1:] or [
        name for name, kind in KINDS.items() if kind.has_ladder and not kind.generator.library
    ]
    sys.exit(bool(sum(map(soak, kinds))))
