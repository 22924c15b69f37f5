"""Choose the steps of a puzzle that become its hints."""

from collections.abc import Sequence

from pipeline.core.puzzle import Puzzle
from pipeline.core.reasoning import Grade, Panel, Step
from pipeline.core.words import Words
from pipeline.kit.solve.what_if import WHAT_IF
from pipeline.panels import next_settling, settles, settling_panel

MOST_HINTS = 3


def printed_hints(
    puzzle: Puzzle, grade: Grade | None, steps: Sequence[Step], words: Words
) -> list[Panel]:
    """One hint at the crux; or, from hard up, one for each step of the puzzle's own grade.

    Steps that lead to the same result share a hint. No hint gives away a secret of the puzzle.
    """
    last = next((p for p in reversed(range(len(steps))) if settles(steps[p])), -1)
    usable = [place for place in _deducing(steps) if place <= last]

    def is_safe(place: int) -> bool:
        return not any(step.is_spoiler for step in steps[place : next_settling(steps, place) + 1])

    own = [p for p in usable if grade and grade >= Grade.HARD and steps[p].grade is grade]
    # Of the steps before one result, the last is the one that the result follows from.
    chosen = list({next_settling(steps, p): p for p in own if is_safe(p)}.values())[:MOST_HINTS]
    if usable and not chosen:
        crux = _crux(steps, usable)
        safe = next((p for p in reversed(usable) if p <= crux and is_safe(p)), None)
        chosen = [] if safe is None else [_nearest_its_result(steps, safe)]
    return [settling_panel(puzzle, steps, place, words) for place in chosen]


def way_in(steps: Sequence[Step], words: Words) -> str:
    """For `solve --json`: a first step, which is true of the empty grid."""
    first = next((steps[place] for place in _deducing(steps)), None)
    return first.sentence if first and not first.is_spoiler else words("hint.no_nudge")


def steps_to_hint(steps: Sequence[Step]) -> list[int]:
    """For `solve --json`: the places of the crux and of the first what-if. A step that gives too
    much away is replaced by the last safe one before it."""
    deducing = _deducing(steps)
    safe = [place for place in deducing if not steps[place].is_spoiler]
    wanted = [_crux(steps, deducing)] if safe else []
    wanted += [place for place in deducing if steps[place].technique == WHAT_IF][:1]
    return sorted({max(before) for last in wanted if (before := [p for p in safe if p <= last])})


def _deducing(steps: Sequence[Step]) -> list[int]:
    """The places of the steps that do more than repeat a clue."""
    return [place for place, step in enumerate(steps) if step.effort]


def _crux(steps: Sequence[Step], among: list[int]) -> int:
    """The place of the first of the hardest steps, which is where a reader gets stuck."""
    return max(among, key=lambda place: steps[place].effort)


def _nearest_its_result(steps: Sequence[Step], place: int) -> int:
    """The last step of the same grade that comes before this step's result."""
    run = range(place, max(next_settling(steps, place), place + 1))
    return max(p for p in run if steps[p].grade is steps[place].grade)
