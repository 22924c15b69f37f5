"""A puzzle's hints, chosen from the reasoner's record."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.reasoning import Hint, Hints, Step, marks_of, shared_mark
from pipeline.core.words import Words
from pipeline.kit.solve.what_if import WHAT_IF


def hints_from(steps: Sequence[Step], words: Words) -> Hints:
    """Choose a first hint and up to two pictures. One is at the crux, the first of the hardest
    steps, which is where a reader gets stuck. Another is at the first what-if. A step that gives
    too much away is replaced by the last safe one before it."""
    deducing = [place for place, step in enumerate(steps) if step.effort]
    safe = [place for place in deducing if not steps[place].is_spoiler]
    if not safe:
        return Hints(words("hint.no_nudge"), [])
    way_in = steps[safe[0]].sentence if safe[0] == deducing[0] else words("hint.no_nudge")

    wanted = [max(deducing, key=lambda place: steps[place].effort)]
    wanted += [place for place in deducing if steps[place].technique == WHAT_IF][:1]
    chosen = {max(before) for last in wanted if (before := [p for p in safe if p <= last])}
    return Hints(way_in, [_hint_at(place, steps) for place in sorted(chosen)])


def _hint_at(place: int, steps: Sequence[Step]) -> Hint:
    """Make the hint for one step. Earlier steps are merged, to save memory in a large book."""
    step = steps[place].saying(steps[place].told)
    marks = tuple(shared_mark(*square, sign) for square, sign in marks_of(steps[:place]))
    return Hint(place + 1, (replace(step, marks=marks), step))
