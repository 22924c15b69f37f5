"""The public API. Everything else in the package may change."""

from collections.abc import Collection, Iterable
from os import PathLike
from pathlib import Path
from random import randrange
from typing import NamedTuple

from pipeline.core.book import Book
from pipeline.core.deadline import TIMEOUT, Deadline
from pipeline.core.generator import Order
from pipeline.core.problems import Problem, Refusal, misuse, quoted
from pipeline.core.puzzle import Puzzle, Size
from pipeline.core.reasoning import GRADES, Step
from pipeline.core.words import ENGLISH, LANGUAGES, english
from pipeline.files.disk import check_folder
from pipeline.files.manifest import open_book, open_books
from pipeline.files.puzzles import read_puzzle
from pipeline.jobs.classroom.handout import PAPERS, Handout, Worksheets, make_key, make_worksheets
from pipeline.jobs.generate import batches
from pipeline.jobs.proof import Checking, Made
from pipeline.judges import Report, Verdict, verify_file
from pipeline.kinds import KINDS

__all__ = [
    "Made",
    "Problem",
    "Puzzle",
    "Refusal",
    "Report",
    "Solved",
    "Step",
    "answers",
    "build",
    "generate",
    "read",
    "solve",
    "verify",
    "worksheet",
]

AnyPath = str | PathLike[str]
MOST_GENERATED, MOST_ON_A_PAGE = 20_000, 100


class Solved(NamedTuple):
    report: Report
    steps: list[Step]  # none, unless the verdict is "ok"


def read(path: AnyPath) -> Puzzle:
    """The puzzle in a file. Raises `Refusal` if it is not well formed."""
    return read_puzzle(Path(path))


def verify(path: AnyPath, *, timeout: float = TIMEOUT) -> Report:
    """The judges' report on a puzzle file. A bad file is a verdict, not an exception."""
    return verify_file(Path(path), timeout)


def solve(path: AnyPath, *, language: str = ENGLISH, timeout: float = TIMEOUT) -> Solved:
    """The report on a puzzle file, and each step of reasoning it out."""
    _check("language", language, LANGUAGES)
    report = verify_file(Path(path), timeout)
    if not (report.puzzle and report.verdict is Verdict.OK):
        return Solved(report, [])
    words = english().edition(language)
    return Solved(report, KINDS[report.puzzle.kind].explain(report.puzzle, words, Deadline()))


def generate(
    kind: str,
    out: AnyPath,
    *,
    count: int = 10,
    size: tuple[int, int] | None = None,
    difficulty: str | None = None,
    theme: str | None = None,
    seed: int | None = None,
    avoid: Iterable[AnyPath] = (),
    jobs: int = 1,
) -> list[Path]:
    """Write new puzzles into a folder, and return their files. If too few can be made it raises
    `Refusal`, and keeps those that were."""
    _check("kind", kind, KINDS)
    generator, folder = KINDS[kind].generator, Path(out)
    grid = Size(*size or (generator.sizes.usual,) * 2)
    if grid not in generator.sizes:
        raise misuse("bad-option", f"{grid} will not do. Give {generator.sizes}.", "size")
    _check("difficulty", difficulty, GRADES)
    _check("theme", theme, generator.library.themes() if generator.library else ())
    _check_number("count", count, MOST_GENERATED)
    check_folder(folder)
    usual = None if generator.library else generator.usual_grade(grid)
    order = Order(grid, GRADES[difficulty] if difficulty else usual, theme=theme)
    used, seed = (
        batches.UsedPuzzles.of(map(Path, avoid), folder),
        randrange(10**6) if seed is None else seed,
    )
    return list(map(batches.saver(folder), batches.fresh(kind, order, count, seed, used, jobs)))


def build(
    book: AnyPath,
    output: AnyPath | None = None,
    *,
    trim: str | None = None,
    printer: str | None = None,
    large_print: bool | None = None,
    hints: bool | None = None,
    colour: bool | None = None,
    look: str | None = None,
    language: str | None = None,
    booklet: bool = False,
    allow_guessing: bool = False,
    timeout: float = TIMEOUT,
    jobs: int = 1,
) -> Made:
    """Build a book as the command does. Raises `Refusal`, with every problem, if it cannot."""
    from pipeline.jobs.build.edition import build_book

    edition = open_book(Path(book)).edition(
        trim=trim,
        printer=printer,
        large_print=large_print,
        hints=hints,
        colour=colour,
        look=look,
        language=language,
    )
    checking = Checking(timeout, jobs, allow_guessing)
    return build_book(edition, _path(output), checking, booklet)


def worksheet(
    paths: AnyPath | Iterable[AnyPath],
    output: AnyPath | None = None,
    *,
    key: AnyPath | None = None,
    names: AnyPath | None = None,
    per_page: int = 1,
    example: bool = False,
    grade: bool = True,
    paper: str = "a4",
    title: str = "",
    look: str | None = None,
    language: str | None = None,
    large_print: bool | None = None,
    ink_saver: bool = False,
    colour: bool | None = None,
    timeout: float = TIMEOUT,
    jobs: int = 1,
) -> Made:
    """Print worksheets and, if `key` names a file, their key. Raises `Refusal` if it cannot."""
    _check("paper", paper, PAPERS)
    _check_number("per_page", per_page, MOST_ON_A_PAGE)
    handout = Handout(paper, title, large_print, ink_saver, colour, look=look, language=language)
    sheets = Worksheets(per_page=per_page, example=example, graded=grade, names=_path(names))
    checking = Checking(timeout, jobs)
    return make_worksheets(_books(paths), _path(output), _path(key), handout, checking, sheets)


def answers(
    paths: AnyPath | Iterable[AnyPath],
    output: AnyPath | None = None,
    *,
    explain: bool = False,
    per_page: int | None = None,
    paper: str = "a4",
    title: str = "",
    look: str | None = None,
    language: str | None = None,
    large_print: bool | None = None,
    ink_saver: bool = False,
    colour: bool | None = None,
    timeout: float = TIMEOUT,
    jobs: int = 1,
) -> Made:
    """Print the answer key alone. Raises `Refusal` if it cannot."""
    _check("paper", paper, PAPERS)
    _check_number("per_page", per_page, MOST_ON_A_PAGE)
    handout = Handout(paper, title, large_print, ink_saver, colour, look=look, language=language)
    return make_key(
        _books(paths), _path(output), handout, Checking(timeout, jobs), per_page, explain
    )


def _path(path: AnyPath | None) -> Path | None:
    return Path(path) if path else None


def _books(paths: AnyPath | Iterable[AnyPath]) -> list[Book]:
    books = open_books(map(Path, [paths] if isinstance(paths, str | PathLike) else paths))
    if not books:
        raise misuse("bad-option", "give a puzzle file, a folder or a book.", "paths")
    return books


def _check(name: str, value: str | None, among: Collection[str]) -> None:
    if value is not None and value not in among:
        choices = f"Choose from {', '.join(among)}." if among else "There is none to choose."
        raise misuse("bad-option", f"{quoted(value)} will not do. {choices}", name)


def _check_number(name: str, value: int | None, most: int) -> None:
    if value is not None and not 1 <= value <= most:
        raise misuse("bad-option", f"give a number from 1 to {most:,}.", name)
