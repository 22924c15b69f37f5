"""Periodicals: their dates, their pages read back, and runs that are stopped or changed."""

import json
import re
import shutil
from datetime import date
from itertools import combinations, islice
from pathlib import Path

import pytest
from PIL import Image

import pipeline
from pipeline.core.dates import days_from
from pipeline.jobs.periodical import issues
from tests.breadth import only, soak_only
from tests.issues import FORMATS, assert_fills_or_is_refused, assert_is_a_series, random_order
from tests.support import TAKARA, page_texts, run, write

QUICK = "--puzzles maze=1,wordsearch=1 --difficulty easy --from 2027-01-03 --seed 1 --jobs 1"


def puzzle_files(folder="p"):
    return {path: path.read_bytes() for path in sorted(Path(folder).glob("*/*.json"))}


@pytest.mark.parametrize(
    ("first", "every", "then"),
    [
        ("2028-02-29", "week", ["2028-02-29", "2028-03-07", "2028-03-14"]),
        ("2027-12-31", "month", ["2027-12-31", "2028-01-31", "2028-02-29", "2028-03-31"]),
        ("2027-01-01", "weekday", ["2027-01-01", "2027-01-04", "2027-01-05"]),
        ("2027-01-02", "weekday", ["2027-01-04"]),
        ("2027-12-31", "day", ["2027-12-31", "2028-01-01"]),
    ],
)
def test_the_dates(first, every, then):
    assert list(map(str, islice(days_from(date.fromisoformat(first), every), len(then)))) == then


@pytest.mark.parametrize("trim", only(["90x250mm"], of=FORMATS))
def test_each_issue_has_the_answers_to_the_one_before(trim):
    for count in (2, 1):
        run(f"periodical p --trim {trim} --puzzles {FORMATS[trim]} --count {count} --seed 1")
    assert_is_a_series("p", trim, 3)
    assert {
        len(json.loads(own.read_bytes())["grid"]) for own in Path("p").glob("*/*sudoku.json")
    } == {9}


@pytest.mark.parametrize("seed", only([1, 2], of=range(4)))
def test_any_space_is_filled_or_refused_with_one_that_would_do(seed):
    assert_fills_or_is_refused(Path("p"), *random_order(seed))


@pytest.mark.parametrize("count", [1, 2])
def test_a_refusal_says_what_would_do_and_leaves_nothing(count):
    said = run(f"periodical p --trim 50x50mm --puzzles sudoku={count}", code=1).output
    assert "would do" in said
    assert ("fewer" in said) == (count > 1)
    assert not Path("p").exists()


@soak_only
def test_a_monthly_keeps_its_day_from_run_to_run_and_its_language_s_form():
    run("periodical p --puzzles maze=1 --every month --from 2027-01-31 --count 2 --language de")
    run("periodical p")
    (text,) = page_texts("p/2027-03-31.pdf")
    assert all(own in text for own in ("Nr. 3", "31. März 2027", "28. Februar", "30. April"))


def test_a_run_that_is_stopped_leaves_no_gap_and_no_repeat(monkeypatch):
    run(f"periodical p {QUICK} --count 2")
    earlier, saves, save = puzzle_files(), [], issues.replace_files

    def stopped_at_the_second(contents):
        if len(saves) == 1:
            raise KeyboardInterrupt
        saves.append(save(contents))

    with monkeypatch.context() as patch:
        patch.setattr(issues, "replace_files", stopped_at_the_second)
        run("periodical p --count 3", code=130)
    run("periodical p --count 2")
    assert_is_a_series("p", "a4", 5)
    assert earlier.items() <= puzzle_files().items()
    titles = [json.loads(own).get("title") for own in puzzle_files().values()]
    assert len(set(filter(None, titles))) == 5
    assert all(one != other for one, other in combinations(puzzle_files().values(), 2))


@soak_only
def test_an_editor_s_own_puzzle_or_a_lost_picture_is_drawn_again():
    run(f"periodical p {QUICK} --count 4")
    pictures = {path: path.read_bytes() for path in Path("p").glob("*.pdf")}
    Path("p/2027-01-24.pdf").unlink()
    Path("p/2027-01-03/1-maze.json").unlink()
    write("p/2027-01-03/1-mine.json", TAKARA)
    redrawn = re.findall(r"No. (\d), drawn again", run("periodical p --count 0").output)
    assert redrawn == ["1", "2", "4"]
    assert [path.read_bytes() == pictures[path] for path in sorted(pictures)] == [
        False,
        False,
        True,
        True,
    ]
    assert_is_a_series("p", "a4", 4)
    assert "up to date" in run("periodical p --count 0").output


@soak_only
def test_numbers_go_on_when_old_issues_are_put_away_but_the_last_is_needed():
    run(f"periodical p {QUICK} --count 2")
    shutil.rmtree("p/2027-01-03")
    assert "No. 3" in run("periodical p").output
    shutil.rmtree("p/2027-01-17")
    assert "Put them back" in run("periodical p", code=1).output


@soak_only
def test_the_editor_s_changes_to_the_settings_hold_and_their_notes_are_kept():
    pipeline.periodical("p", puzzles={"maze": 1}, from_=date(2027, 1, 3), title="Old", format="png")
    settings = Path("p/periodical.toml")
    write(settings, "# Mine\n" + settings.read_text().replace('"a4"', '"100x150mm"'))
    run("periodical p --title New")
    assert Image.open("p/2027-01-10.png").size == pytest.approx((1181, 1772), abs=1)
    assert settings.read_text().startswith("# Mine")
    write(settings, settings.read_text().replace("classic", "clasic"))
    assert "periodical.toml: look" in run("periodical p", code=1).output


def test_someone_else_s_folder_is_refused():
    write("p/notes.txt", "Mine")
    run("periodical p", code=2)


def test_the_issues_make_a_book():
    run(f"periodical p {QUICK} --count 3 --title Coffee")
    assert "6 puzzles" in run("build p -o book.pdf").output
    assert "Coffee" in page_texts("book.pdf")[0]


@soak_only
def test_a_changed_issue_is_never_left_with_its_old_picture():
    run(f"periodical p {QUICK} --count 3")
    write("p/2027-01-17/1-maze.json", TAKARA)
    run("periodical p --count 0 --format svg")
    run("periodical p --count 0 --format pdf")
    assert_is_a_series("p", "a4", 3)
    shutil.rmtree("p/2027-01-03")
    write("p/2027-01-10/1-maze.json", TAKARA)
    assert "Put them back" in run("periodical p --count 0", code=1).output


@soak_only
def test_a_damaged_record_or_an_impossible_space_changes_nothing():
    run(f"periodical p {QUICK}")
    settings = Path("p/periodical.toml").read_bytes()
    run("periodical p --count 0 --trim 50x50mm", code=1)
    write("p/.issues.json", "[1")
    assert "damaged" in run("periodical p", code=1).output
    assert Path("p/periodical.toml").read_bytes() == settings
