"""What the first screen shows: the choices that there are, and what is in the folder."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pipeline.core.book import LOOK_NAMES, Book, Section
from pipeline.core.problems import Refusal, errors_in
from pipeline.core.reasoning import Grade
from pipeline.core.words import english
from pipeline.files.lessons import LESSON
from pipeline.files.manifest import open_book
from pipeline.files.periodicals import SETTINGS
from pipeline.files.puzzles import read_puzzle
from pipeline.jobs.artwork.read_assets import materials_of
from pipeline.jobs.build.edition import Edition
from pipeline.jobs.classroom.handout import Handout
from pipeline.jobs.generate.batches import samples
from pipeline.jobs.periodical.settings import Settings
from pipeline.jobs.proof import Proof
from pipeline.jobs.typography import fonts_of
from pipeline.kinds import KINDS, MIX_NUMBERS
from pipeline.layout.entry import Entry
from pipeline.pdf.paint import paint
from pipeline.pdf.pictures import screen_png
from pipeline.studio.editor import small_picture
from pipeline.studio.fields import RequestFields
from pipeline.studio.state import Studio

SHEETS, KEY = "sheets.pdf", "key.pdf"  # in the folder of a set of worksheets
SAMPLE_ISSUES = {"a4": 3, "a5": 1}  # each space, and how many puzzles it has
MOST_LOOSE = 60  # puzzles that are listed, the newest first


def about(studio: Studio, request: RequestFields) -> dict[str, Any]:
    kinds = [
        {
            "name": name,
            "label": english()(f"{name}.name"),
            "summary": kind.summary,
            "usual": kind.generator.sizes.usual,
            "sides": list(kind.generator.sizes.sides),
            "square": kind.generator.sizes.square,
            "themes": list(themed.themes()) if (themed := kind.generator.themed) else [],
            "options": list(kind.generator.options),
            "steps": kind.has_ladder,
            "traces": bool(kind.trace),
            "suits": bool(kind.generator.subjects),
        }
        for name, kind in KINDS.items()
    ]
    return {"folder": studio.folder.root.name, "kinds": kinds, "mixes": MIX_NUMBERS}


def contents(studio: Studio, request: RequestFields) -> dict[str, Any]:
    folder = studio.folder
    books = [open_book(path, within=folder.root) for path in folder.manifests()]
    listed = {file for book in books for file in book.files}
    sets = [pdf.parent for pdf in folder.files(".pdf") if pdf.name == SHEETS]
    periodicals = [own for own in folder.files(".toml") if own.name == SETTINGS]
    listed |= {file for own in periodicals for file in own.parent.glob("*/*.json")}
    loose = [
        file for file in folder.files(".json") if file not in listed and file.parent not in sets
    ]
    puzzles = []
    for file in sorted(loose, key=lambda file: -file.stat().st_mtime)[:MOST_LOOSE]:
        with suppress(Refusal):  # not every JSON file is a puzzle
            puzzle = read_puzzle(file)
            about = f"{english()(f'{puzzle.kind}.name')} {puzzle.size.width}×{puzzle.size.height}"
            puzzles.append(
                {
                    "file": folder.name(file),
                    "title": puzzle.title,
                    "about": about,
                    "steps": KINDS[puzzle.kind].has_ladder,
                }
            )
    summaries = [
        {
            "path": folder.name(book.path),
            "title": book.title or book.name,
            "puzzles": len(book.files),
            "sections": [section.title for section in book.sections],
            "sound": not errors_in(book.problems),
        }
        for book in books
    ]
    worksheets = [
        {
            "name": own.name,
            "sheets": folder.name(own / SHEETS),
            "key": folder.name(own / KEY),
            "lesson": folder.name(own / LESSON) if (own / LESSON).is_file() else "",
        }
        for own in sets
    ]
    return {
        "books": summaries,
        "worksheets": worksheets,
        "periodicals": list(map(folder.name, periodicals)),
        "puzzles": puzzles,
    }


def pdf(studio: Studio, request: RequestFields) -> Path:
    return studio.folder.file(request.text("file"), ".pdf")


def sample(studio: Studio, request: RequestFields) -> bytes:
    """A sample PNG: a look's title page, an issue, or a kind's solved puzzle or worksheet."""
    if request.has("drawing"):
        return small_picture(_example(request.choice("drawing", KINDS)).puzzle, True, 300)
    if request.has("space"):
        return _issue(request.choice("space", SAMPLE_ISSUES))
    if request.has("look"):
        return _title_page(request.choice("look", LOOK_NAMES))
    return _worksheet(request.choice("kind", KINDS))


@cache
def _example(kind: str) -> Entry:
    generator = KINDS[kind].generator
    side = 15 if generator.library else min(generator.sizes.usual, 9)
    theme = "animals" if generator.library else None
    (report,) = samples(kind, side, Grade.EASY, 1, "studio", theme=theme, colours=4)
    return Entry(1, report.verified())


@cache
def _title_page(look: str) -> bytes:
    book = Book(Path(), "Paths and Pictures", (Section(()),), author="Your name", look=look)
    proof = Proof([[_example(next(iter(KINDS)))]], [])
    edition = Edition.laid_out(book, fonts_of(book), proof, materials_of(book))
    return screen_png(edition.page_pdf(1), 1, 300)


@cache
def _worksheet(kind: str) -> bytes:
    book = Book(Path())
    fonts = fonts_of(book)
    pages = Handout().sheets(book, fonts).worksheets([_example(kind)], 1, example=False)
    return screen_png(paint(pages, fonts), 1, 300)


@cache
def _issue(space: str) -> bytes:
    settings, entries = (
        Settings(trim=space),
        list(map(_example, list(KINDS)[: SAMPLE_ISSUES[space]])),
    )
    last = settings.issue_after(None)
    issue = settings.issue_after(last)
    page = settings.page_of(issue, last, entries, settings.issue_after(issue)).page(entries)
    return screen_png(paint([page], settings.fonts), 1, 300)
