"""The public API: a function for each command. Everything else in the package may change."""

import datetime
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from random import randrange
from typing import Any, NamedTuple, TypedDict, Unpack

from pipeline.core.book import Book
from pipeline.core.deadline import TIMEOUT, Deadline
from pipeline.core.printers import printers
from pipeline.core.problems import Problem as Problem
from pipeline.core.problems import Refusal as Refusal
from pipeline.core.puzzle import Puzzle as Puzzle
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import GRADES, Grade
from pipeline.core.reasoning import Step as Step
from pipeline.core.words import ENGLISH, LANGUAGES, english
from pipeline.files.manifest import open_book, open_books, read_words
from pipeline.files.puzzles import read_puzzle
from pipeline.files.word_lists import read_word_lists
from pipeline.jobs.build.request import Build, BuildCover
from pipeline.jobs.checks import check_choice
from pipeline.jobs.classroom.again import lesson_request, worksheets_request
from pipeline.jobs.classroom.answer_key import AnswerKey
from pipeline.jobs.classroom.daily import Daily
from pipeline.jobs.classroom.export import Export
from pipeline.jobs.classroom.handout import Handout
from pipeline.jobs.classroom.slides import Slides
from pipeline.jobs.generate.request import Generate, name_or_file
from pipeline.jobs.newbook.replace import Replace
from pipeline.jobs.newbook.request import NewBook
from pipeline.jobs.periodical.request import Periodical
from pipeline.jobs.proof import Checking
from pipeline.jobs.proof import Made as Made
from pipeline.jobs.site.request import Site
from pipeline.jobs.words_file import WordsFile
from pipeline.judges import Report as Report
from pipeline.judges import Verdict, verify_file
from pipeline.kinds import KINDS, USUAL_KIND
from pipeline.pdf.preflight import preflight as problems_in

AnyPath = str | PathLike[str]
Paths = AnyPath | Iterable[AnyPath]


class CheckingOptions(TypedDict, total=False):
    timeout: float
    jobs: int
    allow_guessing: bool


class _PrintOptions(CheckingOptions, total=False):
    look: str | None
    language: str | None
    large_print: bool | None
    colour: bool | None


class BookOptions(_PrintOptions, total=False):
    trim: str | None
    printer: str | None
    hints: bool | None


class SheetOptions(_PrintOptions, total=False):
    paper: str
    title: str
    ink_saver: bool
    labels: bool | None
    symbols: str | None
    words: AnyPath | None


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
    check_choice("language", language, LANGUAGES)
    report = verify_file(Path(path), timeout)
    if not (report.puzzle and report.verdict is Verdict.OK):
        return Solved(report, [])
    words = english().edition(language)
    return Solved(report, KINDS[report.puzzle.kind].explain(report.puzzle, words, Deadline()))


def slides(path: AnyPath, output: AnyPath, **options: Unpack[SheetOptions]) -> Made:
    """Print the steps of a sound puzzle, one to a page."""
    checking, handout = _checking_and_handout(options)
    if (report := verify_file(Path(path), checking.timeout)).verdict is not Verdict.OK:
        raise Refusal(*report.problems)
    return Slides(verified=report.verified(), handout=handout, output=Path(output)).run(checking)


def generate(
    kind: str,
    out: AnyPath,
    *,
    count: int | None = None,
    size: tuple[int, int] | None = None,
    difficulty: str | None = None,
    with_: Iterable[str] = (),
    without: Iterable[str] = (),
    theme: str | None = None,
    colours: int = 1,
    crop: bool = False,
    text: str | None = None,
    language: str | None = None,
    list_: AnyPath | None = None,
    message: str | None = None,
    lower_case: bool = False,
    shape: AnyPath | None = None,
    seed: int | None = None,
    avoid: Paths = (),
    jobs: int = 1,
) -> list[Path]:
    """Write new puzzles into a folder, and return their files. If too few can be made it raises
    `Refusal`, and keeps those that were."""
    request = Generate(
        kind=kind,
        out=Path(out),
        count=count,
        size=Size(*size) if size else None,
        difficulty=None if difficulty is None else _grade(difficulty),
        with_=_names(with_),
        without=_names(without),
        theme=theme,
        colours=colours,
        crop=crop,
        text=text,
        language=language,
        list_=read_word_lists(Path(list_)) if list_ else (),
        message=message,
        lower_case=lower_case,
        shape=name_or_file(shape if shape is None or isinstance(shape, str) else Path(shape)),
        seed=_seed(seed),
        avoid=_paths(avoid),
    )
    return list(request.run(Checking(jobs=jobs)))


def import_(
    files: Paths,
    out: AnyPath,
    *,
    kind: str | None = None,
    size: tuple[int, int] | None = None,
    colours: int = 1,
    repair: bool = True,
    timeout: float = TIMEOUT,
) -> list[Report]:
    """Turn other programs' files, and images, into puzzle files. A bad file is a verdict."""
    from pipeline.jobs.importing.request import Import  # its formats load some kinds

    within = Size(*size) if size else None
    request = Import(
        files=_paths(files),
        folder=Path(out),
        kind=kind,
        size=within,
        colours=colours,
        repair=repair,
    )
    return [report for report, _ in request.run(Checking(timeout))]


def new(
    folder: AnyPath,
    *,
    puzzles: Mapping[str, int] | str | None = None,
    pages: int | None = None,
    difficulty: Iterable[str] = (),
    audience: str | None = None,
    order: str | None = None,
    like: AnyPath | None = None,
    title: str = "",
    author: str = "",
    theme: str | None = None,
    seed: int | None = None,
    avoid: Paths = (),
    **options: Unpack[BookOptions],
) -> Made:
    """Start a book: a manifest and fresh puzzles. `puzzles` has the number of each kind, or names
    a mix. `difficulty` is a grade, or a list of them."""
    checking, edition = _checking_and_rest(options)
    return NewBook(
        folder=Path(folder),
        numbers={} if isinstance(puzzles, str) else puzzles or {},
        mix=puzzles if isinstance(puzzles, str) else None,
        pages=pages,
        grades=list(map(_grade, _names(difficulty))),
        audience=audience,
        order=order,
        like=_path(like),
        title=title,
        author=author,
        theme=theme,
        seed=_seed(seed),
        avoid=_paths(avoid),
        **edition,
    ).run(checking)


def replace(
    book: AnyPath,
    puzzle: int | AnyPath,
    *,
    seed: int | None = None,
    avoid: Paths = (),
    **options: Unpack[CheckingOptions],
) -> Made:
    """Swap one of a book's puzzles, given by its number or its file, for a fresh one."""
    opened, which = open_book(Path(book)), puzzle if isinstance(puzzle, int) else Path(puzzle)
    request = Replace(book=opened, puzzle=which, seed=_seed(seed), avoid=_paths(avoid))
    return request.run(Checking(**options))


def build(
    book: AnyPath,
    output: AnyPath | None = None,
    *,
    booklet: bool = False,
    spine: float | None = None,
    labels: bool | None = None,
    **options: Unpack[BookOptions],
) -> Made:
    """Print a book and, for a press, its cover."""
    checking, edition = _checking_and_rest(options)
    opened = open_book(Path(book)).edition(spine=spine, labels=labels, **edition)
    return Build(book=opened, output=_path(output), booklet=booklet).run(checking)


def cover(
    book: AnyPath,
    output: AnyPath | None = None,
    *,
    guides: bool = False,
    spine: float | None = None,
    labels: bool | None = None,
    **options: Unpack[BookOptions],
) -> Made:
    """Print a book's cover alone."""
    checking, edition = _checking_and_rest(options)
    opened = open_book(Path(book)).edition(spine=spine, labels=labels, **edition)
    return BuildCover(book=opened, output=_path(output), guides=guides).run(checking)


def site(
    paths: Paths,
    out: AnyPath,
    *,
    title: str = "",
    look: str | None = None,
    language: str | None = None,
    symbols: str | None = None,
    **options: Unpack[CheckingOptions],
) -> Made:
    """Write a book's own site, with a page for each puzzle."""
    return Site(
        books=_books(paths),
        out=Path(out),
        title=title,
        look=look,
        language=language,
        symbols=symbols,
    ).run(Checking(**options))


def worksheet(
    paths: Paths,
    output: AnyPath | None = None,
    *,
    key: AnyPath | None = None,
    names: AnyPath | None = None,
    pupil: str | None = None,
    per_page: int | None = None,
    example: bool | None = None,
    grade: bool | None = None,
    address: str | None = None,
    **options: Unpack[SheetOptions],
) -> Made:
    """Print worksheets and, if `key` names a file, their key. A lesson's are as they were."""
    checking, told = _checking_and_told(options)
    told |= {"output": _path(output), "key": _path(key), "names": _path(names), "pupil": pupil}
    told |= {"per_page": per_page, "example": example, "grade": grade, "address": address}
    return worksheets_request(_paths(paths), told).run(checking)


def lesson(
    folder: AnyPath,
    output: AnyPath | None = None,
    *,
    key: AnyPath | None = None,
    like: AnyPath | None = None,
    kind: str | Iterable[str] | None = None,
    same: bool | None = None,
    size: tuple[int, int] | None = None,
    groups: Mapping[str, int] | None = None,
    names: AnyPath | None = None,
    per_page: int | None = None,
    example: bool | None = None,
    grade: bool | None = None,
    theme: str | None = None,
    list_: AnyPath | None = None,
    lower_case: bool | None = None,
    shape: AnyPath | None = None,
    seed: int | None = None,
    avoid: Paths = (),
    address: str | None = None,
    **options: Unpack[SheetOptions],
) -> Made:
    """Make fresh puzzles in a new folder, and print a sheet for each pupil and the key."""
    checking, told = _checking_and_told(options)
    told |= {"output": _path(output), "key": _path(key), "names": _path(names), "same": same}
    told |= {"per_page": per_page, "example": example, "grade": grade, "address": address}
    told |= {
        "kind": None if kind is None else _names(kind),
        "size": Size(*size) if size else None,
        "groups": None if groups is None else {_grade(name): n for name, n in groups.items()},
        "theme": theme,
        "list_": read_word_lists(Path(list_)) if list_ else None,
        "lower_case": lower_case,
        "shape": name_or_file(shape if shape is None or isinstance(shape, str) else Path(shape)),
        "seed": _seed(seed),
        "avoid": _paths(avoid),
    }
    return lesson_request(Path(folder), _path(like), told).run(checking)


def periodical(
    folder: AnyPath,
    *,
    count: int = 1,
    puzzles: Mapping[str, int] | None = None,
    difficulty: Iterable[str] = (),
    every: str | None = None,
    from_: datetime.date | None = None,
    trim: str | None = None,
    format: str | None = None,
    title: str | None = None,
    theme: str | None = None,
    seed: int | None = None,
    avoid: Paths = (),
    **options: Unpack[_PrintOptions],
) -> Made:
    """Add issues to a periodical. Settings that are given are saved, for the next time too."""
    checking, changes = _checking_and_rest(options)
    changes |= {"puzzles": puzzles, "difficulty": _names(difficulty) or None, "every": every}
    changes |= {"from": from_, "trim": trim, "format": format, "title": title}
    changes |= {"theme": theme, "seed": seed}
    request = Periodical(folder=Path(folder), count=count, changes=changes, avoid=_paths(avoid))
    return request.run(checking)


def answers(
    paths: Paths,
    output: AnyPath | None = None,
    *,
    explain: bool = False,
    per_page: int | None = None,
    **options: Unpack[SheetOptions],
) -> Made:
    """Print the answer key alone."""
    checking, handout = _checking_and_handout(options)
    return AnswerKey(
        books=_books(paths),
        handout=handout,
        output=_path(output),
        per_page=per_page,
        explain=explain,
    ).run(checking)


def daily(
    output: AnyPath | None = None,
    *,
    kind: str = USUAL_KIND,
    date: datetime.date | None = None,
    **options: Unpack[SheetOptions],
) -> Made:
    """Print the day's puzzle, with yesterday's answer."""
    (checking, handout), day = _checking_and_handout(options), date or datetime.date.today()
    return Daily(kind=kind, day=day, handout=handout, output=_path(output)).run(checking)


def export(
    paths: Paths,
    out: AnyPath,
    *,
    format: str = "png",
    overwrite: bool = False,
    **options: Unpack[SheetOptions],
) -> Made:
    """Write each puzzle and its answer as two pictures."""
    checking, handout = _checking_and_handout(options)
    return Export(
        books=_books(paths), out=Path(out), handout=handout, format=format, overwrite=overwrite
    ).run(checking)


def phrases(output: AnyPath, *, language: str = ENGLISH) -> Made:
    """Write every printed phrase into a new words file, as the command `words` does."""
    return WordsFile(output=Path(output), language=language).run()


def preflight(pdf: AnyPath, printer: str, *, paper: str = "white") -> list[Problem]:
    """The problems that a printer would find in an interior. It passes if none is an error."""
    check_choice("printer", printer, printers())
    check_choice("paper", paper, ("white", "cream"))
    return list(problems_in(Path(pdf), printers()[printer], paper))


def _checking_and_rest(options: Mapping[str, Any]) -> tuple[Checking, dict[str, Any]]:
    rest = dict(options)
    return Checking(
        **{key: rest.pop(key) for key in CheckingOptions.__annotations__ if key in rest}
    ), rest


def _checking_and_told(options: Mapping[str, Any]) -> tuple[Checking, dict[str, Any]]:
    """The options for sheets, with their words file read."""
    checking, told = _checking_and_rest(options)
    told["words"] = read_words(Path(told["words"])) if told.get("words") else None
    Handout(**told)  # refuses a keyword that it does not know
    return checking, told


def _checking_and_handout(options: Mapping[str, Any]) -> tuple[Checking, Handout]:
    checking, told = _checking_and_told(options)
    return checking, Handout(**told)


def _grade(name: str) -> Grade:
    check_choice("difficulty", name, GRADES)
    return GRADES[name]


def _names(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _seed(seed: int | None) -> int:
    return randrange(10**6) if seed is None else seed


def _path(path: AnyPath | None) -> Path | None:
    return Path(path) if path else None


def _paths(paths: Paths) -> list[Path]:
    return list(map(Path, [paths] if isinstance(paths, str | PathLike) else paths))


def _books(paths: Paths) -> list[Book]:
    return open_books(_paths(paths))
