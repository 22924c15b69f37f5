"""The book's screen in a real browser, and the files that result."""

import re
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from zipfile import ZipFile

from PIL import Image
from playwright.sync_api import expect

from pipeline.files.manifest import open_book
from pipeline.files.puzzles import read_puzzle
from pipeline.jobs.newbook.specs import theme_of
from tests.breadth import soak_only
from tests.studio.driving import (
    assert_controls_are_named_and_on_screen,
    downloaded,
    open_a_book,
    open_the_book,
    press,
    replies_held,
    settled,
    verdict_is,
)
from tests.support import AMBIGUOUS, GENTLE, NONOGRAM, TAKARA, manifest, page_texts, run, write

HOSTILE = '<img src=x onerror="alert(1)"> & 宝'
FILE_WORDS = re.compile(r"book\.toml|\s--[a-z]|\[cover\]|manifest|\w_\w")


def listed(page):
    settled(page)
    return [[f.as_posix() for f in own.files] for own in open_book(Path("book.toml")).sections]


def test_a_new_book_and_its_download_is_what_build_gives(page, studio, tmp_path):
    page.goto(studio.address)
    page.get_by_role("link", name="Start a book").click()
    page.get_by_label("Title").fill(HOSTILE)
    page.get_by_label("Takara").fill("3")
    page.get_by_label("Nonogram", exact=True).fill("0")
    page.get_by_label("Hardest").select_option("easy")
    assert_controls_are_named_and_on_screen(page)
    press(page, "Make the book")
    expect(page.get_by_role("heading", name=HOSTILE)).to_be_visible()
    assert_controls_are_named_and_on_screen(page)
    press(page, "Download PDFs")
    pdf = downloaded(page, "Download the book")
    (book,) = Path().glob("*/book.toml")
    run("build -o", tmp_path / "built.pdf", book)
    assert pdf == (tmp_path / "built.pdf").read_bytes()
    assert page_texts(pdf)[0].count(HOSTILE) == 1


def test_settings_are_saved_shown_and_undone(page, studio, tmp_path):
    open_a_book(page, studio)
    picture = page.get_by_alt_text("Page 1", exact=True)
    plain = picture.get_attribute("src")
    page.get_by_label("Classic").check()
    expect(picture).not_to_have_attribute("src", plain)
    page.wait_for_function("picture => picture.naturalWidth > 0", arg=picture.element_handle())
    page.get_by_label("Author").fill("Zoë")
    page.get_by_text("Publisher, ISBN").click()
    Image.new("RGB", (400, 400), "red").save(tmp_path / "my logo.png")
    page.get_by_label("Logo", exact=True).set_input_files(tmp_path / "my logo.png")
    expect(page.get_by_text("my-logo.png")).to_be_visible()
    assert settled(page).items() >= {"look": "classic", "author": "Zoë"}.items()
    press(page, "Undo")
    expect(page.get_by_text("my-logo.png")).to_be_hidden()
    assert "logo" not in settled(page)
    assert "# My own note" in Path("book.toml").read_text()

    write("book.toml", Path("book.toml").read_text().replace("A Book", "Changed outside"))
    expect(page.get_by_label("Title", exact=True)).to_have_value("Changed outside")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


@soak_only
def test_the_outline_reorders_removes_replaces_and_adds_and_deletes_no_file(page, studio):
    open_a_book(page, studio)
    page.get_by_role("button", name="Start 3 puzzles").click()
    page.get_by_role("button", name="1 First steps").click()
    press(page, "Move this puzzle down")
    expect(page.get_by_role("button", name="2 First steps")).to_be_visible()
    assert listed(page) == [["p/2.json", "p/1.json", "p/3.json"]]
    press(page, "Replace")
    expect(page.get_by_text("is a fresh one")).to_be_visible()
    page.get_by_role("button", name="1 The garden wall").click()
    press(page, "Remove")
    expect(page.get_by_text("is out of the book")).to_be_visible()
    assert listed(page) == [["replacements/1.json", "p/3.json"]]
    assert len(list(Path("p").iterdir())) == 3

    press(page, "Add a section")
    page.get_by_role("dialog").get_by_label("Title of the section").fill("Camp")
    page.get_by_label("Kind of puzzle").select_option("tents")
    page.get_by_label("Grade").select_option("easy")
    page.get_by_label("How many").fill("1")
    press(page, "Add")
    expect(page.get_by_role("button", name="Camp 1 puzzle")).to_be_visible()
    press(page, "Add your own page")
    page.get_by_label("What sort").select_option("front dedication")
    page.get_by_role("dialog").get_by_label("Words").fill("For *Mother*")
    press(page, "Add")
    expect(page.get_by_role("button", name="Dedication")).to_be_visible()
    run("build -o book.pdf book.toml")
    texts = page_texts("book.pdf")
    assert texts[2] == "For Mother"
    assert any(one.startswith("Camp") and two.startswith("3 Easy") for one, two in pairwise(texts))


@soak_only
def test_a_bad_puzzle_marks_its_page_blocks_the_download_and_is_fixed_in_the_editor(page, studio):
    open_a_book(page, studio)
    write("p/2.json", AMBIGUOUS)
    expect(page.get_by_role("button", name="1 puzzle needs a look")).to_be_visible()
    press(page, "Download PDFs")
    expect(page.get_by_role("dialog")).to_contain_text("cannot be printed")
    expect(page.get_by_role("link", name="Download")).to_have_count(0)
    press(page, "Close")
    page.get_by_role("button", name=re.compile(r"^Page \d+$")).click()
    expect(page.locator(".leaf.marked")).to_contain_text("More than one solution")
    page.get_by_role("link", name="Edit").click()
    verdict_is(page, "ambiguous")
    expect(page.locator(".doubt")).to_have_count(4)
    press(page, "Apply")
    verdict_is(page, "ok")
    press(page, "Save")
    expect(page.get_by_text("Saved as")).to_be_visible()
    page.get_by_role("link", name="The book").click()
    expect(page.get_by_role("button", name="3 puzzles proved")).to_be_visible()


@soak_only
def test_a_double_click_removes_one_section_and_a_pattern_lists_no_new_puzzle_twice(page, studio):
    write("p/1.json", TAKARA), write("q.json", NONOGRAM)
    listings = {"A": "q.json", "B": "q.json", "C": "*/*.json"}
    tables = (
        f'[[section]]\ntitle = "{name}"\npuzzles = "{own}"\n' for name, own in listings.items()
    )
    write("book.toml", 'title = "T"\n' + "".join(tables))
    page.goto(f"{studio.address}#/book?path=book.toml")
    page.get_by_role("button", name="A 1 puzzle").click()
    page.get_by_role("button", name="Remove section").evaluate("own => (own.click(), own.click())")
    expect(page.get_by_role("button", name="2 puzzles proved")).to_be_visible()
    assert [section["title"] for section in settled(page)["section"]] == ["B", "C"]
    press(page, "Add puzzles"), press(page, "Add")
    expect(page.locator(".chosen")).to_be_visible()
    files = open_book(Path("book.toml")).files
    assert len(files) == len(set(files)) == 3


@soak_only
def test_text_typed_in_one_field_in_two_tabs_is_shown_twice_and_the_user_chooses(page, studio):
    open_a_book(page, studio)
    other = page.context.new_page()
    open_the_book(other, studio)
    for choice, kept in (("Keep mine", "Second"), ("Use that one", "First")):
        with replies_held(other, "book/stamp") as wait_for_one:
            wait_for_one()
            page.get_by_label("Subtitle").fill(f"First {choice}")
            assert settled(page)["subtitle"] == f"First {choice}"
            other.get_by_label("Subtitle").fill(f"Second {choice}")
            other.get_by_label("Author").fill(choice)  # no other field is held up
            expect(other.locator("blockquote")).to_have_text(f"First {choice}")
        expect(other.get_by_label("Subtitle")).to_have_value(f"Second {choice}")
        assert settled(other).items() >= {"subtitle": f"First {choice}", "author": choice}.items()
        press(other, choice)
        assert settled(other)["subtitle"] == f"{kept} {choice}"
        for tab in (page, other):
            expect(tab.get_by_label("Subtitle")).to_have_value(f"{kept} {choice}")


@soak_only
def test_text_follows_its_section_when_another_program_moves_it_and_outlives_it(page, studio):
    def outside(*titles):
        tables = (f'[[section]]\ntitle = "{own}"\npuzzles = "{own}.json"\n' for own in titles)
        write("book.toml", 'title = "T"\n' + "".join(tables))

    write("a.json", TAKARA), write("b.json", NONOGRAM), outside("a", "b")
    open_the_book(page, studio)
    page.get_by_role("button", name="b 1 puzzle").click()
    with replies_held(page, "book/stamp") as wait_for_one:
        wait_for_one()
        outside("b", "a")
        page.get_by_label("Words on its opening page").fill("For b")
        assert [own.get("note") for own in settled(page)["section"]] == ["For b", None]
        outside("a")
        page.get_by_label("Words on its opening page").fill("More for b")
        assert "note" not in settled(page)["section"][0]
    press(page, "1 change not saved")
    expect(page.get_by_role("dialog")).to_contain_text("More for b")


@soak_only
def test_a_download_waits_for_the_change_before_it(page, studio):
    open_a_book(page, studio)
    expect(page.get_by_role("button", name="proved, ready")).to_be_visible()
    with replies_held(page, "book/change") as wait_for_one:
        page.get_by_label("Title", exact=True).fill("The later title")
        press(page, "Download PDFs")
        wait_for_one()
        assert page.get_by_role("link", name="Download").count() == 0
    assert "The later title" in page_texts(downloaded(page, "Download the book"))[0]


def test_a_value_that_cannot_be_used_stays_marked_and_so_do_the_pages(page, studio):
    open_a_book(page, studio)
    page.get_by_text("Publisher, ISBN").click()
    typed = {"ISBN": "978-0-306-40615-8", "Title": "Fun 🦄"}
    for label, text in typed.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_role("button", name="Start 3 puzzles").click()  # to other settings
    assert settled(page)["title"] == "A Book"
    page.reload()
    press(page, "2 changes not saved")
    expect(page.get_by_role("dialog")).to_contain_text("not a valid ISBN")
    assert not FILE_WORDS.search(page.get_by_role("dialog").inner_text())
    press(page, "Go to “ISBN”")
    expect(page.get_by_label("ISBN", exact=True)).to_be_focused()
    for label, text in typed.items():
        expect(page.get_by_label(label, exact=True)).to_have_value(text)
        expect(page.get_by_label(label, exact=True)).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_alt_text("Page 1", exact=True)).to_be_visible()
    page.get_by_label("ISBN", exact=True).fill("978-0-306-40615-7")
    press(page, "Discard")
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    assert settled(page).items() >= {"title": "A Book", "isbn": "978-0-306-40615-7"}.items()


@soak_only
def test_a_chosen_picture_is_on_the_cover_and_a_spoiled_cover_is_not_ready(page, studio, tmp_path):
    open_a_book(page, studio, '[cover]\nlayout = "mosaic"')
    Image.new("RGB", (1800, 1200), "#00ff00").save(tmp_path / "art.png")
    page.get_by_text("Cover", exact=True).last.click()
    page.get_by_label("A picture in place", exact=False).first.set_input_files(tmp_path / "art.png")
    expect(page.get_by_text("art.png")).to_be_visible()
    settled(page)
    cover = Image.open(BytesIO(studio.ask("book/cover.png", path="book.toml", width=200)[1]))
    assert _share_of_green(cover) > 0.05

    page.get_by_label("Words on the back").fill("Far too many words.\n\n" * 130)
    press(page, "The cover needs a look")
    expect(page.get_by_role("dialog")).to_contain_text("text on the back")
    assert not FILE_WORDS.search(page.get_by_role("dialog").inner_text())


def _share_of_green(picture):
    colours = picture.convert("RGB").getcolors(10**6)
    return sum(n for n, own in colours if own == (0, 255, 0)) / (picture.width * picture.height)


@soak_only
def test_ingramspark_asks_for_the_spine_and_says_where_to_find_it(page, studio):
    open_a_book(page, studio, 'printer = "ingram"\n' + '[[back]]\ntext = "Notes"\n' * 10)
    press(page, "Next: the width of the spine")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"template for \d+ pages"))
    assert not FILE_WORDS.search(page.get_by_role("dialog").inner_text())
    press(page, "Go to “Width of the spine, in inches”")
    page.keyboard.type("0.06\t")
    expect(page.get_by_role("button", name="ready for IngramSpark")).to_be_visible()


@soak_only
def test_a_puzzle_is_dragged_away_its_section_stays_and_undo_outlives_the_editor(page, studio):
    write("a.json", TAKARA), write("b.json", NONOGRAM)
    tables = (f'[[section]]\ntitle = "{n}"\nnote = "Mine"\npuzzles = "{n}.json"\n' for n in "ab")
    write("book.toml", 'title = "T"\n' + "".join(tables))
    open_the_book(page, studio)
    page.get_by_role("button", name="a 1 puzzle").click()
    handle = page.locator(".puzzle")
    assert handle.evaluate("own => own.closest('button')") is None  # Firefox drags from none
    handle.drag_to(page.get_by_role("button", name="b 1 puzzle"))
    expect(page.get_by_role("button", name="a 0 puzzles")).to_be_visible()
    assert listed(page) == [[], ["a.json", "b.json"]]
    assert settled(page)["section"][0]["note"] == "Mine"
    page.get_by_role("link", name="Edit").click()
    page.get_by_role("link", name="The book").click()
    press(page, "Undo")
    expect(page.get_by_role("button", name="a 1 puzzle")).to_be_visible()
    assert listed(page) == [["a.json"], ["b.json"]]


@soak_only
def test_added_puzzles_suit_the_book_and_go_where_they_were_asked_for(page, studio):
    run("generate nonogram --size 10 --theme animals --count 4 --seed 1 --out pets")
    write("end.json", TAKARA), write("mine.json", (GENTLE / "01.json").read_bytes())
    tables = (f'[[section]]\ntitle = "{n}"\npuzzles = "{n}*"\n' for n in ("pets", "end"))
    write("book.toml", 'title = "T"\ntrim = "5x8"\n' + "".join(tables))
    open_the_book(page, studio)
    page.get_by_role("button", name="pets 4 puzzles").click()
    press(page, "Add puzzles")
    sizes = page.get_by_label("Grid size")
    expect(sizes).to_contain_text("12 × 12")
    expect(sizes).not_to_contain_text("50 × 50")
    page.get_by_label("How many").fill("2")
    press(page, "Add")
    expect(page.get_by_role("button", name="pets 6 puzzles")).to_be_visible()
    pets = [read_puzzle(Path(file)) for file in listed(page)[0]]
    assert theme_of("nonogram", pets) == "animals"
    assert len({own.title for own in pets}) == 6

    press(page, "Add puzzles")
    page.get_by_label("Into the section").select_option("end")
    page.get_by_label("Which puzzles").select_option("folder")
    page.get_by_label("mine.json").check()
    press(page, "Add")
    expect(page.get_by_role("button", name="end 2 puzzles")).to_be_visible()
    assert listed(page)[1] == ["end.json", "mine.json"]


@soak_only
def test_a_spoiled_puzzle_that_is_alone_is_replaced_and_a_mended_fault_goes(page, studio):
    write("p/1.json", '{"kind": "tents", "grid": ['), manifest("", "p", section='title = "One"')
    open_the_book(page, studio)
    page.get_by_role("button", name="One 1 puzzle").click()
    page.locator(".puzzle").click()
    press(page, "Remove")
    expect(page.locator(".notice.fault")).to_contain_text("needs one puzzle")
    page.locator(".puzzle").click()
    page.get_by_role("navigation").get_by_role("button", name="Replace").click()
    expect(page.get_by_role("button", name="1 puzzle proved")).to_be_visible()
    assert read_puzzle(Path(listed(page)[0][0])).kind == "tents"

    Path("book.toml").rename("away")
    expect(page.locator(".notice.fault")).to_be_visible()
    Path("away").rename("book.toml")
    expect(page.locator(".notice.fault")).to_have_count(0)


@soak_only
def test_the_site_is_tried_and_its_zip_is_what_site_gives(page, studio, tmp_path):
    open_a_book(page, studio)
    page.get_by_text("Help on the phone").click()
    page.get_by_label("Address of the book's site").fill("example.org/trails")
    press(page, "Download PDFs")
    press(page, "Make the book's site")
    archive = ZipFile(BytesIO(downloaded(page, "Download the site")))
    assert "https://example.org/trails" in " ".join(
        page_texts(downloaded(page, "Download the book"))
    )
    run("site book.toml --out", site := tmp_path / "site")
    files = {own.relative_to(site).as_posix(): own.read_bytes() for own in site.rglob("*.*")}
    assert {name: archive.read(name) for name in archive.namelist() if "." in name} == files

    with page.context.expect_page() as opening:
        page.get_by_role("link", name="Try the site").click()
    tried = opening.value
    tried.get_by_role("link", name="Puzzle 2").click()
    tried.get_by_role("link", name="Give me a hint").click()
    press(tried, "Show me")
    expect(tried.locator(".ring").first).to_be_visible()
    for wrong, status in (
        (tried.url.replace("/site/", "/site/x"), 403),
        (tried.url.replace("index", "x"), 404),
    ):
        assert tried.request.get(wrong).status == status
