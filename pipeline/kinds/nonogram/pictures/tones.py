"""A large subject in one ink: one of its two tones is filled, and the other is outlined."""

from typing import Literal

from PIL import Image, ImageFilter, ImageOps

from pipeline.kinds.nonogram.pictures.masks import Mask, above, area, both, without
from pipeline.kinds.nonogram.pictures.subject import STRONG_CONTRAST, contrast, tones

Tone = Literal["dark", "light"]

FAINTEST_DETAIL = 30  # of 255; tones that are nearer than this are only shading
LEAST_DARK = 0.25  # of the subject; less is eyes and spots, which show best as holes


def filled_part(image: Image.Image, shape: Mask, tone: Tone | None, *, square: float) -> Mask:
    """The mask to fill: `tone`, or a chosen tone if None. `square` is a square's side in pixels."""
    solid = above(shape, 127)
    dark, light = tones(image, solid, judged_on=_inside(shape, depth=square / 4))
    if contrast(image, dark, light) < FAINTEST_DETAIL:
        return shape
    if tone is None:
        edge = without(solid, _inside(shape, depth=square / 2))
        has_an_outline = area(both(edge, dark)) > 0.9 * area(edge)
        tone = "dark" if has_an_outline or area(dark) > LEAST_DARK * area(solid) else "light"
    if tone == "light":
        return light
    # Marks that are darker still, as a fox's eyes are, would be lost unless left white.
    marks, body = tones(image, dark)
    if area(marks) < area(body) and contrast(image, marks, body) > STRONG_CONTRAST:
        return without(dark, both(marks, _inside(shape, depth=square)))
    return dark


def _inside(shape: Mask, *, depth: float) -> Mask:
    blurred = ImageOps.expand(shape, 1).filter(ImageFilter.BoxBlur(depth))
    return ImageOps.crop(above(blurred, 240), 1)
