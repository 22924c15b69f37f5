"""Build a book's interior and its cover."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.printers import Printer, printers
from pipeline.core.problems import Problem, Refusal, counted, misuse, reading, refusal, refuse_any
from pipeline.core.prose import Materials
from pipeline.core.shapes import INCH, Page
from pipeline.core.style import LARGE_PRINT, Style
from pipeline.core.trim import Trim
from pipeline.files.disk import check_outputs
from pipeline.files.outputs import write_pdfs
from pipeline.jobs.artwork.cover_page import cover_page
from pipeline.jobs.artwork.prepare_images import ImagePreparer
from pipeline.jobs.artwork.read_assets import materials_of
from pipeline.jobs.build.fitting import COMMON_TRIMS, does_not_fit, roomier
from pipeline.jobs.build.warnings import book_warnings
from pipeline.jobs.proof import Checking, Made, Proof, inputs_of, prove, usual_place
from pipeline.jobs.typography import design_of, fonts_of, words_of
from pipeline.layout.blocks import NoRoom
from pipeline.layout.book import Interior, lay_out_book
from pipeline.layout.covers.jacket import Jacket, spine_width
from pipeline.layout.entry import Entry
from pipeline.pdf.finish import booklet_paper, imposed, reopen, without_metadata
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint
from pipeline.pdf.pdfx import as_pdfx


def build_book(book: Book, output: Path | None, checking: Checking, booklet: bool = False) -> Made:
    """For a press the cover is written too, so that the two cannot drift apart."""
    printer = printers()[book.printer]
    if booklet and (printer.press or not printer.bound):
        raise misuse("bad-option", "a booklet is for an office printer. Add --printer home.")
    interior = output or usual_place(book, "booklet" if booklet else "book")
    cover = interior.parent.joinpath(f"{interior.stem.removesuffix('-book')}-cover.pdf")
    check_outputs([interior, cover] if printer.press else [interior], inputs_of([book]))

    with reading(book.path):
        edition = Edition.of(book, checking)
        data, warnings = edition.interior_pdf(checking), edition.warnings()
        puzzles = counted(len(edition.proof.entries), "puzzle")
        about = f"{puzzles} on {edition.pages} pages of {book.trim}"
        if booklet:
            data = imposed(data, book.trim)
            about += f", two to a side of {booklet_paper(book.trim)}; print both sides, short edge"
        contents, files = {interior: data}, {interior: about}
        if printer.press:
            warnings += (problem.in_file(interior) for problem in edition.preflight(data, checking))
            if spine := spine_width(book, printer, edition.pages):
                contents[cover], files[cover], about_cover = edition.cover_pdf(spine, guides=False)
                warnings += about_cover
            else:
                warnings.append(edition.spine_needed().as_warning().in_file(book.path))
                if cover.exists():
                    message = "this cover was not made with this interior, and may not fit it."
                    warnings.append(
                        Problem("stale-cover", message, severity="warning", file=str(cover))
                    )
    warnings += write_pdfs(contents, named=[output], source=book.path)
    return Made(files, warnings)


def build_cover(book: Book, output: Path | None, checking: Checking, guides: bool) -> Made:
    cover = output or usual_place(book, "cover-proof" if guides else "cover")
    check_outputs([cover], inputs_of([book]))
    with reading(book.path):
        edition = Edition.of(book, checking)
        spine = spine_width(book, edition.printer, edition.pages)
        if not spine:
            raise Refusal(edition.spine_needed())
        data, about, warnings = edition.cover_pdf(spine, guides=guides)
    limits = edition.printer.stock_warnings(edition.pages, book.trim, book.stock)
    warnings = [*edition.warnings(), *(limit.in_file(book.path) for limit in limits), *warnings]
    warnings += write_pdfs({cover: data}, named=[output], source=book.path)
    return Made({cover: about}, warnings)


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
    preparer: ImagePreparer  # the interior's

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
        """Returns the warnings. Any error is a refusal."""
        from pipeline.pdf.preflight import preflight

        checking.progress("Preflighting", 0, 1)
        found = list(
            map(self.preparer.blamed, preflight(data, self.printer, self.book.stock, checking.jobs))
        )
        refuse_any(problem for problem in found if problem.severity == "error")
        # The darkroom has already warned of each coarse picture, by its file.
        return [problem for problem in found if problem.code != "low-resolution"]

    def cover_pdf(self, spine: float, *, guides: bool) -> tuple[bytes, str, list[Problem]]:
        """The file, what it holds, and its warnings."""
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
        reopen(data, count)
        return data
