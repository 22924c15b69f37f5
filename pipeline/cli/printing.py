"""Commands that print: build, cover, lesson, worksheet, answers, daily and export."""

from datetime import date, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from pipeline.cli import options as o
from pipeline.cli.terminal import announce
from pipeline.core.deadline import TIMEOUT
from pipeline.core.problems import Problem, misuse

if TYPE_CHECKING:
    from pipeline.jobs.classroom.handout import Handout

Booklet = Annotated[bool, Option("--booklet", help="Two pages to a side, in folding order.")]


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
    colour: o.Colour = None,
    booklet: Booklet = False,
    spine: o.Spine = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Verify a book's puzzles and print the book. Flags override its manifest."""
    from pipeline.files.manifest import open_book
    from pipeline.jobs.build.edition import build_book

    edition = open_book(book).edition(
        trim=trim,
        printer=printer,
        large_print=large_print,
        hints=hints,
        colour=colour,
        spine=spine,
        look=look,
        language=language,
    )
    announce(build_book(edition, output, o.checking(timeout, jobs, allow_guessing), booklet))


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
    colour: o.Colour = None,
    booklet: Annotated[bool, Option("--booklet", help="Not used: a booklet has no cover.")] = False,
    spine: o.Spine = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Make the wrap-around cover. Give it the same flags as build."""
    from pipeline.files.manifest import open_book
    from pipeline.jobs.build.edition import build_cover

    edition = open_book(book).edition(
        trim=trim,
        printer=printer,
        large_print=large_print,
        hints=hints,
        colour=colour,
        spine=spine,
        look=look,
        language=language,
    )
    made = build_cover(edition, output, o.checking(timeout, jobs, allow_guessing), guides)
    if booklet:
        message = "this is not used: the cover is a paperback's, with a spine, and is not folded."
        made.warnings.append(Problem("unused-setting", message, "--booklet", "warning"))
    announce(made)


def lesson(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder, for the puzzles.")],
    kind: o.KindName = None,
    groups: Annotated[
        str | None, Option(metavar="LIST", help="Pupils at each grade: gentle=10,easy=20.")
    ] = None,
    names: o.Names = None,
    size: Annotated[str | None, Option(metavar="WxH", help="Else the kind's usual size.")] = None,
    output: o.Output = None,
    key: Annotated[Path | None, Option(metavar="PDF", help="For the key; else in build/.")] = None,
    paper: o.Paper = o.PaperName.a4,
    per_page: o.PerPage = 1,
    title: o.Title = "",
    example: o.Example = False,
    grade: Annotated[bool, Option(help="Show each puzzle's grade on its sheet.")] = False,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    ink_saver: o.InkSaver = False,
    colour: o.Colour = None,
    words: o.WordsFile = None,
    seed: o.Seed = None,
    avoid: o.Avoid = None,
    allow_guessing: Annotated[bool, Option("--allow-guessing", hidden=True)] = False,
    jobs: o.Jobs = None,
    timeout: Annotated[float, Option(hidden=True)] = TIMEOUT,
) -> None:
    """Make a different sheet for each pupil, and the key. Else thirty easy Takara."""
    from pipeline.core.generator import Order
    from pipeline.files.class_list import MOST_PUPILS
    from pipeline.jobs.classroom.handout import Worksheets
    from pipeline.jobs.classroom.lesson import Lesson
    from pipeline.kinds import KINDS

    kind, pupils = o.checked_kind(kind), None
    if groups is not None:
        pupils = o.parse_numbers(groups, "--groups", "gentle=10,easy=20", o.checked_grade)
        if sum(pupils.values()) > MOST_PUPILS:
            raise misuse(
                "too-large", f"this is over the limit of {MOST_PUPILS:,} pupils.", "--groups"
            )
    sizes = KINDS[kind].generator.sizes
    handout = _handout(paper, title, large_print, ink_saver, colour, words, look, language)
    plan = Lesson(
        folder=folder,
        kind=kind,
        order=Order(o.parse_size(size or str(sizes.usual), sizes), grade=None),
        groups=pupils,
        worksheets=Worksheets(per_page=per_page, example=example, graded=grade, names=names),
        avoid=avoid or [],
        seed=o.chosen_seed(seed),
    )
    announce(plan.make(output, key, handout, o.checking(timeout, jobs, allow_guessing)))


def worksheet(
    paths: o.Paths,
    output: o.Output = None,
    key: Annotated[Path | None, Option(metavar="PDF", help="Write the matching key here.")] = None,
    paper: o.Paper = o.PaperName.a4,
    per_page: o.PerPage = 1,
    title: o.Title = "",
    example: o.Example = False,
    names: o.Names = None,
    grade: Annotated[bool, Option(help="Show each puzzle's grade on its sheet.")] = True,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    ink_saver: o.InkSaver = False,
    colour: o.Colour = None,
    words: o.WordsFile = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Print hand-outs with name and date lines and the short rules."""
    from pipeline.files.manifest import open_books
    from pipeline.jobs.classroom.handout import Worksheets, make_worksheets

    handout = _handout(paper, title, large_print, ink_saver, colour, words, look, language)
    checking = o.checking(timeout, jobs, allow_guessing)
    worksheets = Worksheets(per_page=per_page, example=example, graded=grade, names=names)
    announce(make_worksheets(open_books(paths), output, key, handout, checking, worksheets))


def answers(
    paths: o.Paths,
    output: o.Output = None,
    paper: o.Paper = o.PaperName.a4,
    per_page: Annotated[int | None, Option(min=1, max=100, metavar="N", help="At most.")] = None,
    title: o.Title = "",
    explain: Annotated[bool, Option("--explain", help="Add author, grade and main steps.")] = False,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    ink_saver: o.InkSaver = False,
    colour: o.Colour = None,
    words: o.WordsFile = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Print the key alone, numbered as in the book or the worksheets."""
    from pipeline.files.manifest import open_books
    from pipeline.jobs.classroom.handout import make_key

    handout = _handout(paper, title, large_print, ink_saver, colour, words, look, language)
    checking = o.checking(timeout, jobs, allow_guessing)
    announce(make_key(open_books(paths), output, handout, checking, per_page, explain))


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
    words: o.WordsFile = None,
) -> None:
    """Print the day's puzzle, with yesterday's answer."""
    from pipeline.jobs.classroom.handout import make_daily

    day = when.date() if when else date.today()
    if day == date.min:
        raise misuse("bad-option", "this day has no yesterday. Give a later one.", "--date")
    announce(
        make_daily(
            o.checked_kind(kind),
            day,
            output,
            _handout(paper, "", large_print, ink_saver, None, words, look, language),
        )
    )


def export(
    paths: o.Paths,
    out: o.Folder,
    suffix: Annotated[Format, Option("--format", case_sensitive=False)] = Format.png,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace earlier pictures.")] = False,
    look: o.Look = None,
    language: o.Language = None,
    ink_saver: o.InkSaver = False,
    colour: o.Colour = None,
    allow_guessing: o.AllowGuessing = False,
    jobs: o.Jobs = None,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Write each puzzle and its answer as two pictures."""
    from pipeline.files.manifest import open_books
    from pipeline.jobs.classroom.handout import Handout, export_pictures

    handout = Handout(ink_saver=ink_saver, colour=colour, look=look, language=language)
    checking = o.checking(timeout, jobs, allow_guessing)
    announce(export_pictures(open_books(paths), out, suffix, handout, checking, overwrite))


def _handout(
    paper: str,
    title: str,
    large_print: bool | None,
    ink_saver: bool,
    colour: bool | None,
    words: Path | None,
    look: str | None,
    language: str | None,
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
    )
