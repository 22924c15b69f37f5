"""The `cards` layout: a title over the book's own puzzles, solved, on tilted cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from pipeline.core.figure import Figure
from pipeline.core.printers import Printer
from pipeline.core.shapes import BLACK, INCH, WHITE, Box, Ink, Shape, Strokes, contrast, mixed
from pipeline.core.style import Style
from pipeline.core.trim import Trim
from pipeline.layout.blocks import stack
from pipeline.layout.column import Column
from pipeline.layout.covers import featured, labels
from pipeline.layout.covers.jacket import BLEED, GAP, MARGIN, Jacket
from pipeline.layout.covers.lettering import at, sizes
from pipeline.layout.entry import grade_range


@dataclass(frozen=True)
class Front:
    """The areas of the front panel. They shrink for a printer that needs more clearance."""

    width: float
    height: float
    margin: float  # beside the artwork

    @classmethod
    def of(cls, trim: Trim, printer: Printer) -> "Front":
        extra = printer.cover_clearance * INCH - GAP
        return cls(trim.width, trim.height - extra, MARGIN + extra)

    @property
    def artwork(self) -> Box:
        return Box(
            self.margin, self.height * 0.36, self.width - 2 * self.margin, self.height * 0.46
        )

    @property
    def band(self) -> Box:
        """The area for a photo, which reaches into the bleed."""
        return Box(0, self.height * 0.36, self.width + BLEED, self.height * 0.5)


def ruling(jacket: Jacket) -> Iterator[Shape]:
    """A faint grid over the whole background."""
    box, step, palette = jacket.whole.inset(-BLEED), jacket.panel.height / 18, jacket.palette
    across = [box.y + step * n for n in range(1, int(box.height / step) + 1)]
    down = [box.x + step * n for n in range(1, int(box.width / step) + 1)]
    lines = [[(box.x, y), (box.x + box.width, y)] for y in across]
    lines += [[(x, box.y), (x, box.y + box.height)] for x in down]
    if jacket.ruled:
        yield Strokes(lines, 1, mixed(palette.ground, palette.text, 0.06))


def front(jacket: Jacket) -> Iterator[Shape]:
    book, words, role = jacket.book, jacket.design.words, jacket.design.look.cards_role
    places = Front.of(book.trim, jacket.printer)
    width, height = places.width, places.height
    column = Column(jacket.design, width - 2 * MARGIN)
    ink, accent = jacket.palette.text, jacket.palette.highlight
    fill = labels.badge_fill(jacket)
    badges = labels.badges(jacket, list(book.cover.badges), column.width, "centre", fill)

    for size in sizes(width / 7.5):
        title = column.text(book.title, size, role, "centre", ink)
        subtitle = column.text(book.subtitle, max(size * 0.32, 8), "semibold", "centre", accent)
        head = stack([title, subtitle.spaced(size * 0.1), badges.spaced(badges.height and 6)])
        whole_words = column.holds_each_word(book.title, size, role)
        if head.height < height * 0.34 - MARGIN and (whole_words or size < 20):
            break
    yield at(MARGIN, (height * 0.35 + MARGIN * 0.8 - head.height) / 2, head)

    yield from [jacket.photo] if jacket.photo else _cards(jacket, places.artwork)

    claims = [words("cover.puzzles", count=len(jacket.entries)), grade_range(jacket.entries, words)]
    if book.large_print:
        claims.append(words("cover.large_print"))
    line = words.separated(*claims)
    for size in sizes(width / 24):
        foot = stack(
            [
                column.text(line, max(size * 0.75, 7), "semibold", "centre", accent),
                column.text(book.author, size, "semibold", "centre", ink),
            ]
        )
        if foot.height < height * 0.135 - GAP * 1.4:
            break
    yield at(MARGIN, height * 0.865, foot)


def _cards(jacket: Jacket, box: Box) -> Iterator[Shape]:
    """The puzzle that the manifest names, or one of each kind. If the book is mostly of one kind,
    that is large, with two others at most."""
    palette = jacket.palette
    shown = featured.named(jacket) or [own[0] for own in featured.ranked(jacket)]
    shown = shown[:3] if jacket.is_mostly_one_kind else shown
    inks: list[Ink] = [palette.accent, palette.ground]
    dark = next((ink for ink in inks[::-1] if contrast(ink, WHITE) > 3), BLACK)
    route = next((ink for ink in inks if 1.4 < contrast(ink, WHITE) < 7), Style().route)
    design = featured.cover_design(jacket, Style(colour=True, route=route, picture=dark, void=dark))
    figures = [e.kind.answer_figure(e.puzzle, e.verified.answer, design) for e in shown]

    def card(figure: Figure, x: float, y: float, size: float, turn: float) -> Shape:
        return featured.card(figure, size, palette.ground)._replace(x=x, y=y, turn=turn)

    x, y = box.x + box.width / 2, box.y + box.height / 2
    if len(figures) == 1:
        yield card(figures[0], x, y, min(box.width, box.height) * 0.94, -4)
    elif len(figures) == 2:
        # Only their blank edges overlap.
        side = min(box.height * 0.94, box.width * 0.65)
        yield card(figures[0], x - side * 0.265, y - side * 0.03, side, -4)
        yield card(figures[1], x + side * 0.515, y + side * 0.24, side * 0.52, 3)
    elif len(figures) == 3:
        side = min(box.height * 0.94, box.width * 0.65)
        yield card(figures[0], x - side * 0.265, y, side, -4)
        yield card(figures[1], x + side * 0.52, y - side * 0.27, side * 0.48, 3)
        yield card(figures[2], x + side * 0.53, y + side * 0.26, side * 0.48, -3)
    else:
        rows = max(range(1, len(figures) + 1), key=lambda rows: _pitch(len(figures), rows, box))
        across, step = ceil(len(figures) / rows), _pitch(len(figures), rows, box)
        for place, figure in enumerate(figures):
            row, column = divmod(place, across)
            in_this_row = min(across, len(figures) - row * across)
            right, down = (column - (in_this_row - 1) / 2) * step, (row - (rows - 1) / 2) * step
            yield card(figure, x + right, y + down, step * 0.92, 3 if (row + column) % 2 else -3)


def _pitch(cards: int, rows: int, box: Box) -> float:
    """The distance from one card to the next, when equal cards fill the box in `rows` rows."""
    return min(box.width / ceil(cards / rows), box.height / rows)
