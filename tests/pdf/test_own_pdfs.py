"""A publisher's own PDF prints as a viewer would print it, and never under a false PDF/X mark."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter, apply_configuration

from pipeline.core.printers import printers
from pipeline.jobs.artwork.read_assets import pdf_pages
from pipeline.pdf.finish import written
from pipeline.pdf.pdfx import as_pdfx
from pipeline.pdf.pdfx_pages import ready_for_pdfx
from pipeline.pdf.preflight import preflight
from tests.support import TAKARA, codes, manifest, page_texts, refused, rendered, run, write

LEFT, RIGHT = "100 300 50 50 re f", "250 300 50 50 re f"
FORM = "/Type /XObject /Subtype /Form /BBox [0 0 432 648]"
PICTURE = "/Type /XObject /Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8"
CURVE = "<< /FunctionType 2 /Domain [0 1] /N 2 >>"
HELVETICA = "/Font << /Helv << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"
TO_CMYK = "/FunctionType 4 /Domain [0 1 0 1 0 1] /Range [0 1 0 1 0 1 0 1]"


def stream(about, data):
    return f"<< {about} /Length {len(data)} >>\nstream\n{data}\nendstream"


def pdf(drawing, resources="", *more, page="", catalog="", size="432 648"):
    """One page. The objects in `more` are numbered from 5."""
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {size}] /Contents 4 0 R "
        f"/Resources << {resources} >> {page} >>",
        stream("", drawing),
        *more,
    ]
    text, table = "%PDF-1.6\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, own in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{own}\nendobj\n"
    trailer = (
        f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(text)}\n%%EOF\n"
    )
    return write("own.pdf", (text + table + trailer).encode("latin-1"))


def flat(file):
    return pdf_pages(file)[0].data


def squares(data, page=0):
    """Whether the left square and the right one are inked."""
    image = rendered(data, page, scale=0.5)
    return [image.getpixel((x, 161)) < 128 for x in (62, 137)]


def build(file, printer="ingram", code=0):
    for number in range(10 if printer == "ingram" else 1):
        write(f"p/{number}.json", {"kind": "takara", "grid": ["S.T"], "rows": [3]})
    book = manifest(f'printer = "{printer}"\n[[front]]\nfile = "{file}"', "p")
    return run("build -o book.pdf --jobs 1", book, code=code).stderr


def layered(drawing, resources="", *more, settings="/OFF [5 0 R]", usage="", page=""):
    """Object 5 is a layer, known to the page as /A."""
    layer = f"<< /Type /OCG /Name (Notes) /Usage << {usage} >> >>"
    catalog = f"/OCProperties << /OCGs [5 0 R] /D << {settings} >> >>"
    resources += " /Properties << /A 5 0 R /Unless << /Type /OCMD /OCGs 5 0 R /P /AllOff >> >>"
    return pdf(drawing, resources, layer, *more, catalog=catalog, page=page)


@pytest.mark.parametrize(
    ("settings", "usage", "prints"),
    [
        ("/OFF [5 0 R]", "", False),
        ("/BaseState /OFF", "", False),
        ("", "/Print << /PrintState /OFF >>", False),
        ("", "", True),
        (
            "/OFF [5 0 R] /AS [<< /Event /Print /OCGs [5 0 R] >>]",
            "/Print << /PrintState /ON >>",
            True,
        ),
    ],
)
def test_a_layer_prints_only_if_a_viewer_would_print_it(settings, usage, prints):
    drawing = f"/OC /A BDC {LEFT} EMC /OC /Unless BDC {RIGHT} EMC"
    assert squares(flat(layered(drawing, settings=settings, usage=usage))) == [prints, not prints]


def test_a_hidden_form_and_hidden_words_are_not_in_the_book():
    drawing = f"/Hidden Do q /OC /A BDC BT /Helv 20 Tf 99 99 Td (Draft) Tj ET EMC Q {RIGHT}"
    form = stream(f"{FORM} /OC 5 0 R", LEFT)
    build(layered(drawing, f"/XObject << /Hidden 6 0 R >> {HELVETICA}", form), "home")
    assert squares("book.pdf", 2) == [False, True]
    assert page_texts("book.pdf")[2] == "3"
    assert b"/OC" not in Path("book.pdf").read_bytes()


def stamped(flags, more="/AP << /N 5 0 R >>", subtype="Stamp"):
    """The stamp's own box has another size and place than the left square, which it covers."""
    look = stream("/Subtype /Form /BBox [10 10 15 15]", "10 10 5 5 re f")
    stamp = f"<< /Subtype /{subtype} /F {flags} /Rect [100 300 150 350] {more} >>"
    return pdf(f"{RIGHT} 1 g 2 0 0 2 0 0 cm", "", look, page=f"/Annots [{stamp}]")


@pytest.mark.parametrize(("flags", "prints"), [(4, True), (36, True), (0, False), (6, False)])
def test_a_stamp_is_drawn_if_it_is_meant_to_print(flags, prints):
    data = flat(stamped(flags))
    assert squares(data) == [prints, True]
    assert not PdfReader(BytesIO(data)).pages[0].annotations


@pytest.mark.parametrize(("state", "prints"), [("/Yes", True), ("/Off", False)])
def test_a_box_prints_if_it_is_ticked(state, prints):
    box = f"/FT /Btn /T (a) /V {state} /AS {state} /AP << /N << /Yes 5 0 R >> >>"
    assert squares(flat(stamped(4, box, "Widget"))) == [prints, True]


def test_a_stamp_with_no_look_is_refused():
    assert codes(refused(flat, stamped(4, "/Name /Approved"))) == ["annotation"]


@pytest.mark.parametrize("look", ["", "/AP << /N 6 0 R >>"])
def test_a_filled_field_prints_in_an_embedded_font(look):
    field = (
        "<< /Type /Annot /Subtype /Widget /FT /Tx /T (name) /V (Zoë) /DA (/Helv 12 Tf 0 g) "
        f"/F 4 /Rect [100 300 300 320] /P 3 0 R {look} >>"
    )
    fonts = HELVETICA.replace("/Helvetica", "/Helvetica /Encoding /WinAnsiEncoding")
    about = f"/Subtype /Form /BBox [0 0 200 20] /Resources << {fonts} >>"
    words = stream(about, "BT /Helv 12 Tf 2 5 Td (Zoë) Tj ET")
    form = f"/AcroForm << /Fields [5 0 R] /DR << {fonts} >> >>"
    build(pdf("", "", field, words, page="/Annots [5 0 R]", catalog=form))
    assert "Zoë" in page_texts("book.pdf")[2]


def with_picture(about, data="\0"):
    drawing = "50 0 0 50 100 300 cm /P Do"
    return pdf(drawing, "/XObject << /P 5 0 R >>", stream(f"{PICTURE} {about}", data))


def in_space(space, levels, *more):
    return pdf(f"/C cs {levels} scn {LEFT}", f"/ColorSpace << /C {space} >>", *more)


def with_state(state):
    return pdf(f"/S gs {LEFT}", f"/ExtGState << /S << {state} >> >>")


def in_jpeg_2000():
    packed = BytesIO()
    Image.new("L", (1, 1)).save(packed, "JPEG2000")
    about = "/ColorSpace /DeviceGray /Filter /JPXDecode"
    return with_picture(about, packed.getvalue().decode("latin-1"))


def in_a_group(drawing=LEFT, resources=""):
    group = "/Group << /S /Transparency /CS /DeviceRGB >>"
    form = stream(f"{FORM} {group} /Resources << {resources} >>", drawing)
    return pdf("/F Do", "/XObject << /F 5 0 R >>", form, page=group)


def test_what_makes_no_difference_in_print_is_taken_out_of_a_pdfx_book():
    resources = (
        "/XObject << /F 5 0 R >> /ColorSpace << /C [/ICCBased 6 0 R] /G [/ICCBased 7 0 R] >> "
        "/ExtGState << /S << /TR /Identity >> >>"
    )
    group = stream(f"{FORM} /Group << /S /Transparency >>", f"/G cs 0 sc {RIGHT}")
    profiles = stream("/N 4", "inks"), stream("/N 1", "grey")
    said = build(pdf(f"/S gs /C cs 0 0 0 1 sc {LEFT} /F Do", resources, group, *profiles))
    assert "own.pdf" not in said
    assert squares("book.pdf", 2) == [True, True]
    assert not re.search(rb"/ICCBased|/Transparency|/TR\b", Path("book.pdf").read_bytes())


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: in_space("[/ICCBased 5 0 R]", "1 0 0", stream("/N 3", "")), "RGB with a colour"),
        (lambda: in_space("[/Lab << /WhitePoint [1 1 1] >>]", "50 0 0"), "Lab colour"),
        (lambda: in_space(f"[/Separation /Gold /DeviceRGB {CURVE}]", "1"), 'spot colour "Gold"'),
        (in_jpeg_2000, "JPEG 2000"),
        (lambda: with_picture("/ColorSpace [/Indexed /DeviceRGB 0 <000000>]"), "RGB colour"),
        (lambda: with_state(f"/TR {CURVE}"), "a transfer function"),
        (lambda: with_state(f"/TR2 [{CURVE} {CURVE} {CURVE} {CURVE}]"), "a transfer function"),
        (lambda: in_a_group(f"/S gs {LEFT}", "/ExtGState << /S << /ca 0.5 >> >>"), "transparency"),
    ],
    ids=range(8),
)
def test_what_pdfx_forbids_is_refused_with_its_true_cause(make, cause):
    (problem,) = refused(ready_for_pdfx, flat(make()))
    assert cause in problem.message


def test_a_refused_pdf_is_named_and_other_printers_take_it():
    file = with_state(f"/TR {CURVE}")
    assert re.search(r"own\.pdf: page 1: .*transfer function.*\[not-pdfx\]", build(file, code=1))
    assert not Path("book.pdf").exists()
    build(file, "home")
    assert squares("book.pdf", 2) == [True, False]


def test_preflight_sees_through_a_false_mark():
    marked = PdfWriter(clone_from=BytesIO(as_pdfx(in_a_group().read_bytes())))
    dates = dict.fromkeys(("/CreationDate", "/ModDate"), "D:2000")
    marked.add_metadata({"/Title": "A Book", "/Trapped": "False", **dates})
    found = preflight(written(marked), printers()["ingram"])
    (problem,) = (problem for problem in found if problem.code == "not-pdfx")
    assert "but has a transparency group" in problem.message


def test_three_spot_inks_are_not_taken_for_rgb():
    space = "[/DeviceN [/Gold /Silver /Black] /DeviceCMYK 5 0 R]"
    assert "[rgb]" not in build(in_space(space, "0 0.1 1", stream(TO_CMYK, "{ 0 exch }")))
    assert squares("book.pdf", 2) == [True, False]


def test_a_picture_may_be_longer_than_the_pdf_readers_own_limit():
    file = with_picture("/ColorSpace /DeviceGray", "\0" * 200_000)
    with apply_configuration(maximum_declared_stream_length=100_000):  # in place of 75 MB
        build(file)
    assert squares("book.pdf", 2) == [True, False]


@pytest.mark.parametrize(
    ("key", "width", "side", "warnings"), [("wrap", 918, 72, ["24"]), ("front", 441, 5, [])]
)
def test_a_coarse_picture_in_a_finished_cover_gets_a_warning(key, width, side, warnings):
    about = PICTURE.replace("/Width 1 /Height 1", "/Width 24 /Height 24 /ColorSpace /DeviceGray")
    drawing, picture = f"{side} 0 0 {side} 99 99 cm /P Do", stream(about, "\0" * 576)
    pdf(drawing, "/XObject << /P 5 0 R >>", picture, size=f"{width} 666")
    for number in range(12):
        write(f"p/{number}.json", TAKARA)
    book = manifest(f'printer = "ingram"\n[cover]\n{key} = "own.pdf"', "p")
    said = run("cover -o cover.pdf --jobs 1 --spine 0.5", book).stderr
    assert re.findall(r"own\.pdf.* (\d+) dpi.*\[low-resolution\]", said) == warnings
