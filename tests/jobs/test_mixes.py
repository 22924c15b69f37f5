"""Named mixes, and books and lessons of the kinds that have subjects and no ladder."""

import tomllib
from pathlib import Path

import pytest

import pipeline
from tests.breadth import soak_only
from tests.support import page_texts, write

SPELLINGS = "# Week 3\nbecause\nfriend\npeople\nwater\n"


def settings(folder):
    return tomllib.loads(Path(folder, "book.toml").read_text(encoding="utf-8"))


def puzzles_in(folder):
    return [pipeline.read(file) for file in sorted(Path(folder).rglob("*.json"))]


@soak_only
def test_an_activity_book_pairs_its_small_puzzles_and_builds_without_a_warning():
    pipeline.new("kids", puzzles="activity", difficulty="gentle", pages=24, seed=1)
    book = settings("kids")
    assert (book["title"], book["rules"], book["hints"]) == ("My Activity Book", "simple", False)
    (section,) = book["section"]
    assert (section["per_page"], section["symbols"]) == (2, "shapes")
    assert {"maze", "wordsearch"} <= set(section["alone"])
    assert len({puzzle.kind for puzzle in puzzles_in("kids")}) == 6
    cages = [cage for own in puzzles_in("kids") for cage in getattr(own, "cages", ())]
    assert {cage.sign for cage in cages if len(cage.squares) > 1} == {"+"}
    assert pipeline.build("kids", "kids.pdf").warnings == []
    assert len(page_texts(Path("kids.pdf").read_bytes())) <= 24


def test_a_theme_that_runs_out_of_lists_says_so():
    made = pipeline.new("book", puzzles={"wordsearch": 8}, audience="children", theme="tools")
    assert [problem.code for problem in made.warnings] == ["repeated-title"]


def test_an_unknown_mix_is_refused():
    with pytest.raises(pipeline.Refusal, match="activity, variety"):
        pipeline.new("book", puzzles="activities")


def test_a_book_with_no_ladder_promises_no_hints_and_has_a_next_volume():
    pipeline.new("one", puzzles={"wordsearch": 2, "maze": 2}, difficulty="easy", seed=1)
    assert settings("one")["hints"] is False
    pipeline.replace("one", 1, seed=1)
    pipeline.new("two", like="one", seed=1)
    assert [puzzle.kind for puzzle in puzzles_in("two")] == ["wordsearch"] * 2 + ["maze"] * 2
    pipeline.cover("one", "cover.pdf", hints=True)
    (text,) = page_texts(Path("cover.pdf").read_bytes())
    assert ("answers" in text, "hint" in text, "example" in text) == (True, False, False)


def test_each_pupil_has_the_same_words_in_a_different_grid():
    words = write("words.txt", SPELLINGS)
    pipeline.lesson("class", kind="wordsearch", list_=words, groups={"gentle": 2, "easy": 1})
    puzzles = puzzles_in("class")
    assert [set(puzzle.words) for puzzle in puzzles] == [set(SPELLINGS.split()[3:])] * 3
    assert len({puzzle.grid for puzzle in puzzles}) == 3
    with pytest.raises(pipeline.Refusal, match="not solved in steps"):
        pipeline.slides("class/01.json", "steps.pdf")


def test_several_lists_go_to_the_groups_from_the_easiest_up():
    words = write("words.txt", f"{SPELLINGS}\n# Harder\nrhythm\nyacht\nqueue\n")
    with pytest.raises(pipeline.Refusal, match="2 lists, and 1 group"):
        pipeline.lesson("class", kind="wordsearch", list_=words)
    pipeline.lesson("class", kind="wordsearch", list_=words, groups={"medium": 1, "easy": 1})
    assert [puzzle.title for puzzle in puzzles_in("class")] == ["Harder", "Week 3"]


def test_a_lesson_hides_words_of_its_own_language_and_refuses_what_its_kind_lacks():
    pipeline.lesson("class", kind="wordsearch", groups={"easy": 1}, language="fr", seed=1)
    assert puzzles_in("class")[0].language == "fr"
    with pytest.raises(pipeline.Refusal, match="only for puzzles of words"):
        pipeline.lesson("other", kind="sudoku", lower_case=True)
