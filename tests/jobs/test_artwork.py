"""A publisher's own pages, pictures and fonts, read back."""

import re
import shutil
from base64 import b64encode
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

from pipeline.pdf.drawn import survey
from pipeline.pdf.fonts import file_of, loaded
from tests.support import GENTLE, TAKARA, ink_box, manifest, page_texts, rendered, run, write

MARKDOWN = """# Thanks

She said "it's **very** *good*" <b>twice</b>, at [home](http://example.invalid).

1. First
2. Second
   - Within

![](photo.png) ![](http://example.invalid/far.png)
"""


def fonts_on(file, page):
    """The font of each word."""
    found = {}

    def note(text, _matrix, _text_matrix, font, _size):
        found.update(dict.fromkeys(text.split(), font and font["/BaseFont"].partition("+")[2]))

    PdfReader(file).pages[page].extract_text(visitor_text=note)
    return found


def advert(font=None, size=14, pages=2):
    canvas = Canvas("advert.pdf", (432, 648), initialFontName=font)
    for number in range(1, pages + 1):
        canvas.setFontSize(size)
        canvas.drawString(0, 630, f"Advert {number}")
        canvas.rect(0, 0, 432, 600, stroke=0, fill=1)
        canvas.linkURL("http://example.invalid", (0, 0, 50, 50))
        canvas.showPage()
    canvas.save()


def embedded():
    return loaded(file_of("SourceSansPro-Regular")).fontName


def long_enough(settings):
    for number in range(20):
        write(f"p/{number}.json", TAKARA)
    return manifest(settings, "p")


def test_own_pages_are_in_their_places_in_the_contents_and_in_the_spine():
    without = run("build -o bare.pdf --printer kdp", long_enough("")).stdout
    own = """
        [[front]]
        text = "*For Mother*"
        style = "dedication"
        [[back]]
        title = "Also by"
        file = "advert.pdf"
        [[back]]
        text = "The end"
    """
    advert(embedded())
    said = run("build -o book.pdf --printer kdp", long_enough(own)).stdout
    pages = int(re.search(r"on (\d+) pages", without)[1]) + 4
    assert f"{pages * 0.002252:.3f} in for {pages} pages" in said
    texts = [text for text in page_texts("book.pdf") if text]
    assert texts[2] == "For Mother"
    assert texts[3].endswith(f"Also by {len(texts) - 2} 4 Contents")
    assert ["Advert 1" in texts[-3], "Advert 2" in texts[-2], "The end" in texts[-1]] == [True] * 3
    left, top, right, _ = ink_box(rendered("book.pdf", len(texts) - 2))
    assert min(left, top, 432 - right) > 0.375 * 72


def test_markdown_and_what_prints_as_typed():
    write("pages/thanks.md", "\ufeff" + MARKDOWN.replace("\n", "\r\n"))
    Image.new("RGB", (600, 300), "red").save("pages/photo.png")
    run("build -o book.pdf", manifest('[[front]]\nfile = "pages/thanks.md"'))
    assert page_texts("book.pdf")[2] == (
        "Thanks She said “it’s very good” <b>twice</b>, at [home](http://example.invalid). "
        "1. First 2. Second • Within ![](http://example.invalid/far.png) 3"
    )
    fonts = fonts_on("book.pdf", 2)
    assert [fonts["very"], fonts["good"]] == ["SourceSansPro-Bold", "SourceSansPro-It"]
    (photo,) = PdfReader("book.pdf").pages[2].images
    assert (photo.image.mode, photo.image.size) == ("L", (600, 300))


def test_plain_text_has_lists_and_no_other_markup():
    run("build -o book.pdf", manifest('introduction = "Bring *these*:\\n- a pencil\\n• tea"'))
    assert "Bring *these*: • a pencil • tea" in page_texts("book.pdf")[3]


@pytest.mark.parametrize(("flag", "colour"), [("--colour", (255, 0, 0)), ("", (76, 76, 76))])
def test_pictures_are_scaled_down_flattened_and_grey_in_a_black_book(flag, colour):
    logo = Image.new("RGBA", (3000, 1500))
    logo.paste("red", (0, 0, 1500, 1500))
    logo.save("logo.png")
    Image.new("RGB", (200, 100), "blue").save("forest.jpg")
    book = manifest('logo = "logo.png"', section='image = "forest.jpg"')
    said = run(f"build -o book.pdf {flag}", book).stderr
    assert re.findall(r"(.*): warning.* dpi.*\[low-resolution\]", said) == ["forest.jpg"]
    with pypdfium2.PdfDocument("book.pdf") as document:
        (image,) = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        assert image.get_metadata().horizontal_dpi == pytest.approx(600, abs=2)
        pixels = image.get_bitmap().to_pil().convert("RGB")
    assert [pixels.getpixel((x, 9)) for x in (9, pixels.width - 9)] == [colour, (255, 255, 255)]


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("gone.md", None, "no-match"),
        ("a.md", "![](gone.png)", "no-match"),
        ("a.md", "x" * 1_100_000, "too-large"),
        ("a.png", b"\x89PNG\r\n", "bad-image"),
        ("a.pdf", b"%PDF-1.4 and no more", "damaged-pdf"),
        ("a.docx", b"PK", "bad-value"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_by_name_and_the_earlier_pdf_stays(name, content, code):
    run("build -o book.pdf", GENTLE)
    earlier = Path("book.pdf").read_bytes()
    if content:
        write(name, content)
    said = run("build -o book.pdf", manifest(f'[[back]]\nfile = "{name}"'), code=1).stderr
    assert re.search(rf"{name}.*\[{code}\]", said)
    assert Path("book.pdf").read_bytes() == earlier


def test_a_pdf_is_named_as_the_cause_of_its_faults_and_is_never_written_over():
    book = long_enough('printer = "kdp"\n[[back]]\nfile = "advert.pdf"')
    for arguments, code in (
        ({}, "font-not-embedded"),
        ({"font": embedded(), "size": 5}, "small-text"),
        ({"font": embedded(), "pages": 101}, "too-large"),
    ):
        advert(**arguments)
        assert re.match(rf"advert\.pdf: .*\[{code}\]", run("build", book, code=1).stderr)
    run("build -o advert.pdf", book, code=2)


def test_own_fonts_set_the_words_and_leave_the_grids():
    shutil.copy(file_of("FredokaOne-Regular"), "Display.ttf")
    shutil.copy(file_of("Vollkorn-Regular"), "Text.ttf")
    fonts = 'subtitle = "Below"\n[fonts]\nheading = "Display.ttf"\ntext = "Text.ttf"'
    run("build -o book.pdf", manifest(fonts, write("p.json", TAKARA), title="Above"))
    title_page, puzzle_page = fonts_on("book.pdf", 0), fonts_on("book.pdf", -2)
    assert title_page["Above"].startswith("FredokaOne")
    assert title_page["Below"].startswith("Vollkorn")
    assert puzzle_page["≥2"] == "SourceSansPro-Semibold"


def test_a_pdf_at_the_books_own_size_is_not_shrunk_and_its_colour_and_small_type_are_noticed():
    canvas = Canvas("page.pdf", (432, 648), initialFontName=embedded(), initialFontSize=7)
    canvas.setFillColorRGB(1, 0, 0)
    canvas.drawString(72, 500, "Small print")
    canvas.save()
    book = long_enough('printer = "kdp"\n[[front]]\ntext = "Words"\nfile = "page.pdf"')
    assert re.search(r"page\.pdf.*\[coloured-page\]", run("build -o a.pdf", book).stderr)
    assert sorted(page_texts("a.pdf")[2].split()) == ["3", "Small", "Words", "print"]
    assert survey(pypdfium2.PdfDocument("a.pdf")[2]).smallest_type == pytest.approx(7)
    assert "prints at 7 pt" in run("build -o a.pdf --large-print --colour", book).stderr


def test_markdown_keeps_the_lines_of_a_table_and_is_blamed_for_its_own_characters():
    write("a.md", "| a | b |\n| 1 | 2 |\n\n宝の\n道")
    run("build -o book.pdf", manifest('[[front]]\nfile = "a.md"'))
    text = pypdfium2.PdfDocument("book.pdf")[2].get_textpage().get_text_range()
    assert text.splitlines()[:3] == ["| a | b |", "| 1 | 2 |", "宝の道"]
    write("a.md", "Smile 😀")
    assert re.match(r"a\.md: .*\[missing-glyph\]", run("build book.toml", code=1).stderr)


def test_pasted_lines_a_deep_list_and_a_converters_pictures_are_printed():
    write("a.txt", "Thanks\r\nTo all who helped\r\n\uf0b7\tAnn\vand Bo\r\n")
    Image.new("L", (600, 200)).save("map.png")
    inline = f"![](data:image/png;base64,{b64encode(Path('map.png').read_bytes()).decode()})"
    levels = "".join(f"{'  ' * level}- step {level}\n" for level in range(20))
    write("b.md", f'{inline}\n\n![](map.png){{width="3in" height="1in"}}\n\n{levels}')
    pages = '[[front]]\nfile = "a.txt"\n[[front]]\nfile = "b.md"'
    run("build -o book.pdf", manifest(pages, write("p.json", TAKARA)))
    with pypdfium2.PdfDocument("book.pdf") as document:
        lines = document[2].get_textpage().get_text_range().splitlines()
        pictures = document[3].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        widths = [right - left for left, _, right, _ in (own.get_bounds() for own in pictures)]
    assert lines[:4] == ["Thanks", "To all who helped", "• Ann", "and Bo"]
    assert widths == pytest.approx([144, 216], abs=0.1)
    assert page_texts("book.pdf")[3] == " ".join(f"• step {level}" for level in range(20)) + " 4"
