"""Fresh puzzles for the coming issues, made several at a time so that every core is used."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from pipeline.core.generator import Order
from pipeline.core.problems import Refusal
from pipeline.jobs.generate.batches import UsedPuzzles, fresh
from pipeline.jobs.periodical.sizes import Orders
from pipeline.judges import Report
from pipeline.kinds import KINDS


@dataclass
class Supply:
    used: UsedPuzzles
    seed: str
    jobs: int
    _ready: dict[tuple[str, Order], list[Report]] = field(default_factory=lambda: defaultdict(list))
    _batches: "count[int]" = field(default_factory=count)

    def prepare(self, issues: Iterable[Orders]) -> None:
        for (kind, order), wanted in Counter(own for orders in issues for own in orders).items():
            ready = self._ready[kind, order]
            if (short := wanted - len(ready)) > 0:
                with suppress(Refusal):  # `take` makes up for it
                    ready.extend(fresh(kind, order, short, self._next_seed(), self.used, self.jobs))

    def take(self, kind: str, order: Order) -> Report:
        """A library that is out of this grade gives another, and only then a repeat."""
        ready = self._ready[kind, order]
        any_grade = replace(order, grade=None) if KINDS[kind].generator.library else order
        for wanted in dict.fromkeys((order, any_grade)):
            with suppress(Refusal):
                ready += [] if ready else fresh(kind, wanted, 1, self._next_seed(), self.used)
        if not ready:
            ready += fresh(kind, any_grade, 1, self._next_seed(), UsedPuzzles())
        return ready.pop(0)

    def _next_seed(self) -> str:
        return f"{self.seed}/{next(self._batches)}"
