"""The looks and the languages, read back."""

import re

import pypdfium2
import pytest
from pypdf import PdfReader

from pipeline.core.book import LOOK_NAMES
from pipeline.layout.breaking import lines_of
from pipeline.layout.looks import LOOKS
from pipeline.pdf.fonts import Fonts
from tests.breadth import only
from tests.support import GENTLE, NONOGRAM, SAMPLE, TAKARA, manifest, page_texts, run, write


def test_the_manifest_and_the_flags_know_every_look():
    assert tuple(LOOKS) == LOOK_NAMES
    for look in LOOKS:
        run("validate", manifest(f'look = "{look.title()}"', write("p.json", TAKARA)))


@pytest.mark.parametrize("look", only(["classic"], of=LOOKS))
def test_a_look_passes_the_strictest_printer_and_its_type_is_text(look):
    settings = 'author = "A Very Tidy Press"\nhints = true\nprinter = "lulu"'
    write("book.toml", manifest(settings, SAMPLE / "more", title="WAVY Toys").read_text())
    said = run(f"build book.toml -o book.pdf --look {look}").stderr
    assert "warning" not in said
    for text in (page_texts("book.pdf")[0], PdfReader("book.pdf").pages[0].extract_text()):
        assert "WAVY Toys" in text
        assert "A Very Tidy Press" in text


def test_a_heading_is_kerned_on_the_page_as_it_was_measured():
    run("build -o book.pdf", manifest(title="AVAVAVA"))
    with pypdfium2.PdfDocument("book.pdf") as document:
        text = document[0].get_textpage()
        size = pypdfium2.raw.FPDFText_GetFontSize(text, 0)
        width = text.get_charbox(6, loose=True)[2] - text.get_charbox(0, loose=True)[0]
    assert width == pytest.approx(Fonts().measure("AVAVAVA", size, "heading"), abs=0.6)
    assert width < Fonts().measure("AVAVAVA", size, "bold") - 2


def test_playful_draws_no_kanji_and_speaks_of_the_chest():
    run("build -o book.pdf --look playful --hints", GENTLE)
    whole = " ".join(page_texts("book.pdf"))
    assert not re.search("[宝特]", whole)
    assert "treasure chest" in whole


@pytest.mark.parametrize(
    ("language", "answers", "title"),
    [("de", "Lösungen", "Katze"), ("es", "Soluciones", "Gato"), ("fr", "Solutions", "Chat")],
)
def test_a_book_in_another_language_has_no_english(language, answers, title):
    write("p/1.json", TAKARA)
    write("p/2.json", NONOGRAM | {"title": "Cat", "motif": "emoji:cat"})
    run(f"build -o book.pdf --hints --language {language}", manifest(puzzles="p", title="X"))
    whole = " ".join(page_texts("book.pdf"))
    assert answers in whole
    assert f"2 {title} " in whole
    assert re.findall(r"(?i)\b(?:the|and|row|square|answers?|of)\b", whole) == []


def test_a_words_file_overrides_the_language_and_english_left_over_is_counted():
    write("mine.toml", '[book]\nanswers = "Schlüssel"')
    book = manifest('words = "mine.toml"', write("p.json", TAKARA))
    assert re.search(r"mine.toml.* \d{3} phrases.*\[untranslated\]", run("build", book).stderr)
    assert not run("build -o book.pdf --language de", book).stderr
    assert page_texts("book.pdf")[-1].startswith("Schlüssel")


@pytest.mark.parametrize("width", range(5, 14))
def test_japanese_lines_keep_their_stops_and_brackets(width):
    text = "宝探しは、「ちょっと」むずかしい。2行3列（左）へ！"
    lines = [text[start:end] for start, end in lines_of(text, lambda a, b: b - a <= width)]
    assert "".join(lines) == text
    assert not any(line[0] in "、。」）！ょっ" or line[-1] in "「（23" for line in lines)


def test_a_number_stays_with_its_word():
    text = "Look at row 3 now"
    assert [text[a:b] for a, b in lines_of(text, lambda a, b: b - a <= 12)] == [
        "Look at",
        "row 3 now",
    ]


def test_an_odd_last_puzzle_keeps_the_size_of_the_others():
    for number in range(3):
        write(f"p/{number}.json", TAKARA)
    run("build -o book.pdf", manifest(puzzles="p", section="per_page = 2"))
    sizes = set()
    with pypdfium2.PdfDocument("book.pdf") as document:
        for text in (document[page].get_textpage() for page in (len(document) - n for n in (2, 3))):
            sizes.add(pypdfium2.raw.FPDFText_GetFontSize(text, text.search("≥").get_next()[0]))
    assert len(sizes) == 1


def test_a_shuffle_is_the_same_every_time_and_is_not_the_listed_order():
    def titles(order):
        run("answers -o key.pdf", manifest(section=f'order = "{order}"'))
        return re.findall(r"[A-Z][a-z’ ]+", " ".join(page_texts("key.pdf")))

    assert titles("shuffled") == titles("shuffled") != titles("listed")
    assert sorted(titles("shuffled")) == sorted(titles("listed"))


def test_a_japanese_title_breaks_between_its_phrases():
    text = "はじめてのロジックパズル"
    lines = lines_of(text, lambda start, end: end - start <= 9, is_title=True)
    assert [text[start:end] for start, end in lines] == ["はじめての", "ロジックパズル"]
