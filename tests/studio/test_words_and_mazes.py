"""The kinds that have no steps, in a real browser: pasting words, and drawing walls."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.breadth import soak_only
from tests.studio.driving import (
    assert_controls_are_named_and_on_screen,
    downloaded,
    drag,
    open_a_book,
    press,
    saved,
)
from tests.support import page_texts


@soak_only
def test_a_pasted_list_makes_worksheets_and_outlasts_a_fault_and_a_reload(page, studio):
    page.goto(f"{studio.address}#/worksheets")
    words = page.get_by_label("Your words")
    expect(words).to_be_hidden()
    page.get_by_label("Kind of puzzle").select_option("wordsearch")
    expect(page.get_by_role("button", name="Step by step")).to_be_hidden()
    words.fill("x" * 41)
    expect(words).to_have_attribute("aria-invalid", "true")
    page.reload()
    expect(words).to_have_value("x" * 41)
    page.get_by_label("Easy").fill("2")
    words.fill("1. because\n2. friend, people")
    expect(page.get_by_text("3 words")).to_be_visible()
    expect(page.get_by_alt_text("Sample sheet, page 1")).to_be_visible()
    assert_controls_are_named_and_on_screen(page)
    press(page, "Make the sheets and the key")
    sheets = page_texts(downloaded(page, "Download sheets"))
    assert ["friend" in sheet for sheet in sheets] == [True, True]


@soak_only
def test_each_pasted_list_adds_a_puzzle_to_a_book(page, studio):
    open_a_book(page, studio)
    page.get_by_role("button", name="Add puzzles").click()
    page.get_by_label("Kind of puzzle").select_option("wordsearch")
    page.get_by_label("Your words").fill("# Pets\ncat, dog, rabbit\n\n# Trees\noak, elm, willow")
    press(page, "Add")
    expect(page.get_by_role("dialog")).to_have_count(0)
    files = sorted(Path().glob("wordsearch-*/*.json"))
    assert sorted(json.loads(file.read_text())["title"] for file in files) == ["Pets", "Trees"]


def test_choosing_an_activity_book_fills_in_the_answers_and_can_be_taken_back(page, studio):
    page.goto(studio.address)
    page.get_by_role("link", name="Start a book").click()
    page.get_by_label("Tents", exact=True).fill("7")
    page.get_by_label("Sort of book").select_option("activity")
    expect(page.get_by_label("Readers").first).to_have_value("children")
    expect(page.get_by_label("Page size")).to_have_value("letter")
    expect(page.get_by_label("Tents", exact=True)).to_have_value("0")
    page.get_by_label("Sort of book").select_option("")
    expect(page.get_by_label("Tents", exact=True)).to_have_value("7")


@soak_only
def test_a_word_search_is_typed_in_any_alphabet(page, studio):
    page.goto(f"{studio.address}#/editor?kind=wordsearch")
    for place, key in enumerate("КОТ"):
        page.get_by_role("gridcell").nth(place).click()
        page.locator(":focus").dispatch_event("keydown", {"key": key})
    page.get_by_label("Words", exact=True).fill("кот\n")
    expect(page.get_by_role("button", name="Step by step")).to_have_count(0)
    puzzle = json.loads(saved(page).read_text(encoding="utf-8"))
    page.wait_for_timeout(1000)
    assert (puzzle["grid"][0][:3], puzzle["words"]) == ("КОТ", ["кот"])


@soak_only
def test_a_mazes_walls_are_drawn_by_dragging(page, studio):
    page.goto(f"{studio.address}#/editor?kind=maze")
    before = json.loads(saved(page).read_text())["grid"]
    drag(page, (1, 1), (1, 3))
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.wait_for_timeout(1000)
    after = json.loads(saved(page).read_text())["grid"]
    assert [row for row, walls in enumerate(after) if walls != before[row]] == [3]
