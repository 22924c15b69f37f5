"""A publisher's PDF as it would print: upright, with no layers and no annotations."""

from dataclasses import replace
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import NameObject

from pipeline.core.problems import Refusal
from pipeline.pdf.annotations import draw_annotations, with_appearances
from pipeline.pdf.finish import written
from pipeline.pdf.layers import Layers
from pipeline.pdf.objects import (
    drawing_of,
    drop_unused_resources,
    parts,
    resources,
    set_drawing,
    table,
)


def flattened(data: bytes) -> bytes:
    writer = PdfWriter(clone_from=BytesIO(with_appearances(data)))
    layers = Layers.of(writer.root_object)
    seen: set[int] = set()
    for number, page in enumerate(writer.pages, 1):
        try:
            draw_annotations(page, layers, writer)
        except Refusal as error:
            raise Refusal(*(replace(p, where=f"page {number}") for p in error.problems)) from None
        for part in parts(page, seen):
            _keep_what_prints(part, layers)
        if page.rotation:
            page.transfer_rotation_to_content()
    # Only now, since a later page may have had to ask whether a shared image is hidden.
    for part in (part for page in writer.pages for part in parts(page, set())):
        part.pop("/OC", None)
    writer.root_object.pop("/OCProperties", None)
    writer.root_object.pop("/AcroForm", None)
    return written(writer)


def _keep_what_prints(part: Any, layers: Layers) -> None:
    if (drawing := drawing_of(part)) is None or "/Resources" not in part:
        return
    for inner in resources(part, "/XObject", set()):
        if inner.get("/Subtype") == "/Form":  # an old one may use the resources of its page
            inner.setdefault(NameObject("/Resources"), part["/Resources"])
    shown = layers.flattened(drawing, table(part, "/Resources"))
    if shown != drawing:
        set_drawing(part, shown)
    drop_unused_resources(part, shown)
