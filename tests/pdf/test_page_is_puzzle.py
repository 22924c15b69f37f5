"""The page is the puzzle: for every kind, each clue, symbol and label is where the file says."""

from itertools import cycle

import pytest

from pipeline.core.words import LANGUAGES
from pipeline.kinds import KINDS
from tests.breadth import only
from tests.pages import pages_of
from tests.phrases import Phrases
from tests.printed import Printed
from tests.readback import (
    answer_heading,
    assert_are_the_sheets_and_key,
    assert_has_true_labels,
    assert_is_the_answer,
    grid_under,
    only_place_of,
)
from tests.support import COLOURED, TAKARA, manifest, rendered, run, write
from tests.varied import lopsided, own_words, saved, varied, with_every_symbol
from tests.witnesses import nonogram, witness

SUDOKU_LETTERS = "A B C D E F G"

# A look and flags for each language in turn, after English.
EDITIONS = [
    ("plain", "--ink-saver --paper letter"),
    ("classic", "--colour"),
    ("zen", ""),
    ("playful", ""),
    ("plain", "--large-print"),
]


@pytest.mark.parametrize("kind", KINDS)
def test_puzzles_of_every_size_and_sort_of_clue_and_their_answers(kind):
    book = manifest("answers_per_page = 12", saved(varied(kind)))
    run("worksheet -o sheets.pdf --key key.pdf --jobs 1", book)
    assert_are_the_sheets_and_key(
        pages_of("sheets.pdf"), pages_of("key.pdf"), varied(kind), Phrases()
    )


@pytest.mark.parametrize("kind", KINDS)
def test_the_witness_has_a_puzzle_for_every_line_of_the_legend(kind):
    needed = set().union(*map(witness(kind).legend_of, with_every_symbol(kind)))
    assert needed == set(Phrases().names_under(f"{kind}.legend."))


TRANSLATED = [(language, *edition) for language, edition in zip(LANGUAGES[1:], cycle(EDITIONS))]


@pytest.mark.parametrize(("language", "look", "flags"), only(TRANSLATED[::3], of=TRANSLATED))
def test_the_sheets_their_legends_and_their_key_in_each_language(language, look, flags):
    puzzles = [data for kind in KINDS for data in with_every_symbol(kind)]
    edition = f"--look {look} --language {language} {flags}"
    run(f"worksheet -o sheets.pdf --key key.pdf --jobs 1 {edition}", saved(puzzles))
    sheets, key, say = pages_of("sheets.pdf"), pages_of("key.pdf"), Phrases(language, look)
    assert_are_the_sheets_and_key(sheets, key, puzzles, say)
    assert say.foreign_words(sheets + key, own=SUDOKU_LETTERS) == set()


def test_an_explained_key_has_each_answer_with_the_labels_that_its_steps_cite():
    run("answers -o key.pdf --explain --jobs 1 --language de", saved(lopsided()))
    key, say = pages_of("key.pdf"), Phrases("de")
    for number, data in enumerate(lopsided(), 1):
        grid = grid_under(answer_heading(number, data, say), key, data)
        assert_is_the_answer(grid, data)
        assert_has_true_labels(grid, say)
    assert say.foreign_words(key, own_words(lopsided())) == set()


def test_a_takara_with_decoys_says_how_many_treasures_it_has():
    grids = [["S.T"], ["T..", "S.T"], ["TT.", "S.T"]]
    puzzles = [{"kind": "takara", "grid": rows, "rows": [0, 3][-len(rows) :]} for rows in grids]
    run("worksheet -o sheets.pdf", saved([*puzzles, TAKARA]))
    notes = [[t.text for t in p.texts if "Only one" in t.text] for p in pages_of("sheets.pdf")]
    assert notes == [[], *([f"{n} treasures. Only one is real."] for n in (2, 3, 2))]


def test_each_ink_has_its_own_colour_and_name_wherever_its_mark_is():
    data = nonogram.UNUSUAL[1]
    inks = {"a": ("blue", (0x20, 0x40, 0xE0)), "b": ("red", (0xD6, 0x28, 0x28))}
    run("worksheet -o sheet.pdf --key key.pdf --colour", write("p.json", data))
    (sheet,), (key,) = pages_of("sheet.pdf"), pages_of("key.pdf")
    for ink, (name, _) in inks.items():
        swatch = Printed.symbol_beside(*only_place_of(name, [sheet]))
        assert nonogram.read_ink(swatch, 0, 0) == ink
    assert not sheet.find("green")
    for page, marks in ((sheet, 2 + 5 + 7), (key, 8)):  # on the swatches and clues; on the picture
        above_the_rules = page.frames[0].box.bottom + 40  # the swatches are just under the grid
        fills = [line for line in page.outlines if line.filled and line.box.top < above_the_rules]
        grounds = [fill for fill in fills if len(set(fill.colour)) > 1]
        found = [
            (nonogram.ink_of(mark), ground.colour)
            for mark in fills
            for ground in grounds
            if mark not in grounds and ground.box.holds(*mark.box.middle)
        ]
        assert len(found) == marks
        assert set(found) == {(ink, colour) for ink, (_, colour) in inks.items()}


def test_inks_are_not_coloured_unless_asked():
    run("worksheet -o sheet.pdf --key key.pdf", write("p.json", COLOURED))
    for file in ("sheet.pdf", "key.pdf"):
        colours = rendered(file, scale=1, grey=False).getcolors(10**6)
        assert all(red == green == blue for _, (red, green, blue) in colours)
