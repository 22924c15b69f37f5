"""Changes to a book's manifest, undoing them, and the files that they bring in."""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pipeline.core.book import Book
from pipeline.core.problems import Refusal, errors_in, reading, refusal, refuse_any
from pipeline.core.typed import cleaned_throughout
from pipeline.files.disk import MEGABYTE, read_bytes, read_text
from pipeline.files.manifest import book_from
from pipeline.files.manifest_edits import Change, changed
from pipeline.files.puzzles import read_puzzle
from pipeline.files.toml import read_toml
from pipeline.jobs.build.preview import Preview
from pipeline.jobs.newbook.additions import faults_of_adding
from pipeline.jobs.newbook.next_manifest import starter_translations
from pipeline.jobs.typography import fonts_of, words_of
from pipeline.studio.books import previewed, stamp_of
from pipeline.studio.fields import RequestFields, bad_field
from pipeline.studio.folder import check_unchanged, version_of
from pipeline.studio.state import Studio

UPLOADS = "files"  # a folder beside the manifest


def change(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Apply changes to the manifest. If they would add an error, refuse and save nothing."""
    changes, seen = list(map(_change, request.tables("changes"))), request.text("version")
    with studio.writing:
        before = studio.folder.book(request.text("path"))
        path = before.path
        check_unchanged(path, seen)
        refuse_any(() if before.sections else before.problems)
        text, line_end = read_text(path), "\r\n" if b"\r\n" in read_bytes(path) else "\n"
    with reading(path):
        text = changed(text, changes)
        after = _book_in(text, before)
        known = {(problem.code, problem.message) for problem in before.problems}
        refuse_any(p for p in errors_in(after.problems) if (p.code, p.message) not in known)
        if following := list(_following(before, after)):
            text = changed(text, following)
            after = _book_in(text, before)
        files = stamp_of(after)
        preview = _checked_preview(studio, before, after)
    with studio.writing:
        saved = _saved(studio, path, seen, text.replace("\n", line_end).encode())
        studio.previews[path] = saved["version"] + files, preview
        return saved


def restore(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Undo and redo: put back an earlier version of the manifest."""
    path = studio.folder.file(request.text("path"), ".toml")
    if (data := studio.earlier.get((path, request.text("to")))) is None:
        raise bad_field("to")
    with studio.writing:
        return _saved(studio, path, request.text("version"), data)


def upload(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Copy a file in beside the manifest, and return its name there. It replaces no file."""
    manifest, name = studio.folder.file(request.text("path"), ".toml"), Path(request.text("name"))
    ending = name.suffix.lower() if name.suffix[1:].isalnum() and len(name.suffix) < 10 else ""
    data = request.of_type("data", bytes)
    path = studio.folder.add(manifest.parent / UPLOADS, name.stem, ending, data)
    return {"name": f"{UPLOADS}/{path.name}"}


def admit(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Refuse puzzles that a book could not print: one that is sent, or some files.

    Returns the files' names as the manifest would list them.
    """
    book = studio.folder.book(request.text("path"))
    files = [studio.folder.file(own.text("file"), ".json") for own in request.tables("files")]
    puzzles = [request.puzzle()] if request.has("puzzle") else list(map(read_puzzle, files))
    names = {id(puzzle): file for puzzle, file in zip(puzzles, files, strict=False)}
    faults = faults_of_adding(puzzles, book)
    refuse_any(problem.in_file(names.get(id(puzzle), "")) for puzzle, problem in faults)
    return {"listed": [Path(os.path.relpath(file, book.path.parent)).as_posix() for file in files]}


def _change(request: RequestFields) -> Change:
    place = request.of_type("place", list)
    if not place or not all(type(key) in (str, int) for key in place):
        raise bad_field("place")
    return Change(
        request.choice("action", ("set", "insert", "move")), place, request.fields.get("value")
    )


def _book_in(text: str, before: Book) -> Book:
    if len(text.encode(errors="replace")) > MEGABYTE:
        raise refusal("too-large", "the manifest would be over the limit of 1 MB.")
    try:
        data = tomllib.loads(text.encode().decode())
    except ValueError:
        raise bad_field("changes") from None
    return book_from(cleaned_throughout(data), before.path, before.within)


def _following(before: Book, after: Book) -> Iterator[Change]:
    """Further changes that an edit needs: a layout for a cover picture, or translated titles."""
    if after.cover.image not in (None, before.cover.image) and after.cover.layout != "cards":
        yield Change("set", ["cover", "layout"], "cards")  # the one with a place for a picture
    if after.language == before.language:
        return
    titles = starter_translations(words_of(before), words_of(after))
    for place, section in enumerate(after.sections):
        if section.title in titles:
            yield Change("set", ["section", place, "title"], titles[section.title])
    if titles.keys() & set(badges := after.cover.badges):
        yield Change("set", ["cover", "badges"], [titles.get(own, own) for own in badges])


def _checked_preview(studio: Studio, before: Book, after: Book) -> Preview:
    """Preview the changed book. Refuses a loss of all pages, or new unprintable cover text."""
    if new_words := _cover_words(after) - _cover_words(before):
        fonts = fonts_of(after)
        for word in new_words:
            fonts.measure(word, 1, "regular")
    preview = studio.previewer.preview(after, studio.watch)
    if not preview.edition and (earlier := previewed(studio, before)[1]).edition:
        faults = [fault for fault in errors_in(preview.problems) if fault not in earlier.problems]
        raise Refusal(*faults or preview.problems)
    return preview


def _cover_words(book: Book) -> set[str]:
    return set(" ".join((book.cover.blurb, *book.cover.badges)).split())


def _saved(studio: Studio, path: Path, seen: str, data: bytes) -> dict[str, Any]:
    earlier = read_bytes(path)
    studio.folder.save(path, seen, data)
    studio.earlier[path, seen] = earlier
    return {"version": version_of(path), "settings": read_toml(path)}
