"""Word searches: their files, the lists that people bring, and what the generator promises."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path

import pytest
from openpyxl import Workbook

from pipeline.core.generator import Order, WordList
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.files.word_lists import read_word_lists
from pipeline.jobs.generate import batches
from pipeline.kinds.wordsearch.subjects import lists_in
from tests.breadth import only
from tests.support import codes, judged, page_texts, run, write
from tests.witnesses.wordsearch import LOPSIDED, bare, lines_spelling, places

HARDEST = {
    "gentle": {(0, 1), (1, 0)},
    "easy": {(1, 1), (-1, 1)},
    "medium": {(0, -1), (-1, 0)},
    "hard": {(-1, -1), (1, -1)},
}
CUSTOM = {
    "de": str.maketrans("ÉÈÊ", "EEE"),
    "es": str.maketrans("ÁÉÍÓÚÜ", "AEIOUU"),
    "fr": str.maketrans(dict(zip("ÀÂÇÉÈÊËÎÏÔÙÛ", "AACEEEEIIOUU", strict=True)) | {"Œ": "OE"}),
}
RUDE = {"en": "english", "de": "german", "es": "spanish", "fr": "french", "ja": "japanese"}


def file(grid, words, **more):
    return {"kind": "wordsearch", "grid": grid.split(), "words": words, **more}


def generated(flags, folder="out"):
    run(f"generate wordsearch --seed 1 --jobs 1 --out {folder} {flags}")
    return [json.loads(own.read_bytes()) for own in sorted(Path(folder).iterdir())]


def rude_words(language):
    for name in {"english", RUDE[language]}:
        path = f"glin_profanity/data/dictionaries/{name}.json"
        words = json.loads(distribution("glin-profanity").locate_file(path).read_bytes())["words"]
        yield from (word.upper() for word in words if word.isalpha() and len(word) > 2)


def assert_keeps_its_promises(grid, words, grade, language):
    """Returns the line of each word."""
    hidden = [bare(word).translate(CUSTOM.get(language, {})) for word in words]
    found = places(grid, hidden)
    assert [len(own) for own in found] == [1] * len(words), (grid, words)
    lines = [own[0] for own in found]
    ways = {(b[0] - a[0], b[1] - a[1]) for a, b, *_ in lines}
    hardest = [name for name, own in HARDEST.items() if own & ways][-1]
    assert hardest == grade.replace("expert", "hard")
    starts = [{frozenset(s) for s in lines_spelling(grid, w[:3])} for w in hidden if len(w) > 2]
    if hardest == "hard":
        assert (sum(len(own) - 1 for own in starts) >= 2 * len(words)) == (grade == "expert")
    letters = set("".join(grid).upper())
    assert letters == set("".join(hidden))
    for rude in (word for word in rude_words(language) if letters.issuperset(word)):
        for line in lines_spelling(grid, rude):
            assert any(set(line) <= set(own) for own in lines), (grid, rude)
    return lines


@pytest.mark.parametrize("grade", Grade, ids=str)
@pytest.mark.parametrize("language", only(["en", "ja"], of=RUDE))
def test_a_new_puzzle_hides_each_word_once_in_its_grades_directions(language, grade):
    order = Order(Size(12, 11), grade, language=language)
    for report in batches.fresh("wordsearch", order, 2, 1, batches.UsedPuzzles()):
        assert_keeps_its_promises(report.puzzle.grid, report.puzzle.words, str(grade), language)


def test_a_list_whose_letters_spell_rude_words_gets_a_clean_filler():
    order = Order(Size(12, 12), Grade.EASY, word_list=WordList("", ("Grass", "Exits", "Tasks")))
    (report,) = batches.fresh("wordsearch", order, 1, 1, batches.UsedPuzzles())
    assert_keeps_its_promises(report.puzzle.grid, report.puzzle.words, "easy", "en")
    assert codes(judged(file("CATX ESEX ROBY", ["Cat"])).problems) == ["rude-word"]


@pytest.mark.parametrize(
    ("data", "verdict", "named"),
    [
        (file("CATX XXXX", ["Cat", "Dog"]), "no-solution", '"Dog" is not in the grid'),
        (file("CATX TACX", ["Cat"]), "ambiguous", '"Cat" is in the grid twice'),
        (file("CATS BOYZ", ["Cats", "Cat"]), "no-solution", '"Cat" is only inside a longer'),
        (file("CATS CATB", ["Cats", "Cat"]), "ok", ""),
        (file("LEVEL ABCDF", ["level"], solution=["R1C5 – r1c1"]), "ok", ""),
        (file("cafe bdgh", ["Café"]), "ok", ""),
        (file("ANOB DÑGH", ["Año"]), "no-solution", '"Año"'),
        (file("FUSS BDGH", ["Fuß"]), "ok", ""),
        (file("ΓΑΤΟΣ ΒΒΔΖΘ", ["γάτος"]), "ok", ""),
        (file("かき くけ", ["かぎ"]), "no-solution", '"かぎ"'),
        (file("ケーキ イウエ", ["けーき"]), "ok", ""),
        (file("CAT HIB", ["Cat"], message="Hi, B!"), "ok", ""),
        (file("CAT HIB", ["Cat"], message="Ho"), "no-solution", 'letters spell "HIB"'),
        (LOPSIDED | {"solution": LOPSIDED["solution"][::-1]}, "wrong-solution", '"Cat"'),
    ],
)
def test_the_verdict_names_the_word(data, verdict, named):
    report = judged(data)
    assert report.verdict == verdict
    assert named in " ".join(problem.message for problem in report.problems)


@pytest.mark.parametrize("grid", ["CATX TACX BDEF", "COTB XDEF GHIJ"])
def test_a_mend_changes_one_letter(grid):
    mend = judged(file(grid, ["Cat"]), advice=True).problems[-1]
    assert sum(map(str.__ne__, " ".join(mend.mended.grid), grid)) == 1
    assert len(lines_spelling(mend.mended.grid, "CAT")) == 1


WEEK = ("because", "Friend", "ice cream", "café")


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("a.txt", "because\r\nFriend\r\nice cream\r\ncafé\r\n\r\n", ""),
        ("a.txt", "\ufeffbecause, Friend,ice  cream,\ncafe\u0301", ""),
        ("a.txt", "# Week 1, red\n\n1. because\n2) Friend\n3 ice cream\n10. café", "Week 1, red"),
        ("a.txt", "• because\n- Friend\n* ice cream\n\uf0b7\tcafé", ""),
        ("a.txt", "1.\tbecause\n2.\tFriend\n3.\tice cream\n4.\tcafé", ""),
        ("a.txt", "because; Friend; ice cream; café", ""),
        ("a.csv", "because,Friend,ice cream,café", ""),
        ("a.csv", "Week 1\nbecause\nFriend\n\nice cream\ncafé", "Week 1"),
        ("a.csv", "No.;Week 1\n1;because\n2;Friend\n3;ice cream\n4;café", "Week 1"),
    ],
)
def test_a_list_as_people_keep_it(name, text, title):
    assert read_word_lists(write(name, text.encode())) == [(title, WEEK)]


def test_a_number_that_is_part_of_a_phrase_stays():
    (own,) = read_word_lists(write("a.txt", "7 dwarfs\n1.5 litres\n100\ncat"))
    assert own.words == ("7 dwarfs", "1.5 litres", "100", "cat")


def test_each_paragraph_or_column_is_a_puzzle_in_its_order():
    rows = [["Long", "Short"], ["caterpillars", "cat"], ["butterfly", "dog"], ["beetle", None]]
    workbook = Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save("a.xlsx")
    write("a.txt", "# Long\ncaterpillars\nbutterfly, beetle\n\n# Short\ncat\ndog")
    made = generated("--list a.xlsx")
    assert made == generated("--list a.txt", "again")
    assert [(own["title"], len(own["words"]), len(own["grid"])) for own in made] == [
        ("Long", 3, 12),
        ("Short", 2, 6),
    ]


@pytest.mark.parametrize(
    ("text", "flags", "said"),
    [
        ("cat\ndog\n\nowl\nOwl", "", r'"Owl" has the same letters as "owl".*repeated-word'),
        ("stressed\ndesserts", "", r'"desserts" is "stressed" backwards'),
        ("cat\nhippopotamus", "--size 8x8", r'"hippopotamus" has 12 letters.*word-does-not-fit'),
        ("cat\nI", "", r'"I" is too short'),
        (
            "\n".join(own * 3 + "xyz" for own in "abcdefgh"),
            "--size 6x6",
            r'"\w+xyz" found no place',
        ),
        ("a" * 41, "", "over the limit of 40 letters"),
        ("\n".join(f"w{n}" for n in range(201)), "", "201 words, over the limit of 200"),
        ("\n# Nothing\n", "", "no words"),
        ("cat\ndog", "--size 9x9 --message Hello", "fill exactly"),
    ],
)
def test_a_list_that_makes_no_puzzle_is_told_why_and_nothing_is_written(text, flags, said):
    line = f"generate wordsearch --seed 1 --out out {flags} --list"
    assert re.search(said, run(line, write("a.txt", text), code=1).output)
    assert list(Path().glob("out/*")) == []


@pytest.mark.parametrize(
    ("flags", "words", "letters"),
    [
        ("--language fr", "Noël, cœur", "NOELCOEUR"),
        ("--language es", "Niño, árbol", "NIÑOARBOL"),
        ("--language de", "Füße, Öl", "FÜSSEÖL"),
        ("--language de --lower-case", "Füße, Öl", "füsseöl"),
        ("", "γάτος, ήλιος", "ΓΑΤΟΣΗΛΙ"),
        ("", "чайка, ёж", "ЧАЙКЁЖ"),
        ("--language ja", "かぎ、ケーキ", "かぎケーキ"),
    ],
)
def test_accents_follow_the_languages_custom(flags, words, letters):
    (made,) = generated(f"{flags} --list {write('a.txt', words)}")
    assert set("".join(made["grid"])) == set(letters)
    assert made["words"] == re.split(", |、", words)


@pytest.mark.parametrize("flags", ["--list a.txt", "--theme farm --count 1 --size 10x10"])
def test_the_unused_letters_spell_the_message_and_only_the_key_prints_it(flags):
    write("a.txt", "because friend school people would laugh enough island".replace(" ", "\n"))
    (made,) = generated(f"{flags} --message 'Well done, class four!'")
    found = places(made["grid"], list(map(bare, made["words"])))
    used = {square for (line,) in found for square in line}
    rows = enumerate(made["grid"])
    left = [own for r, row in rows for c, own in enumerate(row) if (r, c) not in used]
    assert "".join(left) == "WELLDONECLASSFOUR"
    run("worksheet out -o sheet.pdf --key key.pdf")
    assert ["Well done," in page_texts(pdf)[0] for pdf in ("sheet.pdf", "key.pdf")] == [False, True]


def test_there_are_lists_enough_for_a_book_and_a_folder_repeats_none():
    lists = lists_in("en").values()
    assert min(len(own.words) for own in lists) >= 20
    assert sum(own.for_children for own in lists) >= 40
    assert sum(not own.for_children for own in lists) >= 100
    generated("--size 7x7 --count 15")
    assert len({own["title"] for own in generated("--size 7x7 --count 15 --seed 2")}) == 30


def test_the_playful_look_credits_its_icons_and_a_word_that_no_font_has_is_refused():
    puzzle = write("p.json", LOPSIDED)
    for look in ("playful", "plain"):
        run(f"worksheet -o {look}.pdf --look {look}", puzzle)
        assert ("Material Design Icons" in page_texts(f"{look}.pdf")[0]) == (look == "playful")
    said = run("worksheet -o a.pdf", write("q.json", file("CAT BDE", ["Cat 🐈"])), code=1).output
    assert re.search(r"q\.json.*missing-glyph", said)
