"""Covers in each layout, and finished art, read back."""

import re
from math import degrees
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops
from reportlab.pdfgen.canvas import Canvas

from pipeline.core.shapes import Page, Text, Traced
from pipeline.pdf.fonts import Fonts, file_of, loaded
from pipeline.pdf.paint import paint
from pipeline.pdf.pictures import svg
from tests.breadth import soak_only
from tests.support import (
    COLOURED,
    SAMPLE,
    WITH_A_LADDER,
    manifest,
    page_texts,
    rendered,
    run,
    write,
)
from tests.witnesses import witness

LONG = "The Very Big Book of Logic Puzzles for Long and Rainy Sundays"
JAPANESE = "大人のための脳トレ論理パズル"
RED, BLUE, PURPLE = (200, 30, 30), (20, 40, 220), (192, 0, 192)
BENT = {"kind": "takara", "grid": ["S..", "...", "T.."], "rows": [3, 1, 3], "columns": [2, 2, 3]}


def cover(settings, book="", puzzle=BENT, title="A Book", code=0, puzzles=12):
    """For a spine of half an inch, unless the book names another printer."""
    for number in range(34 if "lulu" in book else puzzles):
        write(f"p/{number}.json", puzzle)
    printer = "" if "printer" in book else 'printer = "ingram"'
    path = manifest(f"{printer}\n{book}\n[cover]\n{settings}", "p", title=title)
    spine = "--spine 0.5" if printer else ""
    return run(f"cover -o cover.pdf --jobs 1 {spine}", path, code=code)


def warned(result):
    return [code for code in re.findall(r"warning: .*\[(.*)\]", result.stderr) if code != "repeat"]


def letters():
    """Each, with its box from the corner of the trim; and the trim's size."""
    with pypdfium2.PdfDocument("cover.pdf") as document:
        text, (width, height) = document[0].get_textpage(), document[0].get_size()
        found = [
            (text.get_text_range(n, 1), [edge - 9 for edge in text.get_charbox(n)])
            for n in range(text.count_chars())
        ]
    return [(letter, box) for letter, box in found if letter.strip()], width - 18, height - 18


def turns_on_the_spine():
    """How far its letters are turned clockwise, in degrees."""
    with pypdfium2.PdfDocument("cover.pdf") as document:
        text, middle = document[0].get_textpage(), document[0].get_width() / 2
        return {
            round(degrees(pypdfium2.raw.FPDFText_GetCharAngle(text, n)))
            for n in range(text.count_chars())
            if text.get_text_range(n, 1).strip() and abs(text.get_charbox(n)[0] - middle) < 18
        }


def picture(size, name="art.png"):
    """Blue, in a thin red frame that any cropping would take off."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (15, 15, size[0] - 15, size[1] - 15))
    image.save(name)


def pdf(width, height, pages=1):
    font = loaded(file_of("SourceSansPro-Regular")).fontName
    canvas = Canvas("art.pdf", pagesize=(width, height), initialFontName=font)
    for _ in range(pages):
        canvas.setFillColorRGB(*(level / 255 for level in BLUE))
        canvas.rect(0, 0, width, height, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()


def near(colour, other):
    return max(abs(one - two) for one, two in zip(colour, other, strict=True)) < 12


def box_of(image, colour):
    gap = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return gap.point(lambda level: 255 * (level < 4)).getbbox()


@pytest.mark.parametrize(
    ("layout", "look", "title", "trim", "printer"),
    [
        ("hero", "playful", LONG, "4.25x6.875", "lulu"),
        ("hero", "zen", JAPANESE, "8.5x8.5", "ingram"),
        ("hero", "classic", "Takara", "11x8.5", "lulu"),
        ("mosaic", "plain", LONG, "4x6", "ingram"),
        ("mosaic", "playful", JAPANESE, "9x7", "lulu"),
        ("pattern", "classic", LONG, "4.25x6.875", "lulu"),
        ("pattern", "zen", "Takara", "letter", "ingram"),
        ("cards", "playful", "Treasure Trails", "6x9", "ingram"),
    ],
)
def test_the_fronts_words_are_whole_once_and_safe(layout, look, title, trim, printer):
    book = f'look = "{look}"\ntrim = "{trim}"\nauthor = "Ann McSetter"\nsubtitle = "No guessing"'
    book += '\nprinter = "lulu"' if printer == "lulu" else ""
    made = cover(f'layout = "{layout}"\nbadges = ["Volume 2", "für Kinder"]', book, title=title)
    assert warned(made) == []
    found, width, height = letters()
    panel = 72 * (8.5 if trim == "letter" else float(trim.split("x")[0]))
    clear = 36 if printer == "lulu" else 18
    front = [(letter, box) for letter, box in found if box[2] > width - panel]
    for _, (left, bottom, right, top) in front:
        assert min(left - (width - panel), bottom, width - right, height - top) >= clear
    text = "".join(letter for letter, _ in front)
    for words in (title, "No guessing", "Ann McSetter", "Volume 2", "für Kinder", "puzzles"):
        assert text.count(words.replace(" ", "")) == 1
    assert ("34" if printer == "lulu" else "12") + "puzzles" in text


@pytest.mark.parametrize(
    ("layout", "title"),
    [("cards", "Trails"), ("pattern", JAPANESE)],
)
def test_the_spine_reads_from_the_top_down(layout, title):
    cover(f'layout = "{layout}"', 'author = "McSetter"', title=title, puzzles=42)
    found, width, _ = letters()
    spine = [(letter, box) for letter, box in found if abs(box[0] + box[2] - width) < 36]
    from_the_top = sorted(spine, key=lambda pair: -pair[1][3])
    assert "".join(letter for letter, _ in from_the_top) == f"{title}McSetter"
    assert all(width / 2 - 18 < box[0] < box[2] < width / 2 + 18 for _, box in spine)
    assert turns_on_the_spine() == {90}


def test_a_hero_has_the_start_of_the_true_route_and_not_its_end():
    cover('layout = "hero"\naccent = "#c000c0"', 'printer = "home"', title="Takara")
    page = rendered("cover.pdf", scale=1, grey=False)
    board = page.crop((page.width - 441, 150, page.width, page.height))
    left, top, right, bottom = box_of(board, PURPLE)
    # Right, right and down: two squares wide and one deep.
    assert 1.4 < (right - left) / (bottom - top) < 2.2
    assert near(board.getpixel((right - 20, bottom - 25)), PURPLE)
    assert not near(board.getpixel((left + 25, bottom - 10)), PURPLE)


@pytest.mark.parametrize("kind", [kind for kind in WITH_A_LADDER if kind != "nonogram"])
def test_every_kind_can_be_a_hero(kind):
    puzzle = witness(kind).LOPSIDED
    cover('layout = "hero"\naccent = "#c000c0"', 'printer = "home"', puzzle, "Puzzles")
    page = rendered("cover.pdf", scale=1, grey=False)
    assert box_of(page.crop((page.width - 441, 200, page.width, page.height)), PURPLE)


def test_a_mosaic_has_the_books_pictures_on_the_palette_named():
    cover('layout = "Mosaic"\npalette = "Grape"', 'printer = "home"', COLOURED)
    page = rendered("cover.pdf", scale=1, grey=False)
    assert page.getpixel((2, 2)) == (0x3B, 0x1E, 0x6E)
    left, top, right, bottom = box_of(page.crop((450, 0, page.width, 666)), (0x2A, 0x9D, 0x8F))
    assert right - left > 350
    assert bottom - top > 500


def test_large_print_is_said_once_and_the_logo_is_on_the_back_and_spine():
    picture((600, 600), "logo.png")
    for badges in ("[]", '["LARGE PRINT"]'):
        book = 'large_print = true\nlogo = "logo.png"\ntrim = "letter"'
        for number in range(12, 50):
            write(f"p/{number}.json", BENT)
        cover(f'layout = "pattern"\nbadges = {badges}', book)
        assert page_texts("cover.pdf")[0].lower().count("large print") == 1
    with pypdfium2.PdfDocument("cover.pdf") as document:
        logos = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        back, spine = (logo.get_bounds() for logo in logos)
    assert back[2] < 612
    assert 621 + 4.5 <= spine[0] < spine[2] <= 657 - 4.5


@soak_only
@pytest.mark.parametrize(
    ("size", "blue", "warnings"),
    [
        ((1838, 2775), (3.6, 3.6, 437.4, 662.4), []),
        ((1875, 2775), (0, 3.6, 437.4, 662.4), []),
        ((1800, 2700), (3.6, 12.6, 428.4, 653.4), ["no-bleed"]),
    ],
)
def test_a_front_is_whole_with_any_bleed_and_the_back_matches(size, blue, warnings):
    picture(size)
    assert warned(cover('front = "art.png"', 'printer = "home"')) == warnings
    page = rendered("cover.pdf", scale=2, grey=False)
    left, top, right, bottom = (edge / 2 for edge in box_of(page, BLUE))
    fold = page.width / 2 - 441
    assert (left - fold, top, right - fold, bottom) == pytest.approx(blue, abs=1.2)
    assert not near(page.getpixel((2, 2)), (0x12, 0x3C, 0x4A))
    assert page_texts("cover.pdf")[0].count("A Book") == 1


def test_the_wrong_shape_is_refused_with_the_size_to_make():
    picture((2000, 2775))
    said = " ".join(cover('front = "art.png"', code=1).stderr.split())
    assert re.search(r"art\.png.*6\.125x9\.25 in, or 1838x2775 pixels.*\[wrong-shape\]", said)
    said = " ".join(cover('wrap = "art.png"', code=1).stderr.split())
    assert "12.75x9.25 in, or 3825x2775 pixels" in said
    pdf(918, 666, pages=2)
    assert "2 pages" in cover('wrap = "art.pdf"', code=1).stderr
    assert not Path("cover.pdf").exists()


def test_a_wrap_lies_under_the_barcode_and_is_never_overwritten():
    book = 'printer = "home"\nisbn = "978-0-306-40615-7"'
    cover("", book)
    with pypdfium2.PdfDocument("cover.pdf") as document:
        pdf(*document[0].get_size())
    assert warned(cover('wrap = "art.pdf"\nbadges = ["New"]', book)) == ["unused-setting"]
    page = rendered("cover.pdf", scale=1, grey=False)
    assert near(page.getpixel((1, 1)), BLUE)
    assert near(page.getpixel((700, 300)), BLUE)
    assert page.getpixel((283, 590)) == (255, 255, 255)
    assert "A Book" not in page_texts("cover.pdf")[0]
    before = Path("art.pdf").read_bytes()
    run("cover book.toml -o art.pdf", code=2)
    assert Path("art.pdf").read_bytes() == before


def test_an_rgb_pdf_is_not_passed_off_as_pdfx():
    pdf(918, 666)
    assert "[rgb]" in cover('wrap = "art.pdf"', code=1).stderr


def test_traced_letters_lie_on_the_type_and_are_not_text():
    text, fonts = Text(150, 70, "AVé宝 8", 60, "poster", "centre"), Fonts()
    pages = [Page(300, 100, [shape]) for shape in (text, Traced(text))]
    write("both.pdf", paint(pages, fonts))
    assert page_texts("both.pdf") == ["AVé宝 8", ""]
    gap = ImageChops.difference(rendered("both.pdf", 0), rendered("both.pdf", 1))
    assert sum(gap.histogram()[200:]) < 20
    assert b"<path" in svg(pages[1], fonts)


def sudoku_book(settings, book=""):
    """Three Sudoku, after one Takara and one nonogram."""
    sudoku = (SAMPLE / "more" / "1-sudoku-1.json").read_bytes()
    for number, puzzle in enumerate([BENT, COLOURED, sudoku, sudoku, sudoku]):
        write(f"p/{number}.json", puzzle)
    return cover(settings, f'printer = "home"\n{book}', puzzles=0)


@pytest.mark.parametrize("layout", ["cards", "mosaic", "pattern"])
def test_both_sides_show_the_kind_that_the_book_mostly_holds(layout):
    sudoku_book(f'layout = "{layout}"')
    found, width, _ = letters()
    digits = [box[0] > width / 2 for letter, box in found if letter.isdigit()]
    assert digits.count(True) > 20
    assert digits.count(False) > 12


@pytest.mark.parametrize(
    ("book", "phrases"),
    [
        ("", ["with 3 Sudoku, 1 Takara and 1 nonogram. They ", "A worked example"]),
        ("large_print = true\nhints = true\ntrim = 'letter'", ["large, clear print", "a hint"]),
        ('rules = "simple"', ["Grab a pencil", "never have to guess"]),
    ],
)
def test_the_back_speaks_of_this_book_to_its_readers(book, phrases):
    sudoku_book("", book)
    (text,) = page_texts("cover.pdf")
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_publishers_blurb_is_printed_in_place_of_ours():
    write("mine.toml", '[cover]\nblurb = "From the file."')
    for settings, blurb in (("", "From the file."), ('blurb = "Just this."', "Just this.")):
        cover(settings, 'printer = "home"\nwords = "mine.toml"', puzzles=1)
        assert f"A Book {blurb} 1 puzzle" in page_texts("cover.pdf")[0]


def test_art_fills_the_front_and_its_bleed_and_no_word_lies_on_it():
    Image.new("RGB", (600, 400), BLUE).save("art.png")
    made = cover('art = "art.png"', 'printer = "home"\nauthor = "Ann"', puzzles=1)
    assert warned(made) == ["low-resolution"]
    assert "1838x2775" in made.stderr
    page = rendered("cover.pdf", scale=1, grey=False)
    left, top, right, _ = box_of(page, BLUE)
    assert (left, top, right) == pytest.approx((page.width - 441, 0, page.width), abs=1.5)
    found, width, height = letters()
    front = [(letter, box) for letter, box in found if box[0] > width / 2]
    assert "".join(letter for letter, _ in front).startswith("ABook1puzzle")
    for _, (x, y, _, _) in front:
        assert not near(page.getpixel((x + 8, height + 10 - y)), BLUE)


def test_art_is_in_cmyk_for_ingram_and_gives_way_to_a_finished_front():
    Image.new("CMYK", (200, 300), (255, 255, 255, 255)).save("heavy.jpg")
    assert warned(cover('art = "heavy.jpg"')) == ["low-resolution", "too-much-ink"]
    picture((200, 300))
    cover('art = "art.png"')
    assert b"DeviceRGB" not in Path("cover.pdf").read_bytes()
    picture((441, 666))
    said = " ".join(cover('art = "heavy.jpg"\nfront = "art.png"').stderr.split())
    assert re.search(r"cover, art.*front is finished art.*\[unused-setting\]", said)
