"""A user's picture, made ready for the front cover: cropped or whole, sized, and opaque."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageStat

from pipeline.core.problems import Problem
from pipeline.core.shapes import Art, Box, Photo, contrast
from pipeline.jobs.artwork.photos import low_resolution, photo_of, thumbnail, too_much_ink
from pipeline.jobs.artwork.read_assets import picture
from pipeline.layout.covers.cards import Front
from pipeline.layout.covers.jacket import Jacket
from pipeline.layout.covers.palettes import LEAST_CONTRAST

MOST_DPI = 400


class CoverPicture(NamedTuple):
    photo: Photo
    cropped: bool
    warnings: list[Problem]


def cover_picture(file: Path, jacket: Jacket) -> CoverPicture:
    """A photo is cropped to a band. A logo, known by its transparent parts, is shown whole."""
    book, printer, background = jacket.book, jacket.printer, jacket.palette.ground
    art, front = picture(file), Front.of(book.trim, printer)
    cropped = _is_opaque(art) if book.cover.crop is None else book.cover.crop
    box = front.band if cropped else front.artwork.fitting(art.width, art.height)
    photo, found = _photo(art, box, jacket)
    if not cropped:
        found += _too_faint(photo.pixels, background)
    warnings = [problem.as_warning().in_file(file) for problem in found]
    return CoverPicture(photo, cropped, warnings)


def cover_art(file: Path, jacket: Jacket) -> tuple[Photo, list[Problem]]:
    """A picture cropped about its middle to fill the front and its bleed, and its warnings."""
    photo, found = _photo(picture(file), jacket.front_with_bleed, jacket)
    return photo, [problem.as_warning().in_file(file) for problem in found]


def _photo(art: Art, box: Box, jacket: Jacket) -> tuple[Photo, list[Problem]]:
    printer, background = jacket.printer, jacket.palette.ground
    photo = photo_of(art, box, background, MOST_DPI, grey=False, keep_cmyk=printer.pdfx)
    found = [*low_resolution(art, box, printer.least_dpi), *too_much_ink(photo, printer.most_ink)]
    return photo, found


def _is_opaque(art: Art) -> bool:
    return not any(thumbnail(art).getchannel("A").histogram()[:255])


def _too_faint(flat: Image.Image, background: str) -> Iterator[Problem]:
    (extremes,) = ImageStat.Stat(flat.convert("L")).extrema
    if all(contrast(1 - level / 255, background) < LEAST_CONTRAST for level in extremes):
        message = "this will be hard to see on the cover's background. Change one of the two."
        yield Problem("low-contrast", message)
