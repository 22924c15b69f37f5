"""A book that is proved and laid out for its printer, and its PDFs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pipeline.core.book import Book
from pipeline.core.printers import Printer, printers
from pipeline.core.problems import Problem, refusal, refuse_any
from pipeline.core.prose import Materials
from pipeline.core.shapes import INCH, Page
from pipeline.core.style import LARGE_PRINT, Style
from pipeline.core.trim import Trim
from pipeline.jobs.artwork.cover_page import cover_page
from pipeline.jobs.artwork.prepare_images import ImagePreparer
from pipeline.jobs.artwork.read_assets import materials_of
from pipeline.jobs.build.fitting import COMMON_TRIMS, does_not_fit, roomier
from pipeline.jobs.build.per_page import section_warnings
from pipeline.jobs.build.warnings import book_warnings
from pipeline.jobs.proof import Checking, Proof, prove
from pipeline.jobs.typography import design_of, fonts_of, words_of
from pipeline.layout.blocks import NoRoom
from pipeline.layout.book import Interior, lay_out_book
from pipeline.layout.covers.jacket import Jacket
from pipeline.layout.entry import Entry
from pipeline.pdf.finish import check_finished_pdf, without_metadata
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint
from pipeline.pdf.pdfx import as_pdfx


def check_trim(book: Book) -> None:
    printer = printers()[book.printer]
    if printer.trims and not printer.trim_of(book.trim.width, book.trim.height):
        message = f"{printer.name} does not print {book.trim}. Use {printer.trims_in_words}."
        raise refusal("bad-trim", message, "trim")


def fitted(book: Book, sections: list[list[Entry]], fonts: Fonts, materials: Materials) -> Interior:
    printer = printers()[book.printer]

    def at(trim: Trim) -> Interior:
        sized = replace(book, trim=trim)
        return lay_out_book(sized, sections, printer, design_of(sized, fonts), materials)

    try:
        return at(book.trim)
    except NoRoom as error:
        if trim := roomier(book.trim, printer.trims or COMMON_TRIMS, at):
            advice = f"The trim {trim} would do for the whole book."
        elif printer.trims and (trim := roomier(book.trim, COMMON_TRIMS, at)):
            advice = (
                f"{printer.name} has no trim that holds it; {trim} with --printer home would do."
            )
        else:
            advice = "No trim is large enough: leave it out."
        raise does_not_fit(error, book.trim, advice) from None


def check_page_count(book: Book, pages: int) -> None:
    printer = printers()[book.printer]
    trim = printer.trim_of(book.trim.width, book.trim.height)
    refuse_any(filter(None, [printer.page_count_fault(pages, trim, book.stock)]))


@dataclass(frozen=True)
class Edition:
    """A book that is proved and paginated for its printer."""

    book: Book
    printer: Printer
    fonts: Fonts
    proof: Proof
    interior: Interior
    preparer: ImagePreparer  # for the interior's pictures

    @classmethod
    def of(cls, book: Book, checking: Checking) -> "Edition":
        check_trim(book)
        fonts = fonts_of(book)
        materials = materials_of(book)
        proof = prove([book], checking, fonts, hints_in=words_of(book) if book.hints else None)
        checking.progress("Laying out", 0, 1)
        edition = cls.laid_out(book, fonts, proof, materials)
        check_page_count(book, edition.pages)
        return edition

    @classmethod
    def laid_out(cls, book: Book, fonts: Fonts, proof: Proof, materials: Materials) -> "Edition":
        printer, interior = printers()[book.printer], fitted(book, proof.sections, fonts, materials)
        least_type = LARGE_PRINT.least if book.large_print else 0
        preparer = ImagePreparer(
            grey=not book.colour,
            least_dpi=printer.least_dpi,
            least_type=least_type,
            most_ink=printer.most_cmyk_ink,
        )
        return cls(book, printer, fonts, proof, interior, preparer)

    @property
    def pages(self) -> int:
        return len(self.interior.leaves)

    def warnings(self) -> list[Problem]:
        found = book_warnings(self.book, self.printer, self.proof.entries)
        found += section_warnings(self.book, self.proof.sections, self.interior, self.fonts)
        return [*self.proof.warnings, *found, *dict.fromkeys(self.preparer.warnings)]

    def interior_pdf(self, checking: Checking) -> bytes:
        def watched() -> Iterator[Page]:
            for number, page in enumerate(self.interior.pages(), 1):
                yield page
                checking.progress("Painting", number, self.pages)

        return self._finished(watched(), self.pages, self.preparer)

    def page_pdf(self, number: int) -> bytes:
        preparer = ImagePreparer(grey=self.preparer.grey, least_dpi=self.preparer.least_dpi)
        return preparer.with_insets(
            paint(preparer.prepared([self.interior.page(number)]), self.fonts)
        )

    def preflight(self, data: bytes, checking: Checking) -> list[Problem]:
        """Preflight the interior's PDF and return the warnings. Any error raises `Refusal`."""
        from pipeline.pdf.preflight import preflight

        checking.progress("Preflighting", 0, 1)
        found = list(
            map(self.preparer.blamed, preflight(data, self.printer, self.book.stock, checking.jobs))
        )
        refuse_any(problem for problem in found if problem.severity == "error")
        # ImagePreparer has already warned of each coarse picture, by its file.
        return [problem for problem in found if problem.code != "low-resolution"]

    def cover_pdf(self, spine: float, *, guides: bool) -> tuple[bytes, str, list[Problem]]:
        """The cover's PDF, a description of it, and its warnings."""
        jacket = Jacket(
            book=self.book,
            entries=self.proof.entries,
            printer=self.printer,
            design=replace(self.interior.design, style=Style()),
            pages=self.pages,
            spine=spine,
        )
        page, warnings = cover_page(jacket, guides=guides)
        about = f"the cover, with a spine of {spine / INCH:.3f} in for {self.pages} pages"
        preparer = ImagePreparer(
            grey=False, least_dpi=self.printer.least_dpi, most_ink=self.printer.most_cmyk_ink
        )
        return self._finished([page], 1, preparer), about, warnings + preparer.warnings

    def spine_needed(self) -> Problem:
        message = (
            f"no cover was made: {self.printer.name} sets the spine's width. Read it from "
            f"their template for {self.pages} pages, and give it with --spine, "
            "or as spine under [cover]."
        )
        return Problem("spine-needed", message)

    def _finished(self, pages: Iterable[Page], count: int, preparer: ImagePreparer) -> bytes:
        book, printer = self.book, self.printer
        about = {"title": book.title or book.name, "author": book.author, "subject": book.subtitle}
        most_ink = printer.most_cmyk_ink
        data = preparer.with_insets(paint(preparer.prepared(pages), self.fonts, about, most_ink))
        if printer.pdfx:
            data = as_pdfx(data)
        elif printer.press:
            data = without_metadata(data)
        check_finished_pdf(data, count)
        return data
