"""How loose sheets look, and the printing of them. Every job in this folder uses it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pipeline.core.book import Book, Section
from pipeline.core.problems import (
    Problem,
    Refusal,
    bad_option,
    counted,
    quoted,
    refusal,
)
from pipeline.core.shapes import Page
from pipeline.core.style import saving_ink
from pipeline.core.trim import Trim, parse_trim
from pipeline.core.typed import one_line
from pipeline.core.verified import Verified
from pipeline.core.web import Web, parse_address
from pipeline.core.words import Words
from pipeline.files.class_list import Pupil
from pipeline.files.outputs import write_pdfs
from pipeline.jobs.build.fitting import COMMON_TRIMS, does_not_fit, lay_out_as_book, roomier
from pipeline.jobs.build.per_page import fewer_per_page, making_room
from pipeline.jobs.build.warnings import left_in_english
from pipeline.jobs.checks import check_choice, check_title
from pipeline.jobs.proof import Checking, Made, Proof, as_printed, prove
from pipeline.jobs.typography import design_of, fonts_of
from pipeline.layout.blocks import NoRoom, each_laid_out
from pipeline.layout.sheets import Sheets
from pipeline.pdf.finish import check_finished_pdf
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint

PAPERS = ("a4", "letter")

MOST_ON_A_PAGE = 100

Plans = Mapping[Path, Callable[[Sheets], list[Page]]]  # how to lay out each file


@dataclass(frozen=True)
class Handout:
    """How loose sheets look. Fonts, and settings that are None, come from the first book."""

    paper: str = "a4"
    title: str = ""
    large_print: bool | None = None
    ink_saver: bool = False
    colour: bool | None = None
    words: Words | None = None
    look: str | None = None
    language: str | None = None
    labels: bool | None = None
    symbols: str | None = None  # "digits" or "shapes", in place of each section's own
    address: str | None = None  # of a site, for a code by each puzzle

    def __post_init__(self) -> None:
        check_choice("paper", self.paper, PAPERS)
        check_choice("symbols", self.symbols, ("digits", "shapes"))
        check_title("title", self.title)
        self._edition(Book(Path()))

    def fonts(self, book: Book) -> Fonts:
        return fonts_of(self._edition(book))

    def proof(self, books: Sequence[Book], checking: Checking) -> Proof:
        """Prove the books' puzzles, and give them the symbols that these sheets are to have."""
        with_symbols = [book.with_symbols(self.symbols) for book in books]
        return prove(with_symbols, checking, self.fonts(books[0]))

    def symbols_on(self, verified: Verified) -> Verified:
        """A puzzle that is in no book, with the symbols that these sheets are to have."""
        return as_printed([verified], Section((), symbols=self.symbols or "digits"))[0]

    def sheets(self, book: Book, fonts: Fonts) -> Sheets:
        design = design_of(self._edition(book), fonts)
        if self.ink_saver:
            design = replace(design, style=saving_ink(design.style))
        return Sheets(parse_trim(self.paper), design, one_line(self.title))

    def print_from(
        self, book: Book, proof: Proof, plans: Plans, named: Sequence[Path | None]
    ) -> Made:
        """Print sheets of a book's puzzles. If no paper holds them, name a trim that would."""
        fonts, edition = self.fonts(book), self._edition(book)
        as_book = partial(lay_out_as_book, replace(edition, hints=book.hints), proof.entries, fonts)
        sheets, puzzles = self.sheets(book, fonts), len(proof.entries)
        made = printed(plans, named, sheets, fonts, puzzles, book.path, as_book=as_book)
        return made.after([*proof.warnings, *left_in_english(edition, proof.entries)])

    def per_page_warnings(
        self, book: Book, asked: int, thing: str, short_pages: Callable[[Sheets], list[int]]
    ) -> list[Problem]:
        """A warning if sheets have no room for `asked`. `short_pages` counts what those hold."""

        def short_on(handout: Handout) -> list[int]:
            try:
                return short_pages(handout.sheets(book, handout.fonts(book)))
            except NoRoom:
                return [0]

        if asked == 1 or not (short := short_on(self)):
            return []
        others = {f"{paper.capitalize()} paper": replace(self, paper=paper) for paper in PAPERS}
        if self._edition(book).large_print:
            others["turning off large print"] = replace(self, large_print=False)
        if self._edition(book).look != "plain":
            others["the plain look"] = replace(self, look="plain")
        advice = making_room(
            [name for name, own in others.items() if own != self and not short_on(own)]
        )
        return [fewer_per_page(min(short), asked, thing, f"a sheet of {self.paper}", advice)]

    def _edition(self, book: Book) -> Book:
        """The book with these settings applied, and a 6x9 trim for the usual size of type."""
        edition = book.edition(
            trim="6x9",
            large_print=self.large_print,
            hints=False,
            labels=self.labels,
            colour=self.colour,
            look=self.look,
            language=self.language,
        )
        try:
            web = Web(parse_address(self.address)) if self.address is not None else Web()
        except Refusal as error:
            raise bad_option("address", error.problems[0].message, "bad-address") from None
        return replace(edition, words=self.words or book.words, web=web)


def check_books(books: Sequence[Book]) -> None:
    if not books:
        raise bad_option("paths", "give a puzzle file, a folder or a book.")


def check_names(pupils: Sequence[Pupil], fonts: Fonts) -> None:
    """Refuses a name that cannot be printed."""
    for pupil in pupils:
        try:
            fonts.measure(pupil.name, 1, "regular")
        except Refusal as error:
            message = "this name has a letter that cannot be printed. Spell it in other letters."
            raise refusal(error.problems[0].code, message, quoted(pupil.name)) from None


def printed(
    plans: Plans,
    named: Sequence[Path | None],
    sheets: Sheets,
    fonts: Fonts,
    puzzles: int,
    source: Path | None = None,
    new_files: Mapping[Path, bytes] | None = None,
    as_book: Callable[[Trim], None] | None = None,
) -> Made:
    """Lay out, paint and write. `named`, `source` and `new_files` are for `write_pdfs`."""

    def on(paper: Trim) -> dict[Path, list[Page]]:
        steps = (partial(plan, replace(sheets, paper=paper)) for plan in plans.values())
        return dict(zip(plans, each_laid_out(steps), strict=True))

    try:
        laid_out = on(sheets.paper)
    except NoRoom as error:
        if paper := roomier(sheets.paper, PAPERS, on):
            advice = f"--paper {paper} would do."
        elif paper := roomier(sheets.paper, COMMON_TRIMS, as_book or on):
            advice = f'The trim {paper} would do: print it with "build --trim {paper}".'
        else:
            advice = "No paper is large enough: leave it out."
        raise does_not_fit(error, sheets.paper, advice) from None
    contents, files = {}, {}
    for path, pages in laid_out.items():
        contents[path] = paint(pages, fonts, {"title": sheets.title})
        check_finished_pdf(contents[path], len(pages))
        files[path] = (
            f"{counted(puzzles, 'puzzle')} on {counted(len(pages), 'page')} of {sheets.paper}"
        )
    return Made(files, write_pdfs(contents, named=named, source=source, puzzles=new_files))
