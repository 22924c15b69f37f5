"""Warn when a book's pages hold fewer puzzles than `per_page`, and find what would make room."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.core.book import Book, Section
from pipeline.core.printers import printers
from pipeline.core.problems import Problem, counted
from pipeline.core.trim import Trim
from pipeline.jobs.build.fitting import COMMON_TRIMS, roomier
from pipeline.jobs.typography import design_of
from pipeline.layout.binding import Frame
from pipeline.layout.blocks import NoRoom
from pipeline.layout.book import Interior, puzzle_deck
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry
from pipeline.layout.tiles import short_pages
from pipeline.pdf.fonts import Fonts


def fewer_per_page(fewest: int, asked: int, thing: str, page: str, advice: str) -> Problem:
    """`thing` is what is counted, such as "puzzle", and `advice` is a sentence."""
    message = f"{page} has room for only {counted(fewest, thing)}, not {asked}. {advice}"
    return Problem("fewer-per-page", message, severity="warning")


def section_warnings(
    book: Book, sections: Sequence[list[Entry]], interior: Interior, fonts: Fonts
) -> Iterator[Problem]:
    for place, fewest in interior.shortfalls.items():
        asked = book.sections[place].per_page
        advice = _advice(book, book.sections[place], sections[place], len(interior.leaves), fonts)
        problem = fewer_per_page(fewest, asked, "puzzle", f"a page of {book.trim}", advice)
        yield replace(problem, where=f"section {place + 1}, per_page").in_file(book.path)


def _advice(book: Book, section: Section, entries: list[Entry], pages: int, fonts: Fonts) -> str:
    """Each change that would, by itself, give every page of the section its puzzles."""
    printer = printers()[book.printer]

    def holds(edition: Book) -> bool:
        design = design_of(edition, fonts)
        frame = Frame.of(edition.trim, printer, printer.gutter(pages), design.style)
        with_hints = {entry.number for entry in entries if edition.hints}
        deck = puzzle_deck(edition, entries, design, with_hints, section.alone)
        try:
            return not any(
                short_pages(
                    deck, section.per_page, Column(design, frame.width), lambda _: frame.height
                )
            )
        except NoRoom:
            return False

    def check(trim: Trim) -> None:
        if not holds(replace(book, trim=trim)):
            raise NoRoom

    changes = []
    if trim := roomier(book.trim, printer.trims or COMMON_TRIMS, check):
        changes.append(f"the trim {trim}")
    switches = {
        "reminders": replace(book, reminders=False),
        "labels": replace(book, labels=False),
        "large print": replace(book, large_print=False),
    }
    changes += (
        f"turning off {name}" for name, own in switches.items() if own != book and holds(own)
    )
    return making_room(changes)


def making_room(changes: Sequence[str]) -> str:
    if not changes:
        return "Only smaller grids would make room."
    either = ", or ".join(changes) + "," * (len(changes) > 1)
    return f"{either[0].upper()}{either[1:]} would make room."
