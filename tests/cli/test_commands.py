"""Verdicts, JSON, exit codes, and starting a book."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader

from pipeline.core.reasoning import Grade
from pipeline.kit.solve.what_if import WhatIf
from pipeline.layout.entry import steps_of
from tests.breadth import soak_only
from tests.support import (
    AMBIGUOUS,
    NONOGRAM,
    SAMPLE,
    TAKARA,
    lesson_file,
    manifest,
    page_texts,
    run,
    write,
)


def as_json(line, *more, code=0):
    return json.loads(run(f"{line} --json", *more, code=code).stdout)


@pytest.fixture
def without_what_ifs(monkeypatch):
    monkeypatch.setattr(WhatIf, "__call__", lambda *_: None)
    yield
    steps_of.cache_clear()


def test_one_run_reports_every_file():
    write("p/1.json", TAKARA)
    write("p/2.json", NONOGRAM)
    write("p/3.json", "{")
    write("p/4.json", {"kind": "takara", "grid": ["S^T"]})
    write("p/5.json", AMBIGUOUS)
    write("p/6.json", TAKARA | {"solution": "RRDDDRRUUU", "walls": TAKARA["walls"][:2]})
    reports = as_json("verify p", code=1)
    assert [(r["kind"], r["verdict"], bool(r["difficulty"]), r["solution"]) for r in reports] == [
        ("takara", "ok", True, TAKARA["solution"]),
        ("nonogram", "ok", True, NONOGRAM["solution"]),
        (None, "invalid", False, None),
        ("takara", "no-solution", False, None),
        ("takara", "ambiguous", False, None),
        ("takara", "wrong-solution", False, TAKARA["solution"]),
    ]
    assert sorted(reports[4]["solutions"]) == ["DR", "RD"]
    assert set(reports[4]["problems"][0]) == {"code", "severity", "where", "message"}
    reports = as_json("validate p", code=1)
    assert [r["verdict"] for r in reports] == ["ok", "ok", "invalid", "ok", "ok", "ok"]
    assert [(p["code"], p["severity"]) for p in reports[3]["problems"]] == [
        ("arrow-blocked", "warning")
    ]


def test_a_bad_manifest_is_reported_with_its_bad_puzzles():
    write("p/1.json", "{")
    reports = as_json("validate", manifest('trim = "big"', "p"), code=1)
    assert [r["problems"][0]["code"] for r in reports] == ["bad-trim", "bad-json"]


def test_a_missing_path_does_not_hide_the_other_files():
    reports = as_json("verify lost.json", write("p.json", TAKARA), code=2)
    assert [report["verdict"] for report in reports] == ["invalid", "ok"]


def test_a_mistyped_count_is_pointed_out_by_the_stored_solution():
    said = run("verify", write("p.json", TAKARA | {"rows": [3, 2, ">=2", 3]}), code=1).stdout
    assert "row 2: the route uses 3 here, but the count is 2." in said


def test_an_earlier_volume_that_cannot_be_read_is_not_passed_over():
    assert (
        "autor" in run("generate takara --out x --avoid", manifest('autor = "Me"'), code=1).stderr
    )


def test_an_ambiguous_puzzle_shows_both_solutions():
    said = run("solve", write("p.json", AMBIGUOUS), code=1).stdout
    assert "┐" in said
    assert "└" in said
    assert "r1c1, r1c2, r2c1 and r2c2: two solutions" in said


def test_the_time_limit_stops_the_search():
    random = Random(1)
    noise = ["".join(random.choices("..#", k=70)) for _ in range(70)]
    (report,) = as_json(
        "verify --timeout 0.3", write("p.json", {"kind": "nonogram", "solution": noise}), code=1
    )
    assert report["verdict"] == "undecided"


def test_a_stall_is_shown_and_is_printed_only_if_allowed(without_what_ifs):
    file = lesson_file("takara", "what_if")
    said = run("solve --explain", file, code=1).stdout
    assert all(text in said for text in ("Reasoning gets this far", "[needs-guessing]", "[mend]"))
    run("build -o book.pdf", file, code=1)
    run("build -o book.pdf --allow-guessing --hints", file)
    whole = " ".join(page_texts("book.pdf"))
    assert "exactly one solution" in whole
    assert not re.search("without guessing|Expert|Hard|Medium|Easy|Gentle", whole)


def test_explain_gives_sentences_and_the_steps_inside_a_what_if():
    said = run("solve --explain", lesson_file("takara", "what_if")).stdout
    assert re.search(r"\d+\. Suppose that .*\n(.*\n)? +- ", said)
    assert re.search(r"\d+\. (Row|Column) \d ", said)


def test_a_repeat_is_a_warning():
    write("p/a.json", NONOGRAM)
    write("p/b.json", {"kind": "nonogram", "solution": NONOGRAM["solution"][::-1]})
    assert re.search(r"b\.json: warning: .*a\.json.*\[repeat\]", run("verify p").stdout)
    assert "[repeat]" in run("build p").stderr


@pytest.mark.parametrize(
    "line",
    [
        "verify lost.json",
        "verify p.json --timeout nan",
        "verify p.json --jobs 0",
        "build p.json --trim huge",
        "build p.json --printer kdp --booklet",
        "worksheet p.json -o p.json",
        "worksheet p.json -o notes.txt",
        "worksheet p.json -o .",
        "build p.json -o .",
        "build p.json -o book",
        "worksheet p.json lost.json",
        "worksheet p.json -o a.pdf --key A.pdf",
        "worksheet p.json -o a.pdf --key a.pdf",
        "generate takara --out p.json",
        "generate nonogram --out x --theme dragons",
        "daily --date tomorrow",
        "new .",
    ],
)
def test_a_wrong_call_exits_with_2_and_changes_nothing(line):
    files = {write("p.json", TAKARA), write("notes.txt", "mine")}
    before = {file: file.read_bytes() for file in files}
    run(line, code=2)
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_users_text_stays_text_in_the_terminal():
    said = run("validate", write("[red].json", TAKARA | {"\x1b[2J[b]\n": 1}), code=1).stdout
    assert '[red].json: "\\x1b[2J[b]\\n" is not' in said


# The grade of each puzzle in turn, from 1 for gentle.
SAMPLE_GRADES = {
    "nonograms/small": "111112",
    "nonograms/large": "2223232",
    "nonograms/colour": "12",
    "more": "12" * 6,
    "takara": "1" * 8 + "2" * 9 + "3" * 8 + "4" * 7 + "5" * 7,
}


@pytest.mark.parametrize("folder", SAMPLE_GRADES)
def test_the_sample_books_grades(folder):
    reports = as_json("verify --jobs 1", SAMPLE / folder)
    grades = [Grade[report["difficulty"].upper()] for report in reports]
    assert "".join(f"{grade:d}" for grade in grades) == SAMPLE_GRADES[folder]


def test_the_sample_book_has_every_element():
    reports = as_json("verify --jobs 1", SAMPLE)
    assert not any(report["problems"] for report in reports)
    whole = "".join(Path(report["file"]).read_text(encoding="utf-8") for report in reports)
    assert all(sign in whole for sign in ("walls", "+", "^", ">=", "<=", "null", "palette"))


EASIER = ("--difficulty", "gentle..easy")


def test_new_makes_a_book_that_builds():
    assert "puzzlebook build b" in run("new b --takara 7 --nonograms 5 --seed 1 --jobs 1").stdout
    reports = as_json("verify b")
    grades = [report["difficulty"] for report in reports if report["kind"] == "takara"]
    assert grades == ["gentle", "gentle", "easy", "easy", "medium", "hard", "expert"]
    assert "12 puzzles" in run("build b").stdout
    text = Path("b/book.toml").read_text(encoding="utf-8")
    write("b/book.toml", re.sub(r"(?m)^# (?!image|logo|art)(\w+ = |\[\[)(?!\"\.\.\.)", r"\1", text))
    run("cover b")


@soak_only
def test_new_fills_the_pages_asked_for():
    run("new b --pages 30 --trim 8.5x11 --printer kdp --theme animals --seed 1 --jobs 1", *EASIER)
    run("build b -o book.pdf")
    assert len(PdfReader("book.pdf").pages) == 30


@soak_only
@pytest.mark.parametrize("flags", ["--trim 4x6", "--large-print"])
def test_new_chooses_sizes_that_fit(flags):
    run(f"new b --takara 5 --nonograms 2 --seed 1 --jobs 1 {flags}")
    assert "7 puzzles" in run("build b").stdout


@soak_only
def test_new_has_each_grade_of_a_range_or_says_which_it_lacks():
    said = run("new b --puzzles nonogram=3 --difficulty easy..hard --seed 1 --jobs 1").stderr
    assert "missing-grade" not in said
    assert set(re.findall(r"ok, (\w+)", run("verify b").stdout)) == {"easy", "medium", "hard"}
    said = run("new c --puzzles sudoku=1 --difficulty gentle..easy --seed 1 --jobs 1").stderr
    assert re.search(r"no easy sudoku: .* only 1 puzzle .*\[missing-grade\]", said)
