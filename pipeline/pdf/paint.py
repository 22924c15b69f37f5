"""Paint pages of shapes with ReportLab. The painter decides nothing."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from io import BytesIO
from math import ceil, cos, radians, sin
from typing import Any

from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from pipeline.core.shapes import (
    Clipped,
    Disc,
    Fills,
    Group,
    Ink,
    Link,
    Page,
    Photo,
    Point,
    Role,
    Shape,
    Strokes,
    Text,
    Traced,
    rgb,
)
from pipeline.pdf.cmyk import cmyk_of, in_cmyk
from pipeline.pdf.fonts import USUAL, Fonts, Run, file_of, loaded
from pipeline.pdf.tracing import traced

KAPPA = 0.5523  # the handles of the curve that is nearest to a quarter circle
LARGEST_KERN_STEP = 0.05  # ems
MOST_FLAT_COLOURS = 4096

rl_config.useA85 = False


def paint(
    pages: Iterable[Page],
    fonts: Fonts,
    about: dict[str, str] | None = None,
    most_ink: float | None = None,
) -> bytes:
    """The pages as a PDF. `about` has title, author and subject. With `most_ink`, it is CMYK."""
    painter = _Painter(fonts, most_ink)
    canvas, about = painter.canvas, about or {}
    canvas.setTitle(about.get("title", ""))
    canvas.setAuthor(about.get("author", ""))
    canvas.setSubject(about.get("subject", ""))
    canvas.setCreator("puzzlebook")
    for number, page in enumerate(pages, 1):
        painter.page(page, number)
    data: bytes = canvas.getpdfdata()
    _document(canvas).__dict__.clear()  # its pages refer to one another, and would linger in memory
    return data


def _document(canvas: Canvas) -> Any:
    """ReportLab's private document. It has no public way to embed a font for text operators that
    we write ourselves, to compress a page once it is done, or to free the pages afterwards."""
    return canvas._doc


class _Painter:
    """Writes path operators itself, several times faster than a canvas call for each line."""

    def __init__(self, fonts: Fonts, most_ink: float | None) -> None:
        # Left to itself ReportLab would list Helvetica, unembedded, on every page.
        first_font = loaded(file_of(USUAL["regular"])).fontName
        self.canvas = Canvas(BytesIO(), invariant=1, pageCompression=1, initialFontName=first_font)
        self.fonts, self.most_ink = fonts, most_ink
        self.code: list[str] = []
        self.colour = cache(self._colour)
        self.lettering = lru_cache(maxsize=5000)(self._lettering)
        self.forms: dict[tuple[int, float, float], tuple[str, Clipped]] = {}
        self.fill: Ink | None = None
        self.pen: tuple[float, Ink, bool] | None = None

    def page(self, page: Page, number: int) -> None:
        canvas, bleed = self.canvas, page.bleed
        width, height = page.width + 2 * bleed, page.height + 2 * bleed
        canvas.setPageSize((width, height))
        if bleed:
            canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
            canvas.setBleedBox((0, 0, width, height))
        canvas.bookmarkPage(str(number))
        if page.bookmark:
            canvas.addOutlineEntry(page.bookmark, str(number))
        self.fill = self.pen = None
        self.shapes(page.shapes, bleed, height - bleed)
        self._flush()
        canvas.showPage()
        _compress(_document(canvas).Pages.pages[-1])

    def shapes(self, shapes: Iterable[Shape], left: float, top: float) -> None:
        for shape in shapes:
            match shape:
                case Text():
                    self._text(shape, left, top)
                case Traced():
                    self.shapes(traced(shape, self.fonts), left, top)
                case Group(x, y, inner, 0):
                    self.shapes(inner, left + x, top - y)
                case Group(x, y, inner, turn):
                    c, s, state = cos(radians(turn)), sin(radians(turn)), (self.fill, self.pen)
                    self.code.append(
                        f"q {c:.6f} {-s:.6f} {s:.6f} {c:.6f} {left + x:.2f} {top - y:.2f} cm"
                    )
                    self.shapes(inner, 0, 0)
                    self.code.append("Q")
                    self.fill, self.pen = state
                case Strokes(lines, width, ink, rounded, closed) if lines:
                    self._use_pen(width, ink, rounded)
                    self.code.append(_path(lines, left, top, closed) + "S")
                case Fills(polygons, ink) if polygons:
                    self._use_fill(ink)
                    self.code.append(_path(polygons, left, top, False) + "f")
                case Disc(x, y, radius, fill, ring, ring_ink):
                    self._use_fill(fill)
                    if ring:
                        self._use_pen(ring, ring_ink, False)
                    self.code.append(_circle(left + x, top - y, radius) + ("b" if ring else "f"))
                case Clipped(box):
                    self._flush()
                    name = self._form(shape)
                    self.canvas.addLiteral(f"q 1 0 0 1 {left + box.x:.2f} {top - box.y:.2f} cm")
                    self.canvas.doForm(name)
                    self.canvas.addLiteral("Q")
                case Link((x, y, width, height), page):
                    area = (left + x, top - y - height, left + x + width, top - y)
                    self.canvas.linkRect("", str(page), area, thickness=0)
                case Photo((x, y, width, height), pixels):
                    self._flush()
                    image = ImageReader(self._packed(pixels))
                    self.canvas.drawImage(image, left + x, top - y - height, width, height)

    def _form(self, clipped: Clipped) -> str:
        """The name of a reusable form for the shapes, which are kept so their `id` is unique."""
        (_, _, width, height), shapes = clipped
        key = id(shapes), width, height
        if key not in self.forms:
            self.forms[key] = f"ornament{len(self.forms)}", clipped
            state, self.fill, self.pen = (self.fill, self.pen), None, None
            self.canvas.beginForm(self.forms[key][0], 0, -height, width, 0)
            self.shapes(shapes, 0, 0)
            self._flush()
            self.canvas.endForm()
            self.fill, self.pen = state
        return self.forms[key][0]

    def _flush(self) -> None:
        self.canvas.addLiteral("\n".join(self.code))
        self.code.clear()

    def _use_fill(self, ink: Ink) -> None:
        if ink != self.fill:
            self.fill = ink
            self.code.append(self.colour(ink))

    def _use_pen(self, width: float, ink: Ink, rounded: bool) -> None:
        if (width, ink, rounded) != self.pen:
            self.pen = width, ink, rounded
            self.code.append(
                f"{width:.2f} w {self.colour(ink).upper()} {rounded:d} J {rounded:d} j"
            )

    def _text(self, text: Text, left: float, top: float) -> None:
        if text.text:
            self._use_fill(text.ink)
            code, width = self.lettering(text.text, text.size, text.role)
            self.code.append(f"BT {left + text.start(width):.2f} {top - text.y:.2f} Td{code}")

    def _lettering(self, text: str, size: float, role: Role) -> tuple[str, float]:
        """The operators for some text, less their opening, and the text's width."""
        code = "".join(part for run in self.fonts.runs(text, role) for part in self._run(run, size))
        return f"{code} ET", self.fonts.measure(text, size, role)

    def _run(self, run: Run, size: float) -> Iterator[str]:
        """The operators for a run of text. ReportLab embeds a font as subsets of 256 glyphs."""
        font, document, kerns = loaded(run.file), _document(self.canvas), iter(run.kerns)
        if run.tracking:
            yield f" {run.tracking * size:.2f} Tc"
        for subset, codes in font.splitString(run.characters, document):
            yield f" {font.getSubsetInternalName(subset, document)} {size:.2f} Tf "
            if any(run.kerns):
                glyphs = (f"<{code:02x}>{_kern_steps(next(kerns, 0))}" for code in codes)
                yield f"[{''.join(glyphs)}] TJ"
            else:
                yield f"<{codes.hex()}> Tj"
        if run.tracking:
            yield " 0 Tc"

    def _colour(self, ink: Ink) -> str:
        """The operator that sets a fill colour. Tints are grey or black ink, never a mixture."""
        if not isinstance(ink, str):
            return f"0 0 0 {ink:.3f} k" if self.most_ink else f"{1 - ink:.3f} g"
        if not self.most_ink:
            return "{:.3f} {:.3f} {:.3f} rg".format(*rgb(ink))
        return "{:.3f} {:.3f} {:.3f} {:.3f} k".format(*cmyk_of(ink, self.most_ink))

    def _packed(self, pixels: Image.Image) -> Image.Image | BytesIO:
        """An image ready to embed: a JPEG for a photograph, but exact for flat or CMYK artwork."""
        inked = pixels
        if self.most_ink and pixels.mode == "RGB":
            inked = in_cmyk(pixels, self.most_ink)
        if pixels.mode == "CMYK" or _is_flat(pixels):
            return inked
        jpeg = BytesIO()
        inked.save(jpeg, "JPEG", quality=88, subsampling="4:4:4")
        jpeg.seek(0)
        return jpeg


def _kern_steps(kern: float) -> str:
    """A kern as small TJ steps, in thousandths of an em. A large step can be read as a space."""
    parts = max(1, ceil(abs(kern) / LARGEST_KERN_STEP))
    return " ".join([f"{-1000 * kern / parts:.1f}"] * parts)


def _compress(page: Any) -> None:
    """Compress a page now, since ReportLab would hold its operators as text until the end."""
    packing = PDFDictionary({"Filter": PDFName("FlateDecode")})
    page.Contents, page.stream = PDFStream(packing, zlib.compress(page.stream.encode())), None


def _is_flat(pixels: Image.Image) -> bool:
    """True for flat artwork: it has few colours, and one of them fills over a fifth of it."""
    colours = pixels.getcolors(MOST_FLAT_COLOURS) or []
    return any(count > pixels.width * pixels.height / 5 for count, _ in colours)


def _path(lines: Sequence[Sequence[Point]], left: float, top: float, closed: bool) -> str:
    parts = []
    for line in lines:
        operator = "m"
        for x, y in line:
            parts.append(f"{left + x:.2f} {top - y:.2f} {operator} ")
            operator = "l"
        if closed:
            parts.append("h ")
    return "".join(parts)


def _circle(x: float, y: float, radius: float) -> str:
    west, east, south, north = (
        f"{v:.2f}" for v in (x - radius, x + radius, y - radius, y + radius)
    )
    handle = radius * KAPPA
    x0, x1, y0, y1 = (f"{v:.2f}" for v in (x - handle, x + handle, y - handle, y + handle))
    return (
        f"{east} {y:.2f} m {east} {y1} {x1} {north} {x:.2f} {north} c "
        f"{x0} {north} {west} {y1} {west} {y:.2f} c {west} {y0} {x0} {south} {x:.2f} {south} c "
        f"{x1} {south} {east} {y0} {east} {y:.2f} c "
    )
