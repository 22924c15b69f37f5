"""A publisher's picture as the pixels to print in a box: sized, opaque, and in the right inks."""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from math import ceil

from PIL import Image, ImageCms, ImageOps

from pipeline.core.problems import Problem
from pipeline.core.shapes import INCH, Art, Box, Ink, Photo, as_hex, rgb
from pipeline.files.images import LARGE, open_image
from pipeline.pdf.cmyk import total_ink

ENOUGH_DPI = 400  # a large picture is reduced, as it is read, to no less than this
THUMBNAIL = 1000  # pixels, on the longer side


def photo_of(
    art: Art, box: Box, ground: Ink, most_dpi: int, *, grey: bool, keep_cmyk: bool
) -> Photo:
    """The picture, cropped and sized to fill the box. Transparent parts show `ground`."""
    wanted = min(most_dpi, ENOUGH_DPI) if art.width * art.height > LARGE else most_dpi
    image = open_image(art.file, art.data, shrink=max(1, int(_dpi(art, box) / wanted)))
    # In a black book too: by a profile, full black ink would become a dark grey.
    keeps_inks = image.mode == "CMYK" and (keep_cmyk or grey)
    if not keeps_inks:
        image = _in_srgb(image)
    size = pixels_in(box, min(_dpi(image, box), most_dpi))
    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", size, as_hex(rgb(ground))), image)
    return Photo(box, image.convert("L" if grey else "CMYK" if keeps_inks else "RGB"))


def thumbnail(art: Art) -> Image.Image:
    """The picture at a small size, in sRGB with an alpha channel."""
    shrink = ceil(max(art.width, art.height) / THUMBNAIL)
    return _in_srgb(open_image(art.file, art.data, shrink)).convert("RGBA")


def pixels_in(box: Box, dpi: float) -> tuple[int, int]:
    across, down = (ceil(round(side / INCH * dpi, 3)) for side in (box.width, box.height))
    return max(across, 1), max(down, 1)


def low_resolution(art: Art, box: Box, least_dpi: int) -> Iterator[Problem]:
    if round(dpi := _dpi(art, box)) < least_dpi:
        across, down = pixels_in(box, least_dpi)
        message = (
            f"this prints at {dpi:.0f} dpi, under {least_dpi}. Use {across}x{down} pixels or more."
        )
        yield Problem("low-resolution", message)


def too_much_ink(photo: Photo, most_ink: float | None) -> Iterator[Problem]:
    """Report a CMYK picture that is over the ink limit. Others are converted to be within it."""
    if most_ink and photo.pixels.mode == "CMYK":
        total = total_ink(photo.pixels)
        if round(total, 2) > most_ink:
            message = (
                f"its inks add up to {total:.0%} in places; the limit is {most_ink:.0%}. "
                "Save it with less ink; or as RGB, which is converted for you."
            )
            yield Problem("too-much-ink", message)


def _dpi(picture: Art | Image.Image, box: Box) -> float:
    return min(picture.width / box.width, picture.height / box.height) * INCH


def _in_srgb(image: Image.Image) -> Image.Image:
    """The image converted to sRGB, in mode RGB, or RGBA if it has an alpha channel."""
    mode = "RGBA" if image.mode.endswith("A") else "RGB"
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # viewers, too, pass over a damaged profile
            colours = image.convert(image.mode[:-1]) if mode == "RGBA" else image
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(colours, BytesIO(profile), srgb, outputMode="RGB")
            assert converted
            if mode == "RGBA":
                converted.putalpha(image.getchannel("A"))
            return converted
    return image if image.mode == mode else image.convert(mode)
