"""Embed one of our fonts where a form field or a comment names a font that its PDF lacks.

Viewers fill in forms with Helvetica, which they never embed, and a printer needs every font.
"""

from typing import Any

from fontTools.agl import toUnicode
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject
from reportlab.pdfbase.ttfonts import FF_SYMBOLIC, makeToUnicodeCMap

from pipeline.pdf.fonts import file_of, loaded
from pipeline.pdf.objects import as_pdf, entry, listed_under, parts, resources, table
from pipeline.pdf.structure import is_embedded

# Zapf Dingbats' ticks, crosses and other marks for a box, as the nearest that our font has.
MARKS = dict(zip(b"345678lnuH", "✓✓××××•■◆*", strict=True))
SPACE = ord(" ")


def embed_fonts(form: Any, writer: PdfWriter) -> None:
    """Replace a form's unembedded fonts with ours, except any with over 256 codes."""
    for font in (f for part in parts(form, set()) for f in resources(part, "/Font", set())):
        if not is_embedded(font) and font.get("/Subtype") != "/Type0":
            replacement = _replacement(font, writer)
            font.clear()
            font.update(replacement)


def _replacement(font: Any, writer: PdfWriter) -> Any:
    def stream(data: bytes, **about: int) -> Any:
        made = DecodedStreamObject()
        made.update(as_pdf({f"/{key}": value for key, value in about.items()}))
        made.set_data(data)
        return writer._add_object(made.flate_encode())

    name = _nearest_face(str(entry(font, "/BaseFont")))
    face = loaded(file_of(name)).face
    codes = [code if code in face.charToGlyph else SPACE for code in _characters(font)]
    subset = face.makeSubset(codes)
    descriptor = {
        "/Type": "/FontDescriptor",
        "/FontName": f"/FIELDS+{name}",
        "/Flags": FF_SYMBOLIC,  # so that a code is looked up as it is, with no encoding
        "/FontBBox": list(face.bbox),
        "/ItalicAngle": face.italicAngle,
        "/Ascent": face.ascent,
        "/Descent": face.descent,
        "/CapHeight": face.capHeight,
        "/StemV": face.stemV,
        "/FontFile2": stream(subset, Length1=len(subset)),
    }
    return as_pdf(
        {
            "/Type": "/Font",
            "/Subtype": "/TrueType",
            "/BaseFont": descriptor["/FontName"],
            "/FirstChar": 0,
            "/LastChar": len(codes) - 1,
            "/Widths": [face.getCharWidth(code) for code in codes],
            "/FontDescriptor": writer._add_object(as_pdf(descriptor)),
            "/ToUnicode": stream(makeToUnicodeCMap(name, codes).encode()),
        }
    )


def _nearest_face(name: str) -> str:
    if "Bold" in name:
        return "SourceSansPro-Bold"
    return "SourceSansPro-It" if "Italic" in name or "Oblique" in name else "SourceSansPro-Regular"


def _characters(font: Any) -> list[int]:
    """The Unicode character that each of a font's 256 codes stands for."""
    if "Dingbats" in str(entry(font, "/BaseFont")):
        return [ord(MARKS.get(code, " ")) for code in range(256)]
    changes = table(font, "/Encoding")
    is_mac = "/MacRomanEncoding" in (entry(font, "/Encoding"), entry(changes, "/BaseEncoding"))
    characters = list(bytes(range(256)).decode("mac_roman" if is_mac else "cp1252", "replace"))
    code = 0
    for change in listed_under(changes, "/Differences"):
        if isinstance(change, str):
            characters[code] = toUnicode(change[1:])[:1] or " "
            code += 1
        else:
            code = int(change)
    return list(map(ord, characters))
