"""The shape of one character of a font."""

from typing import Any

from fontTools.pens.recordingPen import RecordingPen

from pipeline.core.curves import bend
from pipeline.core.shapes import Point


def glyph_outlines(font: Any, character: str) -> list[list[Point]]:
    """Its outlines in ems, from a HarfBuzz font. All curves in a TrueType font are parabolas."""
    pen, em = RecordingPen(), font.face.upem
    font.draw_glyph_with_pen(font.get_nominal_glyph(ord(character)), pen)
    outlines: list[list[Point]] = []
    for move, places in pen.value:
        points = [(x / em, -y / em) for x, y in places]
        if move == "moveTo":
            outlines.append(points)
        elif move == "qCurveTo":
            outlines[-1] += bend(outlines[-1][-1], points[0], points[1], 5)[1:]
        else:
            outlines[-1] += points
    return outlines
