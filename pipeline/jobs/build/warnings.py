"""Warnings about a book that can be built: settings that do nothing, and bars to selling it."""

import re
from collections.abc import Iterable, Iterator

from pipeline.core.book import Book
from pipeline.core.printers import STANDARD_COLOUR, Printer
from pipeline.core.problems import Problem, counted, quoted
from pipeline.core.words import ENGLISH, english
from pipeline.layout.entry import Entry, by_kind

# What a licence says, and what that means for a book that is sold.
LICENCE_TERMS = {
    r"\bNC\b|non.?commercial|not for (commercial|profit|sale)": Problem(
        "non-commercial", "this puzzle's licence is non-commercial. Get leave before you sell it."
    ),
    r"\bBY\W+(NC\W+)?SA\b|share.?alike|\b[AL]?GPL|\bGFDL|\bGNU\b|general public licen": Problem(
        "share-alike",
        "this puzzle's licence asks that what is made from it be shared on the same terms. "
        "Read it before you sell the book.",
    ),
    r"\bBY\W+(NC\W+)?ND\b|\bno.?deriv": Problem(
        "no-derivatives",
        "this puzzle's licence forbids changed versions, and a book draws it anew. "
        "Get leave before you sell it.",
    ),
}


def book_warnings(book: Book, printer: Printer, entries: list[Entry]) -> list[Problem]:
    found = [*_unused_settings(book, printer), *left_in_english(book, entries)]
    if printer.press:
        found += [*_starter_title(book), *_licence_terms(entries)]
    return [problem.as_warning().in_file(book.path) for problem in found]


def left_in_english(book: Book, entries: list[Entry]) -> Iterator[Problem]:
    words = book.words
    if not (words.file and book.language.startswith(ENGLISH)):
        return
    if left := words.left_in_english(by_kind(entries)):
        message = (
            f"this file leaves {counted(left, 'phrase')} in English. "
            "If it is a translation, add them, or choose a language to fall back on."
        )
        yield Problem("untranslated", message, severity="warning", file=words.file)


def _unused_settings(book: Book, printer: Printer) -> Iterator[Problem]:
    if book.cover.spine and printer.spine_per_page:
        message = f"this is not used: for {printer.name} the spine is worked out from the pages."
        yield Problem("unused-setting", message, "spine")
    if book.colour and book.paper == "cream":
        message = (
            "cream is not used: a book in colour is made for white paper. "
            "Choose white paper, or no colour."
        )
        yield Problem("unused-setting", message, "paper")
    if book.ink and STANDARD_COLOUR not in printer.spine_per_page:
        message = f"this is not used: it chooses between KDP's colour inks, not {printer.name}'s."
        yield Problem("unused-setting", message, "ink")
    elif book.ink and not book.colour:
        message = "this is not used, as the inside is black. Turn colour on, or take it out."
        yield Problem("unused-setting", message, "ink")


def _starter_title(book: Book) -> Iterator[Problem]:
    titles = (english().edition(language)("starter.title") for language in (ENGLISH, book.language))
    if book.title.casefold() in map(str.casefold, titles):
        message = f"the book is still called {quoted(book.title)}. Give it a title of its own."
        yield Problem("starter-title", message, "title")


def _licence_terms(entries: Iterable[Entry]) -> Iterator[Problem]:
    for entry in entries:
        notice = f"{entry.puzzle.license} {entry.puzzle.copyright}".replace("_", " ")
        for pattern, terms in LICENCE_TERMS.items():
            if re.search(pattern, notice, re.IGNORECASE):
                yield Problem(terms.code, terms.message, "license", file=entry.verified.file)
