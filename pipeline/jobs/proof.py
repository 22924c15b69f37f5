"""Verify every puzzle before each printing. If one fails, nothing is printed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from hashlib import sha256
from itertools import count, islice
from logging import getLogger
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from pipeline.core.book import Book, Section
from pipeline.core.deadline import TIMEOUT
from pipeline.core.problems import Problem, Refusal, counted, errors_in, refuse_any, warnings_in
from pipeline.core.reasoning import Grade
from pipeline.core.verified import Verified
from pipeline.core.words import Words
from pipeline.core.workers import Progress, no_progress
from pipeline.files.disk import file_stem
from pipeline.files.outputs import USUAL_FOLDER
from pipeline.judges import Report, Verdict, verify_files
from pipeline.kinds import KINDS
from pipeline.layout.entry import Entry
from pipeline.pdf.fonts import Fonts


class Graded(Protocol):
    @property
    def grade(self) -> Grade | None: ...


G = TypeVar("G", bound=Graded)


@dataclass(frozen=True)
class Checking:
    timeout: float = TIMEOUT
    jobs: int = 1
    allow_guessing: bool = False
    progress: Progress = no_progress
    warn: Callable[[Problem], object] = getLogger("puzzlebook").warning  # at once, not at the end


class Proof(NamedTuple):
    sections: list[list[Entry]]  # numbered on from one to the next
    warnings: list[Problem]

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section]


class Made(NamedTuple):
    """The files that a job wrote, each with what it holds."""

    files: dict[Path, str]
    warnings: list[Problem]

    def after(self, earlier: list[Problem]) -> "Made":
        return Made(self.files, earlier + self.warnings)


def prove(
    books: Sequence[Book], checking: Checking, fonts: Fonts, hints_in: Words | None = None
) -> Proof:
    files = [file for book in books for file in book.files]
    timeout, jobs, lenient = checking.timeout, checking.jobs, checking.allow_guessing
    reports = list(verify_files(files, timeout, jobs, checking.progress, not lenient, hints_in))
    admitted = (Verdict.OK, Verdict.NEEDS_GUESSING) if lenient else (Verdict.OK,)
    of_books = [problem for book in books for problem in book.problems]
    faults = list(errors_in(of_books))
    for report in reports:
        faults += (
            report.problems if report.verdict not in admitted else unprintable_text(report, fonts)
        )
    warnings = list(warnings_in(of_books))
    if faults:
        refuse_any(faults + warnings)

    sections, numbers, left = [], count(1), iter(reports)
    for section in (section for book in books for section in book.sections):
        own = [report.verified() for report in islice(left, len(section.files))]
        sections.append([Entry(next(numbers), one) for one in as_printed(own, section)])
    warnings += (problem.as_warning() for report in reports for problem in report.problems)
    return Proof(sections, warnings + list(_without_shapes(books, sections)))


def as_printed(listed: list[Verified], section: Section) -> list[Verified]:
    """A section's puzzles in its order, and with shapes for digits if it asks and they can."""

    def with_shapes(verified: Verified) -> Verified:
        puzzle = KINDS[verified.puzzle.kind].with_shapes(verified.puzzle)
        return replace(verified, puzzle=puzzle, hints=None) if puzzle else verified

    ordered = in_print_order(listed, section.order)
    return list(map(with_shapes, ordered)) if section.symbols == "shapes" else ordered


def _without_shapes(books: Sequence[Book], printed: list[list[Entry]]) -> Iterator[Problem]:
    sections = ((book, n, own) for book in books for n, own in enumerate(book.sections, 1))
    for (book, number, section), entries in zip(sections, printed, strict=True):
        # Among other kinds, shapes are plainly meant only for the kinds that have them.
        shaped = {entry.puzzle.kind for entry in entries if entry.puzzle.words_variant}
        meant = [entry for entry in entries if entry.puzzle.kind in shaped] or entries
        left = sum(not entry.puzzle.words_variant for entry in meant)
        if section.symbols == "shapes" and left:
            message = f"{counted(left, 'puzzle')} cannot have shapes, which are for 4 or 6 digits."
            yield Problem(
                "unused-setting", message, f"section {number}, symbols", "warning", str(book.path)
            )


def in_print_order(listed: list[G], order: str) -> list[G]:
    """The puzzles in a section's order. A shuffle goes by position, so an edit moves no other."""
    if order == "difficulty":
        return sorted(listed, key=lambda puzzle: puzzle.grade or Grade.EXPERT + 1)
    if order == "shuffled":
        places = sorted(range(len(listed)), key=lambda place: sha256(b"%d" % place).digest())
        return [listed[place] for place in places]
    return listed


def inputs_of(books: Sequence[Book]) -> Iterator[Path]:
    for book in books:
        own = [book.font, *astuple(book.fonts), book.logo]
        own += [book.cover.image, book.cover.art, book.cover.front, book.cover.wrap]
        own += [page.file for page in (*book.front, *book.back)]
        own += [section.image for section in book.sections]
        yield from filter(None, (book.path, *own, *book.files))


def usual_place(book: Book, job: str) -> Path:
    return USUAL_FOLDER / f"{file_stem(book.name)}-{job}.pdf"


def unprintable_text(report: Report, fonts: Fonts) -> Iterator[Problem]:
    """A problem, naming the file, for each title, credit or word that the fonts cannot print."""
    puzzle = report.puzzle
    assert puzzle
    credits = [puzzle.author, puzzle.copyright, puzzle.license]
    own = KINDS[puzzle.kind].own_text(puzzle)
    for text in filter(None, (puzzle.title, *credits, any(credits) and puzzle.source, *own)):
        try:
            fonts.measure(str(text), 1, "regular")
        except Refusal as error:
            yield from (problem.in_file(report.file) for problem in error.problems)
