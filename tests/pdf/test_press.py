"""What each printer is sent, and what is said of it."""

import random
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw
from pypdf import PdfReader
from pypdf.generic import ContentStream

from pipeline.core.shapes import MM
from tests.support import COLOURED, TAKARA, ink_box, manifest, page_texts, rendered, run, write

ISBN = 'isbn = "978-0-306-40615-7"'
TINY = {"kind": "takara", "grid": ["S.T"], "rows": [3]}


def book(printer, settings="", count=26, **options):
    for number in range(count):
        write(f"p/{number}.json", TINY)
    return manifest(f'printer = "{printer}"\n{settings}', "p", **options)


def cover(path, flags=""):
    return run(f"cover -o cover.pdf --jobs 1 {flags}", path)


def warned(result):
    """Our books are one puzzle many times over, so that warning is left out."""
    return [code for code in re.findall(r"warning: .*\[(.*)\]", result.stderr) if code != "repeat"]


def colour_operators(path):
    reader = PdfReader(path)
    streams = (ContentStream(page.get_contents(), reader) for page in reader.pages)
    used = {operator.lower() for stream in streams for _, operator in stream.operations}
    return used & {b"g", b"rg", b"k"}


def picture_on(path, page=0):
    (picture,) = PdfReader(path).pages[page]["/Resources"]["/XObject"].values()
    return picture.get_object()


def test_ingram_is_sent_pdfx_1a_with_nothing_from_the_clock():
    for name in ("a", "b"):
        built = run(f"build -o {name}.pdf --spine 0.2 --trim 6.125x9.25", book("ingram", count=10))
        assert warned(built) == []
    for file in ("a.pdf", "a-cover.pdf"):
        assert Path(file).read_bytes() == Path(f"b{file[1:]}").read_bytes()
        reader = PdfReader(file, strict=True)
        about, (intent,) = reader.metadata, reader.root_object["/OutputIntents"]
        assert reader.pdf_header == "%PDF-1.3"
        assert about["/GTS_PDFXVersion"] == "PDF/X-1:2001"
        assert about["/GTS_PDFXConformance"] == "PDF/X-1a:2001"
        assert (about.title, about.creation_date.year) == ("A Book", 2000)
        assert b"/Trapped /False" in Path(file).read_bytes()
        assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
        assert all("/TrimBox" in page for page in reader.pages)
        assert colour_operators(file) == {b"k"}
    assert PdfReader("a.pdf").trailer["/ID"] != PdfReader("a-cover.pdf").trailer["/ID"]


def test_lulu_is_sent_grey_inside_and_rgb_outside():
    write("p/coloured.json", COLOURED)
    run("build -o book.pdf --jobs 1", book("lulu", count=20))
    assert colour_operators("book.pdf") == {b"g"}
    assert colour_operators("book-cover.pdf") == {b"g", b"rg"}


@pytest.mark.parametrize(
    ("trim", "width", "space"), [("4.25x6.875", 4.25, 3.25), ("6x9", 6, 3.625)]
)
def test_all_on_lulus_cover_keeps_half_an_inch_clear(trim, width, space):
    write("p/coloured.json", COLOURED)
    names = 'author = "A. Setter"\npublisher = "The Long-Named Press"'
    cover(book("lulu", f'trim = "{trim}"\n{names}\n[cover]\nbackground = "#000000"'))
    whole = rendered("cover.pdf").point(lambda level: 0 if level > 60 else 255)
    bleed, across = 18, round(width * 144)
    for x in (bleed, whole.width - bleed - across):
        panel = whole.crop((x, bleed, x + across, whole.height - bleed))
        left, top, right, bottom = ink_box(panel)
        assert min(left, top, width * 72 - right, panel.height / 2 - bottom) >= 35.5
    foot = whole.height - bleed - 80
    left, _, right, _ = ink_box(whole.crop((bleed + 72, foot, bleed + across, foot + 1)))
    assert (right - left) / 72 == pytest.approx(space, abs=0.02)


def test_lulus_spine_text_needs_a_wider_spine_than_kdps():
    for printer, titles in (("kdp", 3), ("lulu", 2)):
        cover(book(printer, count=84))
        assert page_texts("cover.pdf")[0].count("A Book") == titles


def test_words_too_many_for_lulus_clearances_get_a_warning():
    blurb = "A line.\\n\\n" * 17
    settings = f'trim = "4.25x6.875"\npublisher = "Us"\n[cover]\nblurb = "{blurb}"'
    assert warned(cover(book("lulu", settings))) == ["crowded-cover"]


@pytest.mark.parametrize("printer", ["kdp", "ingram", "lulu"])
def test_the_bars_have_their_full_height(printer):
    cover(book(printer, f'{ISBN}\n[cover]\nbackground = "#ffffff"'), "--spine 0.2")
    corner = rendered("cover.pdf", scale=4).crop((1000, 2100, 1760, 2664))
    columns = corner.point(lambda level: 0 if level < 128 else 1).rotate(90, expand=True).tobytes()
    heights = {len(bar) / 4 / MM for bar in re.findall(b"\0{100,}", columns)}
    assert min(heights) == pytest.approx(22.85, abs=0.15)


@pytest.mark.parametrize(
    ("ink", "per_page", "warnings"),
    [("", 0.002347, []), ('ink = "standard"', 0.002252, ["paper-limit"])],
)
def test_kdps_ink_sets_the_spine(ink, per_page, warnings):
    made = cover(book("kdp", f'colour = true\ntrim = "4.5x7.25"\n{ink}'))
    pages = int(re.search(r"for (\d+) pages", made.stdout)[1])
    width = PdfReader("cover.pdf").pages[0].mediabox.width
    assert width / 72 == pytest.approx(9.25 + pages * per_page, abs=0.0001)
    assert warned(made) == warnings


@pytest.mark.parametrize(
    ("printer", "settings", "flags", "place"),
    [
        ("kdp", "", "--spine 0.3", "spine"),
        ("home", "", "--booklet", "--booklet"),
        ("kdp", 'paper = "cream"', "--colour", "paper"),
        ("kdp", 'ink = "Standard"', "", "ink"),
        ("lulu", 'ink = "standard"', "--colour", "ink"),
    ],
)
def test_a_setting_that_does_nothing_gets_a_warning(printer, settings, flags, place):
    made = cover(book(printer, settings), flags)
    assert warned(made) == ["unused-setting"]
    assert f"{place}: warning" in made.stderr


def test_a_press_build_warns_of_the_starter_title_and_of_licences():
    licences = {
        "GPL-2.0": ["share-alike"],
        "CC BY-SA 4.0": ["share-alike"],
        "CC-BY-NC-ND-4.0": ["non-commercial", "no-derivatives"],
        "Attribution-NoDerivatives": ["no-derivatives"],
        "CC BY 4.0, Editions SA": [],
    }
    for number, licence in enumerate(licences):
        write(f"p/licensed-{number}.json", TAKARA | {"license": licence})
    path = book("kdp", count=12, title="My Puzzle Book")
    expected = [code for codes in licences.values() for code in codes]
    assert warned(run("build --jobs 1", path)) == ["starter-title", *expected]
    assert warned(run("build --jobs 1 --printer home", path)) == []


def framed_logo(colour):
    logo = Image.new("RGBA", (1400, 1400))
    ImageDraw.Draw(logo).rectangle((0, 0, 1399, 1399), outline=colour, width=100)
    logo.save("logo.png")


@pytest.mark.parametrize("printer", ["kdp", "ingram"])
def test_a_logo_is_whole_and_on_the_covers_colour(printer):
    framed_logo("white")
    cover(book(printer, '[cover]\nimage = "logo.png"'), "--spine 0.2")
    page = rendered("cover.pdf", scale=1, grey=False)
    middle = page.crop((page.width - 440, 230, page.width, 560))
    ground = Image.new("RGB", middle.size, middle.getpixel((0, 0)))
    seen = ImageChops.difference(middle, ground).convert("L").point(lambda gap: 255 * (gap > 2))
    left, top, right, bottom = seen.getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2)
    assert seen.getpixel((220, 165)) == 0
    assert min(middle.getpixel((220, top + 9))) > 250


def test_a_dark_logo_gets_a_warning_and_an_opaque_one_can_be_whole():
    framed_logo("black")
    assert warned(cover(book("kdp", '[cover]\nimage = "logo.png"'))) == ["low-contrast"]
    Image.new("RGB", (300, 900), "white").save("logo.png")
    cover(book("kdp", '[cover]\nimage = "logo.png"\ncrop = false'))
    picture = picture_on("cover.pdf")
    assert picture["/Height"] / picture["/Width"] == pytest.approx(3, abs=0.02)


def test_a_large_photo_is_scaled_down_and_kept_within_the_ink_limit():
    blotches = Image.frombytes("RGB", (90, 60), random.Random(1).randbytes(90 * 60 * 3))
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    blotches.resize((3000, 2000)).save("photo.jpg", icc_profile=profile)
    cover(book("ingram", 'trim = "4x6"\n[cover]\nimage = "photo.jpg"', count=8), "--spine 0.2")
    picture = picture_on("cover.pdf")
    assert (picture["/Width"], picture["/ColorSpace"]) == (4.125 * 400, "/DeviceCMYK")
    assert Path("cover.pdf").stat().st_size < 2_000_000
    first, *others = Image.open(BytesIO(picture.get_data())).split()
    total = first.point(lambda level: level / 4)
    for ink in others:
        total = ImageChops.add(total, ink.point(lambda level: level / 4))
    assert total.getextrema()[1] * 4 / 255 <= 2.4


@pytest.mark.parametrize(
    ("name", "inks", "warnings"),
    [("a.jpg", (0, 0, 0, 255), []), ("a.tif", (200, 190, 180, 255), ["too-much-ink"] * 2)],
)
def test_a_cmyk_picture_keeps_its_inks_for_a_cmyk_press(name, inks, warnings):
    Image.new("CMYK", (1300, 1300), inks).save(name)
    settings = f'trim = "4x6"\ncolour = true\n[[front]]\nfile = "{name}"\n[cover]\nimage = "{name}"'
    made = run("build -o book.pdf --spine 0.2 --jobs 1", book("ingram", settings, count=10))
    assert warned(made) == warnings
    for picture in (picture_on("book.pdf", 2), picture_on("book-cover.pdf")):
        assert (picture["/ColorSpace"], picture.get("/Decode")) == ("/DeviceCMYK", None)
        assert picture.get_data() == bytes(inks) * (picture["/Width"] * picture["/Height"])
