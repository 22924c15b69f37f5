"""Images of every depth and size, read as a viewer shows them."""

import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageFile

from pipeline.core.shapes import Box
from pipeline.files.images import image_size, open_image
from pipeline.jobs.artwork.photos import photo_of
from pipeline.jobs.artwork.read_assets import picture
from tests.support import codes, refused, write

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
PHONE = (8160, 6144)


def png(size, bits, colour_type, rows, **chunks):
    """Pillow cannot write every depth. Each of `rows` starts with its filter's number."""
    header = struct.pack(">IIBBBBB", *size, bits, colour_type, 0, 0, 0)
    parts = {"IHDR": header, **chunks, "IDAT": zlib.compress(rows), "IEND": b""}
    data = b"\x89PNG\r\n\x1a\n"
    for name, content in parts.items():
        body = name.encode() + content
        data += struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))
    return write("a.png", data)


def printed(file):
    """Its first row, on white paper."""
    art = picture(Path(file))
    box = Box(0, 0, art.width, art.height)
    pixels = photo_of(art, box, "#ffffff", 600, grey=False, keep_cmyk=False).pixels
    return [pixels.getpixel((x, 0)) for x in range(pixels.width)]


@pytest.mark.parametrize(
    ("name", "mode", "packing"),
    [("a.tif", "I;16B", ">"), ("a.tif", "I;16", "<"), ("a.png", "I;16", "<")],
)
def test_sixteen_bit_greys_are_scaled_in_either_byte_order(name, mode, packing):
    Image.frombytes(mode, (4, 1), struct.pack(f"{packing}4H", 0, 0x20FF, 0x8000, 0xFFFF)).save(name)
    assert [red for red, _, _ in printed(name)] == [0, 33, 128, 255]


@pytest.mark.parametrize("profile", [SRGB, b"damaged"], ids=["sound", "damaged"])
@pytest.mark.parametrize(
    ("bits", "colour_type", "row", "chunks"),
    [
        (8, 2, bytes([0, 0, 9, 85, 85, 85]), {"tRNS": struct.pack(">3H", 0, 0, 9)}),
        (16, 2, b"\x12\x34" * 3 + b"\x55" * 6, {"tRNS": b"\x12\x34" * 3}),
        (8, 3, bytes([0, 1]), {"PLTE": bytes([0, 0, 9, 85, 85, 85]), "tRNS": b"\0"}),
        (8, 0, bytes([9, 85]), {"tRNS": b"\0\x09"}),
        (16, 0, b"\x55\x00\x55\x55", {"tRNS": b"\x55\x00"}),
        (2, 0, bytes([0b10_01_0000]), {"tRNS": b"\0\x02"}),
    ],
    ids=range(6),
)
def test_a_transparent_colour_shows_the_paper_under_a_profile(
    profile, bits, colour_type, row, chunks
):
    named = b"profile\0\0" + zlib.compress(profile)
    file = png((2, 1), bits, colour_type, b"\0" + row, iCCP=named, **chunks)
    assert printed(file) == [(255, 255, 255), (85, 85, 85)]


@pytest.mark.parametrize(
    ("bits", "colour_type", "row_bytes"),
    [(1, 0, 3), (4, 3, 11), (8, 2, 63), (8, 4, 42), (16, 2, 126), (16, 6, 168)],
)
def test_a_png_read_in_strips_is_the_same_as_one_read_whole(
    monkeypatch, bits, colour_type, row_bytes
):
    chance = random.Random(1)
    rows = b"".join(bytes([row % 5]) + chance.randbytes(row_bytes) for row in range(25))
    chunks = {"PLTE": chance.randbytes(48)} if colour_type == 3 else {}
    file = png((21, 25), bits, colour_type, rows, **chunks)
    whole = open_image(file).reduce(2)
    monkeypatch.setattr("pipeline.files.images.STRIP", 100)
    assert open_image(file, shrink=2).tobytes() == whole.tobytes()


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.webp"])
def test_a_photo_taken_sideways_is_upright(name):
    image, exif = Image.new("L", (64, 32), 255), Image.Exif()
    image.paste(0, (0, 0, 32, 32))
    exif[0x112] = 6  # its left is the top
    image.save(name, exif=exif)
    upright = open_image(Path(name), shrink=2).convert("L")
    assert (image_size(Path(name)), upright.size) == ((32, 64), (16, 32))
    assert upright.getpixel((8, 4)) < 9 < 246 < upright.getpixel((8, 28))


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_a_phones_photo_is_never_held_whole(monkeypatch, name):
    photo = Image.new("L" if name == "a.jpg" else "1", PHONE, 255)
    photo.paste(0, (0, 0, PHONE[0] // 2, PHONE[1]))
    photo.save(name)
    decoded, prepare = [], ImageFile.ImageFile.load_prepare

    def noted(image):
        decoded.append(image.width * image.height)
        prepare(image)

    monkeypatch.setattr(ImageFile.ImageFile, "load_prepare", noted)
    art = picture(Path(name))
    pixels = photo_of(art, Box(0, 0, 170, 128), 0, 600, grey=True, keep_cmyk=False).pixels
    assert (art.width, art.height) == PHONE
    assert max(decoded, default=0) < 1_000_000
    assert pixels.width / 170 * 72 >= 400
    assert [pixels.getpixel((x, 9)) for x in (9, pixels.width - 9)] == [0, 255]


def test_the_limit_is_a_phones_200_megapixels():
    assert codes(refused(image_size, png((16384, 12288), 8, 2, b""))) == ["bad-image"]
    assert codes(refused(image_size, png((16384, 12289), 8, 2, b""))) == ["too-large"]


def test_a_file_of_an_unknown_type_is_told_what_can_be_imported():
    (problem,) = refused(open_image, write("a.dat", "1 2 3"))
    assert all(ending in problem.message for ending in (".csv", ".xlsx", ".opensudoku"))
