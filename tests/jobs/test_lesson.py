"""A lesson in one command."""

import json
import re
from pathlib import Path

import pytest

from tests.breadth import soak_only
from tests.support import GENTLE, page_texts, run, write

GRADES = "Gentle|Easy|Medium|Hard|Expert"
SMALL = "--size 6x6 --seed 1 --jobs 1"


def grades_in(folder):
    return [report["difficulty"] for report in json.loads(run("verify --json", folder).stdout)]


def test_each_pupil_has_a_sheet_in_the_order_of_the_list_and_the_key_matches():
    names = ["Zoë", "Ana", "Lee, Ben", "Zoë", "ゆき"]
    write("class.txt", "Zoë\nAna, medium\nLee, Ben\n\nZoë\nゆき\n")
    run(f"lesson monday --groups gentle=2,easy=2,medium=1 --names class.txt {SMALL}")
    assert grades_in("monday") == ["gentle", "medium", "gentle", "easy", "easy"]
    sheets, (key,) = page_texts("build/monday-worksheets.pdf"), page_texts("build/monday-key.pdf")
    for number, (name, sheet) in enumerate(zip(names, sheets, strict=True), 1):
        assert name in sheet
        assert f"{number} Takara" in sheet
        assert f"{number} {name} · " in key
    assert not re.search(GRADES, " ".join(sheets))

    run("worksheet monday --no-grade --names class.txt -o again.pdf --key key.pdf")
    assert Path("again.pdf").read_bytes() == Path("build/monday-worksheets.pdf").read_bytes()
    assert Path("key.pdf").read_bytes() == Path("build/monday-key.pdf").read_bytes()


@soak_only
def test_with_no_options_there_are_thirty_easy_takara():
    run("lesson monday --jobs 1")
    assert grades_in("monday") == ["easy"] * 30
    assert len(page_texts("build/monday-worksheets.pdf")) == 30


def test_two_to_a_sheet_of_another_kind_and_nothing_from_last_week():
    write("class.txt", "Ana\nBen")
    line = f"--kind tents --names class.txt --per-page 2 {SMALL}"
    run(f"lesson weeks/one {line}")
    run(f"lesson weeks/two {line} --avoid weeks/one")
    assert [text.count(" Tents ") >= 2 for text in page_texts("build/two-worksheets.pdf")] == [
        True
    ] * 2
    said = run("verify weeks").stdout
    assert "8 ok" in said
    assert "[repeat]" not in said


@pytest.mark.parametrize(
    ("names", "says"),
    [
        ("Ana", "1 name, but the groups have 2 places"),
        ("Ana\nBen\nCat", "3 names, but the groups have 2 places"),
        ("Ana, hard\nBen", "1 pupil in the hard group, which has 0 places"),
        ("Ana, meduim\nBen", 'line 1: "meduim" is not a group. Is it "medium"?'),
        ("Ana 😀\nBen", "cannot be printed"),
        ("\n", "no name"),
    ],
)
def test_a_list_that_does_not_fit_is_refused_and_nothing_is_made(names, says):
    write("class.txt", names)
    said = run("lesson monday --groups easy=2 --names class.txt", code=1).stderr
    assert said.startswith("class.txt")
    assert says in said
    assert [path.name for path in Path().iterdir()] == ["class.txt"]


def test_worksheet_wants_a_name_for_each_sheet():
    said = run("worksheet --names", write("class.txt", "Ana"), GENTLE, code=1).stderr
    assert "1 name for 8 sheets" in said


def test_with_no_names_two_pupils_still_never_share_a_sheet():
    run("lesson a --kind tents --groups gentle=2 --per-page 6 -o a.pdf")
    numbers = [list(map(int, re.findall(r"(\d+) Tents", text))) for text in page_texts("a.pdf")]
    assert numbers == [[1, 2, 3, 4], [5, 6], [7, 8, 9, 10], [11, 12]]


def test_the_least_sudoku_is_gentle_unless_told():
    run("lesson a --kind sudoku --size 4x4")
    said = run("generate sudoku --size 4x4 --difficulty easy --out b", code=1).stderr
    assert "only grade at this size" in said


def test_nothing_about_a_pupil_but_the_name_is_printed():
    write("class.csv", "Student ID,Name,Email,Mark,Notes\n70415,Ida Voss,ida@example.org,63,Shy")
    run(f"lesson l --names class.csv {SMALL}")
    printed = " ".join(text for pdf in Path("build").glob("*.pdf") for text in page_texts(pdf))
    assert printed.count("Ida Voss") == 2
    assert not re.search("70415|@|63|Shy|Email", printed)


def test_two_lessons_of_one_name_both_keep_their_sheets_and_key():
    def pair(ending=""):
        return [page_texts(f"build/monday-{job}{ending}.pdf") for job in ("worksheets", "key")]

    run("lesson 4a/monday --groups gentle=1 --size 5x5 --title Owls")
    first = pair()
    said = run("lesson 4b/monday --groups gentle=1 --size 5x5 --title Larks").stderr
    assert "was made from 4a/monday, so it is kept as monday-key-kept-1.pdf" in said
    assert pair("-kept-1") == first
    assert all("Larks" in pages[0] for pages in pair())


def test_a_key_with_no_names_still_shows_each_sheets_group():
    run(f"lesson l --groups gentle=1,medium=1 {SMALL}")
    assert re.findall(GRADES, page_texts("build/l-key.pdf")[0]) == ["Gentle", "Medium"]


CLASS = "Ana, easy\nBen, gentle\nChloé, easy\n"


def puzzles_of(folder):
    return [json.loads(file.read_bytes()) for file in sorted(Path(folder).glob("*.json"))]


def test_a_lesson_is_printed_again_as_it_was_or_for_one_pupil():
    flags = (
        "--kind sudoku,maze --size 6x6 --symbols shapes --paper letter --title Monday --language de"
    )
    run(
        f"lesson monday {flags} -o first.pdf --key first-key.pdf --names", write("class.txt", CLASS)
    )
    assert [own["kind"] for own in puzzles_of("monday")] == ["sudoku", "maze"] * 3
    run("worksheet monday -o again.pdf --key again-key.pdf")
    for first, again in (("first", "again"), ("first-key", "again-key")):
        assert Path(f"{first}.pdf").read_bytes() == Path(f"{again}.pdf").read_bytes()
    run("worksheet monday --pupil chloe")
    assert page_texts("build/monday-chloe.pdf") == page_texts("first.pdf")[2:]
    assert "not in this lesson" in run("worksheet monday --pupil Dev", code=2).output
    run("worksheet monday --language en --grade -o other.pdf")
    assert "Easy" in page_texts("other.pdf")[0]


def test_next_week_is_the_same_class_with_fresh_puzzles():
    write("words.txt", "because\nfriend\npeople"), write("next.txt", "thought\nenough\nwhich")
    run("lesson one --kind wordsearch --list words.txt --seed 1 --names", write("class.txt", CLASS))
    Path("class.txt").unlink(), Path("words.txt").unlink()
    run("lesson two --like one --seed 1")
    run("lesson three --like two --seed 1")
    run("lesson four --like three --list next.txt")
    run("lesson five --like four --kind maze")
    puzzles = [own for name in ("one", "two", "three") for own in puzzles_of(name)]
    assert {tuple(own["words"]) for own in puzzles} == {("because", "friend", "people")}
    assert len({tuple(own["grid"]) for own in puzzles}) == 9
    assert "enough" in puzzles_of("four")[0]["words"]
    assert re.search("Ana · Easy.*Ben · Gentle.*Chloé · Easy", page_texts("build/five-key.pdf")[0])
    run("lesson six --like five")
    run("lesson seven --like build", code=2)


def test_a_group_can_share_one_puzzle():
    run("lesson monday --kind sudoku --size 6x6 --same --names", write("class.txt", CLASS))
    ana, ben, chloe = page_texts("build/monday-worksheets.pdf")
    assert ana.replace("Ana", "") == chloe.replace("Chloé", "") != ben.replace("Ben", "")
    assert len(puzzles_of("monday")) == 2
    assert re.search("1 Easy.*2 Ben · Gentle", page_texts("build/monday-key.pdf")[0])


def test_a_new_list_or_order_of_kinds_keeps_the_groups_and_the_words():
    write("words.txt", "because\nfriend\npeople"), write("new.txt", "Dev\nAna\nChloé")
    run("lesson one --kind maze,wordsearch --list words.txt --names", write("class.txt", CLASS))
    run("lesson two --like one --kind wordsearch,maze --names new.txt")
    assert puzzles_of("two")[0]["words"] == ["because", "friend", "people"]
    assert re.search(
        "Dev · Gentle.*Ana · Easy.*Chloé · Easy", " ".join(page_texts("build/two-key.pdf"))
    )
