"""Checks a puzzle with the three judges (rules, search and reasoner) and gives one verdict."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from hashlib import sha256
from itertools import islice
from pathlib import Path

from pipeline.core.deadline import TIMEOUT, Deadline, OutOfTime
from pipeline.core.problems import Problem, Refusal, counted, listed
from pipeline.core.puzzle import Answer, Puzzle
from pipeline.core.reasoning import Grade, Panel, Reasoning
from pipeline.core.verified import Verified
from pipeline.core.words import Words
from pipeline.core.workers import Progress, in_order, no_progress
from pipeline.files.puzzles import read_puzzle
from pipeline.hints import printed_hints
from pipeline.kinds import KINDS


class Verdict(StrEnum):
    INVALID = "invalid"
    UNDECIDED = "undecided"
    NO_SOLUTION = "no-solution"
    AMBIGUOUS = "ambiguous"
    WRONG_SOLUTION = "wrong-solution"
    NEEDS_GUESSING = "needs-guessing"
    INTERNAL_ERROR = "internal-error"
    OK = "ok"


@dataclass(frozen=True)
class Report:
    file: str
    verdict: Verdict
    problems: tuple[Problem, ...] = ()
    puzzle: Puzzle | None = None
    solutions: tuple[Answer, ...] = ()  # those found: at most two
    reasoning: Reasoning | None = None
    fingerprint: bytes = b""
    hints: list[Panel] | None = None

    @property
    def solution(self) -> Answer | None:
        return self.solutions[0] if len(self.solutions) == 1 else None

    @property
    def difficulty(self) -> Grade | None:
        return self.reasoning.grade if self.reasoning and self.verdict is Verdict.OK else None

    def verified(self) -> Verified:
        assert self.verdict in (Verdict.OK, Verdict.NEEDS_GUESSING)
        assert self.puzzle and self.solution and self.reasoning
        techniques = self.reasoning.techniques if self.difficulty else frozenset()
        return Verified(
            self.file, self.puzzle, self.solution, self.difficulty, techniques, self.hints
        )


def validate_file(path: Path) -> Report:
    try:
        puzzle = read_puzzle(path)
    except Refusal as error:
        return Report(str(path), Verdict.INVALID, error.problems)
    impossible = KINDS[puzzle.kind].impossible_clues(puzzle)
    return Report(
        str(path), Verdict.OK, tuple(p.as_warning().in_file(path) for p in impossible), puzzle
    )


def verify_file(path: Path, timeout: float = TIMEOUT, advice: bool = True) -> Report:
    try:
        return judge(read_puzzle(path), Deadline(timeout), str(path), advice)
    except Refusal as error:
        return Report(str(path), Verdict.INVALID, error.problems)


def verify_files(
    paths: Sequence[Path],
    timeout: float = TIMEOUT,
    jobs: int = 1,
    progress: Progress = no_progress,
    advice: bool = True,
    hints_in: Words | None = None,
) -> Iterator[Report]:
    """Yield a report for each file in turn, with a warning on any that repeats an earlier one."""
    first_seen: dict[bytes, str] = {}
    work = partial(verify_file, timeout=timeout, advice=advice)
    if hints_in:
        work = partial(_with_hints, work, hints_in)
    for done, report in enumerate(in_order(work, paths, jobs), 1):
        if earlier := first_seen.get(report.fingerprint):
            message = f"this is the same puzzle as {earlier}, perhaps turned or mirrored. Keep one."
            repeat = Problem("repeat", message, severity="warning", file=report.file)
            report = replace(report, problems=(*report.problems, repeat))
        elif report.fingerprint:
            first_seen[report.fingerprint] = report.file
        progress("Verifying", done, len(paths))
        yield report


def _with_hints(verify: Callable[[Path], Report], words: Words, path: Path) -> Report:
    """Verify a file and add its hints, in one process so that the reasoner's record is reused."""
    report = verify(path)
    if not (report.puzzle and report.verdict is Verdict.OK):
        return report
    steps = KINDS[report.puzzle.kind].explain(report.puzzle, words, Deadline())
    return replace(report, hints=printed_hints(report.puzzle, report.difficulty, steps, words))


def fingerprint(puzzle: Puzzle) -> bytes:
    return sha256(repr((puzzle.kind, KINDS[puzzle.kind].fingerprint(puzzle))).encode()).digest()


def judge(puzzle: Puzzle, deadline: Deadline, file: str = "", advice: bool = False) -> Report:
    try:
        report = _verdict(puzzle, deadline)
    except OutOfTime:
        message = (
            f"it was not decided within {deadline.seconds:g} seconds, so it is too hard to "
            "print. Make it easier, or allow more time with --timeout."
        )
        report = _report(Verdict.UNDECIDED, message)
    problems = list(report.problems)
    mendable = (Verdict.NO_SOLUTION, Verdict.AMBIGUOUS, Verdict.NEEDS_GUESSING)
    if advice and report.verdict in mendable:
        try:
            problems += KINDS[puzzle.kind].advise(puzzle, report.solutions, deadline)
        except OutOfTime:
            message = "time ran out while looking for a fix. Allow more with --timeout."
            problems.append(Problem("no-advice", message, severity="warning"))
    named = tuple(problem.in_file(file) for problem in problems)
    return replace(
        report, file=file, puzzle=puzzle, problems=named, fingerprint=fingerprint(puzzle)
    )


def _verdict(puzzle: Puzzle, deadline: Deadline) -> Report:
    kind, stored = KINDS[puzzle.kind], puzzle.solution
    impossible = tuple(kind.impossible_clues(puzzle))
    found = () if impossible else tuple(kind.search(puzzle, deadline))
    if any(any(kind.broken_rules(puzzle, answer)) for answer in found) or len(set(found)) < len(
        found
    ):
        return _disagreement("the search gave an answer that the rules refuse")
    broken = list(islice(kind.broken_rules(puzzle, stored), 3)) if stored else []
    if stored and not broken:
        if stored not in found and len(found) < 2:
            return _disagreement("the rules accept the stored solution, but the search missed it")
        found = (stored, *(answer for answer in found if answer != stored))[:2]

    if impossible:
        return Report("", Verdict.NO_SOLUTION, (*impossible, *broken))
    if not found:
        message = "nothing fits all the clues. Look for a mistyped one."
        return _report(Verdict.NO_SOLUTION, message, more=broken)
    if len(found) > 1 and (named := tuple(islice(kind.ambiguities(puzzle), 8))):
        return Report("", Verdict.AMBIGUOUS, named, solutions=found)
    if len(found) > 1:
        where = listed(kind.differences(puzzle, *found), most=8)
        lines = [line for answer in found if (line := kind.answer_in_a_line(answer))]
        both = f" ({listed(lines)})" if lines else ""
        message = f"two solutions{both} differ here. Change the puzzle so that only one fits."
        return _report(Verdict.AMBIGUOUS, message, where, found)
    if broken:
        message = (
            'the puzzle is sound, but "solution" is not its answer. Correct it or take it out.'
        )
        return _report(Verdict.WRONG_SOLUTION, message, "solution", found, broken)

    reasoning = kind.reason(puzzle, deadline)
    remarks = tuple(kind.remarks(puzzle, found[0]))
    if reasoning.answer is None:
        message = (
            "there is one solution, but reasoning stalls with "
            f"{counted(len(reasoning.open_squares), 'square')} unsettled. Make it easier there."
        )
        where = listed(reasoning.open_squares, most=8)
        report = _report(Verdict.NEEDS_GUESSING, message, where, found, remarks)
        return replace(report, reasoning=reasoning)
    if reasoning.answer != found[0]:
        return _disagreement("the reasoner and the search gave different answers")
    return Report("", Verdict.OK, remarks, solutions=found, reasoning=reasoning)


def _report(
    verdict: Verdict,
    message: str,
    where: str = "",
    solutions: tuple[Answer, ...] = (),
    more: Iterable[Problem] = (),
) -> Report:
    return Report("", verdict, (Problem(verdict.value, message, where), *more), solutions=solutions)


def _disagreement(how: str) -> Report:
    message = f"{how}. This is a fault in puzzlebook: please report it, with this file."
    return _report(Verdict.INTERNAL_ERROR, message)
