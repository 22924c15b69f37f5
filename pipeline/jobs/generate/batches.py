"""Batches of new puzzles: each written out, read back and judged, and none a repeat."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, cycle, islice
from math import ceil
from pathlib import Path
from random import Random
from typing import Any

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order, WordList
from pipeline.core.problems import Refusal, bad_option, errors_in, refuse_any
from pipeline.core.puzzle import Puzzle, Size
from pipeline.core.reasoning import Grade
from pipeline.core.workers import in_order
from pipeline.files.folders import under
from pipeline.files.manifest import open_book
from pipeline.files.puzzles import parse_puzzle, puzzle_bytes, read_puzzle
from pipeline.files.saving import add_file
from pipeline.jobs.generate.advice import check_order, unmet
from pipeline.jobs.proof import Checking
from pipeline.judges import Report, fingerprint, judge
from pipeline.kinds import KINDS

# The judges' limit is work and not time, so that a slow machine keeps the same puzzles.
ROUNDS = 5000

# Signs that an order cannot be met, or that every puzzle of its sort has been made.
MOST_FAILURES = 2
MOST_REPEATS = 60

# Puzzles of one batch that are steered away from an overused crux. Each takes far longer.
MOST_STEERED = 4

ON_ONE_CORE = Checking()


@dataclass
class UsedPuzzles:
    """The puzzles that a new one must not repeat."""

    fingerprints: set[bytes] = field(default_factory=set)
    subjects: Counter[tuple[str, str]] = field(default_factory=Counter)  # by kind and name

    @classmethod
    def of(cls, avoid: Iterable[Path], folder: Path) -> "UsedPuzzles":
        """Collect the puzzles in the `avoid` paths and in the output folder."""
        used, files = cls(), set(under(folder).puzzles if folder.is_dir() else ())
        for path in avoid:
            book = open_book(path)
            refuse_any(p for p in errors_in(book.problems) if p.code != "no-puzzles")
            if book.files == [path]:
                read_puzzle(path)
            files.update(book.files, under(path).puzzles if path.is_dir() else ())
        for file in files:
            with suppress(Refusal):  # what is no puzzle cannot be repeated
                puzzle = read_puzzle(file)
                used._add(puzzle, fingerprint(puzzle))
        return used

    def admit(self, report: Report) -> bool:
        assert report.puzzle
        is_new = report.fingerprint not in self.fingerprints
        self._add(report.puzzle, report.fingerprint)
        return is_new

    def pass_over(self, report: Report) -> None:
        """Let another puzzle have the subject of one that will not be printed."""
        if report.puzzle and (own := KINDS[report.puzzle.kind].generator.subjects):
            self.subjects[report.puzzle.kind, own.subject_of(report.puzzle)] -= 1

    def _add(self, puzzle: Puzzle, its_fingerprint: bytes) -> None:
        self.fingerprints.add(its_fingerprint)
        if themed := KINDS[puzzle.kind].generator.themed:
            self.subjects[puzzle.kind, themed.subject_of(puzzle)] += 1


def fresh(
    kind: str,
    order: Order,
    wanted: int,
    seed: object,
    used: UsedPuzzles,
    checking: Checking = ON_ONE_CORE,
) -> Iterator[Report]:
    """Yield `wanted` new puzzles. If too few can be made, yield those and raise `Refusal`."""
    check_order(kind, order, checking)
    source = _from_a_library if KINDS[kind].generator.library else _set_afresh
    made = 0
    with closing(source(kind, order, wanted, str(seed), used, checking.jobs)) as reports:
        for made, report in enumerate(reports, 1):
            yield report
            if made == wanted:
                return
    raise unmet(kind, order, made, wanted)


def of_each_list(
    kind: str, order: Order, lists: Sequence[WordList], wanted: int, seed: object, used: UsedPuzzles
) -> Iterator[Report]:
    """Yield a puzzle for each list in turn. None is yielded until every list has made one, so that
    a fault in the last list leaves no files behind."""
    if wanted < len(lists):
        message = (
            f"there are {len(lists)} lists, and each needs a puzzle. Ask for more, or leave it out."
        )
        raise bad_option("count", message)
    reports = (
        report
        for place, own in zip(range(wanted), cycle(lists))
        for report in fresh(kind, replace(order, word_list=own), 1, f"{seed}/{place}", used)
    )
    yield from list(islice(reports, len(lists)))
    yield from reports


def samples(
    kind: str, side: int, grade: Grade | None, count: int, seed: object, **more: Any
) -> list[Report]:
    """Square puzzles that are the same at every call. `more` are other fields of the order."""
    return list(fresh(kind, Order(Size(side, side), grade, **more), count, seed, UsedPuzzles()))


def saver(folder: Path, names_size: bool = True) -> Callable[[Report], Path]:
    """A function that saves a puzzle under the folder's next free number, not its title. Without
    the size in their names, puzzles of several sizes stay in order."""
    numbers = count(1)

    def save(report: Report) -> Path:
        assert report.puzzle
        kind = report.puzzle.kind
        stem = f"{kind}-{report.puzzle.stated_size}" if names_size else kind
        names = (f"{stem}-{number:03}.json" for number in numbers)
        return add_file(folder, names, puzzle_bytes(report.puzzle))

    return save


def _from_a_library(
    kind: str, order: Order, wanted: int, seed: str, used: UsedPuzzles, jobs: int
) -> Generator[Report, None, None]:
    library = KINDS[kind].generator.library
    assert library
    if order.text:
        yield from filter(used.admit, _of_the_grade(order, library.lettered(order)))
        return
    unused = [own for own in library.subjects(order, seed) if not used.subjects[kind, own]]
    with closing(in_order(partial(_of_a_subject, kind, order), unused, jobs)) as reports:
        yield from (report for report in reports if report and used.admit(report))


def _set_afresh(
    kind: str, order: Order, wanted: int, seed: str, used: UsedPuzzles, jobs: int
) -> Generator[Report, None, None]:
    """Generate puzzles, each from its own seed, so that `jobs` does not change the result."""
    cruxes: Counter[str] = Counter()
    tried = steered = failures = repeats = 0
    patience = MOST_REPEATS + len(used.fingerprints)
    while True:
        overused, number = _next_round(kind, order, wanted, cruxes, MOST_STEERED - steered)
        steered += number if overused else 0
        seeds = [f"{seed}/{place}" for place in range(tried, tried + number)]
        tried += number
        work = partial(_of_a_seed, kind, replace(order, overused=overused))
        draws = list(zip(seeds, _subjects(kind, order, seeds[0], used), strict=False))
        with closing(in_order(work, draws, jobs)) as reports:
            for report in reports:
                if report and report.reasoning and used.admit(report):
                    failures = repeats = 0
                    cruxes[report.reasoning.crux] += 1
                    yield report
                    continue
                repeats += 1
                if not report:
                    failures += 1
                if failures >= MOST_FAILURES + cruxes.total() or repeats >= patience:
                    return


def _subjects(kind: str, order: Order, seed: str, used: UsedPuzzles) -> Iterator[str]:
    """A subject for each puzzle in turn, the least used first; or else the order's own."""
    own = KINDS[kind].generator.subjects
    suiting = own.subjects(order, seed) if own and not order.subject else ()
    return cycle(sorted(suiting, key=lambda name: used.subjects[kind, name]) or [order.subject])


def _next_round(
    kind: str, order: Order, wanted: int, cruxes: Counter[str], may_steer: int
) -> tuple[frozenset[str], int]:
    """The techniques that are overused, and how many puzzles can be made before another is.
    Where a grade has three techniques or more, none should be the crux of over half a batch."""
    left, share = wanted - cruxes.total(), ceil(wanted / 2) if wanted < 4 else wanted // 2
    own = [name for name, grade in KINDS[kind].techniques.items() if grade is order.grade]
    if len(own) < 3 or order.grade is Grade.GENTLE or not may_steer:
        return frozenset(), left
    overused = frozenset(name for name in own if cruxes[name] >= share * 0.9)
    left = min(left, may_steer) if overused else left
    return overused, min(left, *(share - cruxes[name] for name in own if name not in overused))


def _of_the_grade(order: Order, candidates: Iterable[Puzzle]) -> Iterator[Report]:
    for puzzle in candidates:
        report = judge(parse_puzzle(puzzle_bytes(puzzle)), Deadline(rounds=ROUNDS))
        if report.difficulty and order.takes(report.difficulty):
            yield report


def _of_a_seed(kind: str, order: Order, draw: tuple[str, str]) -> Report | None:
    seed, subject = draw
    random = Random(f"{seed}/{order.size}/{order.grade:d}")  # or grades would share their answers
    candidates = KINDS[kind].generator.candidates(replace(order, subject=subject), random)
    return next(_of_the_grade(order, candidates), None)


def _of_a_subject(kind: str, order: Order, subject: str) -> Report | None:
    library = KINDS[kind].generator.library
    assert library
    return next(_of_the_grade(order, library.puzzles(order, subject)), None)
