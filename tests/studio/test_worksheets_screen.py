"""The worksheets' screen in a real browser, and the files that result."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.breadth import soak_only
from tests.studio.driving import (
    assert_controls_are_named_and_on_screen,
    downloaded,
    press,
)
from tests.support import page_texts, write

MAKE = "Make the sheets and the key"


def open_it(page, studio, kind):
    page.goto(f"{studio.address}#/worksheets")
    page.get_by_label("Kind of puzzle").select_option(kind)


def test_worksheets_and_their_key(page, studio):
    page.goto(f"{studio.address}#/worksheets")
    page.get_by_label("Names").fill("Ana\nBen <b>, gentle")
    page.get_by_label("Kind of puzzle").select_option("tents")
    expect(page.get_by_alt_text("Sample sheet, page 1")).to_be_visible()
    assert_controls_are_named_and_on_screen(page)
    press(page, "Make the sheets and the key")
    sheets, key = (page_texts(downloaded(page, f"Download {own}")) for own in ("sheets", "key"))
    assert ["Ana" in sheets[0], "Ben <b>" in sheets[1], len(sheets)] == [True, True, 2]
    assert re.search("Ana · Easy.*Ben <b> · Gentle", key[0])
    assert len(list(Path().glob("worksheets-*/*.json"))) == 2
    page.get_by_role("link", name="Start").click()
    assert page_texts(downloaded(page, "Key: worksheets")) == key


@soak_only
def test_the_page_shows_the_class_that_the_server_read(page, studio, tmp_path):
    def shown(*rows):
        expect(page.locator(".pupils td")).to_have_text([cell for row in rows for cell in row])

    open_it(page, studio, "tents")
    page.get_by_label("Names").fill("Name\nAna hard\nBen")
    shown(("Ana", "hard"), ("Ben", ""))
    for group in ("Easy", "Hard"):
        expect(page.get_by_label(group, exact=True)).to_have_value("1")
    page.get_by_label("Names").fill("Ana, Eazy")
    expect(page.get_by_label("Names")).to_have_attribute("aria-invalid", "true")
    roster = write(tmp_path / "class.csv", "ID,Name,E-mail\n1041,Cleo Park,c@example.org\n")
    page.get_by_label("a class list from a file").set_input_files(roster)
    shown(("Cleo Park", ""))
    press(page, MAKE)
    (sheet,) = page_texts(downloaded(page, "Download sheets"))
    assert ("Cleo Park" in sheet, "1041" in sheet, "example" in sheet) == (True, False, False)


@soak_only
def test_a_running_batch_is_found_again_and_cancelling_says_so(page, studio):
    open_it(page, studio, "takara")
    page.get_by_label("Expert").fill("900")
    page.get_by_label("Heading").fill("Monday")
    press(page, MAKE)
    expect(page.get_by_text("Making expert puzzles")).to_be_visible()
    page.get_by_role("link", name="Start").click()
    page.get_by_role("link", name="Worksheets that are being made").click()
    expect(page.get_by_label("Heading")).to_have_value("Monday")
    press(page, "Cancel")
    expect(page.get_by_text("Cancelled. No sheets were made.")).to_be_visible()
    assert list(Path().iterdir()) == []


@soak_only
def test_a_slow_batch_says_so_while_it_runs(page, studio):
    open_it(page, studio, "slitherlink")
    page.get_by_label("Grid size").select_option("16")
    page.get_by_label("Expert").fill("30")
    press(page, MAKE)
    expect(page.get_by_text("stop and try expert at 15")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_text("Cancelled. No sheets were made.")).to_be_visible()


@soak_only
def test_only_what_can_be_made_and_fits_is_offered_and_a_key_shows_groups(page, studio):
    open_it(page, studio, "nonogram")
    sizes = page.get_by_label("Grid size")
    page.get_by_label("Paper").select_option("letter")
    sizes.select_option("30")
    page.get_by_label("Large print").check()
    expect(page.get_by_text(re.compile("No grid over .* fits"))).to_be_visible()
    expect(sizes).not_to_contain_text("30 × 30")

    page.get_by_label("Kind of puzzle").select_option("sudoku")
    page.get_by_label("Easy").fill("2")
    sizes.select_option("4")
    expect(page.get_by_label("Easy")).to_be_disabled()
    expect(page.get_by_label("Gentle")).to_have_value("2")
    sizes.select_option("6")
    page.get_by_label("Easy").fill("1")
    press(page, MAKE)
    key = " ".join(page_texts(downloaded(page, "Download key")))
    assert (key.count("Gentle"), key.count("Easy")) == (2, 1)


@soak_only
def test_a_class_is_saved_and_comes_back(page, studio):
    open_it(page, studio, "sudoku")
    page.get_by_label("Names").fill("Ana\nBen\nCy\nDev")
    expect(page.locator(".pupils td")).to_have_count(8)
    page.get_by_label("Easy", exact=True).fill("2")
    page.get_by_label("Gentle", exact=True).fill("2")
    page.get_by_label("Move Ana to").select_option("medium")
    moved = ["Ana", "medium", "Ben", "gentle", "Cy", "easy", "Dev", "easy"]
    expect(page.locator(".pupils td")).to_have_text(moved)
    press(page, "Save this class")
    page.get_by_label("What it is called").fill("4B")
    press(page, "Save")
    expect(page.get_by_label("Saved class")).to_have_value("4B")

    page.get_by_label("Names").fill("Eve, gentle")
    expect(page.locator(".pupils td")).to_have_count(2)
    press(page, MAKE)
    (other_class,) = page_texts(downloaded(page, "Download sheets"))
    page.get_by_label("Saved class").select_option("")
    page.get_by_label("Saved class").select_option("4B")
    expect(page.locator(".pupils td")).to_have_text(moved)
    press(page, MAKE)
    sheets = page_texts(downloaded(page, "Download sheets"))
    assert re.findall(r"\d", sheets[1])[1:] != re.findall(r"\d", other_class)[1:]

    press(page, "Pupils: these sheets")
    assert_controls_are_named_and_on_screen(page)
    press(page, "Print again: Cy")
    with page.expect_download() as waiting:
        page.get_by_role("link", name="Download", exact=True).click()
    assert page_texts(waiting.value.path()) == [sheets[2]]
    press(page, "Whiteboard: Cy")
    expect(page.get_by_role("button", name="Next ›")).to_be_visible()

    page.goto(studio.address)
    page.get_by_role("button", name=re.compile("Next lesson: .*-2$")).click()
    after = page_texts(downloaded(page, "Download sheets"))
    assert [name in sheet for name, sheet in zip(moved[::2], after, strict=True)] == [True] * 4
    assert not set(after) & set(sheets)
