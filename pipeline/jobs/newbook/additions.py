"""Puzzles that are added to a book: fresh ones that suit it, and the user's own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.deadline import TIMEOUT, Deadline
from pipeline.core.generator import Order, WordList
from pipeline.core.problems import Problem, Refusal, bad_option, counted, refusal
from pipeline.core.puzzle import Puzzle, Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import SIMPLE
from pipeline.files.puzzles import read_puzzle
from pipeline.jobs.build.fitting import fits
from pipeline.jobs.checks import check_number, size_for
from pipeline.jobs.generate import batches
from pipeline.jobs.generate.advice import check_possible
from pipeline.jobs.newbook.section_puzzles import INKS_IN_A_COLOUR_BOOK
from pipeline.jobs.newbook.specs import PuzzleMaker, PuzzleSpec, theme_of
from pipeline.jobs.proof import Checking, Made, unprintable_text
from pipeline.jobs.typography import fonts_of
from pipeline.judges import Report, Verdict, fingerprint, judge
from pipeline.kinds import KINDS

MOST_ADDED = 500


@dataclass(frozen=True, kw_only=True)
class MorePuzzles:
    """Fresh puzzles that have a book's theme and inks, fit its pages, and are not in it yet."""

    book: Book
    kind: str
    size: Size | None  # without one, a kind that has subjects chooses
    grade: Grade
    count: int
    seed: int
    folder: Path
    list_: Sequence[WordList] = ()  # the user's own words: the puzzles take each list in turn

    def __post_init__(self) -> None:
        size_for(self.kind, self.size)
        check_number("count", self.count, MOST_ADDED)
        if self.list_ and "list_" not in KINDS[self.kind].generator.options:
            raise bad_option("list_", "this is only for puzzles of words.")

    def run(self, checking: Checking) -> Made:
        book, kind = self.book, self.kind
        generator, own = KINDS[kind].generator, list(_puzzles_in(book).values())
        order = Order(
            size_for(kind, self.size),
            self.grade,
            barred=frozenset(generator.tricky if book.rules == SIMPLE else ()),
            theme=theme_of(kind, own),
            language=book.language,
            for_children=book.rules == SIMPLE,
            colours=INKS_IN_A_COLOUR_BOOK if book.colour else 1,
            crop=True,
            any_size=bool(generator.subjects and not self.size),
        )
        check_possible(kind, order)
        used = batches.UsedPuzzles.of([book.path], book.path.parent)  # with any taken out
        maker = PuzzleMaker(book, fonts_of(book), used, checking)
        if self.list_:
            made = self._of_own_words(replace(order, theme=None), maker)
        else:
            made = maker.fresh(PuzzleSpec(kind, order), self.count, str(self.seed))
        theme = f" on the theme {order.theme}" if order.theme else ""
        sort, advice = f"of that sort{theme} for this book", "Try another size or grade."
        if not made:
            raise refusal("cannot-generate", f"no fresh puzzle {sort} could be found. {advice}")
        files = dict.fromkeys(map(batches.saver(self.folder), made), "a puzzle")
        message = f"only {counted(len(made), 'fresh puzzle')} {sort} could be found. {advice}"
        too_few = Problem("cannot-generate", message, severity="warning")
        return Made(files, [too_few] if len(made) < self.count else [])

    def _of_own_words(self, order: Order, maker: PuzzleMaker) -> list[Report]:
        """No list is passed over, so one that cannot be printed in this book is refused."""
        made = list(
            batches.of_each_list(self.kind, order, self.list_, self.count, self.seed, maker.used)
        )
        for report in made:
            if unprintable := next(unprintable_text(report, maker.fonts), None):
                raise bad_option("list_", unprintable.message, unprintable.code)
            if not fits(report, self.book, maker.fonts):
                message = (
                    f"a list's puzzle does not fit a page of {self.book.trim}. "
                    "Part the list with a blank line, or choose a smaller grid."
                )
                raise bad_option("list_", message, "does-not-fit")
        return made


def faults_of_adding(puzzles: list[Puzzle], book: Book) -> Iterator[tuple[Puzzle, Problem]]:
    """Yield each puzzle that could not be printed in this book, with the reason."""
    fonts, known = fonts_of(book), set(map(fingerprint, _puzzles_in(book).values()))
    for puzzle in puzzles:
        report = judge(puzzle, Deadline(TIMEOUT))
        if report.verdict is not Verdict.OK:
            message = "only a puzzle that has one solution and needs no guessing can go in a book."
            yield puzzle, Problem(report.verdict.value, message)
        elif report.fingerprint in known:
            message = "the book already has this puzzle, perhaps turned or mirrored."
            yield puzzle, Problem("repeat", message)
        elif unprintable := next(unprintable_text(report, fonts), None):
            yield puzzle, unprintable
        elif not fits(report, book, fonts):
            message = f"this puzzle does not fit the book's pages of {book.trim}."
            yield puzzle, Problem("does-not-fit", f"{message} Choose a larger page size first.")
        known.add(report.fingerprint)


def _puzzles_in(book: Book) -> dict[Path, Puzzle]:
    found = {}
    for file in book.files:
        with suppress(Refusal):  # the book's own checks report it
            found[file] = read_puzzle(file)
    return found
