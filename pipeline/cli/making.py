"""Commands that make files to print from: import, new, periodical, replace and words."""

import re
from collections import Counter
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from pipeline.cli import options as o
from pipeline.cli.terminal import announce, say
from pipeline.core.deadline import TIMEOUT
from pipeline.core.problems import counted, misuse, quoted
from pipeline.core.typed import plain
from pipeline.kinds import EXAMPLE_NUMBERS, MIX_NUMBERS

if TYPE_CHECKING:
    from pipeline.core.reasoning import Grade


class AudienceName(StrEnum):
    children = "children"
    seniors = "seniors"


class PeriodName(StrEnum):
    day = "day"
    weekday = "weekday"
    week = "week"
    month = "month"


class IssueFormat(StrEnum):
    pdf = "pdf"
    png = "png"
    svg = "svg"


class OrderName(StrEnum):
    kind = "kind"
    mixed = "mixed"


def import_(
    files: Annotated[
        list[Path],
        Argument(metavar="FILE...", help="Images, nonogram or Sudoku files, or lists of game IDs."),
    ],
    out: o.Folder,
    kind: o.KindName = None,
    size: Annotated[str | None, Option(metavar="WxH", help="Fit images within this.")] = None,
    colours: Annotated[int, Option(metavar="N", help="Inks for images.")] = 1,
    repair: Annotated[bool, Option(help="Change a few squares of an image if need be.")] = True,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Turn other programs' puzzles, and pictures, into puzzle files."""
    from pipeline.cli.reports import show_report, summary
    from pipeline.jobs.importing.request import Import
    from pipeline.judges import Verdict

    request = Import(
        files=files,
        folder=out,
        size=o.parse_size(size),
        colours=colours,
        repair=repair,
        kind=kind and o.checked_kind(kind),
    )
    verdicts: Counter[Verdict] = Counter()
    for report, sketch in request.run(o.checking(timeout, 1)):
        if sketch:
            say(sketch)
        show_report(report)
        verdicts[report.verdict] += 1
    say(summary(verdicts))
    say(f"Wrote {counted(verdicts.total() - verdicts[Verdict.INVALID], 'puzzle')} in {out}.")
    raise Exit(verdicts[Verdict.OK] < verdicts.total())


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    puzzles: Annotated[
        str | None,
        Option(
            metavar="LIST",
            help=f"How many of each kind: {EXAMPLE_NUMBERS}. Or a mix: {' or '.join(MIX_NUMBERS)}.",
        ),
    ] = None,
    takara: Annotated[int | None, Option(min=0, max=19_000, metavar="N", help="How many.")] = None,
    nonograms: Annotated[int | None, Option(min=0, max=1000, metavar="N", help="How many.")] = None,
    pages: Annotated[
        int | None, Option(metavar="N", help="Make as many as fill these pages.")
    ] = None,
    difficulty: Annotated[
        str | None, Option(metavar="GRADES", help="One grade, or a range: easy..hard.")
    ] = None,
    audience: Annotated[
        AudienceName | None, Option(case_sensitive=False, help="Suit the book to these readers.")
    ] = None,
    order: Annotated[
        OrderName | None,
        Option(case_sensitive=False, help="Sections by kind, or by grade with the kinds mixed."),
    ] = None,
    like: Annotated[
        Path | None, Option(metavar="BOOK", help="Make the next volume of this book.")
    ] = None,
    title: Annotated[str, Option(help="The book's title.", show_default=False)] = "",
    author: Annotated[str, Option(help="Its author.", show_default=False)] = "",
    trim: o.TrimName = None,
    printer: o.Printer = None,
    look: o.Look = None,
    language: o.Language = None,
    hints: o.Hints = None,
    large_print: o.LargePrint = None,
    colour: Annotated[
        bool | None, Option(help="Make the pictures in colour.", show_default=False)
    ] = None,
    theme: o.Theme = None,
    seed: o.Seed = None,
    avoid: o.Avoid = None,
    jobs: o.Jobs = None,
) -> None:
    """Start a book: a manifest and fresh puzzles, ready to build."""
    from pipeline.jobs.newbook.request import NewBook

    mix = _mix(puzzles)
    book = NewBook(
        folder=folder,
        mix=mix,
        numbers=_numbers(None if mix else puzzles, {"takara": takara, "nonogram": nonograms}),
        pages=pages,
        grades=() if difficulty is None else _grades(difficulty),
        audience=audience,
        order=order,
        like=like,
        title=title,
        author=author,
        trim=trim,
        printer=printer,
        look=look,
        language=language,
        hints=hints,
        large_print=large_print,
        colour=colour,
        theme=theme and theme.lower(),
        avoid=avoid or (),
        seed=o.chosen_seed(seed),
    )
    announce(book.run(o.checking(TIMEOUT, jobs)))
    name = f'"{folder}"' if " " in str(folder) else folder
    task = "Check the title" if like or title else "Put your title and name"
    say(f"{task} in {folder / 'book.toml'}, then run: puzzlebook build {name}")


def periodical(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder, or a periodical's.")],
    puzzles: Annotated[
        str | None, Option(metavar="LIST", help="In each issue: sudoku=1,maze=1.")
    ] = None,
    difficulty: Annotated[
        str | None, Option(metavar="GRADES", help="One grade, or a range. Else easy..medium.")
    ] = None,
    every: Annotated[
        PeriodName | None, Option(case_sensitive=False, help="How often. Else every week.")
    ] = None,
    first: Annotated[
        datetime | None,
        Option("--from", formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Else today."),
    ] = None,
    count: Annotated[int, Option(metavar="N", help="How many issues to add.")] = 1,
    trim: Annotated[
        str | None, Option(metavar="T", help="The space to fill: a4, letter, 90x250mm...")
    ] = None,
    sort: Annotated[
        IssueFormat | None, Option("--format", case_sensitive=False, help="Else pdf.")
    ] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="For every issue.")] = None,
    theme: o.Theme = None,
    look: o.Look = None,
    language: o.Language = None,
    large_print: o.LargePrint = None,
    colour: o.Colour = None,
    seed: o.Seed = None,
    avoid: o.Avoid = None,
    jobs: o.Jobs = None,
) -> None:
    """Add issues of a puzzle page, each with the answers to the last. Its settings are saved."""
    from pipeline.jobs.periodical.request import Periodical

    changes = {
        "puzzles": None if puzzles is None else _numbers(puzzles, {}),
        "difficulty": None if difficulty is None else list(map(str, _grades(difficulty))),
        "every": every and str(every),
        "from": first and first.date(),
        "trim": trim,
        "format": sort and str(sort),
        "title": title,
        "theme": theme and theme.lower(),
        "look": look and str(look),
        "language": language and str(language),
        "large_print": large_print,
        "colour": colour,
        "seed": seed,
    }
    request = Periodical(folder=folder, count=count, changes=changes, avoid=avoid or ())
    made = request.run(o.checking(TIMEOUT, jobs))
    announce(made)
    if not made.files:
        say("Every issue is up to date.")


def replace(
    book: o.BookPath,
    puzzle: Annotated[
        str, Argument(metavar="NUMBER", help="The puzzle's number in the book, or its file.")
    ],
    seed: o.Seed = None,
    avoid: o.Avoid = None,
    timeout: o.Timeout = TIMEOUT,
    jobs: o.Jobs = None,
) -> None:
    """Swap one puzzle for a fresh one of the same kind, size and grade."""
    from pipeline.files.manifest import open_book
    from pipeline.jobs.newbook.replace import Replace

    is_number = re.fullmatch("[0-9]{1,9}", plain(puzzle))
    request = Replace(
        book=open_book(book),
        puzzle=int(is_number[0]) if is_number else Path(puzzle),
        avoid=avoid or (),
        seed=o.chosen_seed(seed),
    )
    announce(request.run(o.checking(timeout, jobs)))


def words(
    file: Annotated[Path, Argument(metavar="TOML", help="A new file.")], language: o.Language = None
) -> None:
    """Write out every printed phrase, for you to change or translate."""
    from pipeline.jobs.words_file import WordsFile

    announce(WordsFile(output=file, language=language or o.LanguageName.en).run())


def _grades(typed: str) -> "list[Grade]":
    from pipeline.core.reasoning import Grade

    names = re.split(r"\s*(?:\.{2,3}|-)\s*", plain(typed).strip(), maxsplit=1)
    ends = list(map(o.checked_grade, names))
    return [grade for grade in Grade if min(ends) <= grade <= max(ends)]


def _mix(puzzles: str | None) -> str | None:
    """The named mix that was typed, if one was."""
    name = plain(puzzles or "").strip().lower()
    if name.isalpha() and name not in MIX_NUMBERS:
        advice = f"Write, say, {EXAMPLE_NUMBERS}, or name a mix: {' or '.join(MIX_NUMBERS)}."
        raise misuse("bad-option", f"{quoted(name)} will not do. {advice}", "--puzzles")
    return name if name in MIX_NUMBERS else None


def _numbers(puzzles: str | None, by_own_flag: dict[str, int | None]) -> dict[str, int]:
    numbers = {kind: number for kind, number in by_own_flag.items() if number is not None}
    if puzzles is None:
        return numbers
    listed = o.parse_numbers(puzzles, "--puzzles", EXAMPLE_NUMBERS, o.checked_kind)
    if twice := listed.keys() & numbers.keys():
        raise misuse(
            "bad-option", f"{min(twice)} has a flag of its own too. Keep one.", "--puzzles"
        )
    return listed | numbers
