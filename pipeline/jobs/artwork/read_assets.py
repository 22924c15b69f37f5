"""Read the files that a book's own pages, logo and section pictures name."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from pipeline.core.book import Book, OwnPage
from pipeline.core.problems import Problem, Refusal, quoted, reading, refusal, refuse_any
from pipeline.core.prose import Materials, Paragraph, Passage
from pipeline.core.shapes import Art
from pipeline.files.disk import read_bytes, read_text
from pipeline.files.folders import check_within, located
from pipeline.files.images import image_size
from pipeline.files.pasted import with_lines_as_paragraphs
from pipeline.jobs.typography import fonts_of, words_of

T = TypeVar("T")

TEXT_ENDINGS = (".md", ".markdown", ".txt")
OFFICE_ENDINGS = (".doc", ".docx", ".odt", ".pages", ".rtf")
PDF_MEGABYTES = 100


def materials_of(book: Book) -> Materials:
    """Read the book's own pages and pictures. A refusal names every file that is at fault."""
    faults: list[Problem] = []

    def each(things: list[T], read: Callable[[T], Passage]) -> dict[T, Passage]:
        found = {}
        for thing in dict.fromkeys(things):
            try:
                found[thing] = read(thing)
            except Refusal as error:
                faults.extend(error.problems)
        return found

    files = [file for file in (book.logo, *(own.image for own in book.sections)) if file]
    pictures = each(files, lambda file: (picture(file),))
    passages = each([*book.front, *book.back], partial(_passage, book))
    refuse_any(faults)
    return Materials(passages, {f: art for f, (art,) in pictures.items() if isinstance(art, Art)})


def pictures_in_markdown(book: Book) -> list[Path]:
    """The pictures that the book's Markdown names, found without opening them."""
    from pipeline.files.markdown import parse_markdown

    found: list[Path] = []

    def note(folder: Path, name: str | bytes) -> Art:
        if isinstance(name, str):
            found.append(located(name, folder) or folder / name)
        return Art(folder, 1, 1)

    for page in (*book.front, *book.back):
        with suppress(Refusal):  # reading the materials reports it
            parse_markdown(page.text, partial(note, book.path.parent), "")
            if page.file and page.file.suffix.lower() in TEXT_ENDINGS:
                parse_markdown(read_text(page.file), partial(note, page.file.parent), "")
    return found


def picture(file: Path, data: bytes | None = None) -> Art:
    """A picture file as `Art`. `data` is the bytes of a picture embedded in that file, if any."""
    return Art(file, *image_size(file, data), data=data)


def pdf_pages(file: Path) -> list[Art]:
    from pipeline.pdf.insets import pages_of

    with reading(file):
        return pages_of(file, read_bytes(file, PDF_MEGABYTES))


def _passage(book: Book, page: OwnPage) -> Passage:
    """The contents of a publisher's own page: its text, and then its file."""
    text = page.text.replace("\n", "  \n") if page.style == "dedication" else page.text
    words = _markdown(text, book.path, book)
    if not page.file:
        return words
    ending = page.file.suffix.lower()
    with reading(page.file):
        if ending in TEXT_ENDINGS:
            text = read_text(page.file)
            text = with_lines_as_paragraphs(text) if ending == ".txt" else text
            return words + _markdown(text, page.file, book)
        if ending in OFFICE_ENDINGS:
            raise refusal("bad-value", "this is an office document. Export it as a PDF.")
        return (*words, *(pdf_pages(page.file) if ending == ".pdf" else [picture(page.file)]))


def _markdown(text: str, source: Path, book: Book) -> Passage:
    """Parse Markdown and read its pictures. `source` is the file that the text came from."""
    from pipeline.files.markdown import parse_markdown

    def beside(name: str | bytes) -> Art:
        if isinstance(name, bytes):
            return picture(source, name)
        file = located(name, source.parent)
        check_within(file or source.parent / name, book.within)
        if not file:
            message = f"there is no picture {quoted(name)}. Paths start from this file's folder."
            raise refusal("no-match", message)
        return picture(file)

    passage = parse_markdown(text, beside, words_of(book)("book.quotation_marks"))
    fonts, spans = (
        fonts_of(book),
        (s for own in passage if isinstance(own, Paragraph) for s in own.spans),
    )
    for span in spans:  # so that a character that cannot be printed is blamed on its file
        fonts.measure(span.text.strip(), 1, span.role)
    return passage
