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
from pipeline.jobs.additions import make_additions
from pipeline.jobs.audiences import AUDIENCES
from pipeline.jobs.handouts import PAPERS
from pipeline.jobs.new_book import NewBook
from pipeline.jobs.proof import Made
from pipeline.kinds import KINDS
from pipeline.pdf.pictures import screen_png
from pipeline.studio import work
from pipeline.studio.asked import Asked
from pipeline.studio.books import WIDEST_PICTURE
from pipeline.studio.folder import check_unchanged
from pipeline.studio.state import Studio
from pipeline.studio.tasks import Task
from pipeline.studio.wording import for_the_page

MADE = "made"  # the folder on a bench that is to stay


def new_book(studio: Studio, asked: Asked) -> dict[str, Any]:
    title, author, numbers = (
        asked.text("title", 200),
        asked.text("author", 200),
        asked.table("numbers"),
    )
    libraries = filter(None, (kind.generator.library for kind in KINDS.values()))
    plan = partial(
        NewBook,
        seed=asked.seed(),
        numbers={kind: numbers.number(kind, 0, MOST_PUZZLES) for kind in KINDS},
        grades=_grades(asked),
        audience=asked.optional("audience", AUDIENCES),
        trim=asked.text("trim") or None,
        printer=asked.optional("printer", printers()),
        language=asked.optional("language", LANGUAGES),
        colour=asked.flag("colour"),
        theme=asked.optional("theme", [theme for own in libraries for theme in own.themes()]),
    )
    bench = studio.bench()

    def keep(made: Made) -> dict[str, Any]:
        folder = moved_in(bench / MADE, studio.folder.new_folder(title or "book"))
        return {"path": studio.folder.name(folder / MANIFEST)}

    return studio.start(
        bench, partial(work.new_book, plan(folder=bench / MADE), title, author), keep
    )


def pdfs(studio: Studio, asked: Asked) -> dict[str, Any]:
    """On one core, as it runs unasked while the book is being changed."""
    with studio.writing:
        book, bench = studio.folder.book(asked.text("path")), studio.bench()
        if asked.has("version"):  # they must be of the book that is shown
            check_unchanged(book.path, asked.text("version"))
    what = asked.choice("what", ("book", "cover", "booklet"))
    studio.keep_the_latest((book.path, what), bench)
    return studio.start(bench, partial(work.pdfs, book, what, bench), jobs=1)


def puzzles(studio: Studio, asked: Asked) -> dict[str, Any]:
    """In a new folder beside the manifest, which the page then lists there."""
    book, bench, kind = (
        studio.folder.book(asked.text("path")),
        studio.bench(),
        asked.choice("kind", KINDS),
    )
    size, grade = asked.size_for(kind), GRADES[asked.choice("grade", GRADES)]
    wanted = asked.number("count", 1, 500)
    job = partial(make_additions, book, kind, size, grade, wanted, asked.seed(), bench / MADE)

    def keep(made: Made) -> dict[str, Any]:
        folder = studio.folder.new_folder(f"{kind}-{grade!s}", book.path.parent)
        moved_in(bench / MADE, folder)
        return {"listed": [f"{folder.name}/{file.name}" for file in made.files]}

    return studio.start(bench, job, keep)


def replacement(studio: Studio, asked: Asked) -> dict[str, Any]:
    """In a file of its own, so that the old one is untouched and undo can bring it back."""
    book, old = (
        studio.folder.book(asked.text("path")),
        studio.folder.file(asked.text("file"), ".json"),
    )
    bench = studio.bench()

    def keep(made: Made) -> dict[str, Any]:
        (fresh,) = made.files
        kept = studio.folder.add(
            book.path.parent / work.REPLACEMENTS, old.stem, ".json", read_bytes(fresh)
        )
        return {"listed": f"{work.REPLACEMENTS}/{kept.name}"}

    return studio.start(bench, partial(work.replacement, book, old, asked.seed(), bench), keep)


def sheet(studio: Studio, asked: Asked) -> dict[str, Any]:
    """The puzzle in the editor, and its key. Nothing is written in the user's folder."""
    puzzle, bench = asked.puzzle(), studio.bench()
    file = bench / f"{file_stem(puzzle.title.lower() or puzzle.kind)}.json"
    replace_files({file: puzzle_bytes(puzzle)})
    return studio.start(bench, partial(work.sheet, file, asked.choice("paper", PAPERS), bench))


def news(studio: Studio, asked: Asked) -> dict[str, Any]:
    task = _task(studio, asked)
    state = task.state  # read first: the rest is set before it changes
    return {
        **dict(zip(("job", "done", "total"), task.progress, strict=True)),
        "state": state,
        "files": [{"name": pdf.name, "pages": len(PdfReader(pdf).pages)} for pdf in task.files],
        "problems": [for_the_page(problem, studio.folder) for problem in task.problems],
        "result": task.result,
    }


def cancel(studio: Studio, asked: Asked) -> dict[str, Any]:
    _task(studio, asked).cancel()
    return news(studio, asked)


def file(studio: Studio, asked: Asked) -> Path:
    files = _task(studio, asked).files
    return files[asked.number("file", 0, len(files) - 1)]


def page(studio: Studio, asked: Asked) -> bytes:
    pdf = file(studio, asked)
    number = asked.number("number", 1, len(PdfReader(pdf).pages))
    return screen_png(pdf, number, asked.number("width", 20, WIDEST_PICTURE))


def _grades(asked: Asked) -> list[Grade]:
    """None at all leaves them to the audience."""
    easiest, hardest = (
        GRADES.get(asked.optional(end, GRADES) or "") for end in ("easiest", "hardest")
    )
    if not (easiest or hardest):
        return []
    easiest = easiest or Grade.GENTLE
    hardest = hardest or max(easiest, Grade.MEDIUM if asked.has("audience") else Grade.EXPERT)
    return [grade for grade in Grade if min(easiest, hardest) <= grade <= max(easiest, hardest)]


def _task(studio: Studio, asked: Asked) -> Task:
    return studio.task(asked.number("task", 1, 10**9))


def moved_in(made: Path, folder: Path) -> Path:
    """Copy what a task has made into a new folder of the user's, and return that folder."""
    files = (file for file in made.rglob("*") if file.is_file())
    replace_files({folder / file.relative_to(made): file.read_bytes() for file in files})
    return folder
