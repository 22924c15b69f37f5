"""Make a publisher's art ready for the places that the layout has given it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from pipeline.core.problems import Problem, reading
from pipeline.core.shapes import Art, Box, Group, Ink, Page, Photo, Placed, Shape
from pipeline.jobs.artwork.photos import low_resolution, photo_of, too_much_ink
from pipeline.pdf.insets import Inset, with_insets
from pipeline.pdf.pdfx_pages import ready_for_pdfx

MOST_DPI = 600


@dataclass(kw_only=True)
class ImagePreparer:
    """Turns the pictures on pages into `Photo`s, and notes PDF pages to merge after painting."""

    grey: bool
    least_dpi: int
    least_type: float = 0  # the type size that a large-print book promises
    most_ink: float | None = None  # given only for a press that is sent PDF/X, in CMYK
    warnings: list[Problem] = field(default_factory=list)
    insets: list[Inset] = field(default_factory=list)

    def prepared(self, pages: Iterable[Page]) -> Iterator[Page]:
        for number, page in enumerate(pages, 1):
            shapes = self._shapes(page.shapes, number, page.bleed, page.bleed)
            yield replace(page, shapes=list(shapes))

    def with_insets(self, data: bytes) -> bytes:
        sources = {art.file: art.data for _, _, art in self.insets if art.data}
        if self.most_ink:
            for file in sources:
                with reading(file):
                    sources[file] = ready_for_pdfx(sources[file])
        return with_insets(data, self.insets, sources) if sources else data

    def blamed(self, problem: Problem) -> Problem:
        """A preflight problem, reassigned to the publisher's PDF if that is shown on its page."""
        for number, box, art in self.insets:
            if problem.where == f"page {number}":
                where = f"page {(art.page or 0) + 1}, which is page {number} of the book"
                message = f"{problem.message} {_advice(problem.code, box.width / art.width)}"
                return replace(problem, message=message.strip(), file=str(art.file), where=where)
        return problem

    def _shapes(self, shapes: Iterable[Shape], page: int, x: float, y: float) -> Iterator[Shape]:
        for shape in shapes:
            match shape:
                case Group():
                    inner = self._shapes(shape.shapes, page, x + shape.x, y + shape.y)
                    yield shape._replace(shapes=list(inner))
                case Placed(box, art) if art.page is not None:
                    self.insets.append(Inset(page, box._replace(x=x + box.x, y=y + box.y), art))
                    self.warnings += (p.as_warning().in_file(art.file) for p in self._faults(shape))
                case Placed(box, art, ground):
                    yield self._photo(art, box, ground)
                case _:
                    yield shape

    def _faults(self, placed: Placed) -> Iterator[Problem]:
        if not (inked := placed.art.inked):
            return
        if self.grey and inked.is_coloured:
            message = "this has colour in it, and the book is black. Export it in grey."
            yield Problem("coloured-page", message)
        scale = placed.box.width / placed.art.width
        if (size := inked.smallest_type * scale) < self.least_type - 0.05:
            message = (
                f"some text prints at {size:.0f} pt, and large print is {self.least_type:g} pt."
            )
            yield Problem("small-text", message)
        if (dpi := inked.lowest_dpi / scale) < self.least_dpi - 0.5:
            message = (
                f"a picture prints at {dpi:.0f} dpi, under {self.least_dpi}. "
                "Export it with sharper pictures."
            )
            yield Problem("low-resolution", message, f"page {(placed.art.page or 0) + 1}")

    def _photo(self, art: Art, box: Box, ground: Ink) -> Photo:
        photo = photo_of(art, box, ground, MOST_DPI, grey=self.grey, keep_cmyk=bool(self.most_ink))
        found = [*low_resolution(art, box, self.least_dpi), *too_much_ink(photo, self.most_ink)]
        self.warnings += (problem.as_warning().in_file(art.file) for problem in found)
        return photo


def _advice(code: str, scale: float) -> str:
    if code in ("small-text", "thin-line") and scale < 0.995:
        return (
            f"It was shrunk to {scale:.0%} to fit: make it at the book's size, with wider margins."
        )
    if code in ("rgb", "cmyk", "transparency", "too-much-ink"):
        return "Export it as PDF/X or in grey; or as a picture, which is converted for you."
    return ""
