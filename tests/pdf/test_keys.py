"""A key has, under each pupil's name and each number, the answer to the puzzle on that sheet."""

import json
from pathlib import Path

import pytest

import pipeline
from tests.pages import pages_of
from tests.phrases import Phrases
from tests.printed import Printed
from tests.readback import (
    answer_heading,
    assert_is_the_answer,
    assert_is_the_puzzle,
    grid_under,
    only_place_of,
    puzzle_heading,
    size_of,
)
from tests.support import NONOGRAM, manifest, run, write
from tests.varied import lopsided, saved, varied
from tests.witnesses import witness

say = Phrases()


def grade_of(file):
    return say(f"grade.{pipeline.verify(file).difficulty!s}")


def assert_the_key_fits_the_sheets(folder, owners, is_graded=True):
    """`owners` has the name on the sheet of each of the folder's puzzles, or "" for none."""
    sheets, key, names = pages_of("sheets.pdf"), pages_of("key.pdf"), set(owners) - {""}
    files = sorted(Path(folder).glob("*.json"), key=lambda file: int(file.stem))
    is_mixed = len({json.loads(file.read_bytes())["kind"] for file in files}) > 1
    for number, (file, owner) in enumerate(zip(files, owners, strict=True), 1):
        data = json.loads(file.read_bytes())
        puzzle = grid_under(puzzle_heading(number, data, say, is_mixed, is_graded), sheets, data)
        assert_is_the_puzzle(puzzle, data)
        assert {name for name in names if puzzle.page.find(name)} == {owner} - {""}
        heading = f"{number} {owner} · {grade_of(file)}"
        answer = grid_under(heading if owner else answer_heading(number, data, say), key, data)
        assert_is_the_answer(answer, data)
    assert [sum(len(page.frames) for page in pdf) for pdf in (sheets, key)] == [len(files)] * 2


@pytest.mark.parametrize(
    ("per_page", "named", "first"),
    [(1, True, 0), (2, True, 6), (4, False, -7)],
    ids=["one", "two", "nameless"],
)
def test_worksheets_of_several_kinds(per_page, named, first):
    """Seven puzzles: so the last sheet is not full, and the key has a second page."""
    names = ["Zoe", "Yusuf", "Xin", "Wren", "Vera", "Uma", "Theo"]
    owners = [names[place // per_page] if named else "" for place in range(7)]
    write("class.txt", "\n".join(dict.fromkeys(owners)))
    flags = f"--per-page {per_page} {'--names class.txt' if named else ''}"
    run(f"worksheet -o sheets.pdf --key key.pdf --jobs 1 {flags}", saved(lopsided()[first:][:7]))
    assert_the_key_fits_the_sheets("p", owners)


@pytest.mark.parametrize("per_page", [1, 2])
def test_a_lesson_whose_grids_are_all_alike_and_whose_pupils_share_a_name(per_page):
    groups = {"Zoe": "easy", "Ben": "gentle", "Ana": "gentle", "Dev": "easy"}
    pupils = ["Zoe", "Ben", "Ana", "Ana", "Dev"]
    write("class.txt", "".join(f"{name}, {groups[name]}\n" for name in pupils))
    flags = f"--kind sudoku --size 6x6 --seed 1 --jobs 1 --names class.txt --per-page {per_page}"
    run(f"lesson monday -o sheets.pdf --key key.pdf {flags}")
    owners = [name for name in pupils for _ in range(per_page)]
    assert_the_key_fits_the_sheets("monday", owners, is_graded=False)
    grades = [grade_of(file) for file in sorted(Path("monday").glob("*.json"))]
    assert grades == [say(f"grade.{groups[name]}") for name in owners]
    sheets = pages_of("sheets.pdf")
    assert len(sheets) == len(pupils)
    assert not any(sheet.find(grade) for sheet in sheets for grade in grades)


def test_a_key_that_is_printed_alone_has_the_numbers_of_shuffled_sheets():
    puzzles = list({size_of(data): data for data in varied("tents")}.values())  # one of each size
    book = manifest(puzzles=saved(puzzles), section='order = "shuffled"')
    run("worksheet -o sheets.pdf --jobs 1", book)
    run("answers -o key.pdf --per-page 4 --jobs 1", book)
    key, printed = pages_of("key.pdf"), []
    for number, sheet in enumerate(pages_of("sheets.pdf"), 1):
        (data,) = (data for data in puzzles if size_of(data) == size_on(sheet))
        assert_is_the_puzzle(grid_under(puzzle_heading(number, data, say), [sheet], data), data)
        assert_is_the_answer(grid_under(answer_heading(number, data, say), key, data), data)
        printed.append(puzzles.index(data))
    assert printed != sorted(printed) == list(range(len(puzzles)))


def test_a_sheet_that_is_turned_sideways_keeps_its_place_its_pupil_and_its_answer():
    rows = ["#" * 55, "#" * 20 + "." * 35, "#" * 7 + "." * 48, *["#" + "." * 54] * 2]
    wide = witness("nonogram").file_of(rows)
    write("class.txt", "Zoe\nAna\nBen")
    folder = saved([lopsided()[0], wide, {k: v for k, v in NONOGRAM.items() if k != "title"}])
    run("worksheet -o sheets.pdf --key key.pdf --names class.txt", folder)
    assert [page.width > page.height for page in pages_of("sheets.pdf")] == [False, True, False]
    assert_the_key_fits_the_sheets(folder, ["Zoe", "Ana", "Ben"])


@pytest.mark.parametrize(
    ("kind", "language", "flags", "date"),
    [
        ("takara", "de", "", "Mittwoch, 1. Dezember 2027"),
        ("sudoku", "en-US", "--large-print --paper letter", "Wednesday, December 1, 2027"),
    ],
)
def test_the_daily_sheet_has_the_answer_to_the_sheet_of_the_day_before(kind, language, flags, date):
    own = Phrases(language)
    for name, day in (("before", "2027-11-30"), ("after", "2027-12-01")):
        run(f"daily --kind {kind} --date {day} --language {language} {flags} -o {name}.pdf")
    before, after = pages_of("before.pdf"), pages_of("after.pdf")
    puzzles = [solved(kind, sheets[0]) for sheets in (before, after)]
    assert puzzles[0] != puzzles[1]
    page, lines = only_place_of(own("sheet.yesterday"), after)
    answer = Printed(page, page.frame_under(lines[0]), *size_of(puzzles[0]))
    assert_is_the_answer(answer, puzzles[0])
    assert after[0].find(own(f"{kind}.daily", date=date))
    assert own.foreign_words(after) == set()


def size_on(sheet):
    """The columns and rows of a sheet's first grid, counted from the lines that cross it."""
    box = sheet.frames[0].box
    lines = [line.box for line in sheet.outlines if box.holds(*line.box.middle)]
    upright = {
        round(line.left, 1) for line in lines if not line.width and line.height > box.height - 1
    }
    level = {round(line.top, 1) for line in lines if not line.height and line.width > box.width - 1}
    return len(upright) + 1, len(level) + 1


def solved(kind, sheet):
    """The file of the first puzzle on a sheet, from what is printed, with its solution."""
    grid = Printed(sheet, sheet.frames[0], *size_on(sheet))
    data = {"kind": kind, **witness(kind).read_puzzle(grid)}
    (report,) = json.loads(run("verify --json", write("read.json", data)).stdout)
    return data | {"solution": report["solution"]}
