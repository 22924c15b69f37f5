"""A book laid out to be looked at and not printed. A bad puzzle leaves a marked place in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

from pipeline.core.book import Book
from pipeline.core.deadline import TIMEOUT
from pipeline.core.figure import Figure, Margins
from pipeline.core.kind import Kind
from pipeline.core.problems import Problem, Refusal, errors_in, refuse_any, warnings_in
from pipeline.core.puzzle import Size
from pipeline.core.shapes import INCH, Box, Shape, Strokes, cross, outline
from pipeline.core.verified import Verified
from pipeline.core.words import Words
from pipeline.core.workers import Progress, no_progress
from pipeline.files.disk import read_bytes
from pipeline.jobs.artwork.read_assets import materials_of
from pipeline.jobs.build.edition import Edition, check_page_count, check_trim
from pipeline.jobs.proof import Proof, as_printed, unprintable_text
from pipeline.jobs.typography import fonts_of
from pipeline.judges import Report, Verdict, verify_files
from pipeline.kinds import USUAL_KIND
from pipeline.layout.covers.jacket import spine_width
from pipeline.layout.entry import Entry
from pipeline.layout.teaching import lessons

GUESSED_SPINE = 0.3 * INCH  # until the printer's template has given it
ON_A_THUMBNAIL = 10  # the puzzles that are proved for a cover in a list of books


class UnprintableEntry(Entry):
    """A placeholder that keeps a bad puzzle's number and pages, and draws crossed boxes."""

    @property
    def kind(self) -> Kind[Any, Any]:
        def crossed(*_: object) -> Figure:
            return Figure(Size(1, 1), 40, 250, lambda side: Margins(1, 1, 1, 1), _crossed_box)

        figures: dict[str, Any] = dict.fromkeys(
            ("puzzle_figure", "answer_figure", "panel_figure"), crossed
        )
        return replace(super().kind, notes=lambda puzzle, design: [], line_figures=None, **figures)

    def title(self, words: Words, solved: bool = False) -> str:
        return "?"


@dataclass(frozen=True)
class Preview:
    sections: list[list[Entry]]
    reports: dict[str, Report]  # by file
    problems: list[Problem]
    edition: Edition | None  # None if no page could be laid out

    def cover_pdf(self) -> bytes:
        return self._cover()[0]

    def cover_problems(self) -> list[Problem]:
        """What is wrong with the cover, or is still needed for it."""
        if not (edition := self.edition):
            return []
        try:
            found = self._cover()[1]
        except Refusal as error:
            found = list(error.problems)
        if not spine_width(edition.book, edition.printer, edition.pages):
            found.append(replace(edition.spine_needed().as_warning(), where="spine"))
        return [problem.in_file(edition.book.path) for problem in found]

    def _cover(self) -> tuple[bytes, list[Problem]]:
        if not (edition := self.edition):
            raise Refusal(*errors_in(self.problems))
        spine = spine_width(edition.book, edition.printer, edition.pages)
        data, _, warnings = edition.cover_pdf(spine or GUESSED_SPINE, guides=False)
        return data, warnings


@dataclass
class Previewer:
    """Makes previews, and proves a file again only when its bytes have changed."""

    jobs: int = 1
    _known: dict[Path, tuple[bytes, Report]] = field(default_factory=dict)

    def preview(self, book: Book, progress: Progress = no_progress) -> Preview:
        reports = self.reports(book.files, progress)
        problems = [*book.problems, *(p for report in reports.values() for p in report.problems)]
        bad = {file for file, report in reports.items() if report.verdict is not Verdict.OK}
        edition = None
        while book.files and not edition:
            try:
                edition = self._laid_out(book, reports, bad)
                problems += edition.warnings()
                check_trim(book)
                check_page_count(book, edition.pages)
            except Refusal as error:
                problems += (problem.in_file(book.path) for problem in error.problems)
                culprits = {problem.file for problem in error.problems} & (reports.keys() - bad)
                if not culprits:
                    break
                bad |= culprits
        return Preview(
            _sections(book, reports, bad), reports, list(dict.fromkeys(problems)), edition
        )

    def thumbnail(self, book: Book) -> Preview:
        """A quick preview that is good only for the cover. It proves just a few puzzles."""
        few = book.files[:: len(book.files) // ON_A_THUMBNAIL + 1]
        sound = [r.verified() for r in self.reports(few).values() if r.verdict is Verdict.OK]
        entries = [Entry(n, own) for n, own in enumerate(islice(cycle(sound), len(book.files)), 1)]
        refuse_any(() if entries else [Problem("no-puzzles", "this book has no sound puzzle.")])
        slim = replace(book, sections=book.sections[:1], hints=False, front=(), back=())
        edition = Edition.laid_out(
            slim, fonts_of(book), Proof([entries[:1]], []), materials_of(slim)
        )
        return Preview([entries], {}, [], replace(edition, book=book, proof=Proof([entries], [])))

    def reports(self, files: Sequence[Path], progress: Progress = no_progress) -> dict[str, Report]:
        digests = {file: _digest(file) for file in files}
        changed = [f for f, digest in digests.items() if self._known.get(f, [None])[0] != digest]
        for file, report in zip(
            changed, verify_files(changed, TIMEOUT, self.jobs, progress, False), strict=True
        ):
            # Whether it is a repeat depends on its book, so that is left for the build to say.
            own = tuple(problem for problem in report.problems if problem.code != "repeat")
            self._known[file] = digests[file], replace(report, problems=own)
        return {str(file): self._known[file][1] for file in digests}

    def _laid_out(self, book: Book, reports: dict[str, Report], bad: set[str]) -> Edition:
        fonts = fonts_of(book)
        sound = (report for file, report in reports.items() if file not in bad)
        refuse_any(problem for report in sound for problem in unprintable_text(report, fonts))
        proof = Proof(_sections(book, reports, bad), list(warnings_in(book.problems)))
        return Edition.laid_out(book, fonts, proof, materials_of(book))


def _sections(book: Book, reports: dict[str, Report], bad: set[str]) -> list[list[Entry]]:
    numbers, sections = count(1), []
    for section in book.sections:
        files = map(str, section.files)
        listed = [_stand_in(file) if file in bad else reports[file].verified() for file in files]
        ordered = as_printed(listed, section)
        sections.append(
            [(UnprintableEntry if v.file in bad else Entry)(next(numbers), v) for v in ordered]
        )
    return sections


def _stand_in(file: str) -> Verified:
    puzzle = next(iter(lessons(USUAL_KIND).values()))
    assert puzzle.solution
    return Verified(file, puzzle, puzzle.solution, None, frozenset())


def _crossed_box(side: float) -> list[Shape]:
    return [outline(Box(0, 0, side, side), 1), Strokes(cross(side / 2, side / 2, side / 2), 1, 0.4)]


def _digest(file: Path) -> bytes:
    try:
        return sha256(read_bytes(file)).digest()
    except Refusal:
        return b""
