"""The certificate on a book's last page, read back."""

import re
from pathlib import Path

import pypdfium2
import pytest

from pipeline.core.book import Book
from pipeline.core.printers import printers
from pipeline.core.trim import parse_trim
from pipeline.jobs.typography import design_of, fonts_of
from pipeline.layout.binding import Frame, Leaf, bound
from pipeline.layout.certificate import certificate
from pipeline.layout.column import Column
from pipeline.pdf.paint import paint
from pipeline.pdf.preflight import preflight
from tests.phrases import Phrases
from tests.support import ROOT, TAKARA, manifest, page_texts, run, write

OF_A_WHOLE_BOOK = {"page-count", "last-page", "not-pdfx", "metadata"}


def printed(puzzles, printer, trim, **settings):
    """Write the page alone to page.pdf, and return what preflight finds wrong with it."""
    book, press = Book(Path(), trim=parse_trim(trim), **settings), printers()[printer]
    fonts = fonts_of(book)
    design = design_of(book, fonts)
    frame = Frame.of(book.trim, press, press.gutter(1), design.style)
    page = certificate("A Book", puzzles, Column(design, frame.width), frame.height)
    data = paint(bound([Leaf(page)], frame, design), fonts, None, press.most_cmyk_ink)
    write("page.pdf", data)
    return {problem.code for problem in preflight(data, press)} - OF_A_WHOLE_BOOK


def stars_on(file, page=0):
    """The number of outlines in the last path drawn."""
    raw = pypdfium2.raw
    with pypdfium2.PdfDocument(file) as document:
        *_, path = document[page].get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)
        parts = (
            raw.FPDFPath_GetPathSegment(path, n) for n in range(raw.FPDFPath_CountSegments(path))
        )
        return sum(raw.FPDFPathSegment_GetType(part) == raw.FPDF_SEGMENT_MOVETO for part in parts)


@pytest.mark.parametrize(
    ("look", "language", "printer", "trim", "large_print", "puzzles", "to_a_star"),
    [
        ("playful", "en", "kdp", "letter", False, 40, 1),
        ("playful", "de", "lulu", "5x8", True, 30, 1),
        ("playful", "ja", "ingram", "5x8", False, 1, 1),
        ("classic", "fr", "lulu", "5x8", True, 333, 5),
        ("classic", "en-US", "ingram", "letter", False, 500, 1),
        ("zen", "ja", "lulu", "5x8", False, 200, 1),
        ("zen", "en", "kdp", "6x9", False, 1001, 5),
        ("plain", "es", "lulu", "11x8.5", True, 60, 1),
    ],
)
def test_the_stars_add_up_and_the_page_is_fit_to_print(
    look, language, printer, trim, large_print, puzzles, to_a_star
):
    faults = printed(puzzles, printer, trim, look=look, language=language, large_print=large_print)
    assert faults == set()
    (text,), say = page_texts("page.pdf"), Phrases(language)
    task = say(
        "certificate.stars" if to_a_star == 1 else "certificate.shared_stars", count=to_a_star
    )
    assert "".join(task.split()) in text.replace(" ", "")
    assert text.split()[-1] == str(puzzles)
    assert stars_on("page.pdf") == -(-puzzles // to_a_star)


def test_it_is_the_last_page_even_after_the_publishers_own():
    own = '[[back]]\ntitle = "Thanks"\ntext = "To all."'
    run("build -o book.pdf --jobs 1", manifest("certificate = true", write("p.json", TAKARA), own))
    *_, thanks, last = page_texts("book.pdf")
    assert "To all." in thanks
    assert last.startswith("Puzzle Champion This certificate goes to Name Date")


@pytest.mark.parametrize("release", ["format-1", "version-1.1"])
def test_an_earlier_translation_gives_a_certificate_and_a_cover_with_no_english(release):
    write("words.toml", (ROOT / "tests/releases" / release / "words.toml").read_bytes())
    settings = 'certificate = true\nwords = "words.toml"'
    book = manifest(settings, write("p.json", TAKARA), title="Книга")
    run("build -o book.pdf --jobs 1", book)
    run("cover -o cover.pdf --jobs 1", book)
    last, (cover,) = page_texts("book.pdf")[-1], page_texts("cover.pdf")
    assert last.startswith("Книга")
    assert cover.count("Схарпен а пенцил.") == 1
    assert re.findall("[A-Za-z]+", last + cover) == []
