"""Commands that check: validate, verify, solve and preflight."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from pipeline.cli.options import (
    Jobs,
    Json,
    Labels,
    Language,
    Paper,
    PaperName,
    Paths,
    PrinterName,
    Symbols,
    Timeout,
    WordsFile,
    cores,
)
from pipeline.cli.terminal import announce, progress, say, tell
from pipeline.core.deadline import TIMEOUT
from pipeline.core.problems import counted


class PaperColour(StrEnum):
    white = "white"
    cream = "cream"


def validate(paths: Paths, as_json: Json = False) -> None:
    """Check that puzzle files and manifests are well formed."""
    from pipeline.cli.reports import show_reports
    from pipeline.files.manifest import open_books
    from pipeline.judges import validate_file

    books = open_books(paths)
    show_reports(books, (validate_file(file) for book in books for file in book.files), as_json)


def verify(
    paths: Paths, as_json: Json = False, jobs: Jobs = None, timeout: Timeout = TIMEOUT
) -> None:
    """Prove that each puzzle has one solution, and grade it."""
    from pipeline.cli.reports import show_reports
    from pipeline.files.manifest import open_books
    from pipeline.judges import verify_files

    books = open_books(paths)
    files = [file for book in books for file in book.files]
    show_reports(books, verify_files(files, timeout, cores(jobs), progress), as_json)


def solve(
    file: Annotated[Path, Argument(exists=True, dir_okay=False, help="A puzzle file.")],
    explain: Annotated[bool, Option("--explain", help="Give each step and its reason.")] = False,
    as_json: Json = False,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="PDF", help="Print one step to a page.")
    ] = None,
    paper: Paper = PaperName.a4,
    language: Language = None,
    labels: Labels = None,
    symbols: Symbols = None,
    words: WordsFile = None,
    timeout: Timeout = TIMEOUT,
) -> None:
    """Show a puzzle's answer, and how to reach it."""
    from pipeline.cli.reports import show_answer, show_report, show_steps_as_json
    from pipeline.core.words import ENGLISH, english
    from pipeline.files.manifest import read_words
    from pipeline.judges import Verdict, verify_file

    own = read_words(words) if words else english()
    phrases = own.edition(language or ENGLISH)
    report = verify_file(file, timeout)
    if as_json:
        show_steps_as_json(report, phrases, timeout)
    elif output and not explain:
        show_report(report)
    else:
        show_answer(report, explain, phrases, timeout)
    if output and report.verdict is Verdict.OK:
        from pipeline.jobs.classroom.handout import Handout
        from pipeline.jobs.classroom.slides import Slides
        from pipeline.jobs.proof import Checking

        handout = Handout(paper, words=own, language=language, labels=labels, symbols=symbols)
        slides = Slides(verified=report.verified(), handout=handout, output=output)
        announce(slides.run(Checking()), as_json)
    raise Exit(report.verdict is not Verdict.OK)


def preflight(
    pdf: Annotated[Path, Argument(exists=True, dir_okay=False, help="Any PDF of an interior.")],
    printer: Annotated[PrinterName, Option(case_sensitive=False, help="Who would print it.")],
    paper: Annotated[PaperColour, Option(help="Cream allows fewer pages.")] = PaperColour.white,
    as_json: Json = False,
) -> None:
    """Check whether a printer would take a PDF."""
    import json

    from pipeline.core.printers import printers
    from pipeline.pdf.preflight import preflight as problems_in

    profile = printers()[printer]
    problems = problems_in(pdf, profile, paper)
    errors = [problem for problem in problems if problem.severity == "error"]
    if as_json:
        say(json.dumps([problem.as_json() for problem in problems], indent=2))
    else:
        tell((problem.in_file(pdf) for problem in problems), most_alike=10)
    if errors:
        outcome = f"has {counted(len(errors), 'problem')} for {profile.name}"
    elif problems:
        outcome = f"passes for {profile.name}, with {counted(len(problems), 'warning')}"
    else:
        outcome = f"passes for {profile.name}"
    say(f"{pdf} {outcome}.", aside=as_json)
    raise Exit(1 if errors else 0)
