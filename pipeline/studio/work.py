"""What the tasks do, each in its own process: a job, with its outputs on the task's bench."""

from dataclasses import replace
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.problems import Refusal
from pipeline.core.typed import one_line
from pipeline.files.disk import read_text
from pipeline.files.folders import MANIFEST
from pipeline.files.manifest import open_book
from pipeline.files.manifest_edits import Change, changed
from pipeline.files.saving import replace_files
from pipeline.jobs.build.edition import build_book, build_cover
from pipeline.jobs.classroom.handout import Handout, Worksheets, make_worksheets
from pipeline.jobs.generate import batches
from pipeline.jobs.newbook.replace import fresh_like
from pipeline.jobs.newbook.request import NewBook
from pipeline.jobs.newbook.specs import listed_puzzles
from pipeline.jobs.proof import Checking, Made, usual_place

REPLACEMENTS = "replacements"  # a folder beside the manifest


def new_book(plan: NewBook, title: str, author: str, checking: Checking) -> Made:
    """One that is too thin for its printer is made all the same, to be added to."""
    try:
        made = plan.make(checking)
    except Refusal as error:
        if error.problems[0].code != "page-count":
            raise
        made = replace(plan, printer=None).make(checking)
    manifest = plan.folder / MANIFEST
    names = {"title": one_line(title), "author": one_line(author), "printer": plan.printer}
    changes = [Change("set", [key], name) for key, name in names.items() if name]
    replace_files({manifest: changed(read_text(manifest), changes).encode()})
    return made


def pdfs(book: Book, what: str, scratch: Path, checking: Checking) -> Made:
    output = scratch / usual_place(book, what).name
    if what == "cover":
        return build_cover(book, output, checking, guides=False)
    return build_book(book, output, checking, booklet=what == "booklet")


def replacement(book: Book, old: Path, seed: int, scratch: Path, checking: Checking) -> Made:
    used = batches.UsedPuzzles.of([book.path], book.path.parent)  # with those that were taken out
    fresh = fresh_like(book, listed_puzzles(book, checking), old, seed, used, checking)
    return Made({batches.saver(scratch)(fresh): ""}, [])


def sheet(file: Path, paper: str, scratch: Path, checking: Checking) -> Made:
    book = open_book(file)
    output, key = (scratch / usual_place(book, job).name for job in ("sheet", "key"))
    return make_worksheets([book], output, key, Handout(paper), checking, Worksheets())
