"""Letters as polygons."""

from functools import cache
from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen

from pipeline.core.curves import bend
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
    """A character's outlines and width, in ems. All curves in a TrueType font are parabolas."""
    font, pen = shaper(file), RecordingPen()
    glyph, em = font.get_nominal_glyph(ord(character)), font.face.upem
    font.draw_glyph_with_pen(glyph, pen)
    outlines: list[list[Point]] = []
    for move, places in pen.value:
        points = [(x / em, -y / em) for x, y in places]
        if move == "moveTo":
            outlines.append(points)
        elif move == "qCurveTo":
            outlines[-1] += bend(outlines[-1][-1], points[0], points[1], 5)[1:]
        else:
            outlines[-1] += points
    return outlines, font.get_glyph_h_advance(glyph) / em
