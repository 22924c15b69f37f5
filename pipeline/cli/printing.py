"""Commands that print: build, cover, site, lesson, worksheet, answers, daily and export."""

from datetime import date, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from pipeline.cli import options as o
from pipeline.cli.terminal import announce
from pipeline.core.deadline import TIMEOUT
from pipeline.core.problems import Problem

if TYPE_CHECKING:
    from pipeline.jobs.classroom.handout import Handout

Booklet = Annotated[bool, Option("--booklet", help="Two pages to a side, in folding order.")]
Address = Annotated[
    str | None, Option(metavar="URL", help="Of the site: print a code by each puzzle.")
]

# These have no default, so that a saved lesson's own can stand.
SheetPaper = Annotated[o.PaperName | None, Option(case_sensitive=False, help="Else a4.")]
SheetTitle = Annotated[str | None, Option(help="A heading for every sheet.")]
ShowGrade = Annotated[
    bool | None, Option(help="Show each puzzle's grade on its sheet.", show_default=False)
]


class Format(StrEnum):
    png = "png"
    svg = "svg"


def build(
    book: o.BookPath,
    output: o.Output = None,
    trim: o.TrimName = None,
    printer: o.Printer = None,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    hints: o.Hints = None,
    labels: o.Labels = None,
    colour: o.Colour = None,
    booklet: Booklet = False,
    spine: o.Spine = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Verify a book's puzzles and print the book. Flags override its manifest."""
    from pipeline.files.manifest import open_book
    from pipeline.jobs.build.request import Build

    edition = open_book(book).edition(
        trim=trim,
        printer=printer,
        large_print=large_print,
        hints=hints,
        labels=labels,
        colour=colour,
        spine=spine,
        look=look,
        language=language,
    )
    request = Build(book=edition, output=output, booklet=booklet)
    announce(request.run(o.checking(timeout, jobs, allow_guessing)))


def cover(
    book: o.BookPath,
    output: o.Output = None,
    guides: Annotated[bool, Option("--guides", help="Show trim, spine and safe lines.")] = False,
    trim: o.TrimName = None,
    printer: o.Printer = None,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    hints: o.Hints = None,
    labels: o.Labels = None,
    colour: o.Colour = None,
    booklet: Annotated[bool, Option("--booklet", help="Not used: a booklet has no cover.")] = False,
    spine: o.Spine = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Make the wrap-around cover. Give it the same flags as build."""
    from pipeline.files.manifest import open_book
    from pipeline.jobs.build.request import BuildCover

    edition = open_book(book).edition(
        trim=trim,
        printer=printer,
        large_print=large_print,
        hints=hints,
        labels=labels,
        colour=colour,
        spine=spine,
        look=look,
        language=language,
    )
    request = BuildCover(book=edition, output=output, guides=guides)
    made = request.run(o.checking(timeout, jobs, allow_guessing))
    if booklet:
        message = "this is not used: the cover is a paperback's, with a spine, and is not folded."
        made.warnings.append(Problem("unused-setting", message, "--booklet", "warning"))
    announce(made)


def site(
    paths: o.Paths,
    out: o.Folder,
    title: Annotated[str, Option(metavar="TEXT", help="Else the book's.")] = "",
    look: o.Look = None,
    language: o.Language = None,
    symbols: o.Symbols = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Write the book's own site, with a page of hints and play for each puzzle."""
    from pipeline.files.manifest import open_books
    from pipeline.jobs.site.request import Site

    request = Site(
        books=open_books(paths), out=out, title=title, look=look, language=language, symbols=symbols
    )
    announce(request.run(o.checking(timeout, jobs, allow_guessing)))


def lesson(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder, for the puzzles.")],
    like: Annotated[
        Path | None, Option(metavar="DIR", help="The same class and settings as this lesson.")
    ] = None,
    kind: Annotated[
        str | None, Option(metavar="K", help="A kind, or several with commas between.")
    ] = None,
    same: Annotated[
        bool | None, Option(help="One puzzle for a whole group.", show_default=False)
    ] = None,
    groups: Annotated[
        str | None, Option(metavar="LIST", help="Pupils at each grade: gentle=10,easy=20.")
    ] = None,
    names: o.Names = None,
    size: Annotated[str | None, Option(metavar="WxH", help="Else the kind's usual size.")] = None,
    list_file: Annotated[
        Path | None,
        Option("--list", metavar="FILE", help="Your own words: one list, or one for each group."),
    ] = None,
    lower_case: Annotated[bool, Option("--lower-case", help="Words in small letters.")] = False,
    shape: Annotated[
        str | None, Option(metavar="NAME|FILE", help="Fill this picture's outline.")
    ] = None,
    theme: o.Theme = None,
    output: o.Output = None,
    key: Annotated[Path | None, Option(metavar="PDF", help="For the key; else in build/.")] = None,
    paper: SheetPaper = None,
    per_page: o.PerPage = None,
    title: SheetTitle = None,
    example: o.Example = False,
    grade: ShowGrade = None,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    ink_saver: o.InkSaver = False,
    colour: o.Colour = None,
    labels: o.Labels = None,
    symbols: o.Symbols = None,
    words: o.WordsFile = None,
    address: Address = None,
    seed: o.Seed = None,
    avoid: o.Avoid = None,
    allow_guessing: Annotated[bool, Option("--allow-guessing", hidden=True)] = False,
    jobs: o.Jobs = None,
    timeout: Annotated[float, Option(hidden=True)] = TIMEOUT,
) -> None:
    """Make a different sheet for each pupil, and the key. Else thirty easy puzzles."""
    from pipeline.files.manifest import read_words
    from pipeline.files.word_lists import read_word_lists
    from pipeline.jobs.classroom.again import lesson_request
    from pipeline.jobs.generate.request import name_or_file

    pupils = None
    if groups is not None:
        pupils = o.parse_numbers(groups, "--groups", "gentle=10,easy=20", o.checked_grade)
    told = {
        "kind": None if kind is None else list(map(o.checked_kind, kind.split(","))),
        "size": o.parse_size(size),
        "groups": pupils,
        "same": same,
        "theme": theme and theme.lower(),
        "list_": list_file and read_word_lists(list_file),
        "lower_case": lower_case or None,
        "shape": name_or_file(shape),
        "avoid": avoid,
        "output": output,
        "key": key,
        "names": names,
        "paper": paper,
        "per_page": per_page,
        "title": title,
        "example": example or None,
        "grade": grade,
        "look": look,
        "language": language,
        "large_print": large_print,
        "ink_saver": ink_saver or None,
        "colour": colour,
        "labels": labels,
        "symbols": symbols,
        "words": words and read_words(words),
        "address": address,
        "seed": o.chosen_seed(seed),
    }
    announce(lesson_request(folder, like, told).run(o.checking(timeout, jobs, allow_guessing)))


def worksheet(
    paths: o.Paths,
    output: o.Output = None,
    key: Annotated[Path | None, Option(metavar="PDF", help="Write the matching key here.")] = None,
    paper: SheetPaper = None,
    per_page: o.PerPage = None,
    title: SheetTitle = None,
    example: o.Example = False,
    names: o.Names = None,
    pupil: Annotated[
        str | None, Option(metavar="NAME", help="Of a lesson, print only this pupil's sheet.")
    ] = None,
    grade: ShowGrade = None,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    ink_saver: o.InkSaver = False,
    colour: o.Colour = None,
    labels: o.Labels = None,
    symbols: o.Symbols = None,
    words: o.WordsFile = None,
    address: Address = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Print hand-outs with name and date lines and the short rules, or a lesson's again."""
    from pipeline.files.manifest import read_words
    from pipeline.jobs.classroom.again import worksheets_request

    told = {
        "pupil": pupil,
        "output": output,
        "key": key,
        "names": names,
        "paper": paper,
        "per_page": per_page,
        "title": title,
        "example": example or None,
        "grade": grade,
        "look": look,
        "language": language,
        "large_print": large_print,
        "ink_saver": ink_saver or None,
        "colour": colour,
        "labels": labels,
        "symbols": symbols,
        "words": words and read_words(words),
        "address": address,
    }
    announce(worksheets_request(paths, told).run(o.checking(timeout, jobs, allow_guessing)))


def answers(
    paths: o.Paths,
    output: o.Output = None,
    paper: o.Paper = o.PaperName.a4,
    per_page: Annotated[int | None, Option(metavar="N", help="At most.")] = None,
    title: o.Title = "",
    explain: Annotated[bool, Option("--explain", help="Add author, grade and main steps.")] = False,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    ink_saver: o.InkSaver = False,
    colour: o.Colour = None,
    labels: o.Labels = None,
    symbols: o.Symbols = None,
    words: o.WordsFile = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Print the key alone, numbered as in the book or the worksheets."""
    from pipeline.files.manifest import open_books
    from pipeline.jobs.classroom.answer_key import AnswerKey

    request = AnswerKey(
        handout=_handout(
            paper, title, large_print, ink_saver, colour, words, look, language, labels, symbols
        ),
        books=open_books(paths),
        output=output,
        per_page=per_page,
        explain=explain,
    )
    announce(request.run(o.checking(timeout, jobs, allow_guessing)))


def daily(
    kind: o.KindName = None,
    when: Annotated[
        datetime | None,
        Option("--date", formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Else today."),
    ] = None,
    output: o.Output = None,
    paper: o.Paper = o.PaperName.a4,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    ink_saver: o.InkSaver = False,
    labels: o.Labels = None,
    words: o.WordsFile = None,
) -> None:
    """Print the day's puzzle, with yesterday's answer."""
    from pipeline.jobs.classroom.daily import Daily

    request = Daily(
        kind=o.checked_kind(kind),
        day=when.date() if when else date.today(),
        handout=_handout(paper, "", large_print, ink_saver, None, words, look, language, labels),
        output=output,
    )
    announce(request.run(o.checking(TIMEOUT, 1)))


def export(
    paths: o.Paths,
    out: o.Folder,
    suffix: Annotated[Format, Option("--format", case_sensitive=False)] = Format.png,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace earlier pictures.")] = False,
    look: o.Look = None,
    language: o.Language = None,
    ink_saver: o.InkSaver = False,
    colour: o.Colour = None,
    labels: o.Labels = None,
    symbols: o.Symbols = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Write each puzzle and its answer as two pictures."""
    from pipeline.files.manifest import open_books
    from pipeline.jobs.classroom.export import Export
    from pipeline.jobs.classroom.handout import Handout

    handout = Handout(
        ink_saver=ink_saver,
        colour=colour,
        look=look,
        language=language,
        labels=labels,
        symbols=symbols,
    )
    request = Export(
        books=open_books(paths), out=out, format=suffix, handout=handout, overwrite=overwrite
    )
    announce(request.run(o.checking(timeout, jobs, allow_guessing)))


def _handout(
    paper: str,
    title: str,
    large_print: bool | None,
    ink_saver: bool,
    colour: bool | None,
    words: Path | None,
    look: str | None,
    language: str | None,
    labels: bool | None,
    symbols: str | None = None,
) -> "Handout":
    from pipeline.files.manifest import read_words
    from pipeline.jobs.classroom.handout import Handout

    return Handout(
        paper=paper,
        title=title,
        large_print=large_print,
        ink_saver=ink_saver,
        colour=colour,
        words=read_words(words) if words else None,
        look=look,
        language=language,
        labels=labels,
        symbols=symbols,
    )
