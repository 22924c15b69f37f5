"""Letters as polygons."""

from functools import cache
from pathlib import Path

from pipeline.core.glyphs import glyph_outlines
from pipeline.core.shapes import Fills, Point, Shape, Strokes, Traced, scaled
from pipeline.pdf.fonts import Fonts, shaper


def traced(shape: Traced, fonts: Fonts) -> list[Shape]:
    text, spread = shape
    x, contours = text.start(fonts.measure(text.text, text.size, text.role)), []
    for run in fonts.runs(text.text, text.role):
        kerns = iter(run.kerns)
        for character in run.characters:
            outlines, advance = _glyph(run.file, character)
            contours += [scaled(outline, x, text.y, text.size) for outline in outlines]
            x += (advance + next(kerns, 0) + run.tracking) * text.size
    shapes: list[Shape] = [Fills(contours, text.ink)]
    if spread:
        shapes.append(Strokes(contours, 2 * spread, text.ink, rounded=True, closed=True))
    return shapes


@cache
def _glyph(file: Path, character: str) -> tuple[list[list[Point]], float]:
    """A character's outlines and width, in ems."""
    font = shaper(file)
    advance = font.get_glyph_h_advance(font.get_nominal_glyph(ord(character)))
    return glyph_outlines(font, character), advance / font.face.upem
