"""Worksheets, keys, the daily sheet and exported pictures."""

import re
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageStat

from pipeline.core.book import Book
from pipeline.jobs.classroom.daily import daily_entry
from pipeline.jobs.typography import design_of
from pipeline.layout.entry import Entry
from pipeline.layout.sheets import pictures
from pipeline.pdf.drawn import survey
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint
from tests.breadth import soak_only
from tests.support import (
    GENTLE,
    NONOGRAM,
    SAMPLE,
    TAKARA,
    judged,
    manifest,
    page_texts,
    rendered,
    run,
    write,
)


def test_a_sheet_stands_alone_and_its_key_is_apart():
    write("p.json", TAKARA)
    assert "build/p-worksheets.pdf" in run("worksheet p.json --title Monday --key key.pdf").stdout
    (sheet,), (key,) = page_texts("build/p-worksheets.pdf"), page_texts("key.pdf")
    assert all(text in sheet for text in ("Monday", "Name", "Date", "one route", "decoys", "特"))
    assert "2 treasures. Only one is real." in sheet
    assert "answer" not in sheet.lower()
    assert key.startswith("Monday: answer key")


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_and_puzzles_to_a_page(paper, size):
    run(f"worksheet -o a.pdf --per-page 4 --example --paper {paper}", GENTLE)
    texts = page_texts("a.pdf")
    assert ["Name" in text for text in texts[-3:]] == [False, True, True]
    assert "worked example" in texts[-3]
    assert rendered("a.pdf", scale=1).size == pytest.approx(size, abs=1)


def test_a_books_key_has_the_books_numbers():
    book = manifest(puzzles=SAMPLE / "nonograms", section='order = "difficulty"')
    run("build -o book.pdf", book)
    run("answers -o key.pdf", book)
    in_book = re.findall(
        r"(\d+ \D+) page", " ".join(t for t in page_texts("book.pdf") if t[:7] == "Answers")
    )
    assert len(in_book) == 15
    assert all(answer in " ".join(page_texts("key.pdf")) for answer in in_book)
    assert in_book[0] == "1 Toadstool"


def test_an_explained_key():
    run("answers -o key.pdf --explain", write("p.json", TAKARA | {"author": "A. Setter"}))
    assert re.search("(Gentle|Easy) · By A. Setter 1 Column 5 has", page_texts("key.pdf")[0])


def test_large_print_is_large_everywhere():
    run(
        "worksheet -o a.pdf --key b.pdf --large-print --example",
        GENTLE,
        SAMPLE / "nonograms/colour/01-toadstool.json",
    )
    run("answers -o c.pdf --large-print --explain", GENTLE)
    run("build -o d.pdf --large-print --hints --trim letter", SAMPLE / "takara" / "3-medium")
    run("daily -o e.pdf --large-print --date 2027-01-10 --paper letter")
    for file in "abcde":
        surveys = [survey(page) for page in pypdfium2.PdfDocument(f"{file}.pdf")]
        assert min(page.smallest_type for page in surveys) >= 16
        assert min(page.thinnest_line for page in surveys) >= 1.25


def test_ink_saver_saves_ink():
    def ink(flags):
        run(f"answers -o a.pdf {flags}", SAMPLE / "nonograms" / "small")
        return 255 - ImageStat.Stat(rendered("a.pdf")).mean[0]

    assert ink("--ink-saver") < ink("") / 2


@soak_only
def test_daily_is_the_same_for_everyone_and_hardens_through_the_week():
    for name in "ab":
        run(f"daily --date 2027-01-04 -o {name}.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    (text,) = page_texts("a.pdf")
    assert text.startswith("Takara for Monday 4 January 2027")
    yesterday = daily_entry("takara", date(2027, 1, 3)).puzzle
    in_the_corner = text.partition("Yesterday’s answer")[2].replace(" 宝", "")
    assert " ".join(str(c) for c in yesterday.counts if c) in in_the_corner
    assert [daily_entry("takara", date(2027, 1, day)).verified.grade for day in range(4, 11)] == [
        1,
        2,
        2,
        3,
        3,
        4,
        5,
    ]


def test_export_needs_no_fonts_and_overwrites_nothing_unasked():
    write("p.json", TAKARA)
    for _ in range(2):
        run("export p.json --out out")
    run("export p.json --out out --format svg")
    assert len(list(Path("out").iterdir())) == 4
    svg = ElementTree.parse("out/1-p-puzzle.svg").getroot()
    assert {element.tag.partition("}")[2] for element in svg.iter()} == {
        "svg",
        "rect",
        "g",
        "path",
        "circle",
    }
    with Image.open("out/1-p-puzzle.png") as png:
        assert png.width == pytest.approx(float(svg.get("width")[:-2]) / 72 * 300, abs=1)
    write("out/1-p-answer.png", "mine")
    assert "[would-overwrite]" in run("export p.json --out out", code=1).stderr
    assert Path("out/1-p-answer.png").read_text() == "mine"
    run("export p.json --out out --overwrite")


def test_only_the_sheet_of_a_wide_puzzle_is_turned_sideways():
    wide = {"kind": "nonogram", "solution": ["#" * 55, "#" * 20 + "." * 35]}
    for name, data in (("1", TAKARA), ("2", wide), ("3", NONOGRAM)):
        write(f"p/{name}.json", data)
    run("worksheet p -o a.pdf")
    sizes = [page.get_size() for page in pypdfium2.PdfDocument("a.pdf")]
    assert [width > height for width, height in sizes] == [False, True, False]


def test_a_title_is_not_split_to_fit_more_answers_on_a_page():
    for number in range(9):
        write(f"p/{number}.json", NONOGRAM | {"title": "Wheelbarrows"})
    run("build p -o a.pdf --large-print --trim 7x10")
    run("answers p -o b.pdf --large-print --per-page 20")
    for file in ("a.pdf", "b.pdf"):
        assert " ".join(page_texts(file)).count("Wheelbarrows") == 9


def test_an_exported_picture_carries_its_credit():
    entry = Entry(1, judged(NONOGRAM | {"author": "Us"}).verified())
    for page in pictures(entry, design_of(Book(Path()), Fonts())):
        assert "By Us" in page_texts(paint([page], Fonts()))[0]


def test_a_file_of_the_users_at_the_usual_place_is_kept():
    write("build/p-worksheets.pdf", "mine")
    assert "[kept-aside]" in run("worksheet", write("p.json", TAKARA)).stderr
    assert "[kept-aside]" not in run("worksheet p.json --title Again").stderr
    assert Path("build/p-worksheets-kept-1.pdf").read_text() == "mine"
