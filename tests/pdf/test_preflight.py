"""Each check of preflight, tripped by a PDF that has that fault and no other."""

import json
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ContentStream, NameObject, NumberObject, StreamObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pipeline.core.printers import printers
from pipeline.pdf.finish import written
from pipeline.pdf.fonts import file_of, loaded
from pipeline.pdf.pdfx import as_pdfx
from pipeline.pdf.preflight import preflight
from pipeline.pdf.structure import inks
from tests.support import codes, run, write

FONT = loaded(file_of("SourceSansPro-Regular")).fontName


def pdf(fault=lambda canvas: None, pages=24, size=(432, 648), blank=(24,), **encryption):
    """The fault is on page 2, a left-hand page."""
    canvas = Canvas(BytesIO(), size, initialFontName=FONT)
    for number in range(1, pages + 1):
        if number not in blank:
            canvas.drawString(100, 300, "Some text")
        if number == 2:
            fault(canvas)
        canvas.showPage()
    writer, stream = PdfWriter(clone_from=BytesIO(canvas.getpdfdata())), BytesIO()
    writer.metadata = None
    if encryption:
        writer.encrypt(**encryption, algorithm="RC4-128")
    writer.write(stream)
    return stream.getvalue()


def changed(data, change):
    writer, stream = PdfWriter(clone_from=BytesIO(data)), BytesIO()
    change(writer)
    writer.write(stream)
    return stream.getvalue()


def found(data, printer, stock="white"):
    return [p for p in preflight(data, printers()[printer], stock) if p.code != "not-pdfx"]


def steps(*calls):
    def fault(canvas):
        for method, *arguments in calls:
            getattr(canvas, method)(*arguments)

    return fault


def in_a_form(*calls):
    return steps(("beginForm", "f"), *calls, ("endForm",), ("scale", 0.5, 0.5), ("doForm", "f"))


def image(mode, pixels=300, colour=(90, 9, 9, 128)):
    """An inch square."""
    reader = ImageReader(Image.new(mode, (pixels, pixels), colour))
    return steps(("drawImage", reader, 100, 100, 72, 72, "auto"))


COARSE = ("drawImage", ImageReader(Image.new("L", (20, 20))), 200, 300, 144, 144)
INLINE_IMAGE = "9 0 0 9 99 99 cm BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI"
TEXT = ("drawString", 200, 200, "More")
LINE = ("line", 200, 200, 300, 200)


@pytest.mark.parametrize("printer", ["kdp", "ingram", "home", "screen"])
def test_a_clean_file_passes(printer):
    assert set(codes(preflight(pdf(), printers()[printer]))) <= {"not-pdfx"}


@pytest.mark.parametrize(
    ("printer", "fault", "code", "says"),
    [
        ("kdp", steps(("rect", 12, 300, 5, 5, 0, 1)), "ink-in-margin", "0.17 in from the outside"),
        (
            "kdp",
            steps(("rect", 200, 9, 5, 5, 0, 1)),
            "ink-in-margin",
            "bottom edge; the least is 0.25",
        ),
        ("kdp", steps(("rect", 405, 300, 5, 5, 0, 1)), "ink-in-gutter", "0.375"),
        ("kdp", steps(("setFont", "Helvetica", 12), TEXT), "font-not-embedded", "Helvetica"),
        ("kdp", in_a_form(("setFont", "Courier", 20), TEXT), "font-not-embedded", "Courier"),
        ("kdp", steps(("setFont", FONT, 6), TEXT), "small-text", "6 pt; the least is 7"),
        ("kdp", in_a_form(("setFont", FONT, 12), TEXT), "small-text", "6 pt"),
        ("kdp", steps(("setLineWidth", 0.5), LINE), "thin-line", "0.5 pt"),
        ("kdp", steps(("scale", 0.5, 0.5), LINE), "thin-line", "0.5 pt"),
        ("kdp", steps(("rect", 100, 100, 200, 0.25, 0, 1)), "thin-line", "0.25 pt"),
        ("kdp", steps(("setFillAlpha", 0.5), TEXT), "transparency", "50%"),
        ("kdp", image("RGBA"), "transparency", "mask"),
        ("kdp", steps(("setFillGray", 0.95), TEXT), "light-tint", "5%"),
        (
            "kdp",
            steps(("linkURL", "https://example.invalid", (99, 99, 120, 120))),
            "annotation",
            "1 here",
        ),
        ("ingram", steps(("setFillColorRGB", 0, 0, 0), TEXT), "rgb", "0 0 0"),
        ("ingram", steps(("addLiteral", "/DeviceRGB cs 1 0 0 sc"), TEXT), "rgb", "1 0 0"),
        ("ingram", steps(("addLiteral", INLINE_IMAGE)), "rgb", "image"),
        ("kdp", steps(("scale", 1, 0.3), LINE), "thin-line", "0.3 pt"),
        ("ingram", image("RGB"), "rgb", "image"),
        ("kdp", image("L", 299, 0), "low-resolution", "299 dpi"),
        ("home", in_a_form(COARSE), "low-resolution", "20 dpi"),
        (
            "ingram",
            steps(("setFillColorCMYK", 1, 1, 0, 1), TEXT),
            "too-much-ink",
            "300%; the limit is 240%",
        ),
    ],
)
def test_a_fault_on_a_page(printer, fault, code, says):
    (problem,) = found(pdf(fault), printer)
    # ReportLab lists all of a file's fonts on each of its pages.
    assert (problem.code, problem.where) == (code, "page 1" if "font" in code else "page 2")
    assert says in problem.message


@pytest.mark.parametrize(
    ("printer", "options", "code", "says"),
    [
        ("kdp", {"size": (400, 400)}, "page-size", "5.556x5.556"),
        ("kdp", {"fault": steps(("setPageSize", (360, 576)))}, "page-size", "5x8"),
        ("lulu", {"pages": 32, "size": (400, 600)}, "page-size", "plus 0.125"),
        ("kdp", {"pages": 20}, "page-count", "Add 4 pages"),
        ("kdp", {"blank": (5, 6, 7)}, "blank-pages", "3 blank"),
        ("kdp", {"blank": range(14, 25)}, "blank-pages", "the most is 10"),
        (
            "kdp",
            {"fault": steps(("bookmarkPage", "a"), ("addOutlineEntry", "A", "a"))},
            "bookmarks",
            "none",
        ),
        ("kdp", {"user_password": "secret"}, "encrypted", "password"),
        ("kdp", {"user_password": "", "owner_password": "mine"}, "encrypted", "password"),
        ("home", {"user_password": "secret"}, "encrypted", "cannot be checked"),
        ("screen", {"user_password": "", "owner_password": "mine"}, "encrypted", "password"),
    ],
)
def test_a_fault_of_the_whole_file(printer, options, code, says):
    errors = [p for p in preflight(pdf(**options), printers()[printer]) if p.severity == "error"]
    assert set(codes(errors)) == {code}
    assert says in errors[0].message


def flooded(size):
    return steps(("rect", 0, 0, *size, 0, 1))


@pytest.mark.parametrize(
    ("printer", "size", "bleeds"),
    [
        ("lulu", (432, 648), False),
        ("lulu", (450, 666), True),
        ("kdp", (400, 600), False),
        ("kdp", (400, 600), True),
        ("kdp", (441, 666), True),
        ("kdp", (621, 810), False),
        ("ingram", (288, 780), False),
        ("ingram", (441, 666), True),
    ],
)
def test_custom_trims_and_pages_with_or_without_bleed_pass(printer, size, bleeds):
    fault = flooded(size) if bleeds else steps()
    assert found(pdf(fault, pages=32, size=size, blank=[32]), printer) == []


def test_bleed_excuses_artwork_but_not_text_and_a_bare_trim_has_none():
    astray = steps(("rect", 0, 0, 441, 20, 0, 1), ("drawString", 19, 300, "Too near"))
    (problem,) = found(pdf(astray, size=(441, 666)), "kdp")
    assert "text is 0.14 in from the outside edge of the 6x9 trim" in problem.message
    assert set(codes(found(pdf(flooded((432, 648))), "kdp"))) == {"ink-in-margin", "ink-in-gutter"}


def test_a_trim_box_tells_a_custom_trim_from_a_listed_one_with_bleed():
    data = pdf(steps(("drawString", 38, 300, "Near")), size=(441, 666))
    assert codes(found(data, "ingram")) == ["ink-in-margin"]
    assert found(as_pdfx(data), "ingram") == []


@pytest.mark.parametrize(
    ("printer", "stock", "options", "code"),
    [
        ("ingram", "white", {"blank": ()}, "last-page"),
        ("ingram", "white", {"pages": 19, "blank": (19,)}, "last-page"),
        ("ingram", "cream", {"size": (504, 720)}, "paper-limit"),
        ("kdp", "standard colour", {}, "paper-limit"),
        ("lulu", "white", {"pages": 32, "fault": image("CMYK")}, "cmyk"),
    ],
)
def test_what_a_printer_may_take_is_only_a_warning(printer, stock, options, code):
    (problem,) = found(pdf(**options), printer, stock)
    assert (problem.code, problem.severity) == (code, "warning")


def test_a_pages_own_unit_scales_its_size_and_its_type():
    def doubled(writer):
        for page in writer.pages:
            page[NameObject("/UserUnit")] = NumberObject(2)

    (problem,) = found(changed(pdf(), doubled), "kdp")
    assert "12x18 in" in problem.message
    small = steps(("setFont", FONT, 4), ("drawString", 100, 100, "Eight points"))
    assert found(changed(pdf(small, size=(216, 324)), doubled), "kdp") == []


def test_a_picture_of_76_megabytes_is_checked():
    def enlarged(writer):
        (picture,) = writer.pages[1]["/Resources"]["/XObject"].values()
        picture = picture.get_object()
        del picture["/Filter"]
        StreamObject.set_data(picture, bytes(76_000_000))

    assert codes(found(changed(pdf(steps(COARSE)), enlarged), "kdp")) == ["low-resolution"]


@pytest.mark.parametrize(
    ("marks", "says"),
    [
        ({}, None),
        ({"/GTS_PDFXVersion": "PDF/X-3:2002"}, None),
        ({"/GTS_PDFXVersion": "PDF/X-4"}, 'marked as "PDF/X-4"'),
        ({"/GTS_PDFXConformance": "PDF/X-1:2001"}, 'marked as "PDF/X-1:2001"'),
        ({"/GTS_PDFXVersion": ""}, "not marked"),
        ({"/Title": "", "/Trapped": "Unknown"}, "lacks Title and Trapped"),
    ],
)
def test_only_pdfx_1a_and_3_will_do_for_ingram(marks, says):
    about = {"/Title": "A", "/CreationDate": "D:2001", "/ModDate": "D:2001", "/Trapped": "False"}
    data = changed(as_pdfx(pdf()), lambda writer: writer.add_metadata(about | marks))
    messages = [problem.message for problem in preflight(data, printers()["ingram"])]
    assert [says in message for message in messages] == ([True] if says else [])


def test_metadata_and_the_lack_of_pdfx_are_only_warnings():
    writer, stream = PdfWriter(clone_from=BytesIO(pdf())), BytesIO()
    writer.add_metadata({"/Title": "Mine"})
    writer.write(stream)
    for printer, code in (("kdp", "metadata"), ("ingram", "not-pdfx")):
        said = run(
            f"preflight --json --printer {printer}", write("a.pdf", stream.getvalue())
        ).stdout
        assert [(p["code"], p["severity"]) for p in json.loads(said)] == [(code, "warning")]


@pytest.mark.parametrize("data", [b"", b"hello", pdf()[:900]], ids=["empty", "text", "cut short"])
def test_a_damaged_file(data):
    assert "damaged" in run("preflight --printer kdp", write("a.pdf", data), code=1).stdout


@pytest.mark.parametrize(
    ("size", "white", "cream", "colour"),
    [
        ((6, 9), 828, 776, 828),
        ((8.25, 6), 800, 750, 800),
        ((8.25, 8.25), 800, 750, 800),
        ((8.5, 8.5), 590, 550, 590),
        ((8.5, 11), 590, 550, 590),
        ((8.27, 11.69), 780, 730, 590),
    ],
)
def test_kdps_table_of_trims(size, white, cream, colour):
    kdp = printers()["kdp"]
    trim = kdp.trim_of(*(side * 72 for side in size))
    for stock, most in {"white": white, "cream": cream, "colour": colour}.items():
        assert kdp.page_count_fault(most, trim, stock) is None
        assert "Cut 2 pages" in kdp.page_count_fault(most + 2, trim, stock).message
    assert kdp.page_count_fault(600, trim, "standard colour") is None


@pytest.mark.parametrize(
    "drawing",
    [
        b"1 0 0 rg 9 9 50 50 re f",
        b"1 0 0rg 9 9 50 50 re f",
        b"q 1 0 0 1 5 5 cm\n.1 .2 .3\nRG 0.95 g[3 2]0 d 1 1 1 1 k/DeviceRGB cs 0 1 0 scn Q",
        b"[1 2] 0 d 0.9 G 1 w 1 1 1 .9 K",
    ],
)
def test_the_quick_reading_of_colours_finds_what_the_full_one_does(drawing):
    def faults(content):
        writer = PdfWriter()
        stream = ContentStream(None, None)
        stream.set_data(content)
        writer.add_blank_page(432, 648).replace_contents(stream)
        reader = PdfReader(BytesIO(written(writer)))
        return [list(inks(reader, printers()[name])) for name in ("ingram", "lulu")]

    assert any(faults(drawing))
    assert faults(drawing) == faults(b"% a comment makes it parse all\n" + drawing)
