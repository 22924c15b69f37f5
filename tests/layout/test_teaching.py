"""The worked example and the pictures of techniques."""

import re

import pytest

from pipeline.files.puzzles import puzzle_bytes
from pipeline.layout.teaching import lessons
from tests.breadth import only
from tests.support import GENTLE, SAMPLE, WITH_A_LADDER, manifest, page_texts, run, write


@pytest.mark.parametrize("kind", only(WITH_A_LADDER[::3], of=WITH_A_LADDER))
def test_the_worked_example_has_six_panels_and_is_not_one_of_the_books_puzzles(kind):
    def example(puzzle):
        run("build -o book.pdf", write("p.json", puzzle_bytes(puzzle)))
        return "".join(text.partition("A worked example")[2] for text in page_texts("book.pdf"))

    first, second = (example(lessons(kind)[name]) for name in ("example-1", "example-2"))
    assert first != second
    assert all(len(re.findall(r", (so|and the puzzle is) ", text)) == 6 for text in (first, second))


def test_a_harder_technique_is_shown_once_where_it_is_first_needed():
    run("build -o book.pdf", SAMPLE / "takara")
    sections = re.split(r"\d \w+ Puzzles \d", " ".join(page_texts("book.pdf")[3:]))[1:]
    assert ["No loops" in text for text in sections] == [False, True, False, False, False]
    assert ["Room for one more" in text for text in sections] == [False, False, True, False, False]


def test_a_section_of_several_kinds_says_whose_each_technique_is():
    run("build -o book.pdf", manifest("", SAMPLE / "more"))
    assert "Tents · A tree with one place left" in " ".join(page_texts("book.pdf"))


def test_the_legend_has_only_the_symbols_that_the_book_uses():
    run("build -o book.pdf", GENTLE / "02.json")
    rules = page_texts("book.pdf")[3]
    assert "A wall" in rules
    assert not re.search("void|arrow|decoy|Nonogram", rules)
