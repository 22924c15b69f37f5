"""Start the long jobs, and serve their progress and their files.

A job writes only in its scratch folder. What is to be kept is copied out once the job is done.
"""

from pathlib import Path
from typing import Any

from pypdf import PdfReader

from pipeline.core.reasoning import GRADES, Grade
from pipeline.files.disk import file_stem, read_bytes
from pipeline.files.folders import MANIFEST
from pipeline.files.manifest import open_book
from pipeline.files.puzzles import puzzle_bytes
from pipeline.files.saving import replace_files
from pipeline.jobs.build.request import Build, BuildCover
from pipeline.jobs.classroom.handout import Handout
from pipeline.jobs.classroom.worksheets import Worksheets
from pipeline.jobs.newbook.additions import MorePuzzles
from pipeline.jobs.newbook.replace import Replacement
from pipeline.jobs.newbook.request import NewBook
from pipeline.jobs.proof import Made, usual_place
from pipeline.kinds import KINDS
from pipeline.pdf.pictures import screen_png
from pipeline.studio.books import WIDEST_PICTURE
from pipeline.studio.fields import RequestFields
from pipeline.studio.folder import check_unchanged
from pipeline.studio.state import Studio
from pipeline.studio.tasks import Task
from pipeline.studio.word_lists import lists_in
from pipeline.studio.wording import for_the_page

MADE = "made"  # the part of a scratch folder that is kept
REPLACEMENTS = "replacements"  # a folder beside the manifest


def new_book(studio: Studio, request: RequestFields) -> dict[str, Any]:
    scratch, numbers = studio.new_scratch(), request.table("numbers")
    job = NewBook(
        folder=scratch / MADE,
        title=request.text("title"),
        author=request.text("author"),
        seed=request.seed(),
        mix=request.text("mix") or None,
        numbers={} if request.has("mix") else {kind: numbers.number(kind) for kind in KINDS},
        grades=grades_in(request),
        audience=request.text("audience") or None,
        order=request.text("order") or None,
        trim=request.text("trim") or None,
        printer=request.text("printer") or None,
        language=request.text("language") or None,
        colour=request.flag("colour"),
        theme=request.text("theme") or None,
        may_be_thin=True,  # it can be added to
    )

    def keep(made: Made) -> dict[str, Any]:
        folder = moved_in(scratch / MADE, studio.folder.new_folder(job.title or "book"))
        return {"path": studio.folder.name(folder / MANIFEST)}

    return studio.start(scratch, job.run, keep)


def pdfs(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Start building a book's PDFs, on one core, as this runs in the background while editing."""
    with studio.writing:
        book, scratch = studio.folder.book(request.text("path")), studio.new_scratch()
        if request.has("version"):  # they must be of the book that is shown
            check_unchanged(book.path, request.text("version"))
    what = request.choice("what", ("book", "cover", "booklet"))
    studio.keep_the_latest((book.path, what), scratch)
    output = scratch / usual_place(book, what).name
    if what == "cover":
        return studio.start(scratch, BuildCover(book=book, output=output).run, jobs=1)
    job = Build(book=book, output=output, booklet=what == "booklet")
    return studio.start(scratch, job.run, jobs=1)


def puzzles(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Start making puzzles in a new folder beside the manifest. The page then lists them."""
    book, scratch = studio.folder.book(request.text("path")), studio.new_scratch()
    job = MorePuzzles(
        book=book,
        kind=request.text("kind"),
        size=request.optional_size(),
        list_=lists_in(request),
        grade=GRADES[request.choice("grade", GRADES)],
        count=request.number("count"),
        seed=request.seed(),
        folder=scratch / MADE,
    )

    def keep(made: Made) -> dict[str, Any]:
        folder = studio.folder.new_folder(f"{job.kind}-{job.grade!s}", book.path.parent)
        moved_in(scratch / MADE, folder)
        return {"listed": [f"{folder.name}/{file.name}" for file in made.files]}

    return studio.start(scratch, job.run, keep)


def replacement(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Start making a replacement puzzle in a new file, so that undo can restore the old one."""
    book, old = (
        studio.folder.book(request.text("path")),
        studio.folder.file(request.text("file"), ".json"),
    )
    scratch = studio.new_scratch()

    def keep(made: Made) -> dict[str, Any]:
        (fresh,) = made.files
        kept = studio.folder.add(
            book.path.parent / REPLACEMENTS, old.stem, ".json", read_bytes(fresh)
        )
        return {"listed": f"{REPLACEMENTS}/{kept.name}"}

    job = Replacement(book=book, file=old, seed=request.seed(), folder=scratch)
    return studio.start(scratch, job.run, keep)


def sheet(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Start printing the editor's puzzle and its key. Nothing is written in the user's folder."""
    puzzle, scratch = request.puzzle(), studio.new_scratch()
    file = scratch / f"{file_stem(puzzle.title.lower() or puzzle.kind)}.json"
    replace_files({file: puzzle_bytes(puzzle)})
    book = open_book(file)
    output, key = (scratch / usual_place(book, name).name for name in ("sheet", "key"))
    job = Worksheets(books=[book], handout=Handout(request.text("paper")), output=output, key=key)
    return studio.start(scratch, job.run)


def news(studio: Studio, request: RequestFields) -> dict[str, Any]:
    task = _task(studio, request)
    state = task.state  # read first: the rest is set before it changes
    return {
        **dict(zip(("job", "done", "total"), task.progress, strict=True)),
        "state": state,
        "files": [{"name": file.name, "pages": _pages_in(file)} for file in task.files],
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
    number = request.number("number", 1, _pages_in(pdf))
    return screen_png(pdf, number, request.number("width", 20, WIDEST_PICTURE))


def _pages_in(file: Path) -> int:
    return len(PdfReader(file).pages) if file.suffix == ".pdf" else 0


def grades_in(request: RequestFields) -> list[Grade]:
    """The range of grades that was asked for, or an empty list to let the audience decide."""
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
