"""`build` and `cover`: print a book's interior and its cover."""

from dataclasses import dataclass
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.printers import printers
from pipeline.core.problems import Problem, Refusal, bad_option, counted, reading
from pipeline.files.disk import check_outputs
from pipeline.files.outputs import write_pdfs
from pipeline.jobs.build.edition import Edition
from pipeline.jobs.proof import Checking, Made, inputs_of, usual_place
from pipeline.layout.covers.jacket import spine_width
from pipeline.pdf.finish import booklet_paper, imposed


@dataclass(frozen=True, kw_only=True)
class Build:
    book: Book
    output: Path | None = None
    booklet: bool = False

    def __post_init__(self) -> None:
        printer = printers()[self.book.printer]
        if self.booklet and (printer.press or not printer.bound):
            raise bad_option("booklet", "a booklet is for an office printer. Add --printer home.")

    def run(self, checking: Checking) -> Made:
        """Write the interior and, for a press, the cover too, so that the two always match."""
        book, output, booklet = self.book, self.output, self.booklet
        printer = printers()[book.printer]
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
                about += (
                    f", two to a side of {booklet_paper(book.trim)}; print both sides, short edge"
                )
            contents, files = {interior: data}, {interior: about}
            if printer.press:
                warnings += (
                    problem.in_file(interior) for problem in edition.preflight(data, checking)
                )
                if spine := spine_width(book, printer, edition.pages):
                    contents[cover], files[cover], about_cover = edition.cover_pdf(
                        spine, guides=False
                    )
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


@dataclass(frozen=True, kw_only=True)
class BuildCover:
    book: Book
    output: Path | None = None
    guides: bool = False  # make a proof, with the trim, spine and safe lines

    def run(self, checking: Checking) -> Made:
        book, output, guides = self.book, self.output, self.guides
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
