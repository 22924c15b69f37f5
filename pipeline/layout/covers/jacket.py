"""All that a cover is made from, and its measures."""

from dataclasses import dataclass
from functools import cached_property

from pipeline.core.book import Book
from pipeline.core.printers import Printer
from pipeline.core.shapes import INCH, Art, Box, Photo, Placed
from pipeline.layout import barcode
from pipeline.layout.column import PageDesign
from pipeline.layout.covers.palettes import Palette, palette_of
from pipeline.layout.entry import Entry, by_kind

BLEED = 0.125 * INCH
MARGIN = 0.55 * INCH
GAP = 0.25 * INCH  # between things, and the least clearance of any printer


def spine_width(book: Book, printer: Printer, pages: int) -> float | None:
    """The spine's width in points. None if neither the printer nor the manifest gives one."""
    if not printer.spine_per_page:
        return book.cover.spine and book.cover.spine * INCH
    per_page = printer.spine_per_page[book.stock]
    return (pages * per_page + printer.spine_extra) * INCH


@dataclass(frozen=True, kw_only=True)
class Jacket:
    """A cover's contents and sizes. The front and back each have their origin at top left."""

    book: Book
    entries: list[Entry]
    printer: Printer
    design: PageDesign
    pages: int
    spine: float
    logo: Art | None = None
    finished: Placed | None = None  # the publisher's front or whole cover
    art: Photo | None = None  # fills the front, under the title
    photo: Photo | None = None  # in place of the cards
    ruled: bool = True  # the ground behind the cards

    @cached_property
    def palette(self) -> Palette:
        return palette_of(self.book.cover, self.design.look.palettes.get(self.book.cover.layout))

    @cached_property
    def kinds(self) -> dict[str, list[Entry]]:
        """Each kind's puzzles, starting with the kind that the book has most of."""
        return dict(sorted(by_kind(self.entries).items(), key=lambda kind: -len(kind[1])))

    @property
    def is_mostly_one_kind(self) -> bool:
        return 2 * max(map(len, self.kinds.values())) >= len(self.entries)

    @property
    def badges(self) -> list[str]:
        """The manifest's badges, plus one for large print if they do not already say so."""
        badges, large = list(self.book.cover.badges), self.design.words("cover.large_print")
        if self.book.large_print and large.casefold() not in " ".join(badges).casefold():
            badges.append(large)
        return badges

    @property
    def whole(self) -> Box:
        """The back, the spine and the front, as trimmed."""
        return Box(0, 0, 2 * self.book.trim.width + self.spine, self.book.trim.height)

    @property
    def panel(self) -> Box:
        """The front or the back, as trimmed."""
        return Box(0, 0, self.book.trim.width, self.book.trim.height)

    @property
    def front_with_bleed(self) -> Box:
        return Box(0, -BLEED, self.panel.width + BLEED, self.panel.height + 2 * BLEED)

    @property
    def unit(self) -> float:
        """Ornament and small type are sized by this. It is half an inch on a 6x9 book."""
        return min(self.panel.width / 12, self.panel.height / 15)

    @property
    def clearance(self) -> float:
        return self.printer.cover_clearance * INCH

    @property
    def safe(self) -> Box:
        """The area of a panel where words may go, well within the printer's clearance."""
        return self.panel.inset(max(self.clearance + 6, self.unit * 0.8))

    @property
    def spine_room(self) -> float:
        return self.spine - 2 * self.printer.spine_clearance * INCH

    @property
    def barcode_space(self) -> Box:
        """The printer's barcode area, tall enough for our bars and within the clearance."""
        trim, clearance = self.book.trim, self.clearance
        across, down = (inches * INCH for inches in self.printer.barcode)
        across = min(across, trim.width - 2 * clearance)
        if self.book.isbn:
            down = max(down, barcode.HEIGHT)
        return Box(trim.width - clearance - across, trim.height - clearance - down, across, down)
