"""Draw the library's pictures as images."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from fonticon_mdi7 import MDI7
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from pipeline.core.shapes import Point
from pipeline.kit.pictures.colours import COLOURS

EMOJI_FONT = "NotoColorEmoji.ttf"

# The icons are designed on a grid of 24 units; this gives each unit 20 pixels.
ICON_PIXELS = 480

CUT_OUT_PIXELS = 3  # to each of a cut-out's hundred units
PAPERS = COLOURS | {"white": "#ffffff", "hole": "#00000000"}


def icon(name: str) -> Image.Image:
    image = Image.new("RGBA", (ICON_PIXELS, ICON_PIXELS))
    font = ImageFont.truetype(MDI7.__font_file__, ICON_PIXELS, layout_engine=ImageFont.Layout.BASIC)
    glyph = getattr(MDI7, name)
    left, top, _, _ = font.getbbox(glyph)
    ImageDraw.Draw(image).text((-left, -top), glyph, font=font, fill="black")
    return image


def emoji(character: str) -> Image.Image:
    """An emoji's bitmap, taken straight from the font so that it is the same on every system."""
    font = _emoji_font()
    glyph = font.getBestCmap()[ord(character)]
    return Image.open(BytesIO(font["CBDT"].strikeData[0][glyph].imageData))


@cache
def _emoji_font() -> Any:
    return TTFont(BytesIO(files(__package__).joinpath(EMOJI_FONT).read_bytes()))


def cut_out(pieces: Iterable[str]) -> Image.Image:
    """Draw coloured shapes, each over those before it. `cut-outs.toml` has the notation."""
    side = 100 * CUT_OUT_PIXELS
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)
    for piece in pieces:
        colour, form, *words = piece.replace(",", " ").split()
        lengths = [float(word) * CUT_OUT_PIXELS for word in words if word != "twice"]
        width = lengths.pop(0) if form == "line" else 0
        points = list(zip(lengths[::2], lengths[1::2], strict=True))
        _draw_shape(pen, PAPERS[colour], form, points, width)
        if "twice" in words:
            _draw_shape(pen, PAPERS[colour], form, [(side - 1 - x, y) for x, y in points], width)
    return image


def _draw_shape(
    pen: ImageDraw.ImageDraw, colour: str, form: str, points: list[Point], width: float
) -> None:
    xs, ys = zip(*points, strict=True)
    box = min(xs), min(ys), max(xs), max(ys)
    match form:
        case "box":
            pen.rectangle(box, colour)
        case "oval":
            pen.ellipse(box, colour)
        case "shape":
            pen.polygon(points, colour)
        case "line":
            pen.line(points, colour, round(width))
            for point in points:
                pen.circle(point, width / 2, colour)
        case _:
            raise ValueError(form)
