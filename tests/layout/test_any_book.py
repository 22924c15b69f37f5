"""For random books, trims, printers and editions: checked on the shapes, with no PDF."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, count
from pathlib import Path

from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from pipeline.core.book import Book, Section
from pipeline.core.figure import Figure
from pipeline.core.printers import printers
from pipeline.core.prose import Materials
from pipeline.core.shapes import INCH, MM, Clipped, Disc, Fills, Group, Strokes, Text
from pipeline.core.trim import parse_trim
from pipeline.core.words import LANGUAGES
from pipeline.jobs.typography import design_of, fonts_of
from pipeline.judges import verify_files
from pipeline.layout.blocks import NoRoom
from pipeline.layout.book import lay_out_book
from pipeline.layout.entry import Entry
from pipeline.layout.looks import LOOKS
from tests.breadth import fewer
from tests.support import SAMPLE

FONTS = {look: fonts_of(Book(Path(), look=look)) for look in LOOKS}
TRIMS = ["4x6", "5x8", "a5", "6x9", "8.25x6", "8.5x8.5", "letter", "a4", "11x8.5", "tabloid"]
LEAST_SQUARE = {"nonogram": 4, "maze": 4, "wordsearch": 5.8, "bridges": 5.5}  # millimetres
phrases = st.sampled_from(
    ["", "Ŵ", "Jag gjorde", "A rather long title " * 4, "W" * 60, "宝探し" * 25]
)


@cache
def stock():
    files = [file for file in sorted(SAMPLE.rglob("*.json")) if "expert" not in str(file)]
    return [report.verified() for report in verify_files(files)]


@st.composite
def books(draw):
    sections, contents, numbers = [], [], count(1)
    for _ in range(draw(st.integers(1, 3))):
        per_page = draw(st.sampled_from([1, 2, 3, 4, 6, 100]))
        sections.append(Section((), draw(phrases), draw(phrases), per_page))
        chosen = draw(st.lists(st.sampled_from(stock()), min_size=1, max_size=6))
        titled = (replace(v.puzzle, title=draw(phrases), author=draw(phrases)) for v in chosen)
        contents.append(
            [
                Entry(next(numbers), replace(v, puzzle=p))
                for v, p in zip(chosen, titled, strict=True)
            ]
        )
    book = Book(
        Path(),
        draw(phrases) or "Title",
        tuple(sections),
        **{key: draw(phrases) for key in ("subtitle", "author", "publisher", "introduction")},
        **{key: draw(st.booleans()) for key in ("hints", "large_print", "colour")},
        trim=parse_trim(draw(st.sampled_from(TRIMS))),
        printer=draw(st.sampled_from(sorted(printers()))),
        look=draw(st.sampled_from(sorted(LOOKS))),
        language=draw(st.sampled_from(LANGUAGES)),
        answers_per_page=draw(st.sampled_from([1, 4, 6, 20])),
    )
    return book, contents


def inked(shapes, fonts, x=0.0, y=0.0, figure=None):
    """Each shape with its box, and the figure that it is part of."""
    for shape in shapes:
        pad, points = 0, []
        match shape:
            case Group():
                own = shape if hasattr(shape.shapes, "side") else figure
                yield from inked(shape.shapes, fonts, x + shape.x, y + shape.y, own)
            case Text() if shape.text:
                width = fonts.measure(shape.text, shape.size, shape.role)
                left = shape.start(width)
                points = [
                    (left, shape.y - shape.size * 0.7),
                    (left + width, shape.y + shape.size * 0.1),
                ]
            case Strokes():
                pad, points = shape.width / 2, [point for line in shape.lines for point in line]
            case Fills():
                points = [point for polygon in shape.polygons for point in polygon]
            case Clipped():
                points = shape.box.corners
            case Disc():
                pad, points = shape.radius + shape.ring / 2, [(shape.x, shape.y)]
        if points:
            xs, ys = zip(*points, strict=True)
            yield (
                shape,
                (x + min(xs) - pad, y + min(ys) - pad, x + max(xs) + pad, y + max(ys) + pad),
                figure,
            )


def overlap(one, other):
    return all(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) > 0.1 for n in (0, 1))


class Tagged(list):
    """A figure's shapes, with the figure's measurements."""


@given(books())
@settings(max_examples=fewer(45), phases=[Phase.generate])  # shrinking a book takes minutes
def test_any_book(monkeypatch, drawn):
    book, sections = drawn

    def at(figure, x, y, side):
        left, top, _, _ = figure.margins(side)
        shapes = Tagged(figure.draw(side))
        shapes.side, shapes.grid = side, figure.grid
        return Group(x + left, y + top, shapes)

    monkeypatch.setattr(Figure, "at", at)
    printer, fonts = printers()[book.printer], FONTS[book.look]
    design = design_of(book, fonts)
    try:
        interior = lay_out_book(book, sections, printer, design, Materials())
    except NoRoom:
        assume(False)
    pages = [list(inked(page.shapes, fonts)) for page in interior.pages()]
    assert not (printer.press and len(pages) % 2)

    for number, page in enumerate(pages, 1):
        margin, gutter = printer.margin * INCH, printer.gutter(len(pages)) * INCH
        left, right = (gutter, margin) if number % 2 else (margin, gutter)
        things = {}
        for shape, box, figure in page:
            assert left <= box[0] <= box[2] <= book.trim.width - right
            assert margin <= box[1] <= box[3] <= book.trim.height - margin
            assert not isinstance(shape, Text) or shape.size >= (16 if book.large_print else 7)
            assert not isinstance(shape, Text) or len(shape.text) <= 75
            assert not isinstance(shape, Strokes) or shape.width >= 0.75
            if figure or isinstance(shape, Text):
                was = things.get(id(figure or shape), box)
                things[id(figure or shape)] = (
                    *map(min, was[:2], box[:2]),
                    *map(max, was[2:], box[2:]),
                )
        assert not any(overlap(*pair) for pair in combinations(things.values(), 2))
        for figure in {id(f): f for _, _, f in page if f}.values():
            clues = [box for shape, box, f in page if f is figure and isinstance(shape, Text)]
            assert len(clues) > 60 or not any(overlap(*pair) for pair in combinations(clues, 2))

    anchors = [anchor for leaf in interior.leaves for anchor in leaf.block.anchors]
    assert set(Counter(anchors).values()) == {1}
    folio = {a: n for n, leaf in enumerate(interior.leaves, 1) for a in leaf.block.anchors}

    def shows(part, entry, *texts):
        page = pages[folio[part, entry.number] - 1]
        shown = {s.text for s, _, _ in page if isinstance(s, Text)}
        return set(texts) <= shown and {f"{entry.number}", f"{entry.number}a"} & shown

    for entry in (entry for section in sections for entry in section):
        puzzle, answer = folio["puzzle", entry.number], folio["answer", entry.number]
        assert shows("puzzle", entry, design.words("book.answer_page", page=answer))
        assert shows("answer", entry, design.words("book.page", page=puzzle))
        if ("hint", entry.number) in folio:
            assert book.hints
            assert shows(
                "puzzle", entry, design.words("book.hint_page", page=folio["hint", entry.number])
            )
            assert shows("hint", entry, design.words("book.page", page=puzzle))
        sides = [
            f.shapes.side
            for _, _, f in pages[puzzle - 1]
            if f and f.shapes.grid == entry.puzzle.size
        ]
        assert max(sides) >= LEAST_SQUARE.get(entry.puzzle.kind, 7) * MM
    for part in ("puzzle", "answer"):
        on_page = Counter(page for anchor, page in folio.items() if anchor[0] == part)
        assert all(len({id(f) for _, _, f in pages[n - 1] if f}) == on_page[n] for n in on_page)
