"""Open a book: a manifest, a folder that holds one, a bare folder of puzzles, or one puzzle."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from pipeline.core.book import MOST_PUZZLES, Book, Cover, OwnFonts, OwnPage, Section
from pipeline.core.problems import NOT_FOUND, Problem, Refusal, errors_in, quoted, reading, refusal
from pipeline.core.trim import parse_trim
from pipeline.core.typed import one_line, plain, title_from
from pipeline.core.web import Web, parse_address
from pipeline.core.words import LANGUAGES, Words, english
from pipeline.files import schema
from pipeline.files.folders import MANIFEST, check_within, located, matching, too_many, under
from pipeline.files.periodicals import SETTINGS, collection_of
from pipeline.files.toml import read_toml
from pipeline.kinds import KINDS

Readers = dict[str, Callable[[Any], Any]]  # for each key, what makes sense of its value


def open_book(path: Path, within: Path | None = None) -> Book:
    """Open a book. Its faults are not raised, but listed in its `problems`."""
    if not path.exists():
        return Book(
            path, problems=(Problem(NOT_FOUND, "there is no such file or folder.", file=str(path)),)
        )
    if (path / MANIFEST).is_file():
        path /= MANIFEST
    try:
        with reading(path):
            if (path / SETTINGS).is_file() or path.name == SETTINGS:
                return collection_of(path if path.is_dir() else path.parent)
            if path.is_dir():
                return _from_folder(path)
            if path.suffix.lower() == ".toml":
                return book_from(read_toml(path), path, within)
    except Refusal as error:
        return Book(path, problems=error.problems)
    return Book(path, title_from(path.stem), (Section((path,)),))


def open_books(paths: Iterable[Path]) -> list[Book]:
    books = [open_book(path) for path in paths]
    if sum(len(book.files) for book in books) > MOST_PUZZLES:
        raise too_many()
    return books


def read_words(path: Path) -> Words:
    with reading(path):
        return english().overridden(read_toml(path), file=str(path))


def _from_folder(folder: Path) -> Book:
    parts: dict[str, list[Path]] = {"": []}
    found = under(folder)
    for file in found.puzzles:
        top, *below = file.relative_to(folder).parts
        parts.setdefault(top if below else "", []).append(file)
    sections = [Section(tuple(files), title_from(name)) for name, files in parts.items() if files]
    if not sections:
        empty = Problem("no-puzzles", "there is no puzzle file (.json) in this folder.")
        raise Refusal(empty, *found.near_misses)
    title = title_from(folder.resolve().name)
    return Book(folder, title, tuple(sections), problems=tuple(found.near_misses))


def book_from(data: dict[str, Any], path: Path, within: Path | None = None) -> Book:
    """The book that a manifest's data describes. Keys are removed from `data` as they are read."""
    schema.check_settings(data, "book")
    data.pop("format", None)
    problems: list[Problem] = []

    def beside(name: str) -> Path:
        file = located(name, path.parent)
        check_within(file or path.parent / name, within)
        if not (file and file.is_file()):
            message = f"there is no file {quoted(name)}. Paths start from the manifest's folder."
            raise refusal("no-match", message)
        return file

    readers: Readers = {
        **dict.fromkeys(("title", "subtitle", "author", "publisher"), one_line),
        **dict.fromkeys(("copyright", "introduction", "note", "blurb"), str.strip),
        **dict.fromkeys(("printer", "paper", "ink", "order", "look", "rules", "style"), str.lower),
        **dict.fromkeys(("openers", "symbols"), str.lower),
        **dict.fromkeys(("answers_per_page", "per_page", "puzzle"), int),
        **dict.fromkeys(("font", "image", "logo", "file"), beside),
        "language": _language,
        "trim": parse_trim,
        "alone": lambda names: tuple(map(_kind, names)),
        "isbn": _isbn,
        "address": lambda typed: typed.strip() and parse_address(typed),
        "spine": _spine,
        "words": lambda name: read_words(beside(name)),
    }

    def settings(table: dict[str, Any], readers: Readers = readers) -> dict[str, Any]:
        read = {}
        for key, value in table.items():
            try:
                read[key] = readers[key](value) if key in readers else value
            except Refusal as error:
                problems.extend(replace(p, where=p.where or key) for p in error.problems)
        return read

    sections, total = [], 0
    for number, table in enumerate(data.pop("section"), 1):
        patterns, files = table.pop("puzzles"), []
        for pattern in [patterns] if isinstance(patterns, str) else patterns:
            check_within(path.parent / pattern.replace("\\", "/"), within)
            found, near_misses = matching(pattern, path.parent)
            for file in found if within else ():
                check_within(file, within)
            files += found
            problems += (miss for miss in near_misses if Path(miss.file) != path)
            if (total := total + len(found)) > MOST_PUZZLES:
                raise too_many()
            if not found:
                fault = "matches no puzzle file. Paths start from the manifest's folder."
                problems.append(
                    Problem("no-match", f"{quoted(pattern)} {fault}", f"section {number}")
                )
        if not patterns:
            message = "this section has no puzzles, so it is not printed."
            problems.append(Problem("empty-section", message, f"section {number}", "warning"))
        sections.append(Section(tuple(files), **settings(table)))
    if not total and not errors_in(problems):
        problems.append(Problem("no-puzzles", "every section is empty. Add some puzzles."))
    cover_readers: Readers = {
        **readers,
        **dict.fromkeys(("layout", "palette"), str.lower),
        **dict.fromkeys(("art", "front", "wrap"), beside),
        "badges": lambda badges: tuple(map(one_line, badges)),
    }
    cover = Cover(**settings(data.pop("cover", {}), cover_readers))
    named = data.pop("fonts", {})
    fonts = OwnFonts(**settings(named, dict.fromkeys(named, beside)))
    front, back = (
        tuple(OwnPage(**settings(table)) for table in data.pop(end, ()))
        for end in ("front", "back")
    )
    parts: dict[str, Any] = {"cover": cover, "fonts": fonts, "front": front, "back": back}
    parts["web"] = Web(**settings(data.pop("web", {})))
    book = Book(path, sections=tuple(sections), within=within, **parts, **settings(data))
    return replace(
        book, problems=tuple(problem.in_file(path) for problem in dict.fromkeys(problems))
    )


def _kind(typed: str) -> str:
    if typed.lower() not in KINDS:
        message = f"{quoted(typed)} is not a kind. Choose from {', '.join(KINDS)}."
        raise refusal("bad-option", message)
    return typed.lower()


def _language(typed: str) -> str:
    return next(name for name in LANGUAGES if name.lower() == typed.lower().replace("_", "-"))


def _spine(inches: float) -> float:
    if math.isnan(inches):
        raise refusal("bad-value", "nan is not a width. Write inches, such as 0.31.")
    return inches


def _isbn(typed: str | int) -> str:
    from stdnum import isbn

    number = re.sub(r"^ISBN([- ]?1[03](?=[:\s]))?[:\s]*", "", plain(str(typed)).upper())
    if not isbn.is_valid(number):
        message = f"{quoted(typed)} is not a valid ISBN. Check each digit against your agency's."
        raise refusal("bad-isbn", message)
    return isbn.format(number, convert=True)
