"""Arithmetic on the counts beside the lines."""

from collections.abc import Iterator, Sequence

from pipeline.core.problems import Problem, counted
from pipeline.kit.model.puzzle import GridPuzzle, Span


def narrowed(spans: Sequence[Span], height: int, total: int | None = None) -> list[Span]:
    """Narrow each line's span, given that rows and columns count the same squares. `total` is
    the number of those squares, if the puzzle tells it."""
    rows, columns = spans[:height], spans[height:]
    found = []
    for own, other in ((rows, columns), (columns, rows)):
        fewest_in_all, most_in_all = _sum(other) if total is None else (total, total)
        own_fewest, own_most = _sum(own)
        spare, room = own_most - fewest_in_all, most_in_all - own_fewest
        found += [(max(fewest, most - spare), min(most, fewest + room)) for fewest, most in own]
    return found


def settled_by_adding(
    spans: Sequence[Span], height: int, total: int | None = None
) -> tuple[int, int] | None:
    """Find a line whose count is fixed by adding up the others. Return it and its count."""
    for line, (fewest, most) in enumerate(narrowed(spans, height, total)):
        if fewest == most and spans[line][0] < spans[line][1]:
            return line, most
    return None


def impossible_counts(
    puzzle: GridPuzzle, total: int | None = None, of_what: str = ""
) -> Iterator[Problem]:
    """Report counts that are too large or do not add up. `of_what` names the total: "trees"."""
    spans = puzzle.spans()
    too_large = [line for line, (fewest, most) in enumerate(spans) if fewest > most]
    for line in too_large:
        room = counted(len(puzzle.size.line(line)), "square")
        message = f"the count is {puzzle.counts[line]}, but the line has {room}. Lower it."
        yield Problem("count-too-large", message, puzzle.size.line_name(line))
    if not too_large:
        yield from unequal_totals(puzzle, total, of_what)


def unequal_totals(
    puzzle: GridPuzzle, total: int | None = None, of_what: str = ""
) -> Iterator[Problem]:
    spans, height = puzzle.spans(), puzzle.size.height
    totals = {"rows": _sum(spans[:height]), "columns": _sum(spans[height:])}
    for name, other in (("rows", "columns"), ("columns", "rows")):
        fewest, most = totals[name]
        if total is not None and not fewest <= total <= most:
            reach = f"need {fewest}" if fewest > total else f"allow {most}"
            fault = f"{reach} in all, but the number of {of_what} is {total}."
        elif total is None and fewest > totals[other][1]:
            fault = (
                f"need {fewest} squares in all, but those of the {other} allow {totals[other][1]}."
            )
        else:
            continue
        yield Problem("totals-differ", f"the counts of the {name} {fault} Look for a slip.")


def idle_counts(puzzle: GridPuzzle, answer: object) -> Iterator[Problem]:
    """Warn of each bound that is always true, such as ≥0."""
    for line, count in enumerate(puzzle.counts):
        if count and count.bound and puzzle.spans() == puzzle.with_count(line, None).spans():
            message = f"the count {count} says nothing, since it is always true. Write null."
            yield Problem("idle-clue", message, puzzle.count_place(line), "warning")


def unmet_counts(puzzle: GridPuzzle, tally: Sequence[int], subject: str) -> Iterator[Problem]:
    """Report each count that `tally` breaks. `subject` opens the message: "the route uses"."""
    for line, (used, (fewest, most)) in enumerate(zip(tally, puzzle.spans(), strict=True)):
        if not fewest <= used <= most:
            message = f"{subject} {used} here, but the count is {puzzle.counts[line]}."
            yield Problem("count-unmet", message, puzzle.count_place(line))


def _sum(spans: Sequence[Span]) -> Span:
    return sum(fewest for fewest, _ in spans), sum(most for _, most in spans)
