"""A publisher's finished front or whole cover: checked for its shape, and put in its place."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageStat

from pipeline.core.problems import Problem, counted, reading, refusal, refuse_any
from pipeline.core.shapes import INCH, Art, Box, Placed, as_hex
from pipeline.jobs.artwork.photos import pixels_in, thumbnail
from pipeline.jobs.artwork.read_assets import pdf_pages, picture
from pipeline.layout.covers.jacket import BLEED, Jacket
from pipeline.pdf.preflight import opened, preflight

TOLERANCE = 1.0  # points, over the whole width
USUAL_DPI = (72, 96, 150, 200, 300, 350, 400, 450, 600, 1200)  # a PDF at its true size has 72
INK_CODES = ("transparency", "rgb", "cmyk", "too-much-ink")
UNCHECKED = ("damaged-pdf", "too-large")


class Finished(NamedTuple):
    placed: Placed
    warnings: list[Problem]


def finished_wrap(file: Path, jacket: Jacket) -> Finished:
    """Place a finished wrap. A PDF must match in size: one for another spine can match in shape."""
    with reading(file):
        art, box = _art(file), jacket.whole.inset(-BLEED)
        is_resized = art.page is not None and abs(art.height - box.height) > TOLERANCE
        if is_resized or not _has_shape(art, box):
            spine = f"a spine of {jacket.spine / INCH:.3f} in for {counted(jacket.pages, 'page')}"
            message = (
                f"this is {_size_of(art)}, which does not fit the cover. Make it {_to_make(box)}. "
                f"That has 0.125 in of bleed all round, and {spine}."
            )
            raise refusal("wrong-shape", message)
        return Finished(Placed(box, art), list(_ink_warnings(art, jacket)))


def finished_front(file: Path, jacket: Jacket) -> Finished:
    """Place a finished front, which may have bleed on its three outer sides, all four, or none."""
    bare = jacket.panel._replace(x=jacket.panel.width + jacket.spine)
    bled = jacket.front_with_bleed._replace(x=bare.x)
    advice = (
        f"Make it {_to_make(bled)}. That has 0.125 in of bleed at the top, the right and the foot."
    )
    with reading(file):
        art = _art(file)
        boxes = [box for box in (bare, bled, bare.inset(-BLEED)) if _has_shape(art, box)]
        if not boxes:
            message = f"this is {_size_of(art)}, which is not the front's shape. {advice}"
            raise refusal("wrong-shape", message)
        # A square has the same shape with bleed and without. In doubt, none of it is cut off.
        box = next((box for box in boxes if _has_usual_dpi(art, box)), boxes[0])
        warnings = list(_ink_warnings(art, jacket))
    if box == bare:
        message = f"this has no bleed, so a sliver of the background may show at its edge. {advice}"
        warnings.append(Problem("no-bleed", message, severity="warning", file=str(file)))
    return Finished(Placed(box, art), warnings)


def edge_colour(art: Art) -> str:
    """The median colour round the art's edge, for the back and the spine to match."""
    if not art.data:
        image = thumbnail(art)
    else:
        with opened(art.data) as document:
            image = document[0].render(200 / art.height).to_pil().convert("RGBA")
    small = Image.alpha_composite(Image.new("RGBA", (50, 50), "white"), image.resize((50, 50)))
    rim = Image.new("L", small.size, 255)
    rim.paste(0, (2, 2, 48, 48))
    return as_hex(level / 255 for level in ImageStat.Stat(small.convert("RGB"), rim).median)


def _art(file: Path) -> Art:
    if file.suffix.lower() != ".pdf":
        return picture(file)
    pages = pdf_pages(file)
    if len(pages) != 1:
        raise refusal("bad-value", f"this PDF has {len(pages)} pages. Export the cover alone.")
    return pages[0]


def _has_shape(art: Art, box: Box) -> bool:
    return abs(art.width * box.height / art.height - box.width) <= TOLERANCE


def _has_usual_dpi(art: Art, box: Box) -> bool:
    return any(abs(box.height / INCH * dpi - art.height) <= 1 for dpi in USUAL_DPI)


def _size_of(art: Art) -> str:
    if art.page is None:
        return f"{art.width}x{art.height} pixels"
    return _inches(art.width, art.height)


def _to_make(box: Box) -> str:
    across, down = pixels_in(box, 300)
    return f"{_inches(box.width, box.height)}, or {across}x{down} pixels"


def _inches(width: float, height: float) -> str:
    return f"{round(width / INCH, 3):g}x{round(height / INCH, 3):g} in"


def _ink_warnings(art: Art, jacket: Jacket) -> Iterator[Problem]:
    """Warnings about a PDF's inks. It is refused if they would make our PDF/X mark untrue."""
    if not art.data:
        return
    found = preflight(art.data, jacket.printer, jacket.book.stock)
    found = [
        problem.in_file(art.file) for problem in found if problem.code in INK_CODES + UNCHECKED
    ]
    if jacket.printer.pdfx:
        refuse_any(problem for problem in found if problem.severity == "error")
    yield from (problem.as_warning() for problem in found)
