"""Whole books and covers, read back."""

import re
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader
from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget
from reportlab.pdfbase.pdfmetrics import getFont

import pipeline
from pipeline.core.printers import printers
from pipeline.core.style import Style
from pipeline.layout.barcode import MODULE
from pipeline.pdf.drawn import survey
from pipeline.pdf.fonts import file_of, loaded
from tests.breadth import only, soak_only
from tests.support import (
    AMBIGUOUS,
    GENTLE,
    NONOGRAM,
    SAMPLE,
    TAKARA,
    ink_box,
    manifest,
    page_texts,
    rendered,
    run,
    write,
)

TITLES = ["Q&A <easy> [b]", "Işık Łódź", "宝探し", "Ωμέγα (Жук) \\ {x}"]


@pytest.mark.parametrize("printer", only(["ingram"], of=printers()))
def test_the_sample_book_passes_at_every_profile(printer):
    spine = "--spine 0.2" if printer == "ingram" else ""
    said = run(f"build -o book.pdf {spine} --jobs 1 --printer {printer}", SAMPLE).stderr
    reader, press = PdfReader("book.pdf"), printers()[printer].press
    if not press:  # a press's build has preflighted it already
        said += run(f"preflight book.pdf --printer {printer}").stdout
    assert "[" not in said
    assert Path("book-cover.pdf").exists() == press
    assert (reader.metadata is None) == (printer in ("kdp", "lulu"))
    assert (
        bool(reader.outline)
        == any(page.annotations for page in reader.pages)
        == (printer == "screen")
    )
    for file in Path().glob("*.pdf") if shutil.which("qpdf") else ():
        assert subprocess.run(["qpdf", "--check", file], capture_output=True).returncode == 0


@soak_only
def test_every_page_reference_in_the_sample_book_is_true():
    run("build -o book.pdf --jobs 1 --look plain", SAMPLE)
    pages = dict(enumerate(page_texts("book.pdf"), 1))
    grade = "(?:Gentle|Easy|Medium|Hard|Expert)"
    card = rf"(\d+) (\D+ · )?({grade})\b.*? (?:Hint page (\d+) )?Answer page (\d+)"
    found = [(page, *match) for page, text in pages.items() for match in re.findall(card, text)]
    assert [int(number) for _, number, *_ in found] == list(range(1, 67))
    for page, number, _, own_grade, hint, answer in found:
        assert pages[int(answer)].startswith("Answers")
        assert re.search(rf"\b{number} \D+ page {page}\b", pages[int(answer)])
        assert bool(hint) == (own_grade != "Gentle")
        assert not hint or re.search(rf"\b{number}a? page {page} ", pages[int(hint)])
    chapters = re.findall(
        r"([A-Z][^\d]+?) (?:Puzzles [\d–]+ · \D+ )?(\d+)", pages[3][len("Contents") :]
    )
    assert len(chapters) == 20
    for title, page in chapters[:-1]:
        assert pages[int(page)].startswith(title)
    for page, text in list(pages.items())[2:]:
        assert re.search(rf"\b{page}\b\D*$", text)


def test_screen_links_lead_to_the_pages_that_they_name():
    run("build -o book.pdf --printer screen --hints", GENTLE)
    reader, texts = PdfReader("book.pdf"), page_texts("book.pdf")
    for page, text in zip(reader.pages, texts, strict=True):
        links = (note.get_object()["/Dest"][0].get_object() for note in page.annotations or ())
        targets = sorted(reader.get_page_number(target) + 1 for target in links)
        if not text.startswith("Contents"):
            assert targets == sorted(map(int, re.findall(r"page (\d+)", text)))
    assert [mark.title for mark in reader.outline][-2:] == ["Hints", "Answers"]


def test_titles_print_as_typed():
    for number, title in enumerate(TITLES):
        write(f"p/{number}.json", TAKARA | {"title": title})
    run("build -o book.pdf", manifest(f'subtitle = "{TITLES[2]}"', "p", title=TITLES[0]))
    texts = page_texts("book.pdf")
    assert texts[0] == f"{TITLES[0]} {TITLES[2]}"
    assert all(sum(title in text for text in texts[3:]) == 2 for title in TITLES)


@pytest.mark.parametrize(
    ("title", "code"),
    [("Smile 😀", "missing-glyph"), ("שלום", "unsupported-script"), ("ไทย", "unsupported-script")],
)
def test_text_that_cannot_be_set_is_refused_with_its_file(title, code):
    said = run("worksheet", write("p.json", TAKARA | {"title": title}), code=1).stderr
    assert re.search(rf"p\.json: .*U\+.*\[{code}\]", said)


def test_a_users_font_is_not_taken_for_ours_of_the_same_name():
    shutil.copy(file_of("SourceSansPro-Regular"), "twin.ttf")
    ours, theirs = loaded(file_of("SourceSansPro-Regular")), loaded(Path("twin.ttf").resolve())
    assert getFont(ours.fontName) is not getFont(theirs.fontName)


def test_a_font_of_ones_own_adds_characters_and_a_bad_one_is_refused():
    from fonticon_mdi7 import MDI7

    shutil.copy(MDI7.__font_file__, "own.ttf")
    shutil.copy(file_of("SourceSansPro-Regular").with_suffix(".otf"), "cff.otf")
    write("p.json", TAKARA | {"title": MDI7.cat})
    run("build", manifest("", "p.json"), code=1)
    run("build", manifest('font = "own.ttf"', "p.json"))
    assert "[bad-font]" in run("build", manifest('font = "cff.otf"', "p.json"), code=1).stderr


def test_a_nonograms_title_appears_only_with_its_answer_and_credits_are_printed():
    credits = {"author": "A. Setter", "license": "CC BY 4.0", "source": "example.invalid/teacup"}
    write("p/1.json", NONOGRAM | credits)
    run("build p -o book.pdf --printer screen --hints")
    run("worksheet p -o sheet.pdf --key key.pdf")
    assert [text[:7] for text in page_texts("book.pdf") if "teacup" in text.lower()] == ["Answers"]
    assert "teacup" not in page_texts("sheet.pdf")[0].lower()
    for file, page in (("book.pdf", 1), ("sheet.pdf", 0), ("key.pdf", 0)):
        assert "By A. Setter · Licence: CC BY 4.0" in page_texts(file)[page]


def test_one_ambiguous_puzzle_stops_the_book_and_spares_the_earlier_pdf():
    write("p/good.json", TAKARA)
    run("build p")
    earlier = Path("build/p-book.pdf").read_bytes()
    write("p/two.json", AMBIGUOUS)
    write("p/broken.json", "{")
    said = run("build p", code=1).stderr
    assert re.search(r"two\.json: .*\[ambiguous\]", said)
    assert "broken.json" in said
    assert [file.read_bytes() for file in Path("build").glob("*.pdf")] == [earlier]


def test_the_same_input_gives_the_same_bytes(monkeypatch):
    monkeypatch.setattr("pipeline.core.workers.ALONE", 0)
    for jobs in (1, 2):
        pipeline.build(
            SAMPLE / "takara" / "2-easy", f"{jobs}.pdf", printer="ingram", hints=True, jobs=jobs
        )
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()


def test_a_book_that_fails_its_own_preflight_is_not_delivered(monkeypatch):
    monkeypatch.setattr("pipeline.layout.binding.LEAST_HEAD_MARGIN", 0)
    monkeypatch.setattr("pipeline.layout.binding.INCH", 30)
    assert "[ink-in-" in run("build --printer kdp", SAMPLE / "takara", code=1).stderr
    assert not Path("build").exists()


def test_a_thin_book_a_wrong_trim_and_a_puzzle_too_large():
    assert re.search(r"Add \d+ pages", run("build --printer lulu", GENTLE, code=1).stderr)
    assert "does not print a3" in run("build --printer kdp --trim a3", GENTLE, code=1).stderr
    large = SAMPLE / "nonograms" / "large"
    said = run("build --trim 4x6", large, code=1).stderr
    trim = re.search(r"07-cat.json: .* The trim (\S+) would do", said)[1]
    run(f"build --trim {trim}", large)


@pytest.mark.parametrize("command", ["build --trim 4x6", "worksheet --key key.pdf"])
def test_every_puzzle_that_does_not_fit_is_named_with_one_trim_for_them_all(command):
    for section, side in (("a", 62), ("b", 5), ("c", 80), ("d", 66)):
        write(f"p/{section}/{side}.json", {"kind": "nonogram", "solution": ["#" * side] * side})
    said = run(f"{command} p --jobs 1", code=1).stderr
    found = dict(re.findall(r"(\d+)\.json: .* The trim (\S+) would do", said))
    assert list(found) == ["62", "80", "66"]
    (trim,) = set(found.values())
    run(f"build p --jobs 1 --trim {trim}")


def many(count, settings=""):
    for number in range(count):
        write(f"p/{number}.json", {"kind": "takara", "grid": ["S.T"], "rows": [3]})
    return manifest(f'printer = "kdp"\nanswers_per_page = 12\n{settings}', "p", 'title = "One"')


@soak_only
@pytest.mark.parametrize(("count", "pages", "gutter"), [(132, 150, 0.375), (133, 152, 0.5)])
def test_the_gutter_on_both_sides_of_a_threshold(count, pages, gutter):
    run("build -o book.pdf --jobs 1", many(count))
    assert len(PdfReader("book.pdf").pages) == pages
    answers = (pages - 4, pages - 3)  # whose headings are as wide as the text area
    right_hand, left_hand = (ink_box(rendered("book.pdf", page)) for page in answers)
    for inside in (right_hand[0] / 72, 6 - left_hand[2] / 72):
        assert inside == pytest.approx(gutter + printers()["kdp"].slack, abs=0.02)
    width, height = PdfReader("book-cover.pdf").pages[0].mediabox[2:]
    assert (width / 72, height / 72) == pytest.approx((12.25 + pages * 0.002252, 9.25), abs=0.001)


@pytest.mark.parametrize(("count", "pages", "titles"), [(82, 96, 2), (84, 98, 3)])
def test_spine_text_starts_where_the_smallest_type_fits(count, pages, titles):
    assert f"for {pages} pages" in run("cover -o cover.pdf --jobs 1", many(count)).stdout
    assert page_texts("cover.pdf")[0].count("A Book") == titles


def test_the_cover_has_the_true_numbers_spine_text_and_a_barcode_that_scans():
    run("cover -o cover.pdf --jobs 1", many(120, 'paper = "cream"\nisbn = "0-306-40615-2"'))
    (text,) = page_texts("cover.pdf")
    assert text.count("A Book") == 3
    assert "120 Takara. They are all graded gentle" in text
    assert "ISBN 978-0-306-40615-7" in text

    scale = 12
    space = [round(inches * 72 * scale) for inches in (3.885, 8.27, 5.865, 8.28)]
    line = rendered("cover.pdf", scale=scale).crop(space).tobytes()[: space[2] - space[0]]
    start = next(x for x, level in enumerate(line) if level < 128)
    seen = "".join("01"[line[round(start + (n + 0.5) * MODULE * scale)] < 128] for n in range(95))
    widget = Ean13BarcodeWidget("978030640615", humanReadable=False)
    bars = [shape for shape in widget.draw().contents if shape.fillColor]
    middles = (bars[0].x + (n + 0.5) * widget.barWidth for n in range(95))
    assert seen == "".join("01"[any(0 < x - bar.x < bar.width for bar in bars)] for x in middles)


@soak_only
def test_a_thin_cover_has_no_spine_text_and_ingram_needs_its_spine():
    book = many(20)
    run("cover -o cover.pdf --guides", book)
    assert page_texts("cover.pdf")[0].count("A Book") == 2
    assert "[spine-needed]" in run("cover --printer ingram", book, code=1).stderr
    assert "[spine-needed]" in run("build -o a.pdf --printer ingram", book).stderr
    run("build -o a.pdf", book)
    assert "a-cover.pdf: warning" in run("build -o a.pdf --printer ingram", book).stderr
    run("cover -o cover.pdf --printer ingram --spine 0.5", book)
    assert PdfReader("cover.pdf").pages[0].mediabox.width == 12.75 * 72
    assert "[rgb]" not in run("preflight cover.pdf --printer ingram", code=1).stdout


def test_warnings_for_a_coarse_image_and_a_non_commercial_licence():
    Image.new("RGBA", (600, 600), "red").save("front.png")
    book = many(20, '[cover]\nimage = "front.png"')
    write("p/0.json", TAKARA | {"license": "CC-BY-NC-4.0"})
    said = run("build -o book.pdf", book).stderr
    assert re.search(r"98 dpi.*\[low-resolution\]", said)
    assert re.search(r"0\.json.*\[non-commercial\]", said)
    assert rendered("book-cover.pdf", scale=1, grey=False).getpixel((700, 400)) == (255, 0, 0)


def test_pale_cover_colours_do_not_erase_the_artwork():
    book = many(20, '[cover]\nbackground = "#ffffff"\naccent = "#ffffee"\ntext = "#eeeeee"')
    assert "[low-contrast]" in run("cover -o cover.pdf", book).stderr
    greys = {colour: n for n, colour in rendered("cover.pdf").getcolors()}
    assert greys[round(255 * (1 - Style().route))] > 2000


def test_a_japanese_title_wraps_and_stays_large():
    run("build -o book.pdf", manifest(title="宝探しパズル、はじめての一冊。「論理」で解く！"))
    assert survey(pypdfium2.PdfDocument("book.pdf")[0]).smallest_type >= Style().display


def test_a_booklet_is_in_folding_order():
    run("build -o plain.pdf --trim a5", GENTLE)
    run("build -o folded.pdf --trim a5 --booklet", GENTLE)
    pages, sides = page_texts("plain.pdf"), page_texts("folded.pdf")
    pages += [""] * (-len(pages) % 4)
    assert len(sides) == len(pages) / 2
    assert PdfReader("folded.pdf").pages[0].mediabox.width == pytest.approx(842, abs=0.5)
    for number, side in enumerate(sides):
        outer, inner = pages[-1 - number], pages[number]
        assert sorted(side.replace(" ", "")) == sorted((outer + inner).replace(" ", ""))
    with pypdfium2.PdfDocument("folded.pdf") as document:
        assert document[0].get_textpage().get_text_bounded(left=421) == pages[0]
    assert ink_box(rendered("folded.pdf", 1))[0] < 100  # the copyright page, on the left


def test_the_publishers_own_words():
    write("de.toml", '[book]\nanswers = "Lösungen"\nanswer_page = "Lösung: S. {page}"')
    settings = 'words = "de.toml"\nintroduction = "One <b>.\\n\\nTwo."'
    run("build -o book.pdf", manifest(settings, section='note = "Take care."'))
    whole = " ".join(page_texts("book.pdf"))
    assert all(text in whole for text in ("Lösungen", "Lösung: S. ", "One <b>. Two.", "Take care."))
    assert "Answer" not in whole
