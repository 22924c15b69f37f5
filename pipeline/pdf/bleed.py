"""Where a printer would cut a PDF's pages. The size alone may be a trim, or a trim with bleed."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.core.printers import Printer
from pipeline.core.shapes import INCH
from pipeline.core.trim import Trim
from pipeline.pdf.drawn import Survey

AT_THE_EDGE = 2  # points


class Cut(NamedTuple):
    """The trim, if the printer takes the size, and the bleed round it in inches."""

    trim: Trim | None
    outer: float = 0  # at the top, the bottom and the outside
    inside: float = 0


def likeliest_cut(
    pages: Sequence[Survey], printer: Printer, trim_box: tuple[float, float] | None
) -> Cut:
    """Guess the trim and bleed. `trim_box` is the size of the first page's TrimBox, if any."""
    runs_off = any(page.clear and min(page.clear) < AT_THE_EDGE for page in pages)
    cuts = {}
    for outer, inside in ((0.0, 0.0), (printer.bleed or printer.outer_bleed, printer.bleed)):
        width = pages[0].width - (outer + inside) * INCH
        height = pages[0].height - 2 * outer * INCH
        if trim := printer.trim_of(width, height):
            suits_the_ink = outer > 0 or not runs_off
            is_declared = trim_box is not None and trim.matches(*trim_box)
            is_listed = printer.listed_trim(width, height) is not None
            # The strongest evidence comes first, and in a tie there is no bleed.
            cuts[Cut(trim, outer, inside)] = is_declared and suits_the_ink, is_listed, suits_the_ink
    return max(cuts, key=lambda cut: cuts[cut], default=Cut(None))
