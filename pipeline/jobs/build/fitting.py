"""When something cannot fit at the least sizes, find a trim that would do."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from pipeline.core.book import Book, Section
from pipeline.core.printers import printers
from pipeline.core.problems import Problem, Refusal
from pipeline.core.prose import Materials
from pipeline.core.trim import Trim, parse_trim
from pipeline.jobs.typography import design_of
from pipeline.judges import Report
from pipeline.layout.binding import Frame
from pipeline.layout.blocks import NoRoom
from pipeline.layout.book import lay_out_book
from pipeline.layout.entry import Entry
from pipeline.layout.puzzle_cards import PuzzleCard
from pipeline.layout.tiles import Slot
from pipeline.pdf.fonts import Fonts

MOST_MISFITS = 10  # for each puzzle that fits the page
COMMON_TRIMS = (
    "5x8",
    "a5",
    "6x9",
    "7x10",
    "8x10",
    "letter",
    "a4",
    "tabloid",
    "a3",
    "a2",
    "a1",
    "a0",
)


def roomier(than: Trim, among: Sequence[str], lay_out: Callable[[Trim], object]) -> Trim | None:
    for trim in sorted(map(parse_trim, among), key=lambda trim: trim.width * trim.height):
        if trim.width > than.width or trim.height > than.height:
            with suppress(NoRoom):
                lay_out(trim)
                return trim
    return None


def lay_out_as_book(book: Book, entries: list[Entry], fonts: Fonts, trim: Trim) -> None:
    """Raises `NoRoom` unless a book of this trim holds the puzzles. A sheet of that size might
    hold more, as it can be turned sideways."""
    plain = replace(book, trim=trim, sections=(Section((), ""),), front=(), back=())
    lay_out_book(plain, [entries], printers()["home"], design_of(plain, fonts), Materials())


def does_not_fit(error: NoRoom, trim: Trim, advice: str) -> Refusal:
    what = "this puzzle" if error.files else "the text"
    message = (
        f"{what} cannot fit a page of {trim} at the least sizes for squares and type. {advice}"
    )
    return Refusal(*(Problem("does-not-fit", message, file=file) for file in error.files or [""]))


def fits(report: Report, book: Book, fonts: Fonts) -> bool:
    """True if the puzzle fits a page of its own, even with a thick book's gutter."""
    printer, design = printers()[book.printer], design_of(book, fonts)
    frame = Frame.of(book.trim, printer, printer.gutter(300), design.style)
    entry, rule = Entry(888, report.verified()), "reminder" if book.reminders else ""
    card = PuzzleCard(entry, design, ["hint", "answer"], rule, names_kind=True)
    return card.side_within(Slot(frame.width, frame.height)) is not None
