"""The line above a hint, at every width."""

from pathlib import Path

import pytest

from pipeline.core.book import LOOK_NAMES, Book
from pipeline.core.reasoning import Panel
from pipeline.core.shapes import Group, Text
from pipeline.jobs.typography import design_of, fonts_of
from pipeline.layout.blocks import Folios
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry
from pipeline.layout.hints import Hint
from tests.support import judged
from tests.witnesses import witness


def texts_in(shapes, x=0, y=0):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts_in(shape.shapes, x + shape.x, y + shape.y)
        elif isinstance(shape, Text):
            yield shape._replace(x=x + shape.x, y=y + shape.y)


@pytest.mark.parametrize("look", LOOK_NAMES)
def test_the_kind_keeps_clear_of_a_long_number_and_page(look):
    book = Book(Path()).edition(look=look, trim="letter")
    design = design_of(book, fonts_of(book))
    entry = Entry(122, judged(witness("battleships").LOPSIDED).verified())
    for width in range(90, 200):
        head = Hint(entry, Panel(()), "a", names_its_kind=True)._head(Column(design, width))
        *_, page, kind = texts_in(head.draw(Folios({entry.anchor("puzzle"): 116})))
        page_width, kind_width = (design.measure(t.text, t.size, t.role) for t in (page, kind))
        is_below = kind.y > page.y + page.size * 0.8
        assert is_below or kind.start(kind_width) > page.start(page_width) + page_width + 2
