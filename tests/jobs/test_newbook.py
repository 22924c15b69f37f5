"""Books for an audience, the next volume of a book, and one puzzle swapped for another."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest
import tomlkit
from PIL import Image

from pipeline.files.manifest import open_book
from pipeline.jobs.proof import Checking, prove
from pipeline.pdf.fonts import Fonts
from tests.breadth import soak_only
from tests.support import GENTLE, NONOGRAM, page_texts, run, write

TRICKY = {"bounds", "decoys"}


def new(line, code=0):
    return run(f"new {line} --seed 1 --jobs 1", code=code)


def printed(book):
    proof = prove([open_book(Path(book))], Checking(), Fonts())
    return [entry.verified for entry in proof.entries]


def plan(book):
    return [(one.puzzle.kind, one.puzzle.size, one.grade) for one in printed(book)]


def settings(book):
    return tomllib.loads(Path(book, "book.toml").read_text(encoding="utf-8"))


def files(folder="."):
    return {file: file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


def picture(path, colour):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (60, 40), colour).save(path)


def test_a_range_of_grades_holds_for_every_kind():
    new("b --takara 2 --nonograms 4 --difficulty easy..medium")
    for kind in ("takara", "nonogram"):
        assert {str(grade) for own, _, grade in plan("b") if own == kind} <= {"easy", "medium"}
    assert len(plan("b")) == 6


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--difficulty easy..tough", '"tough" is not a grade'),
        ("--difficulty expert --nonograms 2", "hard at most"),
        ("--like a --pages 40", "takes that book's plan"),
        ("--like nowhere", "no such file"),
    ],
)
def test_a_wrong_call_makes_nothing(flags, cause):
    assert cause in new(f"b {flags}", code=2).output
    assert not files()


@soak_only
def test_a_book_for_children():
    new("b --audience children --takara 12 --nonograms 2 --language de")
    own = settings("b")
    assert (own["look"], own["rules"], own["title"]) == ("playful", "simple", "Mein Rätselbuch")
    assert own["cover"] == {"layout": "hero", "badges": ["7–10 Jahre"]}
    assert own["section"][0]["title"] == "Erste Schritte"
    for one in printed("b"):
        assert max(one.puzzle.size) <= (6 if one.puzzle.kind == "takara" else 10)
        assert str(one.grade) in ("gentle", "easy", "medium")
        assert not one.puzzle.elements & TRICKY


def test_flags_win_over_the_audience():
    new("a --audience seniors --takara 1 --trim letter")
    new("b --audience seniors --takara 1 --trim letter --no-large-print --look zen --no-hints")
    a, b = settings("a"), settings("b")
    assert (a["large_print"], a["look"], a["hints"]) == (True, "classic", True)
    assert (b["large_print"], b["look"], b["hints"]) == (False, "zen", False)
    assert a["section"][0]["per_page"] == b["section"][0]["per_page"] == 1


@pytest.mark.parametrize(
    ("flags", "layout"),
    [("--nonograms 1", "mosaic"), ("--takara 1", "pattern"), ("--puzzles tents=1", "hero")],
)
def test_the_cover_suits_the_puzzles(flags, layout):
    new(f"b {flags}")
    assert settings("b")["cover"] == {"layout": layout, "badges": []}


def test_a_first_section_brings_in_one_symbol_at_a_time_in_every_volume():
    new("a --takara 9 --difficulty gentle")
    new("b --like a")
    for book in "ab":
        met, brought = set(), []
        for one in printed(book):
            brought.append(" ".join(one.puzzle.elements - met))
            met |= one.puzzle.elements
        assert brought == ["", "walls", "voids", "arrows", "markers", "blanks", "", "", ""]


def test_the_next_volume_has_the_same_plan_and_no_repeat():
    new("a --audience children --takara 3 --nonograms 4 --theme animals")
    new("b --like a --language de")
    assert plan("a") == plan("b")
    assert "repeat" not in run("verify a b --jobs 1").output
    titles = [one.puzzle.title for book in "ab" for one in printed(book) if one.puzzle.title]
    assert len(set(titles)) == 8
    assert settings("b")["section"][0]["title"] == "Erste Schritte"


def test_the_next_volume_of_a_hand_written_book_stands_alone():
    shutil.copytree(GENTLE, "old/a/mine")
    write("old/a/mine/cup.json", NONOGRAM)
    for name, colour in {"logo": "red", "art/logo": "blue", "a/my cat": "green"}.items():
        picture(f"old/{name}.png", colour)
    write("old/also.md", "More to come. ![](art/logo.png) ![](<a/my cat.png>)")
    write("old/a/words.toml", '[book]\nanswers = "Solutions"')
    write(
        "old/a/first.toml",
        """title = "Paths, volume 9"
author = "A. Setter"  # my pen name
isbn = "978-0-306-40615-7"
logo = "../logo.png"
words = "words.toml"
cover = { spine = 0.3, front = "../logo.png", badges = ["Volume 9", "For the train"] }
front = [{ text = "![](../art/logo.png)" }]
back = [{ file = "../also.md" }]
section = [{ puzzles = "mine/*.json", note = "Go gently.", order = "shuffled", per_page = 2 }]
""",
    )
    earlier = plan("old/a/first.toml")
    assert "not carried over" in new("b --like old/a/first.toml").stderr
    shutil.rmtree("old")
    own = settings("b")
    assert (own["title"], "isbn" in own) == ("Paths, volume 10", False)
    assert own["cover"] == {"badges": ["Volume 10", "For the train"]}
    assert "# my pen name" in Path("b/book.toml").read_text(encoding="utf-8")
    assert len({data for file, data in files("b").items() if file.suffix == ".png"}) == 3
    assert [sort for sort in plan("b") if sort[0] == "takara"] == [
        sort for sort in earlier if sort[0] == "takara"
    ]
    run("build b -o b.pdf --jobs 1")
    text = " ".join(page_texts("b.pdf"))
    assert all(part in text for part in ("A. Setter", "More to come.", "Go gently.", "Solutions"))


def test_the_next_volume_keeps_the_picture_on_the_front():
    write("a/cup.json", NONOGRAM)
    picture("a/forest.png", "green")
    write(
        "a/book.toml", 'title = "A"\n[cover]\nart = "forest.png"\n[[section]]\npuzzles = "cup.json"'
    )
    new("b --like a")
    assert settings("b")["cover"] == {"art": "forest.png"}
    assert Path("b/forest.png").read_bytes() == Path("a/forest.png").read_bytes()


def test_a_bare_folder_has_a_next_volume():
    new(f"b --like '{GENTLE}'")
    assert plan("b") == plan(GENTLE)


@pytest.mark.parametrize("order", ["listed", "difficulty", "shuffled", None])
def test_replace_changes_one_puzzle_in_its_place(order):
    new("b --audience children --takara 3 --nonograms 2")
    Path("b/book.toml").unlink()
    if order:
        write("b/book.toml", f'title = "B"\n[[section]]\npuzzles = "**/*"\norder = "{order}"')
    for number in (2, 4):
        before, sorts = printed("b"), plan("b")
        old = Path(before[number - 1].file).read_bytes()
        run(f"replace b {number} --seed 1 --jobs 1")
        after = printed("b")
        assert plan("b") == sorts
        assert [n for n in range(5) if before[n] != after[n]] == [number - 1]
        assert after[number - 1].puzzle.elements <= before[number - 1].puzzle.elements
        assert old in files("b/.replaced").values()


@pytest.mark.parametrize("fault", ["solution", "rows", "json"])
def test_replace_takes_a_puzzle_that_fails_its_proof(fault):
    new("b --takara 3 --difficulty gentle")
    sorts, file = plan("b"), Path(printed("b")[1].file)
    data = json.loads(file.read_bytes())
    write(file, "{" if fault == "json" else data | {fault: "R" if fault == "solution" else [6] * 6})
    run("verify b --jobs 1", code=1)
    run("replace b --jobs 1", file if fault == "json" else 2)
    assert plan("b") == sorts


@pytest.mark.parametrize(
    ("puzzles", "number", "code", "cause"),
    [
        ('["../shared"]', 1, 1, "outside the book's folder"),
        ('["own", "own/01.json"]', 1, 1, "more than once"),
        ('["own"]', 99, 2, "no puzzle 99"),
        ('["own"]', "shared/01.json", 2, "no such puzzle"),
    ],
)
def test_replace_leaves_alone_what_is_not_its_to_change(puzzles, number, code, cause):
    for folder in ("shared", "b/own"):
        shutil.copytree(GENTLE, folder)
    write("b/book.toml", f'title = "B"\n[[section]]\npuzzles = {puzzles}')
    before = files()
    assert cause in run(f"replace b {number} --jobs 1", code=code).output
    assert files() == before


def test_a_puzzle_with_no_likeness_gets_the_nearest_and_a_warning():
    write("a/cup.json", {"kind": "nonogram", "solution": ["#.#", "###"]})  # smaller than ours
    assert "cannot-generate" in run("replace a 1 --jobs 1", code=1).output
    assert "cup.json: warning: no fresh" in new("b --like a").stderr
    assert [kind for kind, *_ in plan("b")] == ["nonogram"]


def test_a_mixed_book_has_a_section_for_each_grade_in_which_the_kinds_take_turns():
    new("b --order mixed --puzzles sudoku=4,tents=4 --difficulty gentle..easy --audience children")
    book = settings("b")
    assert [section["title"] for section in book["section"]] == ["Gentle", "Easy"]
    assert [kind for kind, _, _ in plan("b")] == ["sudoku", "tents"] * 4
    assert (book["reminders"], book["certificate"], book["openers"]) == (True, True, "heading")


def test_sections_are_named_in_one_manner():
    new("b --puzzles takara=1,tents=1,nonogram=1 --audience children")
    titles = [section["title"] for section in settings("b")["section"]]
    assert titles == ["Gentle Takara", "Gentle Tents", "8×8 Nonogram"]


def test_opening_pages_stay_while_they_are_a_tenth_of_the_book_or_less():
    new("b --puzzles tents=8 --difficulty gentle --audience seniors --trim letter")
    assert settings("b")["openers"] == "page"


def test_the_next_volume_keeps_the_switches_and_the_cover_art():
    switches = {"openers": "heading", "techniques": False, "contents": False, "labels": True}
    switches |= {"reminders": True, "certificate": True}
    new("a --puzzles sudoku=1 --audience children")
    picture("a/forest.png", "green")
    book = settings("a") | switches
    book["cover"]["art"], book["section"][0]["symbols"] = "forest.png", "shapes"
    write("a/book.toml", tomlkit.dumps(book))
    new("b --like a")
    book = settings("b")
    assert switches.items() <= book.items()
    assert book["section"][0]["symbols"] == "shapes"
    assert Path("b", book["cover"]["art"]).is_file()
