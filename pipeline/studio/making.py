"""Start the long jobs, and give their news and their files.

A job writes only on its bench. What is to stay is copied into the folder once it has all been made.
"""

from functools import partial
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from pipeline.core.book import MOST_PUZZLES
from pipeline.core.printers import printers
from pipeline.core.reasoning import GRADES, Grade
from pipeline.core.words import LANGUAGES
from pipeline.files.disk import file_stem, read_bytes
from pipeline.files.folders import MANIFEST
from pipeline.files.puzzles import puzzle_bytes
from pipeline.files.saving import replace_files
from pipeline.jobs.classroom.handout import PAPERS
from pipeline.jobs.newbook.additions import make_additions
from pipeline.jobs.newbook.audiences import AUDIENCES
from pipeline.jobs.newbook.request import NewBook
from pipeline.jobs.proof import Made
from pipeline.kinds import KINDS
from pipeline.pdf.pictures import screen_png
from pipeline.studio import work
from pipeline.studio.books import WIDEST_PICTURE
from pipeline.studio.fields import RequestFields
from pipeline.studio.folder import check_unchanged
from pipeline.studio.state import Studio
from pipeline.studio.tasks import Task
from pipeline.studio.wording import for_the_page

MADE = "made"  # the folder on a bench that is to stay


def new_book(studio: Studio, request: RequestFields) -> dict[str, Any]:
    title, author, numbers = (
        request.text("title", 200),
        request.text("author", 200),
        request.table("numbers"),
    )
    libraries = filter(None, (kind.generator.library for kind in KINDS.values()))
    plan = partial(
        NewBook,
        seed=request.seed(),
        numbers={kind: numbers.number(kind, 0, MOST_PUZZLES) for kind in KINDS},
        grades=_grades(request),
        audience=request.optional("audience", AUDIENCES),
        trim=request.text("trim") or None,
        printer=request.optional("printer", printers()),
        language=request.optional("language", LANGUAGES),
        colour=request.flag("colour"),
        theme=request.optional("theme", [theme for own in libraries for theme in own.themes()]),
    )
    scratch = studio.new_scratch()

    def keep(made: Made) -> dict[str, Any]:
        folder = moved_in(scratch / MADE, studio.folder.new_folder(title or "book"))
        return {"path": studio.folder.name(folder / MANIFEST)}

    return studio.start(
        scratch, partial(work.new_book, plan(folder=scratch / MADE), title, author), keep
    )


def pdfs(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """On one core, as it runs unasked while the book is being changed."""
    with studio.writing:
        book, scratch = studio.folder.book(request.text("path")), studio.new_scratch()
        if request.has("version"):  # they must be of the book that is shown
            check_unchanged(book.path, request.text("version"))
    what = request.choice("what", ("book", "cover", "booklet"))
    studio.keep_the_latest((book.path, what), scratch)
    return studio.start(scratch, partial(work.pdfs, book, what, scratch), jobs=1)


def puzzles(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """In a new folder beside the manifest, which the page then lists there."""
    book, scratch, kind = (
        studio.folder.book(request.text("path")),
        studio.new_scratch(),
        request.choice("kind", KINDS),
    )
    size, grade = request.size_for(kind), GRADES[request.choice("grade", GRADES)]
    wanted = request.number("count", 1, 500)
    job = partial(make_additions, book, kind, size, grade, wanted, request.seed(), scratch / MADE)

    def keep(made: Made) -> dict[str, Any]:
        folder = studio.folder.new_folder(f"{kind}-{grade!s}", book.path.parent)
        moved_in(scratch / MADE, folder)
        return {"listed": [f"{folder.name}/{file.name}" for file in made.files]}

    return studio.start(scratch, job, keep)


def replacement(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """In a file of its own, so that the old one is untouched and undo can bring it back."""
    book, old = (
        studio.folder.book(request.text("path")),
        studio.folder.file(request.text("file"), ".json"),
    )
    scratch = studio.new_scratch()

    def keep(made: Made) -> dict[str, Any]:
        (fresh,) = made.files
        kept = studio.folder.add(
            book.path.parent / work.REPLACEMENTS, old.stem, ".json", read_bytes(fresh)
        )
        return {"listed": f"{work.REPLACEMENTS}/{kept.name}"}

    return studio.start(
        scratch, partial(work.replacement, book, old, request.seed(), scratch), keep
    )


def sheet(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """The puzzle in the editor, and its key. Nothing is written in the user's folder."""
    puzzle, scratch = request.puzzle(), studio.new_scratch()
    file = scratch / f"{file_stem(puzzle.title.lower() or puzzle.kind)}.json"
    replace_files({file: puzzle_bytes(puzzle)})
    return studio.start(
        scratch, partial(work.sheet, file, request.choice("paper", PAPERS), scratch)
    )


def news(studio: Studio, request: RequestFields) -> dict[str, Any]:
    task = _task(studio, request)
    state = task.state  # read first: the rest is set before it changes
    return {
        **dict(zip(("job", "done", "total"), task.progress, strict=True)),
        "state": state,
        "files": [{"name": pdf.name, "pages": len(PdfReader(pdf).pages)} for pdf in task.files],
        "problems": [for_the_page(problem, studio.folder) for problem in task.problems],
        "result": task.result,
    }


def cancel(studio: Studio, request: RequestFields) -> dict[str, Any]:
    _task(studio, request).cancel()
    return news(studio, request)


def file(studio: Studio, request: RequestFields) -> Path:
    files = _task(studio, request).files
    return files[request.number("file", 0, len(files) - 1)]


def page(studio: Studio, request: RequestFields) -> bytes:
    pdf = file(studio, request)
    number = request.number("number", 1, len(PdfReader(pdf).pages))
    return screen_png(pdf, number, request.number("width", 20, WIDEST_PICTURE))


def _grades(request: RequestFields) -> list[Grade]:
    """None at all leaves them to the audience."""
    easiest, hardest = (
        GRADES.get(request.optional(end, GRADES) or "") for end in ("easiest", "hardest")
    )
    if not (easiest or hardest):
        return []
    easiest = easiest or Grade.GENTLE
    hardest = hardest or max(easiest, Grade.MEDIUM if request.has("audience") else Grade.EXPERT)
    return [grade for grade in Grade if min(easiest, hardest) <= grade <= max(easiest, hardest)]


def _task(studio: Studio, request: RequestFields) -> Task:
    return studio.task(request.number("task", 1, 10**9))


def moved_in(made: Path, folder: Path) -> Path:
    """Copy what a task has made into a new folder of the user's, and return that folder."""
    files = (file for file in made.rglob("*") if file.is_file())
    replace_files({folder / file.relative_to(made): file.read_bytes() for file in files})
    return folder
