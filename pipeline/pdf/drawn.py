"""What a PDF really draws, by PDFium: where its ink lies, and how fine its details are."""

import ctypes
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import hypot, inf
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, raw

from pipeline.core.shapes import INCH

PIXELS_PER_POINT = 1.5
MOST_PIXELS = 2500  # on a side, however large the page claims to be
PAPER_WHITE = 250


class Clear(NamedTuple):
    """The distance from each edge of the page."""

    left: float
    top: float
    right: float
    bottom: float


class Survey(NamedTuple):
    """The measurements of one page. Lengths are points."""

    width: float
    height: float
    clear: Clear | None  # of all ink; None if the page is blank
    clear_of_text: Clear | None
    pixel: float
    smallest_type: float
    thinnest_line: float
    lowest_dpi: float


class _Drawn(NamedTuple):
    """One of PDFium's objects, and the matrix from the form that holds it to the page."""

    handle: Any
    outer: Any

    @property
    def matrix(self) -> Any:
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(self.handle, own)
        return PdfMatrix.from_raw(own).multiply(self.outer)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, right and top."""
        edges = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(self.handle, *edges)
        left, bottom, right, top = self.outer.on_rect(*(edge.value for edge in edges))
        return left, bottom, right, top

    @property
    def extent(self) -> list[float]:
        """The shorter and the longer side of its box."""
        left, bottom, right, top = self.bounds
        return sorted((right - left, top - bottom))


def survey(page: Any, unit: float = 1) -> Survey:
    """Measure a page. `unit` is its UserUnit, in points, which PDFium does not read."""
    width, height = (side * unit for side in page.get_size())
    scale = min(PIXELS_PER_POINT, MOST_PIXELS / max(width, height))
    image = page.render(scale * unit, grayscale=True).to_pil().convert("L")
    clear = None
    if box := image.point([255] * PAPER_WHITE + [0] * (256 - PAPER_WHITE)).getbbox():
        across, down = width / image.width, height / image.height
        left, top, right, bottom = box
        clear = Clear(left * across, top * down, width - right * across, height - bottom * down)

    things: dict[int, list[_Drawn]] = defaultdict(list)
    handles = (raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page)))
    for thing in _flattened(handles, _upright(page).scale(unit, unit)):
        things[raw.FPDFPageObj_GetType(thing.handle)].append(thing)
    texts = things[raw.FPDF_PAGEOBJ_TEXT]
    return Survey(
        width=width,
        height=height,
        clear=clear,
        clear_of_text=_clear_of(texts, width, height),
        pixel=1 / scale,
        smallest_type=min(map(_type_size, texts), default=inf),
        thinnest_line=min(map(_line_width, things[raw.FPDF_PAGEOBJ_PATH]), default=inf),
        lowest_dpi=min(map(_dpi, things[raw.FPDF_PAGEOBJ_IMAGE]), default=inf),
    )


def _upright(page: Any) -> Any:
    """The matrix that turns a page as it is shown, with its bottom left corner at the origin."""
    turned = PdfMatrix().rotate(page.get_rotation())
    left, bottom, _, _ = turned.on_rect(*page.get_bbox())
    return turned.translate(-left, -bottom)


def _flattened(handles: Iterable[Any], outer: Any) -> Iterator[_Drawn]:
    for handle in handles:
        thing = _Drawn(handle, outer)
        if raw.FPDFPageObj_GetType(handle) == raw.FPDF_PAGEOBJ_FORM:
            numbers = range(raw.FPDFFormObj_CountObjects(handle))
            inner = (raw.FPDFFormObj_GetObject(handle, number) for number in numbers)
            yield from _flattened(inner, thing.matrix)
        else:
            yield thing


def _clear_of(things: list[_Drawn], width: float, height: float) -> Clear | None:
    boxes = [box for thing in things if (box := thing.bounds)[1] < box[3]]  # spaces have no height
    if not boxes:
        return None
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Clear(min(lefts), height - max(tops), width - max(rights), min(bottoms))


def _type_size(text: _Drawn) -> float:
    size, matrix = ctypes.c_float(), text.matrix
    raw.FPDFTextObj_GetFontSize(text.handle, size)
    points = abs(size.value) * hypot(matrix.c, matrix.d)
    # A Type 3 font has units of its own, so its nominal size means nothing: measure the ink.
    return points if points > 2 else max(points, text.extent[0] / 0.7)


def _line_width(path: _Drawn) -> float:
    """A path's thickness, or infinity if it is not a line."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path.handle, filled, stroked)
    if stroked.value:
        width, matrix = ctypes.c_float(), path.matrix
        raw.FPDFPageObj_GetStrokeWidth(path.handle, width)
        return width.value * min(hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d))
    # Word processors draw their rules as long thin boxes.
    thickness, length = path.extent
    return thickness if filled.value and thickness and length > 20 * thickness else inf


def _dpi(image: _Drawn) -> float:
    """An image's dpi in its coarser direction. A side of one pixel is a fill, and is ignored."""
    across, down, matrix = ctypes.c_uint(), ctypes.c_uint(), image.matrix
    raw.FPDFImageObj_GetImagePixelSize(image.handle, across, down)
    sides = ((across.value, hypot(matrix.a, matrix.b)), (down.value, hypot(matrix.c, matrix.d)))
    return min(
        (pixels / points * INCH for pixels, points in sides if pixels > 1 and points), default=inf
    )
