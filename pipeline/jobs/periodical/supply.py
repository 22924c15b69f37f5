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
from pipeline.jobs.proof import Checking
from pipeline.judges import Report
from pipeline.kinds import KINDS


@dataclass
class Supply:
    used: UsedPuzzles
    seed: str
    checking: Checking
    _ready: dict[tuple[str, Order], list[Report]] = field(default_factory=lambda: defaultdict(list))
    _batches: "count[int]" = field(default_factory=count)

    def prepare(self, issues: Iterable[Orders]) -> None:
        for (kind, order), wanted in Counter(own for orders in issues for own in orders).items():
            ready = self._ready[kind, order]
            if (short := wanted - len(ready)) > 0:
                with suppress(Refusal):  # `take` makes up for it
                    ready.extend(
                        fresh(kind, order, short, self._next_seed(), self.used, self.checking)
                    )

    def take(self, kind: str, order: Order) -> Report:
        """A library that has run out gives another grade, then another theme, and then a repeat."""
        ready, choices = self._ready[kind, order], [order]
        if KINDS[kind].generator.library:
            choices += [replace(order, grade=None), replace(order, grade=None, theme=None)]
        for wanted in dict.fromkeys(choices):
            if not ready:
                with suppress(Refusal):
                    ready.extend(fresh(kind, wanted, 1, self._next_seed(), self.used))
        if not ready:
            ready.extend(fresh(kind, choices[-1], 1, self._next_seed(), UsedPuzzles()))
        return ready.pop(0)

    def _next_seed(self) -> str:
        return f"{self.seed}/{next(self._batches)}"
