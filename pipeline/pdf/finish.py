"""What pypdf does to a painted PDF: check it, strip it for a press, or fold it as a booklet."""

from io import BytesIO

from pypdf import PdfReader, PdfWriter, Transformation

from pipeline.core.problems import refusal
from pipeline.core.trim import Trim, parse_trim
from pipeline.pdf.objects import long_streams
from pipeline.pdf.structure import unembedded_fonts

OFFICE_PAPERS = ("letter", "a4", "tabloid", "a3")


@long_streams()
def check_finished_pdf(data: bytes, pages: int) -> None:
    """Check that a finished PDF opens, has `pages` pages, and embeds all its fonts."""
    with PdfReader(BytesIO(data), strict=True) as reader:  # closing it frees its pages at once
        loose, found = next(unembedded_fonts(reader), None), len(reader.pages)
    if found != pages or loose:
        fault = loose.message if loose else f"the PDF has {found} pages, not {pages}."
        raise refusal("internal-error", f"{fault} This is a fault in puzzlebook: please report it.")


@long_streams()
def without_metadata(data: bytes) -> bytes:
    writer = PdfWriter(clone_from=BytesIO(data))
    writer.metadata = None
    return written(writer)


def booklet_paper(trim: Trim) -> Trim:
    """The office paper that wastes least round two pages, or their own size if none holds them."""
    papers = [p for p in map(parse_trim, OFFICE_PAPERS) if p.height + 1 > 2 * trim.width]
    papers = [paper for paper in papers if paper.width + 1 > trim.height]
    own = Trim(f"{2 * trim.width / 72:g}x{trim.height / 72:g}", trim.height, 2 * trim.width)
    return min(papers, key=lambda paper: paper.width * paper.height, default=own)


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from the outer sheet in. Pages count from 0."""
    last = pages + -pages % 4 - 1
    return [
        (side, last - side) if side % 2 else (last - side, side) for side in range(last // 2 + 1)
    ]


@long_streams()
def imposed(data: bytes, trim: Trim) -> bytes:
    pages, paper, writer = PdfReader(BytesIO(data)).pages, booklet_paper(trim), PdfWriter()
    for pair in folding_order(len(pages)):
        side = writer.add_blank_page(paper.height, paper.width)
        for x, number in zip((paper.height / 2 - trim.width, paper.height / 2), pair, strict=True):
            if number < len(pages):
                move = Transformation().translate(x, (paper.width - trim.height) / 2)
                side.merge_transformed_page(pages[number], move)
        side.compress_content_streams()
    return written(writer)


def written(writer: PdfWriter) -> bytes:
    stream = BytesIO()
    writer.write(stream)
    return stream.getvalue()
