"""The printed codes, read back from the pages by another decoder."""

from itertools import chain
from pathlib import Path

import pypdfium2
import pytest
import zxingcpp

from pipeline.core.web import parse_address
from pipeline.layout.looks import LOOKS
from tests.breadth import only
from tests.site.playing import data_of, pages_in
from tests.support import GENTLE, SAMPLE, codes, manifest, page_texts, refused, run

ADDRESS = "https://example.org/trails"
WEB = f'[web]\naddress = "{ADDRESS}"'
DOTS_TO_A_MM = 150 / 25.4


def codes_by_page(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        pictures = (page.render(150 / 72).to_pil() for page in document)
        return [zxingcpp.read_barcodes(own, zxingcpp.BarcodeFormat.QRCode) for own in pictures]


def in_reading_order(found):
    def place(code):
        return round(code.position.top_left.y / 300), code.position.top_left.x

    return [code.text for page in found for code in sorted(page, key=place)]


def addresses_of(site, address=ADDRESS):
    return [f"{address}/{page.parent.name}/" for page in pages_in(site)]


@pytest.mark.parametrize(
    ("look", "trim", "per_page"),
    only(
        [("classic", "6x9", 1), ("playful", "letter", 4)],
        of=list(zip(LOOKS, ("a4", "6x9", "letter", "letter"), (6, 1, 2, 4), strict=True)),
    ),
)
def test_each_code_leads_to_its_puzzle_s_page(look, trim, per_page):
    puzzles = [
        GENTLE / "0[123].json",
        SAMPLE / "more" / "[12]-*-1.json",
        SAMPLE / "more" / "[356]-*-1.json",
    ]
    settings = f'look = "{look}"\ntrim = "{trim}"\ntechniques = false\n{WEB}'
    book = manifest(settings, puzzles, f"per_page = {per_page}")
    run("build -o book.pdf", book)
    run("site --out site", book)
    found = codes_by_page("book.pdf")
    assert in_reading_order(found) == addresses_of("site")
    assert [data_of(page)["number"] for page in pages_in("site")] == list(range(1, 9))
    for code in chain(*found):
        assert code.position.top_right.x - code.position.top_left.x >= 15 * DOTS_TO_A_MM - 1
    assert sum(text.count(ADDRESS) for text in page_texts("book.pdf")) == 1


def test_a_long_address_has_a_larger_code_on_a_worksheet():
    address = f"https://example.org/{'a-long-way/' * 15}down"
    run(
        "worksheet -o sheets.pdf --per-page 2 --address",
        address,
        *(files := sorted(GENTLE.glob("0[12].json"))),
    )
    run("site --out site", *files)
    found = codes_by_page("sheets.pdf")
    assert in_reading_order(found) == addresses_of("site", address)
    corners = found[0][0].position
    assert corners.top_right.x - corners.top_left.x > 25 * DOTS_TO_A_MM


def test_each_pupil_s_code_leads_to_their_own_puzzle():
    run("lesson monday --kind sudoku --size 4x4 --groups gentle=3 -o sheets.pdf --address", ADDRESS)
    run("site monday --out site")
    assert in_reading_order(codes_by_page("sheets.pdf")) == addresses_of("site")


def test_codes_can_be_left_out():
    run("build -o book.pdf", manifest(f"{WEB}\ncodes = false", GENTLE / "01.json"))
    assert not any(codes_by_page("book.pdf"))
    assert ADDRESS not in " ".join(page_texts("book.pdf"))


def test_the_next_volume_does_not_take_this_one_s_address():
    result = run("new next --like", manifest(WEB, GENTLE / "01.json"))
    assert "Give the new book its own" in " ".join(result.output.split())
    assert ADDRESS not in Path("next/book.toml").read_text()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("example.org/trails/", ADDRESS),
        (" HTTPS://Example.ORG/trails/index.html", ADDRESS),
        ("http://bücher.example/Rätsel", "http://xn--bcher-kva.example/R%C3%A4tsel"),
    ],
)
def test_an_address_as_it_is_typed(typed, meant):
    assert parse_address(typed) == meant


@pytest.mark.parametrize(
    "typed", ["trails", "a b.org", "ftp://a.org", "a.org/?x=1", "a.org/#x", "a.org/" + "x" * 200]
)
def test_what_is_no_address_is_refused(typed):
    assert codes(refused(parse_address, typed)) == ["bad-address"]
