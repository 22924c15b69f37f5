"""The judges' reports, for people and as JSON."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from textwrap import fill

from typer import Exit

from pipeline.cli.terminal import say, tell
from pipeline.core.book import Book
from pipeline.core.deadline import Deadline, OutOfTime
from pipeline.core.problems import NOT_FOUND, counted, errors_in
from pipeline.core.puzzle import Puzzle
from pipeline.core.reasoning import Step
from pipeline.core.words import Words
from pipeline.hints import steps_to_hint, way_in
from pipeline.judges import Report, Verdict
from pipeline.kinds import KINDS

WIDTH = 80


def show_reports(books: Sequence[Book], reports: Iterable[Report], as_json: bool) -> None:
    """Print the reports and exit. The status is 0 only if every verdict is `ok`."""
    bad_books = []
    for book in books:
        if errors_in(book.problems):
            bad_books.append(Report(str(book.path), Verdict.INVALID, book.problems))
        else:
            tell(book.problems, aside=True, most_alike=20)
    verdicts: Counter[Verdict] = Counter()
    objects = []
    for report in chain(bad_books, reports):
        verdicts[report.verdict] += 1
        if as_json:
            objects.append(_as_json(report))
        else:
            show_report(report)
    if as_json:
        say(json.dumps(objects, indent=2))
    say(summary(verdicts), aside=as_json)
    if any(problem.code == NOT_FOUND for book in books for problem in book.problems):
        raise Exit(2)
    raise Exit(verdicts[Verdict.OK] < verdicts.total())


def show_report(report: Report) -> None:
    grade = f", {report.difficulty!s}" if report.difficulty else ""
    say(f"{report.file}: {report.verdict}{grade}")
    tell(report.problems)
    if report.puzzle and len(report.solutions) > 1:
        sketches = (
            KINDS[report.puzzle.kind].sketch_answer(report.puzzle, a) for a in report.solutions
        )
        say(_side_by_side(*sketches))


def summary(verdicts: Counter[Verdict]) -> str:
    tallies = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
    return f"{counted(verdicts.total(), 'file')}: {tallies}."


def show_answer(report: Report, explain: bool, words: Words, timeout: float) -> None:
    puzzle = report.puzzle
    stalled = report.verdict is Verdict.NEEDS_GUESSING
    if puzzle and KINDS[puzzle.kind].has_ladder and report.solutions and (explain or stalled):
        _show_reasoning(puzzle, explain, words, timeout, stalled or not report.solution)
    if puzzle and report.solution:
        kind = KINDS[puzzle.kind]
        say(kind.sketch_answer(puzzle, report.solution))
        if line := kind.answer_in_a_line(report.solution):
            say(f"{kind.answer_name}: {line}")
    show_report(report)


def show_steps_as_json(report: Report, words: Words, timeout: float) -> None:
    """Print the report and steps as JSON, with hints if the puzzle has one solution."""
    steps: list[Step] = []
    if report.puzzle and report.solutions:
        with suppress(OutOfTime):
            steps = KINDS[report.puzzle.kind].explain(report.puzzle, words, Deadline(timeout))
    hinted = steps if report.solution else []
    more = {
        "steps": [
            {
                "technique": step.technique,
                "grade": str(step.grade),
                "sentence": step.sentence,
                "open": step.open_squares,
            }
            for step in steps
        ],
        "way_in": way_in(hinted, words) if hinted else None,
        "hints": [{"step": p + 1, "sentence": steps[p].told.hint} for p in steps_to_hint(hinted)],
    }
    say(json.dumps(_as_json(report) | more, indent=2))


def _show_reasoning(
    puzzle: Puzzle, every_step: bool, words: Words, timeout: float, stalls: bool
) -> None:
    kind = KINDS[puzzle.kind]
    try:
        steps = kind.explain(puzzle, words, Deadline(timeout))
    except OutOfTime:
        say("Time ran out while reasoning. Allow more with --timeout.")
        return
    if every_step:
        say(kind.sketch_steps(puzzle, []) + "\n")
        shown = 0
        for number, step in enumerate(steps, 1):
            # The board is drawn again before a harder step, which must be seen to be followed.
            if number - shown > (5 if step.grade > 2 else 25):
                say(f"\n{kind.sketch_steps(puzzle, steps[: number - 1])}\n")
                shown = number
            say(_wrapped(f"{number:>3}. ", step.sentence))
            for sentence in step.told.supposing:
                say(_wrapped("       - ", sentence))
        say()
    if stalls:
        say(f"Reasoning gets this far:\n{kind.sketch_steps(puzzle, steps)}\n")


def _wrapped(label: str, sentence: str) -> str:
    return fill(sentence, 100, initial_indent=label, subsequent_indent=" " * len(label))


def _side_by_side(one: str, other: str) -> str:
    left, right = one.split("\n"), other.split("\n")
    width = max(map(len, left)) + 2
    if 2 * width > WIDTH:
        return f"{one}\n\n{other}"
    return "\n".join(a.ljust(width) + b for a, b in zip(left, right, strict=True))


def _as_json(report: Report) -> dict[str, object]:
    return {
        "file": report.file,
        "kind": report.puzzle.kind if report.puzzle else None,
        "verdict": report.verdict,
        "difficulty": report.difficulty and str(report.difficulty),
        "solution": report.solution,
        "solutions": report.solutions,
        "problems": [problem.as_json() for problem in report.problems],
    }
