"""PDF/X: mark a painted PDF as PDF/X-1a:2001, and see whether any PDF is so marked."""

from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    ByteStringObject,
    DictionaryObject,
    NameObject,
    TextStringObject,
)

from pipeline.core.problems import Problem, listed, quoted
from pipeline.pdf.finish import written
from pipeline.pdf.objects import long_streams
from pipeline.pdf.pdfx_pages import forbidden

# A registered printing condition needs no embedded profile.
CONDITION = {
    "/OutputConditionIdentifier": "CGATS TR 001",
    "/RegistryName": "http://www.color.org",
    "/OutputCondition": "SWOP",
    "/Info": "U.S. Web Coated (SWOP)",
}


@long_streams()
def as_pdfx(data: bytes) -> bytes:
    """Mark a PDF as PDF/X-1a. It must already have CMYK, a title, fixed dates and `Trapped`."""
    reader = PdfReader(BytesIO(data))
    identifier = ByteStringObject(sha256(data).digest()[:16])
    reader.trailer[NameObject("/ID")] = ArrayObject([identifier, identifier])
    writer = PdfWriter(clone_from=reader)
    writer.pdf_header = "%PDF-1.3"
    writer.add_metadata(
        {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}
    )
    intent = DictionaryObject({NameObject(k): TextStringObject(v) for k, v in CONDITION.items()})
    intent[NameObject("/Type")] = NameObject("/OutputIntent")
    intent[NameObject("/S")] = NameObject("/GTS_PDFX")
    writer.root_object[NameObject("/OutputIntents")] = ArrayObject([intent])
    for page in writer.pages:
        page.setdefault(NameObject("/TrimBox"), page.mediabox)
    return written(writer)


def pdfx_faults(reader: PdfReader) -> Iterator[Problem]:
    """Faults in a PDF's PDF/X mark. Fonts, RGB and transparency have checks of their own."""
    about = {key: value.get_object() for key, value in (reader.metadata or {}).items()}
    claim = str(about.get("/GTS_PDFXVersion", ""))
    if claim == "PDF/X-1:2001":
        claim = str(about.get("/GTS_PDFXConformance", claim))
    if not claim.startswith(("PDF/X-1a:", "PDF/X-3:")):
        fault = f"is marked as {quoted(claim)}" if claim else "is not marked as PDF/X-1a or PDF/X-3"
    elif lacking := list(_lacking(reader, about)):
        fault = f"is marked as {quoted(claim)}, but lacks {listed(lacking)}"
    elif claim.startswith("PDF/X-1a:") and (extras := _forbidden_in(reader)):
        fault = f"is marked as {quoted(claim)}, but has {listed(extras)}"
    else:
        return
    message = f"the file {fault}. Export it as PDF/X-1a:2001 or PDF/X-3:2002."
    yield Problem("not-pdfx", message, "document")


def _forbidden_in(reader: PdfReader) -> list[str]:
    seen: set[int] = set()
    found = (fault for page in reader.pages for fault in forbidden(page, seen))
    return list(dict.fromkeys(what for code, what in found if code == "not-pdfx"))


def _lacking(reader: PdfReader, about: dict[str, Any]) -> Iterator[str]:
    intents: Any = reader.root_object.get("/OutputIntents", ArrayObject()).get_object()
    if not any(intent.get_object().get("/S") == "/GTS_PDFX" for intent in intents):
        yield "an output intent"
    if not all("/TrimBox" in page or "/ArtBox" in page for page in reader.pages):
        yield "a TrimBox on every page"
    if "/ID" not in reader.trailer:
        yield "a file ID"
    yield from (key for key in ("Title", "CreationDate", "ModDate") if not about.get(f"/{key}"))
    if str(about.get("/Trapped")).lstrip("/") not in ("True", "False"):
        yield "Trapped"
