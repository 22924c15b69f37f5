"""Commands that make puzzle files: import, new and replace."""

import re
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from pipeline.cli import options as o
from pipeline.cli.terminal import announce, say
from pipeline.core.deadline import TIMEOUT
from pipeline.core.problems import counted, misuse
from pipeline.core.typed import plain

if TYPE_CHECKING:
    from pipeline.core.reasoning import Grade


class AudienceName(StrEnum):
    children = "children"
    seniors = "seniors"


def import_(
    files: Annotated[
        list[Path],
        Argument(metavar="FILE...", help="Images, nonogram or Sudoku files, or lists of game IDs."),
    ],
    out: o.Folder,
    kind: o.KindName = None,
    size: Annotated[str | None, Option(metavar="WxH", help="Fit images within this.")] = None,
    colours: Annotated[int, Option(min=1, max=26, metavar="N", help="Inks for images.")] = 1,
    repair: Annotated[bool, Option(help="Change a few squares of an image if need be.")] = True,
    timeout: o.Timeout = TIMEOUT,
) -> None:
    """Turn other programs' puzzles, and pictures, into puzzle files."""
    from pipeline.cli.reports import show_report, summary
    from pipeline.core.generator import Sizes
    from pipeline.files.disk import check_folder
    from pipeline.jobs.importing.request import Importer, sources
    from pipeline.judges import Verdict

    check_folder(out)
    within = o.parse_size(size, Sizes(usual=20, sides=range(2, 101))) if size else None
    importer = Importer(out, within, colours, repair, timeout, kind and o.checked_kind(kind))
    verdicts: Counter[Verdict] = Counter()
    for file in sources(files):
        for report, sketch in importer.bring_in(file):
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
        str | None, Option(metavar="LIST", help="How many of each kind: sudoku=40,tents=20.")
    ] = None,
    takara: Annotated[int | None, Option(min=0, max=19_000, metavar="N", help="How many.")] = None,
    nonograms: Annotated[int | None, Option(min=0, max=1000, metavar="N", help="How many.")] = None,
    pages: Annotated[
        int | None, Option(min=1, max=1200, metavar="N", help="Make as many as fill these pages.")
    ] = None,
    difficulty: Annotated[
        str | None, Option(metavar="GRADES", help="One grade, or a range: easy..hard.")
    ] = None,
    audience: Annotated[
        AudienceName | None, Option(case_sensitive=False, help="Suit the book to these readers.")
    ] = None,
    like: Annotated[
        Path | None, Option(metavar="BOOK", help="Make the next volume of this book.")
    ] = None,
    trim: o.TrimName = None,
    printer: o.Printer = None,
    look: o.Look = None,
    language: o.Language = None,
    hints: o.Hints = None,
    large_print: o.LargePrint = None,
    colour: Annotated[
        bool | None, Option(help="A book of nonograms in colour.", show_default=False)
    ] = None,
    theme: o.Theme = None,
    seed: o.Seed = None,
    avoid: o.Avoid = None,
    jobs: o.Jobs = None,
) -> None:
    """Start a book: a manifest and fresh puzzles, ready to build."""
    from pipeline.jobs.newbook.request import NewBook
    from pipeline.kinds import KINDS

    book = NewBook(
        folder=folder,
        numbers=_numbers(puzzles, {"takara": takara, "nonogram": nonograms}),
        pages=pages,
        grades=() if difficulty is None else _grades(difficulty),
        audience=audience,
        like=like,
        trim=trim,
        printer=printer,
        look=look,
        language=language,
        hints=hints,
        large_print=large_print,
        colour=colour,
        theme=o.checked_theme(theme, KINDS),
        avoid=avoid or (),
        seed=o.chosen_seed(seed),
    )
    announce(book.make(o.checking(TIMEOUT, jobs)))
    name = f'"{folder}"' if " " in str(folder) else folder
    task = "Check the title" if like else "Put your title and name"
    say(f"{task} in {folder / 'book.toml'}, then run: puzzlebook build {name}")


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
    from pipeline.jobs.newbook.replace import file_numbered, replace_puzzle

    opened, checking = open_book(book), o.checking(timeout, jobs)
    is_number = re.fullmatch("[0-9]{1,9}", plain(puzzle))
    file = file_numbered(opened, int(is_number[0]), checking) if is_number else Path(puzzle)
    announce(replace_puzzle(opened, file, o.chosen_seed(seed), checking, avoid or ()))


def _grades(typed: str) -> "list[Grade]":
    from pipeline.core.reasoning import Grade

    names = re.split(r"\s*(?:\.{2,3}|-)\s*", plain(typed).strip(), maxsplit=1)
    ends = list(map(o.checked_grade, names))
    return [grade for grade in Grade if min(ends) <= grade <= max(ends)]


def _numbers(puzzles: str | None, by_own_flag: dict[str, int | None]) -> dict[str, int]:
    numbers = {kind: number for kind, number in by_own_flag.items() if number is not None}
    if puzzles is None:
        return numbers
    listed = o.parse_numbers(puzzles, "--puzzles", "sudoku=40,tents=20", o.checked_kind)
    if twice := listed.keys() & numbers.keys():
        raise misuse(
            "bad-option", f"{min(twice)} has a flag of its own too. Keep one.", "--puzzles"
        )
    return listed | numbers
