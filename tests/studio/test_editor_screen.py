"""The editor and the steps in a real browser, and the files that result."""

import json
import re
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from pipeline.files.manifest import open_book
from tests.breadth import soak_only
from tests.studio.driving import (
    assert_controls_are_named_and_on_screen,
    downloaded,
    drag,
    middle_of,
    press,
    replies_held,
    saved,
    verdict_is,
)
from tests.studio.running import Running
from tests.support import AMBIGUOUS, NONOGRAM, TAKARA, manifest, page_texts, run, write


def open_a_file(page, studio, file):
    page.goto(f"{studio.address}#/editor?file={file}")
    expect(page.get_by_text(f"Saved as {file}")).to_be_visible()


def trace(page, picture, corners):
    image = Image.new("L", (200, 200), "white")
    ImageDraw.Draw(image).ellipse(corners, fill="black")
    image.save(picture)
    page.get_by_label("drop in a picture").set_input_files(picture)
    page.get_by_label("Squares on its longer side").fill("9")
    press(page, "Trace it")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_takara_is_drawn_by_mouse_and_keys_saved_half_made_and_opened_again(page, studio):
    page.goto(f"{studio.address}#/editor?kind=takara")
    page.get_by_label("Columns").select_option("4")
    expect(page.get_by_role("gridcell")).to_have_count(32)
    page.get_by_label("Rows").select_option("4")
    expect(page.get_by_role("gridcell")).to_have_count(16)
    drag(page, (3, 0), (1, 0), (1, 2))
    page.keyboard.down("Shift"), page.keyboard.press("ArrowDown"), page.keyboard.up("Shift")
    expect(page.get_by_label("Count of row 3")).to_have_value("2")
    press(page, "Wall")
    drag(page, (0, 0), (0, 1))
    press(page, "Void")
    page.touchscreen.tap(*middle_of(page, 3, 3))
    expect(page.get_by_role("gridcell", name="Row 4, column 4: Void")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_role("gridcell", name="Void")).to_have_count(0)
    for line in ("row 1", "row 2", "row 3", "column 1", "column 2", "column 3"):
        page.get_by_label(f"Count of {line}").fill("")
        page.keyboard.press("Tab")
    verdict_is(page, "ambiguous")
    assert_controls_are_named_and_on_screen(page)
    assert json.loads(saved(page).read_bytes()) == {
        "format": 1,
        "kind": "takara",
        "grid": ["....", "....", "..T.", "S..."],
        "walls": ["r1c1-r1c2"],
        "rows": [None, None, None, 1],
        "columns": [None, None, None, 0],
        "solution": "UURRD",
    }
    page.get_by_role("link", name="Start").click()
    page.get_by_role("link", name="Takara 4×4").click()
    verdict_is(page, "ambiguous")

    drag(page, (2, 2), (2, 3))
    theirs = write("my-puzzles/takara.json", TAKARA).read_bytes()
    press(page, "Save")
    expect(page.get_by_text("nothing was written over it")).to_be_visible()
    press(page, "Save mine as a copy")
    expect(page.get_by_text("Saved as my-puzzles/takara-2.json")).to_be_visible()
    assert Path("my-puzzles/takara.json").read_bytes() == theirs


@soak_only
def test_step_by_step_gives_each_step_in_a_readers_words(page, studio):
    run("solve -o slides.pdf", write("cup.json", NONOGRAM))
    slides = page_texts("slides.pdf")
    steps = [
        re.search(r"(?:The|With|Slide|No|A run|Every) [^.]*?shaded.*\.", own)[0]
        for own in slides[:3]
    ]
    page.goto(studio.address)
    page.get_by_role("button", name="Step by step").click()
    sentence = page.locator(".sentence")
    expect(page.get_by_role("heading", name="The rules")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(sentence).to_have_text(steps[0])
    page.keyboard.press("ArrowRight")
    expect(sentence).to_have_text(steps[1])
    press(page, "Next ›")
    expect(sentence).to_have_text(steps[2])
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_text(f"Step 2 of {len(slides)}")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("Teacup")


@soak_only
def test_a_server_that_has_stopped_is_said_in_words(page, tmp_path):
    with Running(tmp_path) as own:
        page.goto(f"{own.address}#/editor?kind=sudoku")
        expect(page.get_by_text("Start drawing")).to_be_visible()
    page.get_by_role("gridcell").first.click()
    expect(page.get_by_role("alert").filter(has_text="The studio has stopped")).to_be_visible()


def test_each_traced_picture_is_a_new_file_and_what_was_typed_is_kept(page, studio, tmp_path):
    page.goto(f"{studio.address}#/editor?kind=nonogram")
    with replies_held(page, "puzzle/edit") as wait_for_one:
        drag(page, (0, 0), (0, 3))
        wait_for_one()
        page.get_by_label("Author").press_sequentially("Zo")
    verdict_is(page, "ok")
    page.keyboard.type("ë")
    trace(page, tmp_path / "moon.png", (10, 10, 190, 190))
    first = saved(page)
    moon = json.loads(first.read_bytes())
    assert (moon["title"], moon["author"], moon["rows"][4]) == ("Moon", "Zoë", [9])
    page.get_by_label("Title").fill("My own")
    trace(page, tmp_path / "egg.png", (10, 40, 190, 160))
    assert json.loads(saved(page).read_bytes())["title"] == "My own"
    press(page, "Save as")
    page.get_by_label("Name of the new file").fill("moon")
    press(page, "Save")
    expect(page.get_by_text("Saved as my-puzzles/moon-2.json")).to_be_visible()
    assert json.loads(first.read_bytes()) == moon
    page.get_by_role("link", name="New").click()
    expect(page.get_by_role("heading", name="Untitled Nonogram")).to_be_visible()
    assert len(list(first.parent.iterdir())) == 3


@soak_only
def test_unsaved_work_comes_back_after_leaving_and_after_a_crash(page, studio):
    def keeps_two_trees(reply):
        work = reply.request.post_data_json["work"] if "draft/keep" in reply.url else None
        return work and "".join(work["puzzle"]["grid"]).count("T") == 2

    page.goto(f"{studio.address}#/editor?kind=tents")
    page.get_by_label("Title").fill("Camp")
    press(page, "Tree")
    with replies_held(page, "puzzle/verdict") as wait_for_one:
        drag(page, (1, 1))
        wait_for_one()
        page.get_by_role("link", name="Start").click()
        expect(page.get_by_text("is kept as a draft")).to_be_visible()
    page.get_by_role("link", name="Camp").click()
    press(page, "Tree")
    with page.expect_response(keeps_two_trees):
        drag(page, (3, 3))
    other = page.context.new_page()
    page.close()
    with Running(studio.folder) as again:
        other.goto(again.address)
        other.get_by_role("link", name="Camp").click()
        expect(other.get_by_role("gridcell", name="Tree")).to_have_count(2)
        assert saved(other).name == "camp.json"
        assert again.ask("drafts")[1] == {"drafts": []}


@soak_only
def test_printing_writes_nothing_and_its_fault_goes_when_it_is_mended(page, studio):
    before = write("mine.json", AMBIGUOUS).read_bytes()
    open_a_file(page, studio, "mine.json")
    page.get_by_label("Title").fill("Changed")
    press(page, "Print")
    expect(page.locator(".notice.fault")).to_contain_text("one solution")
    press(page, "Apply")
    expect(page.locator(".notice.fault")).to_have_count(0)
    press(page, "Print")
    assert "Changed" in page_texts(downloaded(page, "Download the sheet"))[0]
    assert Path("mine.json").read_bytes() == before


@soak_only
def test_in_a_sudoku_a_click_selects_and_typing_moves_on(page, studio):
    page.goto(f"{studio.address}#/editor?kind=sudoku")
    page.get_by_label("Size").select_option("4")
    expect(page.get_by_role("gridcell")).to_have_count(16)
    drag(page, (0, 1)), page.keyboard.press("Enter")
    assert json.loads(saved(page).read_bytes())["grid"] == ["...."] * 4
    drag(page, (0, 0))
    page.keyboard.type("3.1"), page.keyboard.press("Backspace")
    page.keyboard.type("2 004321...3.2")
    assert json.loads(saved(page).read_bytes())["grid"] == ["3.2.", "..43", "21..", ".3.2"]
    verdict_is(page, "ok")
    drag(page, (0, 0)), page.keyboard.type("3421124321344312")
    expect(page.get_by_role("heading", name="Nothing to solve")).to_be_visible()


@soak_only
def test_a_puzzle_that_a_book_could_not_print_is_not_added(page, studio):
    write("p/1.json", TAKARA), write("again.json", TAKARA | {"title": "Again"})
    write("big.json", {"kind": "nonogram", "solution": ["#" * 50] * 49 + ["#" * 49 + "."]})
    write("good.json", NONOGRAM)
    before = manifest('trim = "5x8"', "p").read_bytes()
    for file, reason in (("again.json", "already has"), ("big.json", "does not fit")):
        open_a_file(page, studio, file)
        press(page, "Add to a book"), press(page, "Add")
        expect(page.get_by_role("dialog")).to_contain_text(reason)
        assert Path("book.toml").read_bytes() == before
    open_a_file(page, studio, "good.json")
    press(page, "Add to a book"), press(page, "Add")
    expect(page.get_by_text("is now the last puzzle")).to_be_visible()
    assert [file.name for file in open_book(Path("book.toml")).files] == ["1.json", "good.json"]


@soak_only
def test_a_route_outlives_a_click_and_a_new_size_and_a_wrong_count_stays(page, studio):
    page.goto(f"{studio.address}#/editor?kind=takara")
    drag(page, (0, 0), (0, 6), (2, 6))
    drag(page, (0, 2))
    assert json.loads(saved(page).read_bytes())["solution"] == "RRRRRRDD"
    page.get_by_label("Columns").select_option("5")
    expect(page.get_by_role("gridcell", name="Row 1, column 5: Treasure")).to_be_visible()
    press(page, "Undo that")
    expect(page.get_by_role("gridcell", name="Row 3, column 7: Treasure")).to_be_visible()

    count = page.get_by_label("Count of row 2")
    count.fill("x"), page.keyboard.press("Tab"), drag(page, (2, 6), (3, 6))
    expect(page.get_by_role("gridcell", name="Row 4, column 7: Treasure")).to_be_visible()
    page.reload()
    expect(count).to_have_value("x")
    expect(count).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_text("Count of row 2 is not changed")).to_be_visible()


@soak_only
def test_each_ink_has_a_brush_and_a_large_grid_can_be_seen_closer(page, studio):
    rows = ["ab" + "." * 48] + ["." * 50] * 49
    palette = {"a": "#1f4fd8", "b": "#1040b0"}
    write("sea.json", {"kind": "nonogram", "palette": palette, "solution": rows})
    open_a_file(page, studio, "sea.json")
    square = page.get_by_role("gridcell").first
    small = square.bounding_box()["width"]
    press(page, "Zoom in"), press(page, "Zoom in")
    assert square.bounding_box()["width"] > 2 * small
    for row, brush in enumerate(("Blue", "Blue 2"), 1):
        press(page, brush), drag(page, (row, 0))
    puzzle = json.loads(saved(page).read_bytes())
    inks = [puzzle["palette"][row[0]] for row in puzzle["solution"][1:3]]
    assert inks == list(palette.values())
