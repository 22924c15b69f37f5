"""A book as the page shows it: its outline, its settings, its pages and its cover."""

import os
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from pipeline.core.book import Book
from pipeline.core.problems import Refusal, errors_in, refusal
from pipeline.core.words import english
from pipeline.files.toml import read_toml
from pipeline.jobs.artwork.read_assets import pictures_in_markdown
from pipeline.jobs.build.fitting import fits
from pipeline.jobs.build.preview import Preview, UnprintableEntry
from pipeline.jobs.generate.offers import sizes_on_offer
from pipeline.jobs.proof import inputs_of
from pipeline.jobs.typography import fonts_of
from pipeline.kinds import KINDS
from pipeline.layout.binding import anchored_pages
from pipeline.layout.entry import Entry
from pipeline.pdf.pictures import screen_png
from pipeline.studio.fields import RequestFields
from pipeline.studio.folder import version_of
from pipeline.studio.state import Studio
from pipeline.studio.wording import for_the_page

WIDEST_PICTURE = 4000  # pixels


def opened(studio: Studio, request: RequestFields) -> dict[str, Any]:
    folder, path = studio.folder, studio.folder.file(request.text("path"), ".toml")
    with studio.writing:
        version, book, settings = version_of(path), folder.book(request.text("path")), None
        with suppress(Refusal):  # the book's problems say why
            settings = read_toml(path)
    current, preview = previewed(studio, book, version)
    leaves = preview.edition.interior.leaves if preview.edition else []
    pages = anchored_pages(leaves)
    parts = [
        {"table": key[0], "place": key[1], "title": leaves[page - 1].bookmark, "page": page}
        for key, page in pages.items()
        if isinstance(key, tuple) and key[0] in ("front", "back", "section", "part")
    ]

    def described(entry: Entry) -> dict[str, Any]:
        file, is_bad = Path(entry.verified.file), isinstance(entry, UnprintableEntry)
        puzzle = preview.reports[str(file)].puzzle
        kind = english()(f"{puzzle.kind}.name") if puzzle else ""
        return {
            "number": entry.number,
            "file": folder.name(file),
            "listed": Path(os.path.relpath(file, path.parent)).as_posix(),
            "title": (puzzle and puzzle.title) or kind or file.name,
            "size": f"{puzzle.size.width}×{puzzle.size.height}" if puzzle else "",
            "side": max(puzzle.size) if puzzle else 0,
            "grade": int(entry.verified.grade or 0),
            "kind": puzzle and puzzle.kind,
            "bad": is_bad,
            "page": pages.get(entry.anchor("puzzle")),
            "stamp": _stamp_of([file]),
        }

    return {
        "version": version,
        "stamp": current,
        "settings": settings if book.sections else None,
        "sections": [list(map(described, section)) for section in preview.sections],
        "parts": parts,
        "pages": len(leaves),
        "shape": book.trim.width / book.trim.height,
        "problems": [for_the_page(problem, folder) for problem in preview.problems],
    }


def stamp(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """A stamp that changes when the manifest or any other file of the book does."""
    book = studio.folder.book(request.text("path"))
    return {"stamp": version_of(book.path) + stamp_of(book)}


def offers(studio: Studio, request: RequestFields) -> dict[str, Any]:
    book = studio.folder.book(request.text("path"))
    fits_a_page = partial(fits, book=book, fonts=fonts_of(book))
    sizes = sizes_on_offer(request.choice("kind", KINDS), fits_a_page)
    return {"sizes": {side: list(map(str, grades)) for side, grades in sizes.items()}}


def progress(studio: Studio, request: RequestFields) -> dict[str, Any]:
    return dict(zip(("job", "done", "total"), studio.progress, strict=True))


def page(studio: Studio, request: RequestFields) -> bytes:
    preview = _latest(studio, request)
    if not preview.edition:
        raise Refusal(*errors_in(preview.problems))
    pdf = preview.edition.page_pdf(request.number("number", 1, preview.edition.pages))
    return screen_png(pdf, 1, request.number("width", 20, WIDEST_PICTURE))


def cover(studio: Studio, request: RequestFields) -> bytes:
    preview = _latest(studio, request)
    pdf, width = preview.cover_pdf(), request.number("width", 20, WIDEST_PICTURE)
    front = preview.edition.book.trim.width if preview.edition and request.has("front") else 0
    return screen_png(pdf, 1, width, right=front)


def cover_problems(studio: Studio, request: RequestFields) -> dict[str, Any]:
    problems = _latest(studio, request).cover_problems()
    return {"problems": [for_the_page(problem, studio.folder) for problem in problems]}


def thumbnail(studio: Studio, request: RequestFields) -> bytes:
    book = studio.folder.book(request.text("path"))
    return screen_png(studio.previewer.thumbnail(book).cover_pdf(), 1, 200, right=book.trim.width)


def _latest(studio: Studio, request: RequestFields) -> Preview:
    path = studio.folder.file(request.text("path"), ".toml")
    current, preview = studio.previews.get(path) or previewed(
        studio, studio.folder.book(request.text("path"))
    )
    if request.has("stamp") and request.text("stamp") != current:
        raise refusal("changed-elsewhere", "the book has changed since this picture was asked for.")
    return preview


def previewed(studio: Studio, book: Book, version: str = "") -> tuple[str, Preview]:
    """A book's stamp and its preview. `version` is that of the manifest that it was read from."""
    current = (version or version_of(book.path)) + stamp_of(book)
    if studio.previews.get(book.path, [""])[0] != current:
        studio.previews[book.path] = current, studio.previewer.preview(book, studio.watch)
    studio.progress = "", 0, 0
    return studio.previews[book.path]


def stamp_of(book: Book) -> str:
    """A hash that changes when any file that the manifest names does."""
    words = [Path(book.words.file)] if book.words.file else []
    files = [*inputs_of([book]), *pictures_in_markdown(book), *words]
    return _stamp_of([file for file in files if file != book.path])


def _stamp_of(files: list[Path]) -> str:
    facts = []
    for file in files:
        with suppress(OSError, ValueError):
            about = file.stat()
            facts.append((str(file), about.st_mtime_ns, about.st_size))
    return sha256(ascii(facts).encode()).hexdigest()[:16]
