"""Check an interior PDF against a printer's rules."""

import logging
from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import groupby
from pathlib import Path

import pypdfium2
from pypdf import PageObject, PdfReader
from pypdf.errors import LimitReachedError

from pipeline.core.printers import Printer
from pipeline.core.problems import Problem, Refusal, refusal
from pipeline.core.shapes import INCH
from pipeline.core.trim import Trim
from pipeline.core.workers import in_order
from pipeline.pdf import structure
from pipeline.pdf.bleed import Cut, likeliest_cut
from pipeline.pdf.drawn import Survey, survey
from pipeline.pdf.objects import long_streams
from pipeline.pdf.pdfx import pdfx_faults

ROUNDING = 0.006  # points
PAGES_AT_ONCE = 16  # for one worker

logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def preflight(
    pdf: bytes | Path, printer: Printer, stock: str = "white", jobs: int = 1
) -> list[Problem]:
    """A PDF's problems for this printer. A file that cannot be checked is always an error."""
    try:
        with long_streams(), opened(pdf):
            reader = PdfReader(BytesIO(pdf) if isinstance(pdf, bytes) else pdf)
            found = list(_problems(_surveys(pdf, reader, jobs), reader, printer, stock))
    except Refusal as error:
        return list(error.problems)
    except LimitReachedError as error:
        message = f"this cannot be checked, as it is past a limit of the PDF reader: {error}"
        return [Problem("too-large", message, "document")]
    except Exception:  # a damaged file can trip either library in almost any way
        message = "this is not a PDF, or it is damaged. Export it again."
        return [Problem("damaged-pdf", message, "document")]
    errors = [problem for problem in found if problem.code in printer.refuses]
    return errors + [problem.as_warning() for problem in found if problem.code in printer.warns]


def opened(pdf: bytes | Path) -> pypdfium2.PdfDocument:
    message = "the file is encrypted, and cannot be checked. Save it with no password."
    locked = refusal("encrypted", message, "document")
    try:
        document = pypdfium2.PdfDocument(pdf)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise locked from None
        raise
    if pypdfium2.raw.FPDF_GetSecurityHandlerRevision(document) != -1:
        document.close()
        raise locked
    return document


def _surveys(pdf: bytes | Path, reader: PdfReader, jobs: int) -> list[Survey]:
    pages = [(number, float(page.user_unit)) for number, page in enumerate(reader.pages)]
    runs = [pages[start : start + PAGES_AT_ONCE] for start in range(0, len(pages), PAGES_AT_ONCE)]
    return [own for run in in_order(partial(_surveys_of, pdf), runs, jobs) for own in run]


def _surveys_of(pdf: bytes | Path, pages: Sequence[tuple[int, float]]) -> list[Survey]:
    """Measure some pages of a PDF. `pages` gives each one's number and UserUnit."""
    with opened(pdf) as document:
        return [survey(document[number], unit) for number, unit in pages]


def _problems(
    pages: Sequence[Survey], reader: PdfReader, printer: Printer, stock: str
) -> Iterator[Problem]:
    cut = likeliest_cut(pages, printer, _trim_box(reader.pages[0]))
    yield from _sizes(pages, printer, cut.trim)
    yield from _count(pages, printer, cut.trim, stock)
    for number, page in enumerate(pages, 1):
        yield from _margins(page, number, cut, printer.margin, printer.gutter(len(pages)))
        yield from _details(page, number, printer)
    yield from _blank_pages(pages, printer)
    yield from structure.unembedded_fonts(reader)
    yield from structure.extras(reader)
    yield from pdfx_faults(reader)
    yield from structure.inks(reader, printer)


def _trim_box(page: PageObject) -> tuple[float, float] | None:
    if "/TrimBox" not in page:
        return None
    return page.trimbox.width * page.user_unit, page.trimbox.height * page.user_unit


def _sizes(pages: Sequence[Survey], printer: Printer, trim: Trim | None) -> Iterator[Problem]:
    def inches(page: Survey) -> str:
        return f"{page.width / INCH:.4g}x{page.height / INCH:.4g} in"

    first = pages[0]
    if printer.trims and not trim:
        sides = "every side" if printer.bleed else "the three outer sides"
        message = (
            f"the page is {inches(first)}; {printer.name} takes {printer.trims_in_words}, "
            f"bare or plus {printer.bleed or printer.outer_bleed} in on {sides}."
        )
        yield Problem("page-size", message, "page 1")
    for number, page in enumerate(pages, 1):
        if abs(page.width - first.width) > 1 or abs(page.height - first.height) > 1:
            message = (
                f"this page is {inches(page)}, and all must be {inches(first)} like the first."
            )
            yield Problem("page-size", message, f"page {number}")


def _count(
    pages: Sequence[Survey], printer: Printer, trim: Trim | None, stock: str
) -> Iterator[Problem]:
    if fault := printer.page_count_fault(len(pages), trim, stock):
        yield Problem(fault.code, fault.message, "document")
    yield from printer.stock_warnings(len(pages), trim, stock)
    if printer.ends_blank and (len(pages) % 2 or pages[-1].clear):
        state = "the count is odd" if len(pages) % 2 else "the last page has ink on it"
        message = f"{state}, so {printer.name} will add to the end. Allow for that in the spine."
        yield Problem("last-page", message, f"page {len(pages)}")


def _margins(
    page: Survey, number: int, cut: Cut, margin: float, gutter: float
) -> Iterator[Problem]:
    """Report ink in a page's margins. If artwork runs into the bleed, only text is checked."""
    if not page.clear:
        return
    left, right = ("inside", "outside") if number % 2 else ("outside", "inside")
    bleeds = min(page.clear) < cut.outer * INCH
    what, clear = ("text", page.clear_of_text) if bleeds else ("ink", page.clear)
    if not clear:
        return
    for side, points in zip((left, "top", right, "bottom"), clear, strict=True):
        if side == "inside":
            code, limit, inches = "ink-in-gutter", gutter, points / INCH - cut.inside
        else:
            code, limit, inches = "ink-in-margin", margin, points / INCH - cut.outer
        if inches + page.pixel / INCH < limit:
            edge = f"the {side} edge of the {cut.trim} trim" if cut.outer else f"the {side} edge"
            message = f"{what} is {max(inches, 0):.2f} in from {edge}; the least is {limit:g} in."
            yield Problem(code, message, f"page {number}")


def _details(page: Survey, number: int, printer: Printer) -> Iterator[Problem]:
    where = f"page {number}"
    if page.smallest_type < printer.least_type - ROUNDING:
        least = f"the least is {printer.least_type:g} pt"
        yield Problem("small-text", f"some text is {page.smallest_type:.3g} pt; {least}.", where)
    if page.thinnest_line < printer.least_line - ROUNDING:
        least = f"the least is {printer.least_line:g} pt"
        yield Problem("thin-line", f"a line is {page.thinnest_line:.2g} pt thick; {least}.", where)
    if page.lowest_dpi < printer.least_dpi - 0.5:
        message = f"a picture prints at {page.lowest_dpi:.0f} dpi, under {printer.least_dpi}."
        yield Problem("low-resolution", message, where)


def _blank_pages(pages: Sequence[Survey], printer: Printer) -> Iterator[Problem]:
    for blank, run in groupby(enumerate(pages, 1), key=lambda pair: pair[1].clear is None):
        numbers = [number for number, _ in run]
        if blank and printer.blank_pages:
            in_a_row, at_the_end = printer.blank_pages
            most = at_the_end if numbers[-1] == len(pages) else in_a_row
            if len(numbers) > most:
                message = (
                    f"{len(numbers)} blank pages follow each other from here; the most is {most}."
                )
                yield Problem("blank-pages", message, f"page {numbers[0]}")
