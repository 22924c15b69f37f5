"""What PDF/X-1a forbids on a page: remove what makes no difference in print, and find the rest."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import NameObject, StreamObject

from pipeline.core.problems import Problem, listed, quoted, refuse_any
from pipeline.pdf.finish import written
from pipeline.pdf.objects import (
    content_stream,
    drawing_of,
    entry,
    listed_under,
    long_streams,
    parts,
    table,
)
from pipeline.pdf.structure import model_of, transparency_in

ADVICE = "Export it as PDF/X-1a; or as a picture, which is converted for you."

# Keys that lead away from what a page draws.
NOT_DRAWN = ("/Parent", "/P", "/Metadata", "/PieceInfo", "/Properties")
# Keys that change nothing on a press, once a page has no transparency.
DISPENSABLE = (
    *("/Group", "/HT", "/HTP", "/Interpolate", "/Alternates", "/OPI", "/Ref", "/Metadata"),
    *("/PieceInfo", "/DefaultGray", "/DefaultRGB", "/DefaultCMYK"),
)
DEVICE_SPACES = {"grey": "/DeviceGray", "CMYK": "/DeviceCMYK"}
CALIBRATED = ("/ICCBased", "/CalGray")
FILTERS = {
    "/JPXDecode": "a JPEG 2000 picture",
    "/JBIG2Decode": "a JBIG2 picture",
    "/LZWDecode": "LZW compression",
    "/LZW": "LZW compression",
}
KEYS = {
    "/OC": "a layer",
    "/OPI": "a link to a picture in another file",
    "/Ref": "a link to a page in another file",
}


@long_streams()
def ready_for_pdfx(data: bytes) -> bytes:
    """Remove profiles and keys that make no difference in print. Refuse what is still forbidden."""
    writer = PdfWriter(clone_from=BytesIO(data))
    faults: dict[tuple[str, str], int] = {}  # the first page of each
    for number, page in enumerate(writer.pages, 1):
        for item in _within(table(page, "/Resources"), set()):
            _simplify(item)
        for fault in forbidden(page, set()):
            faults.setdefault(fault, number)
    refuse_any(
        Problem(code, f"this has {what}, which PDF/X-1a forbids. {ADVICE}", f"page {number}")
        for (code, what), number in faults.items()
    )
    return written(writer)


def forbidden(page: Any, seen: set[int]) -> Iterator[tuple[str, str]]:
    """The code and name of all that PDF/X-1a forbids on a page, bar colours set by operators."""
    for item in _within(table(page, "/Resources"), seen):
        yield from _in_colour_spaces(item)
        if isinstance(item, dict):
            yield from (("transparency", "transparency") for _ in transparency_in(item))
            yield from (("not-pdfx", what) for what in _in_dictionary(item))
    for part in parts(page, set()):
        yield from (("not-pdfx", what) for what in _in_drawing(drawing_of(part) or b""))


def _within(item: Any, seen: set[int]) -> Iterator[Any]:
    """Every dictionary and array at any depth. Each may be changed before it is entered."""
    if isinstance(item, dict | list) and id(item) not in seen:
        seen.add(id(item))
        yield item
        if not _is_spot_colour(item):  # its stand-in is judged with it
            for _, inner in _entries(item):
                yield from _within(inner, seen)


def _entries(item: Any) -> list[tuple[Any, Any]]:
    pairs = item.items() if isinstance(item, dict) else enumerate(item)
    is_typed = isinstance(item, StreamObject) or "/Type" in item  # others hold names of any sort
    return [(key, own.get_object()) for key, own in pairs if not (is_typed and key in NOT_DRAWN)]


def _simplify(item: Any) -> None:
    if isinstance(item, dict):
        for key in DISPENSABLE:
            item.pop(key, None)
        for key in ("/TR", "/TR2"):
            if all(own in ("/Identity", "/Default") for own in listed_under(item, key)):
                item.pop(key, None)
    for key, inner in _entries(item):
        if _is_calibrated(inner) and (space := DEVICE_SPACES.get(model_of(inner))):
            item[key] = NameObject(space)


def _is_calibrated(item: Any) -> bool:
    return isinstance(item, list) and len(item) == 2 and item[0] in CALIBRATED


def _is_spot_colour(item: Any) -> bool:
    return isinstance(item, list) and len(item) > 3 and item[0] in ("/Separation", "/DeviceN")


def _in_colour_spaces(item: Any) -> Iterator[tuple[str, str]]:
    if _is_spot_colour(item):
        names, stand_in = item[1].get_object(), item[2].get_object()
        model = "a profile" if _is_calibrated(stand_in) else model_of(stand_in)
        if model not in DEVICE_SPACES:
            inks = listed(
                quoted(own[1:]) for own in (names if isinstance(names, list) else [names])
            )
            yield "not-pdfx", f"the spot colour {inks} defined by {model}"
        return
    for _, inner in _entries(item):
        if inner in ("/DeviceRGB", "/CalRGB", "/Lab"):
            yield "rgb", f"{model_of(inner)} colour"
        elif _is_calibrated(inner):
            model = model_of(inner)
            yield "not-pdfx" if model in DEVICE_SPACES else "rgb", f"{model} with a colour profile"


def _in_dictionary(item: Any) -> Iterator[str]:
    yield from (what for key, what in KEYS.items() if key in item)
    yield from (FILTERS[name] for name in listed_under(item, "/Filter") if name in FILTERS)
    if entry(table(item, "/Group"), "/S") == "/Transparency":
        yield "a transparency group"
    if "/TR" in item or entry(item, "/TR2", "/Default") != "/Default":
        yield "a transfer function"
    subtypes = entry(item, "/Subtype"), entry(item, "/Subtype2")
    if "/Image" in subtypes and entry(item, "/BitsPerComponent") == 16:
        yield "a picture with 16 bits to a colour"
    if "/OpenType" in subtypes:
        yield "a font embedded as OpenType"
    if "/PS" in subtypes:
        yield "PostScript code"
    if isinstance(item, StreamObject) and "/F" in item:
        yield "data in another file"


def _in_drawing(drawing: bytes) -> Iterator[str]:
    if b"LZW" not in drawing and b"PS" not in drawing:  # parsing is slow
        return
    for operands, operator in content_stream(drawing).operations:
        if operator == b"PS":
            yield "PostScript code"
        elif operator == b"INLINE IMAGE":
            names = (
                n for key in ("/F", "/Filter") for n in listed_under(operands["settings"], key)
            )
            yield from (FILTERS[name] for name in names if name in FILTERS)
