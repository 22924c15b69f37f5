"""Small pictures of how each kind is drawn. After a change that is meant, `make references`
draws them again: look at them before you commit."""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from pipeline.core.book import Book
from pipeline.core.deadline import Deadline
from pipeline.core.shapes import Box, Group, Page
from pipeline.core.style import Design, Style
from pipeline.core.words import english
from pipeline.files.puzzles import puzzle_from
from pipeline.jobs.typography import design_of
from pipeline.kinds import KINDS
from pipeline.layout.blocks import Folios
from pipeline.layout.column import Column
from pipeline.layout.teaching import lessons, technique_picture
from pipeline.panels import panel_of
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint
from tests.support import rendered, run, write
from tests.witnesses import witness

REFERENCES = Path(__file__).with_name("references")


def assert_looks_like(name, pdf, scale=2):
    """It is drawn large and reduced, and both are blurred, since renderers differ a little at the
    edges of shapes."""
    image = rendered(pdf, scale=scale * 4).reduce(4)
    file = REFERENCES / f"{name}.png"
    if os.environ.get("PUZZLEBOOK_REDRAW"):
        image.quantize(16).save(file, optimize=True)
    with Image.open(file) as reference:
        assert image.size == reference.size
        blurred = (one.convert("L").filter(ImageFilter.BoxBlur(1)) for one in (image, reference))
        assert ImageChops.difference(*blurred).getextrema()[1] < 40


@pytest.mark.parametrize("name", KINDS)
def test_a_puzzle_a_step_a_hint_the_answer_and_the_legend(name):
    kind, puzzle, fonts = KINDS[name], puzzle_from(witness(name).LOPSIDED), Fonts()
    design = Design(Style(), english(), fonts.measure)
    figures = [kind.puzzle_figure(puzzle, design)]
    if steps := kind.explain(puzzle, english(), Deadline()):
        panel = panel_of(puzzle, steps, len(steps) * 2 // 3, english())
        figures.append(kind.panel_figure(puzzle, panel, design.with_labels()))
        figures += kind.line_figures(puzzle, panel, design)[1:] if kind.line_figures else ()
    figures.append(kind.answer_figure(puzzle, puzzle.solution, design))
    shapes, taken = [], Box(5, 5, 0, 0)
    for figure in figures:
        width, height = figure.extent(20)
        shapes.append(figure.at(taken.x + taken.width, taken.y, 20))
        taken = Box(5, 5, taken.width + width + 10, max(taken.height, height))
    for place, key in enumerate(kind.legend([puzzle], design)):
        shapes.append(Group(5 + 26 * place, taken.height + 15, key.symbol(20)))
    page = Page(round(taken.width), round(taken.height) + 40, shapes)
    assert_looks_like(name, paint([page], fonts))


def test_a_whole_sheet_and_its_key():
    for kind in ("takara", "nonogram"):
        write(f"p/{kind}.json", witness(kind).LOPSIDED | {"title": "A title", "author": "Us"})
    run("worksheet p -o sheet.pdf --key key.pdf --per-page 2 --title Monday")
    for name in ("sheet", "key"):
        assert_looks_like(name, f"{name}.pdf", scale=1)


def test_the_picture_of_a_technique():
    fonts = Fonts()
    column = Column(design_of(Book(Path()), fonts), 330)
    block = technique_picture(lessons("takara")["no_loops"], "no_loops", column, ems=2)
    page = Page(330, round(block.height), block.draw(Folios()))
    assert_looks_like("technique", paint([page], fonts))
