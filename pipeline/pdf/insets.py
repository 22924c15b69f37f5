"""Pages of a publisher's PDF, set into ours."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from PIL import ImageChops
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.errors import LimitReachedError

from pipeline.core.problems import Refusal, refusal
from pipeline.core.shapes import Art, Box, Inked
from pipeline.pdf.drawn import survey
from pipeline.pdf.finish import written
from pipeline.pdf.flatten import flattened
from pipeline.pdf.objects import long_streams
from pipeline.pdf.preflight import opened
from pipeline.pdf.structure import unembedded_fonts

MOST_PAGES = 100
FAINTEST_COLOUR = 12  # of 255 levels away from grey


class Inset(NamedTuple):
    page: int  # in our PDF, from 1
    box: Box  # from the top left of the paper, bleed and all
    art: Art


@long_streams()
def pages_of(file: Path, data: bytes) -> list[Art]:
    """Each page of a PDF as `Art`, whose `data` is the whole PDF, flattened."""
    try:
        with opened(data) as document:
            if len(document) > MOST_PAGES:
                raise refusal("too-large", f"this PDF is over the limit of {MOST_PAGES} pages.")
        data = flattened(data)
        reader = PdfReader(BytesIO(data))
        if loose := next(unembedded_fonts(reader), None):
            raise Refusal(loose)
        boxes = [page.cropbox for page in reader.pages]
        if not all(box.width > 0 and box.height > 0 for box in boxes):
            raise ValueError
        with opened(data) as document:
            inks = list(map(_inked, document))
        pages = [Art(file, box.width, box.height, n, inks[n], data) for n, box in enumerate(boxes)]
        _trial_merge(pages, data)
        return pages
    except Refusal:
        raise
    except LimitReachedError as error:
        message = f"this is past a limit of the PDF reader. Export it as a picture. ({error})"
        raise refusal("too-large", message) from None
    except Exception:  # a damaged file can trip either library in almost any way
        message = "this is not a PDF, or it is damaged. Export it again."
        raise refusal("damaged-pdf", message) from None


@long_streams()
def with_insets(data: bytes, insets: Iterable[Inset], sources: Mapping[Path, bytes]) -> bytes:
    """Our PDF with each inset page merged in. The `sources` must be flattened already."""
    writer = PdfWriter(clone_from=BytesIO(data))
    theirs = {file: PdfWriter(clone_from=BytesIO(own)) for file, own in sources.items()}
    for number, box, art in insets:
        ours, own = writer.pages[number - 1], theirs[art.file].pages[art.page or 0]
        shown = own.cropbox
        move = Transformation().translate(-shown.left, -shown.bottom).scale(box.width / shown.width)
        bottom = ours.mediabox.height - box.y - box.height
        # Beneath ours, so that a barcode or guides show on a finished cover.
        ours.merge_transformed_page(own, move.translate(box.x, bottom), over=False)
        ours.compress_content_streams()
    return written(writer)


def _trial_merge(pages: list[Art], data: bytes) -> None:
    """Merge the pages into a blank PDF, to find damage while its file can still be named."""
    blank = PdfWriter()
    for _ in pages:
        blank.add_blank_page(100, 100)
    insets = [Inset(number, Box(0, 0, 100, 100), art) for number, art in enumerate(pages, 1)]
    with_insets(written(blank), insets, {art.file: data for art in pages})


def _inked(page: Any) -> Inked:
    found = survey(page)
    box = Box(0, 0, found.width, found.height)
    if clear := found.clear:
        across, down = box.width - clear.left - clear.right, box.height - clear.top - clear.bottom
        box = Box(clear.left, clear.top, across, down)
    small = page.render(300 / max(found.width, found.height)).to_pil().convert("RGB")
    colour = ImageChops.difference(small, small.convert("L").convert("RGB")).convert("L")
    return Inked(
        box, found.smallest_type, found.lowest_dpi, any(colour.histogram()[FAINTEST_COLOUR:])
    )
