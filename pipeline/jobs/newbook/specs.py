"""Describe a book's puzzles by kind, size and grade, and make fresh ones to match."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.problems import Refusal
from pipeline.core.puzzle import Puzzle, Size
from pipeline.core.reasoning import GRADES, Grade
from pipeline.core.words import SIMPLE
from pipeline.files.disk import read_bytes
from pipeline.jobs.build.fitting import MOST_MISFITS, fits
from pipeline.jobs.generate import batches
from pipeline.jobs.proof import Checking, in_print_order
from pipeline.judges import Report, Verdict, judge, verify_files
from pipeline.kinds import KINDS, USUAL_KIND
from pipeline.pdf.fonts import Fonts

LEAST_FOR_A_THEME = 4  # fewer pictures may share one by chance


@dataclass(frozen=True, eq=False)
class ListedPuzzle:
    """A puzzle file that a book lists, with the judges' report on it."""

    file: Path
    report: Report

    @property
    def grade(self) -> Grade | None:
        return self.report.difficulty


@dataclass(frozen=True)
class PuzzleSpec:
    kind: str
    order: Order

    def __str__(self) -> str:
        return f"{self.order.grade!s} {self.order.size} {self.kind}"

    def fresh(
        self, number: int, seed: str, used: batches.UsedPuzzles, checking: Checking
    ) -> Iterator[Report]:
        """Yield up to `number` new puzzles, the closest matches to this spec first."""
        if KINDS[self.kind].generator.library:
            # This process remembers the pictures that it has passed over.
            checking = replace(checking, jobs=1)
        for order in self._orders():
            with suppress(Refusal):
                for report in batches.fresh(self.kind, order, number, seed, used, checking):
                    number -= 1
                    yield report
                return

    def stand_ins(self) -> Iterator["PuzzleSpec"]:
        """Fallback specs: other grades, then other sizes, nearest first. Tricky clues stay out."""
        generator, order = KINDS[self.kind].generator, self.order
        assert order.grade
        grade, barred = order.grade, order.barred.intersection(generator.tricky)
        hardest = generator.library.hardest if generator.library else grade
        grades = sorted((g for g in Grade if g <= hardest), key=lambda other: abs(other - grade))
        sides = sorted(generator.sizes.sides, key=lambda side: abs(side - max(order.size)))
        squares = [Size(side, side) for side in sides]
        loose = replace(order, wanted=frozenset(), barred=barred, crop=True)
        for size in dict.fromkeys(squares if generator.library else [order.size, *squares]):
            for other in grades:
                yield PuzzleSpec(self.kind, replace(loose, size=size, grade=other))

    def _orders(self) -> Iterator[Order]:
        generator, order = KINDS[self.kind].generator, self.order
        if generator.library and not order.crop:
            square = Size(max(order.size), max(order.size))
            if square in generator.sizes:  # a picture that fills the grid
                yield replace(order, size=square, crop=True, cropped_to=order.size)
        if order.size in generator.sizes:
            yield order
            if order.wanted:
                yield replace(order, wanted=frozenset())


@dataclass(frozen=True)
class PuzzleMaker:
    """Makes puzzles that match a spec and fit the pages of one book."""

    book: Book
    fonts: Fonts
    used: batches.UsedPuzzles
    checking: Checking

    def fresh(self, spec: PuzzleSpec, number: int, seed: str) -> list[Report]:
        """Up to `number` new puzzles that match the spec and fit the page."""
        made: list[Report] = []
        misfits = 0
        while len(made) < number and misfits < MOST_MISFITS * (1 + len(made)):
            before, short = len(made) + misfits, number - len(made)
            for report in spec.fresh(short, f"{seed}/{misfits}", self.used, self.checking):
                if fits(report, self.book, self.fonts):
                    made.append(report)
                else:
                    misfits += 1
                    self.used.pass_over(report)
                self.checking.progress("Making puzzles", len(made), number)
            if len(made) + misfits < before + short:
                break
        return made


def listed_puzzles(book: Book, checking: Checking) -> list[list[ListedPuzzle]]:
    """Each section's puzzles in the order listed, including any that fail their proof."""
    reports = verify_files(
        book.files, checking.timeout, checking.jobs, checking.progress, advice=False
    )
    graded = (_ignoring_stored_answer(report, checking.timeout) for report in reports)
    remaining = iter([ListedPuzzle(*pair) for pair in zip(book.files, graded, strict=True)])
    return [list(islice(remaining, len(section.files))) for section in book.sections]


def specs_of(
    book: Book, sections: Sequence[list[ListedPuzzle]], strictly: bool
) -> dict[ListedPuzzle, PuzzleSpec]:
    """A spec for each puzzle. It requires the sorts of clue that the puzzle is first to use, and
    allows those used earlier in the book; or, if `strictly`, only the puzzle's own.

    A file has no spec if neither it nor any other in its section can be read."""
    specs: dict[ListedPuzzle, PuzzleSpec] = {}
    met: dict[str, frozenset[str]] = dict.fromkeys(KINDS, frozenset())
    puzzles = [listed.report.puzzle for own in sections for listed in own if listed.report.puzzle]
    themes = {kind: theme_of(kind, puzzles) for kind in KINDS}
    for section, in_section in zip(book.sections, sections, strict=True):
        printed = in_print_order(in_section, section.order)
        for place, listed in enumerate(printed):
            if not (found := _puzzle_and_grade(printed, place)):
                continue
            puzzle, grade = found
            kind, own = puzzle.kind, frozenset(puzzle.elements)
            generator = KINDS[kind].generator
            new, met[kind] = own - met[kind], own | met[kind]
            order = Order(
                size=puzzle.stated_size,
                grade=grade,
                wanted=new,
                barred=frozenset(generator.elements) - (own if strictly else met[kind]),
                theme=themes[kind],
                language=book.language,
                for_children=book.rules == SIMPLE,
                colours=generator.library.inks_in(puzzle) if generator.library else 1,
            )
            specs[listed] = PuzzleSpec(kind, order)
    return specs


def guessed_spec(file: Path, book: Book, sections: Sequence[list[ListedPuzzle]]) -> PuzzleSpec:
    """Guess the spec of an unreadable file from its text, its path and its section's title,
    or failing those from the book's other puzzles."""
    text = ""
    with suppress(Refusal):
        text = read_bytes(file).decode(errors="replace")
    titles = [section.title for section in book.sections if file in section.files]
    clues = " ".join([text, *file.parts[:-4:-1], *titles]).lower()
    others = [listed.report.puzzle for own in sections for listed in own if listed.report.puzzle]
    named = re.search("|".join(KINDS), clues)
    kind = named[0] if named else next((puzzle.kind for puzzle in others), USUAL_KIND)
    generator = KINDS[kind].generator
    usual = Size(generator.sizes.usual, generator.sizes.usual)
    size = next((puzzle.stated_size for puzzle in others if puzzle.kind == kind), usual)
    graded = re.search("|".join(GRADES), clues)
    grade = GRADES[graded[0]] if graded else generator.usual_grade(size)
    return PuzzleSpec(kind, Order(size, grade, theme=theme_of(kind, others)))


def _ignoring_stored_answer(report: Report, timeout: float) -> Report:
    if report.verdict is Verdict.WRONG_SOLUTION and report.puzzle:
        return judge(replace(report.puzzle, solution=None), Deadline(timeout), report.file)
    return report


def _puzzle_and_grade(printed: Sequence[ListedPuzzle], place: int) -> tuple[Puzzle, Grade] | None:
    """The puzzle and grade at `place`. For a faulty file, its nearest neighbour fills the gaps."""
    own = printed[place].report
    if own.puzzle and own.difficulty:
        return own.puzzle, own.difficulty
    nearest = sorted(range(len(printed)), key=lambda other: abs(other - place))
    known = [(r.puzzle, r.difficulty) for n in nearest if (r := printed[n].report).puzzle]
    if not known:
        return None
    puzzle = known[0][0]
    grades = (grade for other, grade in known if grade and other.kind == puzzle.kind)
    return puzzle, next(grades, KINDS[puzzle.kind].generator.usual_grade(puzzle.size))


def theme_of(kind: str, puzzles: Sequence[Puzzle]) -> str | None:
    """The theme that all the puzzles of one kind share, if there are enough to tell."""
    if themed := KINDS[kind].generator.themed:
        subjects = {themed.subject_of(puzzle) for puzzle in puzzles if puzzle.kind == kind}
        if len(subjects) >= LEAST_FOR_A_THEME:
            return themed.theme_of(subjects)
    return None
