"""The manifest of a book's next volume: a copy without the ISBN, spine and finished cover art."""

import re
from collections.abc import Iterator

import tomlkit
from tomlkit import TOMLDocument

from pipeline.core.book import Book
from pipeline.core.problems import Problem
from pipeline.core.reasoning import Grade
from pipeline.core.words import LANGUAGES, Words, english
from pipeline.files.disk import read_text
from pipeline.jobs.newbook.first_volume import starter_manifest
from pipeline.jobs.newbook.mixes import MIXES, USUAL_MIX
from pipeline.jobs.newbook.section_puzzles import plain_title
from pipeline.jobs.typography import words_of
from pipeline.kinds import KINDS

EDITION = ("trim", "printer", "look", "language", "hints", "large_print", "colour")
FINISHED_ART = ("front", "wrap")


def next_manifest(old: Book, new: Book, seed: int) -> tuple[TOMLDocument, list[Problem]]:
    """The next volume's manifest, and warnings. `new` is `old` with the wanted settings."""
    manifest = tomlkit.parse(_text(old, seed))
    cover = manifest.get("cover", {})
    message = "this art was made for that book, and is not carried over. Add the new book's own."
    art = [key for key in FINISHED_ART if key in cover]
    for table, key in ((manifest, "isbn"), (cover, "spine"), *((cover, key) for key in art)):
        table.pop(key, None)
    for key in EDITION:
        if (value := getattr(new, key)) != getattr(old, key):
            manifest[key] = value if isinstance(value, bool) else str(value)

    _reword(manifest, words_of(old), words_of(new))
    warnings = [Problem("not-kept", message, key, "warning", str(old.path)) for key in art]
    if manifest.get("web", {}).pop("address", None):
        message = "that book's site is there, so it is not carried over. Give the new book its own."
        warnings.append(Problem("not-kept", message, "address", "warning", str(old.path)))
    return manifest, warnings


def _text(old: Book, seed: int) -> str:
    if old.path.suffix.lower() == ".toml" and old.path.is_file():
        return re.sub(r"(?m)^(#.* made with --seed )-?\d+", rf"\g<1>{seed}", read_text(old.path))
    sections = [{"title": section.title} if section.title else {} for section in old.sections]
    return f"{starter_manifest(old, seed)}\n{tomlkit.dumps({'section': sections})}"


def _reword(manifest: TOMLDocument, before: Words, after: Words) -> None:
    """Translate the titles and badges that puzzlebook wrote, and add 1 to the volume number."""
    translations = starter_translations(before, after)

    def reworded(text: str) -> str:
        return _counted_on(translations.get(text, text), before, after)

    for key in ("title", "subtitle"):
        if key in manifest:
            manifest[key] = reworded(str(manifest[key]))
    if badges := (cover := manifest.get("cover", {})).get("badges"):
        cover["badges"] = list(map(reworded, badges))
    for section in manifest.get("section", ()):
        if section.get("title") in translations:
            section["title"] = translations[section["title"]]


def starter_translations(before: Words, after: Words) -> dict[str, str]:
    """The titles that a new book's manifest is given, from one language to another."""
    return dict(zip(_starter_titles(before), _starter_titles(after), strict=True))


def _starter_titles(words: Words) -> Iterator[str]:
    yield from (words(mix.title) for mix in (*MIXES.values(), USUAL_MIX))
    yield words("cover.for_children")
    yield from (words(key) for key in english().phrases if ".section." in key)
    yield from (words(f"grade.{grade!s}") for grade in Grade)
    for name, kind in KINDS.items():
        levels = (*Grade, *kind.generator.sizes.sides)
        yield from (plain_title(name, level, words) for level in levels)


def _counted_on(text: str, before: Words, after: Words) -> str:
    """The text with "Volume 2" changed to "Volume 3", and so on, in any built-in language."""
    for words in (before, *(english().edition(language) for language in LANGUAGES)):
        start, _, end = map(re.escape, words("cover.volume", number="\0").partition("\0"))
        if found := re.search(rf"(?<![a-z]){start}(\d{{1,4}})(?!\d){end}", text, re.IGNORECASE):
            number = int(found[1]) + 1
            if found[0] == text and before.language != after.language:
                return after("cover.volume", number=number)
            return f"{text[: found.start(1)]}{number}{text[found.end(1) :]}"
    return text
