"""Open whatever Pillow opens: upright, with eight bits to a colour, and within the limit."""

import stat
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil, sqrt
from pathlib import Path

from PIL import Image, ImageOps
from PIL.ExifTags import Base as Tag

from pipeline.core.problems import Refusal, reading, refusal
from pipeline.files.disk import unreadable
from pipeline.files.png_strips import png_strips

MEGAPIXELS = 200
MOST_PIXELS = 16384 * 12288  # the largest photo that phones call 200 megapixels
LARGE = 50_000_000  # pixels. A larger image is read at a reduced size.
REDUCED = 13_000_000  # the most that it then has, unless the caller says otherwise
STRIP = 1_000_000  # the pixels that are converted at a time
SIDEWAYS = (5, 6, 7, 8)  # the orientations that swap the width and the height

Image.MAX_IMAGE_PIXELS = MOST_PIXELS // 2  # Pillow refuses at twice its figure

# Files that people take for images and Pillow does not: their endings, their name, and the mend.
OTHER_TYPES = (
    (".svg .svgz", "an SVG drawing", "Export it from a drawing program as PNG."),
    (".ai .eps .ps .cdr .emf .wmf", "a vector drawing", "Export it from its program as PNG."),
    (".heic .heif .hif", "a HEIC photo", "Export it from your photo viewer as JPEG."),
    (".avif", "an AVIF image", "Export it from your photo viewer as JPEG."),
    (".jxl", "a JPEG XL image", "Export it from your photo viewer as JPEG."),
    (".arw .cr2 .cr3 .dng .nef .raf", "a camera's raw photo", "Export it as JPEG."),
    (".ase .aseprite .kra .procreate .xcf", "a paint program's own file", "Export it as PNG."),
    (".pdf", "a PDF", "Export the page as PNG, or take a screenshot of the picture."),
    (".doc .docx .odt .pptx .rtf .xlsx", "an office document", "Save its picture as PNG."),
    (".7z .gz .rar .tar .zip", "an archive", "Unpack it, and give the files that are in it."),
)


def open_image(path: Path, data: bytes | None = None, shrink: int | None = None) -> Image.Image:
    """Open an image in mode L, LA, RGB, RGBA or CMYK, from `data` if that is given. Its sides are
    divided by `shrink` at most; without that, only a large image is reduced."""
    with _opened(path, data) as image:
        if shrink is None:
            pixels = image.width * image.height
            shrink = 2 * ceil(sqrt(pixels / REDUCED) / 2) if pixels > LARGE else 1
        return _decoded(image, shrink)


def image_size(path: Path, data: bytes | None = None) -> tuple[int, int]:
    """An image's full size when upright. It is decoded too, so that damage is found now."""
    with _opened(path, data) as image:
        width, height = image.size
        is_sideways = image.format != "TIFF" and _orientation(image) in SIDEWAYS
        _decoded(image, 8)
        return (height, width) if is_sideways else (width, height)


@contextmanager
def _opened(path: Path, data: bytes | None) -> Iterator[Image.Image]:
    with reading(path), warnings.catch_warnings(action="ignore"):
        if data is None:
            _check_regular(path)
        try:
            # Given a name, Pillow would map the file into memory, and garble a sideways TIFF.
            file = path.open("rb") if data is None else BytesIO(data)
            with file, Image.open(file) as image:
                yield image
        except Image.DecompressionBombError:
            message = f"this image is over the limit of {MEGAPIXELS} megapixels. Save it smaller."
            raise refusal("too-large", message) from None
        except MemoryError:
            message = "there is not enough memory to read this image. Save it smaller."
            raise refusal("too-large", message) from None
        except PermissionError as error:
            raise unreadable(error) from None
        except Exception:  # each of Pillow's decoders fails in its own way
            if data is None:
                raise _not_an_image(path) from None
            message = "a picture in this text cannot be read. Save it as a PNG file, and name that."
            raise refusal("bad-image", message) from None


def _orientation(image: Image.Image) -> int:
    """The EXIF orientation, read by the base class: a PNG's own method decodes the whole image."""
    return int(Image.Image.getexif(image).get(Tag.Orientation, 1))


def _decoded(image: Image.Image, shrink: int) -> Image.Image:
    """Decode an image, upright and reduced. A reduced JPEG or PNG is never held at full size."""
    orientation = 1 if image.format == "TIFF" else _orientation(image)  # Pillow turns a TIFF
    width, shrink = image.width, min(shrink, *image.size)
    image.draft(None, (width // shrink, image.height // shrink))
    shrink //= round(width / image.width)
    _match_transparent_colour(image)

    rows = shrink * ceil(STRIP / image.width / shrink)
    if image.format == "PNG" and shrink > 1 and not image.info.get("interlace"):
        strips = png_strips(image, rows)
    else:
        tops = range(0, image.height, rows)
        strips = (image.crop((0, y, image.width, min(y + rows, image.height))) for y in tops)
    size = ceil(image.width / shrink), ceil(image.height / shrink)
    reduced = Image.new(_plain_mode(image), size)
    for number, strip in enumerate(strips):
        strip = _grey_in_eight_bits(strip, image).convert(reduced.mode)
        reduced.paste(strip.reduce(shrink), (0, number * rows // shrink))

    reduced.getexif()[Tag.Orientation] = orientation
    ImageOps.exif_transpose(reduced, in_place=True)
    reduced.info = {"icc_profile": image.info.get("icc_profile")}
    return reduced


def _plain_mode(image: Image.Image) -> str:
    if image.mode == "CMYK":
        return "CMYK"
    colours = "L" if Image.getmodebase(image.mode) == "L" else "RGB"
    return f"{colours}A" if image.has_transparency_data else colours


def _match_transparent_colour(image: Image.Image) -> None:
    """Scale a PNG's transparent colour to eight bits, as Pillow does only for its pixels."""
    if image.format != "PNG" or (colour := image.info.get("transparency")) is None:
        return
    packing = image.tile[0][3]  # type: ignore[attr-defined]
    if packing == "RGB;16B":
        image.info["transparency"] = tuple(level >> 8 for level in colour)
    elif packing in ("L;2", "L;4") and colour < 16:
        image.info["transparency"] = colour * (85 if packing == "L;2" else 17)


def _grey_in_eight_bits(strip: Image.Image, whole: Image.Image) -> Image.Image:
    """Scale a strip of deep grey to eight bits, where Pillow would clip it. Others are kept."""
    if strip.mode[0] not in "IF":
        return strip
    tags = getattr(whole, "tag_v2", {})
    white = 1 if strip.mode == "F" else 2 ** min(tags.get(Tag.BitsPerSample, [16])[0], 16) - 1
    levels = strip if strip.mode == "F" else strip.convert("I")
    grey = levels.point(lambda level: level * (255 / white) + 0.5).convert("L")
    if tags.get(Tag.PhotometricInterpretation) == 0:  # zero is white
        grey = ImageOps.invert(grey)
    grey.info = {}
    if (clear := whole.info.get("transparency")) is not None:
        grey.putalpha(levels.point([255 * (level != clear) for level in range(65536)], "L"))
    return grey


def _check_regular(path: Path) -> None:
    """Refuse anything but an ordinary file, since opening a pipe would wait for ever."""
    try:
        mode = path.stat().st_mode
    except OSError as error:
        raise unreadable(error) from None
    if not stat.S_ISREG(mode):
        message = "this is a folder, a pipe or a device. Give an ordinary file."
        raise refusal("unreadable", message)


def _not_an_image(path: Path) -> Refusal:
    for endings, name, mend in OTHER_TYPES:
        if path.suffix.lower() in endings.split():
            return refusal("bad-image", f"this is {name}, which cannot be read. {mend}")
    message = (
        "this cannot be read as an image: it is damaged, or of another type. Use PNG or JPEG; "
        "puzzles from other programs end in .non, .nonpack, .nin, .mk, .g, .cwd, .xml, .sdk, "
        ".sdm, .ss, .opensudoku, .csv, .xlsx or .txt."
    )
    return refusal("bad-image", message)
