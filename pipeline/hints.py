"""A puzzle's hints, chosen from the reasoner's record."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.reasoning import Hint, Hints, Step, marks_of, shared_mark
from pipeline.core.words import Words
from pipeline.kit.solve.what_if import WHAT_IF


def hints_from(steps: Sequence[Step], words: Words) -> Hints:
    """One picture is at the crux, which is the first of the hardest steps: all easier ones are
    used up by then, so it shows the board that a stuck reader has. Another is at the first
    what-if. If a step would tell a secret, the last safe one before it takes its place."""
    telling = [place for place, step in enumerate(steps) if step.effort]
    safe = [place for place in telling if not steps[place].tells_a_secret]
    if not safe:
        return Hints(words("hint.no_nudge"), [])
    way_in = steps[safe[0]].sentence if safe[0] == telling[0] else words("hint.no_nudge")

    wanted = [max(telling, key=lambda place: steps[place].effort)]
    wanted += [place for place in telling if steps[place].technique == WHAT_IF][:1]
    chosen = {max(before) for last in wanted if (before := [p for p in safe if p <= last])}
    return Hints(way_in, [_at(place, steps) for place in sorted(chosen)])


def _at(place: int, steps: Sequence[Step]) -> Hint:
    """The earlier steps are merged, since a large book could not hold every record."""
    step = steps[place].saying(steps[place].told)
    marks = tuple(shared_mark(*square, sign) for square, sign in marks_of(steps[:place]))
    return Hint(place + 1, (replace(step, marks=marks), step))
