"""One page of shapes as a picture. Neither format needs our fonts where it is shown."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import pypdfium2
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from pipeline.core.shapes import (
    INCH,
    Clipped,
    Disc,
    Fills,
    Group,
    Ink,
    Page,
    Point,
    Shape,
    Strokes,
    Text,
    Traced,
    as_hex,
    rgb,
)
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint
from pipeline.pdf.tracing import traced

DOTS_PER_INCH = 300


def png(page: Page, fonts: Fonts) -> bytes:
    stream = BytesIO()
    with pypdfium2.PdfDocument(paint([page], fonts)) as document:
        image = document[0].render(DOTS_PER_INCH / INCH).to_pil()
        image.save(stream, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH))
    return stream.getvalue()


def screen_png(pdf: bytes | Path, page: int, width: int, right: float = 0) -> bytes:
    """A PNG of a page (from 1), `width` pixels wide, less its bleed; or of its `right` points."""
    stream = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        sheet = document[page - 1]
        bleed = sheet.get_trimbox()[0]
        shown = right or sheet.get_width() - 2 * bleed
        crop = (sheet.get_width() - bleed - shown, bleed, bleed, bleed)
        sheet.render(width / shown, crop=crop).to_pil().save(stream, "PNG", compress_level=1)
    return stream.getvalue()


def svg(page: Page, fonts: Fonts) -> bytes:
    """The page as an SVG, with type drawn as outlines."""
    width, height = f"{page.width:.2f}", f"{page.height:.2f}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}">',
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        *_elements(page.shapes, fonts),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


class SvgParts:
    """Makes parts of pictures for one web page. They share `definitions`, which has each letter's
    outline once."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts, self._letters = fonts, dict[str, str]()

    def of(self, shapes: Iterable[Shape]) -> str:
        return "".join(_elements(shapes, self._fonts, self._letters))

    @property
    def definitions(self) -> str:
        return "".join(f'<path id="{name}" d="{path}"/>' for path, name in self._letters.items())


Letters = dict[str, str] | None  # the name of each outline, if outlines are shared


def _elements(shapes: Iterable[Shape], fonts: Fonts, letters: Letters = None) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Group(x, y, inner, turn):
                yield f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:g})">'
                yield from _elements(inner, fonts, letters)
                yield "</g>"
            case Clipped((x, y, width, height), inner):
                yield f'<svg x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}">'
                yield from _elements(inner, fonts, letters)
                yield "</svg>"
            case Strokes(lines, width, ink, rounded, closed) if lines:
                ends = ' stroke-linecap="round" stroke-linejoin="round"' if rounded else ""
                pen = f'stroke="{_hex(ink)}" stroke-width="{width:.2f}"{ends}'
                yield f'<path d="{_path(lines, closed)}" fill="none" {pen}/>'
            case Fills(polygons, ink) if polygons:
                yield f'<path d="{_path(polygons, True)}" fill="{_hex(ink)}"/>'
            case Disc(x, y, radius, fill, ring, ring_ink):
                pen = f' stroke="{_hex(ring_ink)}" stroke-width="{ring:.2f}"' if ring else ""
                place = f'cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}"'
                yield f'<circle {place} fill="{_hex(fill)}"{pen}/>'
            case Text():
                yield from _outlines(shape, fonts, letters)
            case Traced():
                yield from _elements(traced(shape, fonts), fonts)


def _outlines(text: Text, fonts: Fonts, letters: Letters) -> Iterator[str]:
    x = text.start(fonts.measure(text.text, text.size, text.role))
    for run in fonts.runs(text.text, text.role):
        kerns = iter(run.kerns)
        for character in run.characters:
            path, advance, units = _glyph(run.file, character)
            scale = text.size / units
            place = f"matrix({scale:.6f} 0 0 {-scale:.6f} {x:.2f} {text.y:.2f})"
            if letters is None:
                yield f'<path transform="{place}" d="{path}" fill="{_hex(text.ink)}"/>'
            else:
                name = letters.setdefault(path, f"g{len(letters)}")
                yield f'<use href="#{name}" transform="{place}" fill="{_hex(text.ink)}"/>'
            x += advance * scale + (next(kerns, 0) + run.tracking) * text.size


@cache
def _glyph(file: Path, character: str) -> tuple[str, float, int]:
    """A character's outline and width, and the font's units to an em."""
    font = _opened(file)
    glyphs = font.getGlyphSet()
    glyph, pen = glyphs[font.getBestCmap()[ord(character)]], SVGPathPen(glyphs)
    glyph.draw(pen)
    return pen.getCommands(), glyph.width, font["head"].unitsPerEm


@cache
def _opened(file: Path) -> Any:
    return TTFont(BytesIO(file.read_bytes()), fontNumber=0)


def _path(lines: Sequence[Sequence[Point]], closed: bool) -> str:
    return "".join(
        "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) + ("Z" if closed else "")
        for line in lines
    )


def _hex(ink: Ink) -> str:
    return as_hex(rgb(ink))
