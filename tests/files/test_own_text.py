"""Text from word processors and converters, read as its author meant it."""

from pathlib import Path

import pytest

from pipeline.core.prose import Paragraph
from pipeline.core.shapes import Art
from pipeline.files.markdown import MOST_LEVELS, parse_markdown
from pipeline.files.pasted import with_lines_as_paragraphs
from tests.support import codes, refused


def parsed(text):
    """Every picture is 300 by 100, and has its name or its bytes for its `data`."""
    return parse_markdown(text, lambda source: Art(Path(), 300, 100, data=source), "")


def outline(text):
    """Each paragraph, after a # for each level of a heading or a > for each level of a list."""
    return [
        f"{'#' * part.heading}{'>' * part.depth}{part.marker}{''.join(s.text for s in part.spans)}"
        for part in parsed(text)
        if isinstance(part, Paragraph)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thanks\nTo all.\nBring:\n•\ttea\n", ["Thanks", "To all.", "Bring:", ">•tea"]),
        ("Wrapped\nby hand.\n\nNext", ["Wrapped by hand.", "Next"]),
        ("Title\n=====\nWords\n\n\n", ["#Title", "Words"]),
        ("\tIndented\n\tAnother", ["Indented", "Another"]),
        ("1.\tOne\n2.\tTwo\nAfter", [">1.One", ">2.Two", "After"]),
    ],
)
def test_each_line_of_plain_text_is_a_paragraph_if_none_is_blank(text, expected):
    assert outline(with_lines_as_paragraphs(text)) == expected


@pytest.mark.parametrize("bullet", ["• ", "•", "•\u00a0", "\uf0b7\t", "\uf0d8\t", "·   ", "● "])
def test_a_word_processors_bullet_starts_an_item(bullet):
    assert outline(f"Bring:\n{bullet}tea\n{bullet}cake") == ["Bring:", ">•tea", ">•cake"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\uf0b7\tTea\no\tgreen\n\uf0a7\tloose", [">•Tea", ">>•green", ">>>•loose"]),
        ("One\vtwo\u2028three\u2029Four\fFive", ["One\ntwo\nthree", "Four", "Five"]),
        ("o dear\n\n* * *\n\nTea • cake", ["o dear", "* * *", "Tea • cake"]),
        ("1998. First\n2004. Second\n1999. Third", [">1998.First", ">2004.Second", ">1999.Third"]),
        ("Steps:\n3) Fold\n2) Cut", ["Steps:", ">3)Fold", ">2)Cut"]),
        ("1. Fold\n1. Cut", [">1.Fold", ">2.Cut"]),
        ("It began in\n1998. Then it grew.", ["It began in 1998. Then it grew."]),
        ("##\u00a0Thanks\n#\u3000謝辞\n#puzzles", ["##Thanks", "#謝辞", "#puzzles"]),
    ],
)
def test_breaks_numbers_and_headings_are_as_typed(text, expected):
    assert outline(text) == expected


def nested(levels):
    return "".join(f"{'  ' * level}- item\n" for level in range(levels))


def test_a_deep_list_is_whole_or_refused():
    assert [part.depth for part in parsed(nested(MOST_LEVELS))] == [*range(1, MOST_LEVELS + 1)]
    for text in (nested(MOST_LEVELS + 1), nested(200), "- " * 500 + "item"):
        assert codes(refused(parsed, text)) == ["too-large"]


@pytest.mark.parametrize(
    ("text", "source", "width", "share"),
    [
        ('![A map](map.png){width="1.5in" height="9in"}', "map.png", 108, 0),
        ('![](map.png){width="1.5in"\nheight="0.5in"}', "map.png", 108, 0),
        ("![](map.png){#map .wide width=50%}", "map.png", 0, 0.5),
        ("![](map.png){ height=2.54cm }", "map.png", 216, 0),
        ('<img src="a map.png" style="width:1in;height:2in" />', "a map.png", 72, 0),
        ("<img width=96 src='map.png'>", "map.png", 72, 0),
        ("![](data:image/png;base64,YWJj\nZA==)", b"abcd", 0, 0),
        ("![][image1]\n\n[image1]: <data:image/bmp;base64,YWJj>", b"abc", 0, 0),
    ],
)
def test_a_converters_picture_has_its_size_and_none_of_its_code_prints(text, source, width, share):
    (art,) = parsed(text)
    assert (art.data, art.printed_width, art.printed_share) == (source, pytest.approx(width), share)


def test_other_braces_print_and_a_size_that_is_none_is_refused():
    assert outline("![](map.png) {north}\n\n{width=2in}") == [" {north}", "{width=2in}"]
    for size in ("wide", "0in", "-2in", "2 miles"):
        assert codes(refused(parsed, f'![](map.png){{width="{size}"}}')) == ["bad-value"]
