"""Puzzles fill their pages under their headings, and a manifest's switches have their effect."""

import json
from functools import cache
from itertools import count, cycle, islice
from pathlib import Path

import pytest

from pipeline.core.book import LOOK_NAMES, Book, Section
from pipeline.core.prose import Materials
from pipeline.core.trim import parse_trim
from pipeline.jobs.build.edition import fitted
from pipeline.jobs.typography import fonts_of
from pipeline.layout.binding import anchored_pages
from pipeline.layout.entry import Entry
from pipeline.pdf.paint import paint
from tests.pages import Box, pages_of, squeezed
from tests.phrases import Phrases
from tests.support import COLOURED, NONOGRAM, SAMPLE, TAKARA, judged, manifest, run, write

MM = 72 / 25.4
FIRST = 101  # a puzzle's number, which no clue or page has
say = Phrases()

PUZZLES = {
    "takara": TAKARA,
    "nonogram": NONOGRAM,
    "coloured": COLOURED,
    "tiny": {"kind": "sudoku", "grid": ["..13", "3.4.", ".4.1", "13.."]},
}
for name, file in {"nine": "1-sudoku-2", "towers": "2-skyscrapers-1", "tents": "3-tents-1"}.items():
    PUZZLES[name] = json.loads((SAMPLE / "more" / f"{file}.json").read_bytes())


@cache
def verified(name):
    return judged(PUZZLES[name]).verified()


def laid_out(names, per_page, puzzles=None, trim="letter", titles=("Part",), **settings):
    """A book whose sections each have these puzzles, over and over."""
    sections = tuple(Section((), title, per_page=per_page) for title in titles)
    book = Book(Path(), "Title", sections, trim=parse_trim(trim), **settings)
    listed, numbers = list(islice(cycle(names.split()), puzzles or per_page)), count(FIRST)
    entries = [[Entry(next(numbers), verified(name)) for name in listed] for _ in titles]
    return book, fitted(book, entries, fonts_of(book), Materials())


def first_puzzles(book, interior):
    page = interior.page(anchored_pages(interior.leaves)["puzzle", FIRST])
    return pages_of(paint([page], fonts_of(book)))[0]


def titles_of(interior):
    return [leaf.bookmark for leaf in interior.leaves if leaf.bookmark]


def heading_and_puzzle(page, number, rule):
    """The box of a heading with its rule, and that of the grid with the clues round it."""
    ((numeral,),) = page.find(str(number))
    grid = page.frame_under(numeral).reach
    words = [numeral]
    for lines in page.find(rule) if rule else ():
        if (
            numeral.box.top < lines[0].box.top < grid.top
            and abs(lines[0].box.left - grid.left) < 200
        ):
            words += lines
    near = Box(
        grid.left - 45, max(text.box.bottom for text in words) + 1, grid.right + 45, grid.bottom
    )
    clues = [text.box for text in page.texts if len(text.text) < 3 and near.holds(*text.box.middle)]
    badges = [line.box for line in page.outlines if line.box.holds(*numeral.box.middle)]
    return around([*badges, *(text.box for text in words)]), around([grid, *clues])


def around(boxes):
    return Box.round([corner for box in boxes for corner in (box[:2], box[2:])])


@pytest.mark.parametrize("look", LOOK_NAMES)
@pytest.mark.parametrize(
    ("names", "per_page", "trim", "settings"),
    [
        ("tiny", 1, "a3", {}),
        ("tiny", 2, "letter", {"reminders": True}),
        ("nonogram", 1, "letter", {"reminders": True}),
        ("towers", 1, "8.25x6", {"language": "ja"}),
        ("takara coloured", 2, "6x9", {"hints": True}),
        ("tents", 2, "a4", {"large_print": True, "reminders": True, "language": "de"}),
        ("tents towers tiny", 3, "7x10", {}),
        ("tiny tents nonogram takara", 4, "tabloid", {"language": "fr"}),
        ("nine", 6, "a4", {"hints": True}),
    ],
)
def test_headings_touch_their_puzzles_and_puzzles_fill_the_page(
    names, per_page, trim, settings, look
):
    book, interior = laid_out(names, per_page, trim=trim, look=look, techniques=False, **settings)
    page, own, puzzles = first_puzzles(book, interior), Phrases(book.language, look), []
    for number, name in enumerate(islice(cycle(names.split()), per_page), FIRST):
        rule = own(f"{PUZZLES[name]['kind']}.reminder") if book.reminders else ""
        assert squeezed(rule) in page.text
        heading, puzzle = heading_and_puzzle(page, number, rule)
        assert 0 < puzzle.top - heading.bottom < 8 * MM
        puzzles.append(puzzle)
    span, area = around(puzzles), interior.frame
    assert max(span.width / area.width, span.height / area.height) >= 0.8
    if per_page == 2:
        assert puzzles[0].bottom < puzzles[1].top


@pytest.mark.parametrize("look", LOOK_NAMES)
@pytest.mark.parametrize("trim", ["letter", "a4"])
def test_six_sudoku_fit_and_two_in_large_print(trim, look):
    settings = {"trim": trim, "look": look, "hints": True, "techniques": False}
    assert len(first_puzzles(*laid_out("nine", 6, **settings)).frames) == 6
    page = first_puzzles(*laid_out("nine", 2, large_print=True, **settings))
    upper, lower = (frame.box for frame in page.frames)
    assert upper.bottom < lower.top
    assert min(text.size for text in page.texts if lower.holds(*text.box.middle)) >= 20


def test_a_dense_book_of_120_sudoku_has_at_most_48_pages():
    settings = {"openers": "heading", "techniques": False, "titles": ("One", "Two", "Three")}
    _, interior = laid_out("nine", 6, 40, **settings)
    assert len(interior.leaves) <= 48
    assert not interior.shortfalls


def test_a_heading_names_the_kind_only_among_others_and_never_a_nonograms_picture():
    assert first_puzzles(*laid_out("tents", 1)).find(f"{FIRST} Gentle")
    page = first_puzzles(*laid_out("tents nonogram", 2))
    assert page.find(f"{FIRST} Tents · Gentle")
    assert "Nonogram" in page.text
    assert NONOGRAM["title"] not in page.text


def test_the_playful_look_has_a_panel_with_the_notes_beside_each_of_two_puzzles():
    page = first_puzzles(*laid_out("takara tiny", 2, look="playful"))
    note = Phrases(look="playful")("takara.decoy_note", number=2)
    first, second = page.find(say("look.solved"))
    (said,) = page.find(note)
    assert min(lines[0].box.left for lines in (first, said)) > page.frames[0].box.right
    assert second[0].box.top > page.frames[0].box.bottom


def test_a_heading_stands_for_the_opening_page_and_the_lessons_are_printed_once():
    book, interior = laid_out("nine", 2, titles=("One", "Two"), openers="heading")
    assert first_puzzles(book, interior).texts[0].text == "One"
    assert interior.opening_pages == 0
    contents, _, lessons, *rest = titles_of(interior)
    assert (contents, rest) == ("Contents", ["One", "Two", "Answers"])
    assert "technique" in lessons


@pytest.mark.parametrize("openers", ["page", "heading"])
def test_lessons_and_contents_can_be_left_out(openers):
    book, interior = laid_out("nine", 1, openers=openers, techniques=False, contents=False)
    text = " ".join(page.text for page in pages_of(paint(interior.pages(), fonts_of(book))))
    assert "technique" not in text.lower()
    assert "Contents" not in text
    assert squeezed(say("book.example")) in text


def test_a_section_with_nothing_to_say_has_no_opening_page():
    assert [laid_out("tiny", 1, titles=[title])[1].opening_pages for title in ("", "A")] == [0, 1]


def sudoku_files(number):
    for place in range(number):
        write(f"p/{place}.json", PUZZLES["nine"])
    return "p"


def test_a_warning_says_how_many_fit_a_book_and_what_would_make_room():
    manifest('trim = "5x8"', sudoku_files(6), "per_page = 6")
    said = " ".join(run("build . --jobs 1").output.split())
    assert "only 2 puzzles, not 6. The trim 7x10 would make room. [fewer-per-page]" in said
    assert "fewer-per-page" not in run("build . --jobs 1 --trim 7x10").output


def test_a_warning_says_how_many_fit_a_sheet():
    line = f"{sudoku_files(6)} --jobs 1 --per-page 6 --paper letter -o out.pdf"
    assert "fewer-per-page" not in run(f"worksheet {line} --title Monday").output
    assert len(pages_of("out.pdf")) == 1
    for command in ("worksheet", "answers"):
        said = " ".join(run(f"{command} {line} --large-print").output.split())
        assert "not 6. Turning off large print would make room. [fewer-per-page]" in said


def test_on_a_mixed_sheet_each_puzzle_has_its_own_rule():
    names = ["tents", "tiny"]
    for name in names:
        write(f"p/{name}.json", PUZZLES[name])
    run("worksheet p --jobs 1 --per-page 2 -o out.pdf")
    (sheet,) = pages_of("out.pdf")
    for name, frame in zip(names, sheet.frames, strict=True):
        kind = PUZZLES[name]["kind"]
        (rule,) = sheet.find(say(f"{kind}.short_rules"))
        heading = sheet.texts[sheet.texts.index(rule[0]) - 1]
        assert heading.text.startswith(say(f"{kind}.name"))
        assert sheet.frame_under(rule[-1]) == frame
