"""Draw on a page the stamps, form fields and other annotations that are meant to print."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import pypdfium2
from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.constants import AnnotationFlag as Flag
from pypdf.generic import BooleanObject, NameObject, RectangleObject, StreamObject

from pipeline.core.problems import refusal
from pipeline.pdf.field_fonts import embed_fonts
from pipeline.pdf.layers import Layers
from pipeline.pdf.objects import (
    as_pdf,
    drawing_of,
    entry,
    listed_under,
    own_resources,
    set_drawing,
    table,
)

NEVER_DRAWN = ("/Link", "/Popup")


def with_appearances(data: bytes) -> bytes:
    """The PDF with an appearance, made by PDFium, for each field or comment that lacks one."""
    reader = PdfReader(BytesIO(data))
    is_left = entry(table(reader.root_object, "/AcroForm"), "/NeedAppearances")
    if is_left != BooleanObject(True) and all(
        "/AP" in annotation for page in reader.pages for annotation in _printable(page)
    ):
        return data
    saved = BytesIO()
    with pypdfium2.PdfDocument(data) as document:
        document.init_forms()
        for page in document:
            page.render(10 / max(page.get_size()))
        document.save(saved)
    return saved.getvalue()


def draw_annotations(page: PageObject, layers: Layers, writer: PdfWriter) -> None:
    """Draw a page's printable annotations on it, and remove them all, as printers refuse them."""
    drawn, forms = [], {}
    for number, annotation in enumerate(_printable(page)):
        if layers.hide(annotation) or (form := _appearance(annotation)) is None:
            continue
        if matrix := _placing(form, annotation, page.rotation):
            form[NameObject("/Subtype")] = NameObject("/Form")
            embed_fonts(form, writer)
            forms[NameObject(f"/Annotation.{number}")] = form.indirect_reference
            numbers = " ".join(f"{value:f}" for value in matrix.ctm)
            drawn.append(f"q {numbers} cm /Annotation.{number} Do Q")
    page.pop("/Annots", None)
    if drawn:
        own_resources(page).setdefault(NameObject("/XObject"), as_pdf({})).update(forms)
        set_drawing(page, b"q\n%b\nQ\n%b" % (drawing_of(page) or b"", "\n".join(drawn).encode()))


def _printable(page: PageObject) -> Iterator[Any]:
    for annotation in listed_under(page, "/Annots"):
        if isinstance(annotation, dict) and entry(annotation, "/Subtype") not in NEVER_DRAWN:
            flags = int(entry(annotation, "/F", 0))
            if flags & Flag.PRINT and not flags & Flag.HIDDEN:
                yield annotation


def _appearance(annotation: Any) -> Any:
    """The form that draws an annotation, or None if it shows nothing, as an empty field does."""
    normal = entry(table(annotation, "/AP"), "/N")
    if isinstance(normal, StreamObject):
        return normal
    field = annotation if "/V" in annotation else table(annotation, "/Parent")
    value = entry(field, "/V")
    if isinstance(normal, dict):  # a form for each state, such as ticked
        form = entry(normal, entry(annotation, "/AS", value))
        return form if isinstance(form, StreamObject) else None
    if entry(annotation, "/Subtype") == "/Widget" and value in (None, "", "/Off"):
        return None
    message = (
        "a comment or a form field is meant to print, but the file does not say how it looks. "
        "Open the file in a viewer, and print it to a new PDF."
    )
    raise refusal("annotation", message)


def _placing(form: Any, annotation: Any, page_rotation: int) -> Transformation | None:
    """The transformation from the form's box to the annotation's. None if either has no area."""
    own = Transformation(entry(form, "/Matrix", Transformation().ctm))
    left, bottom, right, top = _bounds(form["/BBox"], own)
    x0, y0, x1, y1 = _bounds(annotation["/Rect"], Transformation())
    if left == right or bottom == top or x0 == x1 or y0 == y1:
        return None
    across, down = (x1 - x0) / (right - left), (y1 - y0) / (top - bottom)
    # One that stays upright on a turned page is turned back about its top left corner.
    turn = page_rotation if int(annotation["/F"]) & Flag.NO_ROTATE else 0
    return (
        Transformation().translate(-left, -top).scale(across, down).rotate(turn).translate(x0, y1)
    )


def _bounds(rectangle: Any, matrix: Transformation) -> tuple[float, float, float, float]:
    """The left, bottom, right and top of a rectangle after it is transformed."""
    box = RectangleObject(rectangle)
    corners = (box.lower_left, box.lower_right, box.upper_left, box.upper_right)
    xs, ys = zip(*map(matrix.apply_on, corners), strict=True)
    return min(xs), min(ys), max(xs), max(ys)
