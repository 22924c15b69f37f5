"""Printer profiles. The figures, and what each means, are in `printers.toml`."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from pipeline.core.problems import Problem, counted
from pipeline.core.shapes import INCH
from pipeline.core.trim import Trim, parse_trim

STANDARD_COLOUR = "standard colour"  # a stock, beside "white", "cream" and "colour"


@dataclass(frozen=True, kw_only=True)
class Printer:
    name: str
    source: str
    refuses: Sequence[str]
    warns: Sequence[str]
    press: bool = False
    bound: bool = True  # read as facing pages; if not, it is read on a screen, with links

    trims: Sequence[str] = ()
    custom_trims: tuple[str, str] | None = None
    pages: tuple[int, int] = (1, 100_000)
    most_pages: Mapping[str, int] = field(default_factory=dict)
    stock_pages: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    stock_trim: Mapping[str, str] = field(default_factory=dict)
    ends_blank: bool = False
    blank_pages: tuple[int, int] | None = None

    gutters: Sequence[tuple[int, float]]
    margin: float
    slack: float
    bleed: float = 0
    outer_bleed: float = 0

    least_type: float = 0
    least_line: float = 0
    least_dpi: int
    lightest_tint: float = 0
    most_ink: float | None = None
    pdfx: bool = False

    spine_per_page: Mapping[str, float] = field(default_factory=dict)
    spine_extra: float = 0
    spine_text_from: int = 0
    spine_clearance: float = 0.0625
    cover_clearance: float = 0.25
    barcode: tuple[float, float] = (2, 1.2)

    @property
    def most_cmyk_ink(self) -> float | None:
        """The ink limit of a printer that is sent CMYK; None for one that is sent RGB."""
        return self.most_ink if self.pdfx else None

    def gutter(self, pages: int) -> float:
        return next((inches for most, inches in self.gutters if pages <= most), self.gutters[-1][1])

    def listed_trim(self, width: float, height: float) -> Trim | None:
        """The printer's own name for a page size, if it lists that size."""
        return next((t for t in map(parse_trim, self.trims) if t.matches(width, height)), None)

    def trim_of(self, width: float, height: float) -> Trim | None:
        """A page size as a trim, listed or custom, if the printer takes it."""
        if listed := self.listed_trim(width, height):
            return listed
        if self.custom_trims:
            smallest, largest = map(parse_trim, self.custom_trims)
            trim = Trim(f"{width / INCH:.4g}x{height / INCH:.4g}", width, height)
            if _contains(trim, smallest) and _contains(largest, trim):
                return trim
        return None

    @property
    def trims_in_words(self) -> str:
        listed = ", ".join(self.trims)
        if not self.custom_trims:
            return listed
        smallest, largest = self.custom_trims
        return f"{listed}, or any size from {smallest} to {largest}"

    def page_count_fault(self, pages: int, trim: Trim | None, stock: str) -> Problem | None:
        fewest, most = self.pages
        keys = (f"{trim} {stock}", str(trim), stock)
        most = next((self.most_pages[key] for key in keys if key in self.most_pages), most)
        has = f"the book has {counted(pages, 'page')}, and {self.name} takes"
        if pages < fewest:
            message = f"{has} at least {fewest}. Add {counted(fewest - pages, 'page')}."
        elif pages > most:
            message = f"{has} at most {most} like these. Cut {counted(pages - most, 'page')}."
        else:
            return None
        return Problem("page-count", message)

    def stock_warnings(self, pages: int, trim: Trim | None, stock: str) -> Iterator[Problem]:
        """Warn of a book beyond its paper's limits. They are second-hand, so they stop no book."""
        said = f"{self.name} is said to print {stock} books only"
        if stock in self.stock_pages:
            fewest, most = self.stock_pages[stock]
            if not fewest <= pages <= most:
                message = f"{said} from {fewest} to {most:,} pages, and this has {pages:,}."
                yield Problem("paper-limit", f"{message} Ask first.", "document", "warning")
        largest = self.stock_trim.get(stock)
        if trim and largest and not _contains(parse_trim(largest), trim):
            message = f"{said} up to {largest}, and this is {trim}."
            yield Problem("paper-limit", f"{message} Ask first.", "document", "warning")


def _contains(outer: Trim, inner: Trim) -> bool:
    """True if `inner` is no larger than `outer`, allowing for rounding of millimetres to inches."""
    return inner.width < outer.width + 0.5 and inner.height < outer.height + 0.5


@cache
def printers() -> dict[str, Printer]:
    text = files("pipeline").joinpath("printers.toml").read_text(encoding="utf-8")
    return {key: Printer(**table) for key, table in tomllib.loads(text).items()}
