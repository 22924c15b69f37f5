"""Turn steps into panels, each a picture and a sentence, for examples, hints and slides."""

from collections.abc import Sequence
from itertools import groupby

from pipeline.core.puzzle import Puzzle
from pipeline.core.reasoning import Mark, Panel, Result, Step, marks_of, shared_mark
from pipeline.core.words import Words


def panel_of(
    puzzle: Puzzle, steps: Sequence[Step], start: int, words: Words, end: int = 0
) -> Panel:
    """The panel for the step at `start` or, with `end`, for several like steps up to that one."""
    shown = steps[start : end or start + 1]
    each, words = [step.pointing for step in shown], words.about(puzzle)
    results = [result for pointing in each for result in pointing.results]
    ringed = tuple(mark for result in results for mark in result.marks)
    if len({(result.phrase, result.values) for result in results}) > 1:
        ending = words("place.reader.as_shown")
    else:
        ending = _ending(puzzle, results[0]._replace(marks=ringed), words) if results else ""
    reason = each[0].reason_for_several if len(shown) > 1 else each[0].reason
    panel = Panel(
        earlier=_marks_before(start, steps),
        new=tuple(marks_of(shown)),
        ringed=ringed,
        shaded=tuple(dict.fromkeys(square for pointing in each for square in pointing.shaded)),
        clues=tuple(clue for pointing in each for clue in pointing.clues),
        pencilled=each[0].pencilled,
        reason=words("place.reader.reason" if ending else "place.reader.alone", reason=reason),
        result=ending,
    )
    return _with_addresses(panel, shown) if words.use_addresses else panel


def settling_panel(puzzle: Puzzle, steps: Sequence[Step], start: int, words: Words) -> Panel:
    """A step's panel with one result. If the step settles nothing, it is the next result."""
    end = next_settling(steps, start)
    step, last, words = steps[start].pointing, steps[end].pointing, words.about(puzzle)
    if end > start and not last.then:
        return settling_panel(puzzle, steps, end, words)
    result = next(result for result in last.results if result.is_settled)
    reason = words("place.reader.reason", reason=step.reason)
    if end > start:
        then = last.then if end == start + 1 else words("place.reader.soon")
        reason = words("place.reader.reason_then", reason=step.reason, then=then)
    panel = panel_of(puzzle, steps, start, words)._replace(
        new=(*(steps[start].marks if end > start else ()), *result.marks),
        ringed=result.marks,
        reason=reason,
        result=_ending(puzzle, result, words),
    )
    shown = [steps[place] for place in sorted({start, end})]
    return _with_addresses(panel, shown) if words.use_addresses else panel


def next_settling(steps: Sequence[Step], start: int) -> int:
    """The place of the first step from `start` on that settles something."""
    return next(place for place in range(start, len(steps)) if settles(steps[place]))


def settles(step: Step) -> bool:
    return any(result.is_settled for result in step.pointing.results)


def example_panels(puzzle: Puzzle, steps: Sequence[Step], most: int, words: Words) -> list[Panel]:
    """The whole solve in up to `most` panels. If steps are left over, the last finishes them."""
    runs = _like_runs(steps, words)
    while len(runs) < min(most, len(steps)):
        place = next(place for place, run in enumerate(runs) if len(run) > 1)
        runs[place : place + 1] = runs[place][:1], runs[place][1:]
    shown = runs if len(runs) <= most else runs[: most - 1]
    panels = [panel_of(puzzle, steps, run[0], words, run[-1] + 1) for run in shown]
    if len(shown) == len(runs):
        return panels
    start = runs[most - 1][0]
    last = Panel(_marks_before(start, steps), new=tuple(marks_of(steps[start:])))
    if words.use_addresses:
        return [
            *panels,
            last._replace(reason=words("book.example_again", sentence=steps[start].sentence)),
        ]
    return [
        *panels,
        last._replace(reason=words("place.reader.go_on"), result=words("place.reader.solved")),
    ]


def _like_runs(steps: Sequence[Step], words: Words) -> list[list[int]]:
    """The places of the steps, with neighbours that can share a panel put together."""

    def sort(place: int) -> object:
        pointing = steps[place].pointing
        if words.use_addresses or not pointing.reason_for_several:
            return place
        return pointing.reason_for_several

    return [list(run) for _, run in groupby(range(len(steps)), key=sort)]


def _ending(puzzle: Puzzle, result: Result, words: Words) -> str:
    count = len({mark if result.is_settled else mark.square for mark in result.marks})
    return words(f"{puzzle.kind}.so.{result.phrase}", count=count, values=result.values)


def _marks_before(place: int, steps: Sequence[Step]) -> tuple[Mark, ...]:
    return tuple(shared_mark(*square, sign) for square, sign in marks_of(steps[:place]))


def _with_addresses(panel: Panel, steps: Sequence[Step]) -> Panel:
    return panel._replace(reason=" ".join(step.sentence for step in steps), result="")
