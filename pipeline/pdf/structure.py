"""What a PDF is made of, by pypdf: its fonts, colours, transparency and extras."""

import re
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.generic import ContentStream

from pipeline.core.printers import Printer
from pipeline.core.problems import Problem, quoted
from pipeline.pdf.objects import content_stream, drawing_of, entry, parts, resources, table

BLENDLESS = ("/Normal", "/Compatible", ["/Normal"])
MODELS = {
    **dict.fromkeys(("/DeviceGray", "/CalGray", "/G"), "grey"),
    **dict.fromkeys(("/DeviceRGB", "/CalRGB", "/RGB"), "RGB"),
    **dict.fromkeys(("/DeviceCMYK", "/CMYK"), "CMYK"),
    **dict.fromkeys(("/Separation", "/DeviceN"), "spot"),
    "/Lab": "Lab",
}
MODEL_OF_CHANNELS = {1: "grey", 3: "RGB", 4: "CMYK"}

COLOUR_OPERATOR = re.compile(rb"(?:g|G|k|K|rg|RG|scn?|SCN?|cs|CS)(?![^\s/\[<])")
BEFORE_AN_OPERATOR = re.compile(rb"[\s\d.]")  # as a lookbehind, it would make the search far slower
OPERANDS_BACKWARDS = re.compile(rb"(?:\s*[^\s/]+/)?(?:\s*[-+.\d]+(?![^\s\]>]))*")


def unembedded_fonts(reader: PdfReader) -> Iterator[Problem]:
    """A problem for each font that is not embedded, on the first page that lists it."""
    seen: set[int] = set()
    for number, page in enumerate(reader.pages, 1):
        for font in (f for part in parts(page, seen) for f in resources(part, "/Font", seen)):
            if not is_embedded(font):
                name = quoted(str(font.get("/BaseFont", "")).lstrip("/"))
                message = f"the font {name} is not embedded, and every font must be."
                yield Problem("font-not-embedded", message, f"page {number}")


def is_embedded(font: Any) -> bool:
    inner = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
    files = {"/FontFile", "/FontFile2", "/FontFile3"} & table(inner, "/FontDescriptor").keys()
    return bool(files) or font.get("/Subtype") == "/Type3"


def extras(reader: PdfReader) -> Iterator[Problem]:
    for number, page in enumerate(reader.pages, 1):
        if notes := page.annotations:
            message = f"links, comments or form fields: {len(notes)} here, and none is allowed."
            yield Problem("annotation", message, f"page {number}")
    if reader.outline:
        yield Problem("bookmarks", "the file has bookmarks, and none is allowed.", "document")
    about: Any = reader.metadata or {}
    if named := [
        key[1:] for key in ("/Title", "/Author", "/Subject", "/Keywords") if about.get(key)
    ]:
        yield Problem("metadata", f"the file has metadata ({', '.join(named)}).", "document")


def inks(reader: PdfReader, printer: Printer) -> Iterator[Problem]:
    reads_colours = {"rgb", "cmyk", "too-much-ink", "light-tint"} & {
        *printer.refuses,
        *printer.warns,
    }
    for number, page in enumerate(reader.pages, 1):
        faults: dict[str, str] = {}
        for part in parts(page, set()):
            faults |= _resource_faults(part)
            if reads_colours and (drawing := drawing_of(part)):
                named = table(table(part, "/Resources"), "/ColorSpace")
                content = content_stream(drawing) if named else _colour_settings(drawing)
                faults |= _colour_faults(content, named, printer)
        yield from (Problem(code, message, f"page {number}") for code, message in faults.items())


def transparency_in(item: Any) -> Iterator[str]:
    """What is transparent in a graphics state or an image, as a message."""
    opacities = (entry(item, key) for key in ("/ca", "/CA"))
    opacity = min((own for own in opacities if isinstance(own, int | float)), default=1)
    if opacity < 1:
        yield f"something is {float(opacity):.0%} opaque, and all must be 100%."
    elif item.get("/Subtype") == "/Image":
        if table(item, "/SMask") or entry(item, "/SMaskInData"):
            yield "an image has a transparent mask, and none is allowed."
    elif table(item, "/SMask") or entry(item, "/BM", "/Normal") not in BLENDLESS:
        yield "there is a soft mask or a blend mode, and none is allowed."


def model_of(space: Any) -> str:
    """A colour space's model: "grey", "RGB", "CMYK", "Lab" or "spot"; "" for a bare pattern."""
    space = space.get_object()
    if not isinstance(space, list):
        return MODELS.get(space, "")
    if space[0] == "/ICCBased":
        return MODEL_OF_CHANNELS.get(space[1].get_object()["/N"], "")
    has_a_base = space[0] in ("/Indexed", "/I", "/Pattern") and len(space) > 1
    return model_of(space[1] if has_a_base else space[0])


def _colour_settings(data: bytes) -> ContentStream:
    """Only the operators that set a colour, each once, since parsing all is slow. If a string,
    comment or image could hide an operator, the whole stream is returned."""
    if any(sign in data for sign in (b"(", b"%", b"BI")):
        return content_stream(data)
    settings: dict[bytes, None] = {}
    start = 0
    for operator in COLOUR_OPERATOR.finditer(data):
        if not BEFORE_AN_OPERATOR.match(data, operator.start() - 1):
            continue
        before = data[max(start, operator.start() - 200) : operator.start()]
        operands = OPERANDS_BACKWARDS.match(before[::-1])
        settings[(operands[0][::-1] if operands else b"") + b" " + operator[0]] = None
        start = operator.end()
    return content_stream(b"\n".join(settings))


def _resource_faults(part: Any) -> Iterator[tuple[str, str]]:
    for item in (*resources(part, "/ExtGState", set()), part):
        yield from (("transparency", message) for message in transparency_in(item))
    for item in (part, table(part, "/Shading"), *resources(part, "/Shading", set())):
        if "/ColorSpace" in item:
            yield from _model_faults("an image or a gradient", model_of(item["/ColorSpace"]))


def _model_faults(what: str, model: str) -> Iterator[tuple[str, str]]:
    """Report an RGB, Lab or CMYK colour. Each printer objects to one of the two codes at most."""
    if model in ("RGB", "Lab"):
        yield "rgb", f"{what} is {model}, and only grey and CMYK are allowed."
    elif model == "CMYK":
        yield "cmyk", f"{what} is CMYK, and may shift in print. Use sRGB or grey."


def _colour_faults(
    content: ContentStream, named: Any, printer: Printer
) -> Iterator[tuple[str, str]]:
    """Faults in the colours that a drawing sets. `named` are its resources' colour spaces."""
    for operands, operator in content.operations:
        if operator in (b"cs", b"CS", b"INLINE IMAGE"):
            settings = operands["settings"] if isinstance(operands, dict) else {"/CS": operands[0]}
            if space := settings.get("/CS", settings.get("/ColorSpace")):
                model = model_of(named.get(str(space), space))
                yield from _model_faults("a colour or an image", model)
    for levels, model in sorted(set(_colours(content, named))):
        shown = " ".join(f"{level:g}" for level in levels)
        yield from _model_faults(f"the colour {shown}", model)
        if model in ("CMYK", "spot") and sum(levels) > (most := printer.most_ink or 4) + 0.001:
            yield "too-much-ink", f"inks add up to {sum(levels):.0%}; the limit is {most:.0%}."
        if 0.005 < (tint := _grey_tint(levels, model)) < printer.lightest_tint - 0.0005:
            limit = f"the limit is {printer.lightest_tint:.0%}"
            yield "light-tint", f"a grey of {tint:.0%} may not print; {limit}."


def _colours(content: ContentStream, named: Any) -> Iterator[tuple[tuple[float, ...], str]]:
    """The levels and the model of each colour that is set. In a space that is not among `named`,
    the number of levels tells the model."""
    saved: list[dict[bool, str]] = [{}]  # for each `q`: the named models, of fills and of strokes
    for operands, operator in content.operations:
        is_fill, name = operator.islower(), operator.lower()
        if operator == b"q":
            saved.append(dict(saved[-1]))
        elif operator == b"Q" and len(saved) > 1:
            saved.pop()
        elif name == b"cs":
            saved[-1][is_fill] = model_of(named[operands[0]]) if operands[0] in named else ""
        elif name in (b"g", b"rg", b"k"):
            saved[-1][is_fill] = ""
            yield tuple(map(float, operands)), MODEL_OF_CHANNELS.get(len(operands), "")
        elif name in (b"sc", b"scn") and len(operands) > 2:
            levels = tuple(float(level) for level in operands if not isinstance(level, str))
            yield levels, saved[-1].get(is_fill) or MODEL_OF_CHANNELS.get(len(levels), "")


def _grey_tint(levels: tuple[float, ...], model: str) -> float:
    """How dark a colour is, from 0 to 1, if it is a grey; and otherwise 0."""
    if model == "CMYK":
        return 0 if any(levels[:3]) else levels[-1]
    return 1 - levels[0] if model in ("grey", "RGB") and len(set(levels)) == 1 else 0
