"""A book's site in a real browser, on a small phone."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from pipeline.kinds import KINDS
from tests.breadth import IS_SOAK, only, soak_only
from tests.browsing import watched_window
from tests.site.playing import Player, data_of, pages_in
from tests.support import NONOGRAM, ROOT, SAMPLE, manifest, run, write
from tests.witnesses import witness

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
ONE_OF_EACH_INPUT = ("sudoku", "nonogram", "takara", "wordsearch")


@pytest.fixture(scope="session")
def pages(tmp_path_factory):
    """For each kind, the page of a small puzzle."""
    folder = tmp_path_factory.mktemp("sites")
    files = [write(folder / f"{kind}.json", witness(kind).LOPSIDED) for kind in KINDS]
    run("site", *files, "--out", folder / "small")
    return dict(zip(KINDS, pages_in(folder / "small"), strict=True))


@pytest.fixture(scope="session")
def usual_pages(tmp_path_factory):
    """One puzzle of every kind, at its usual size."""
    folder = tmp_path_factory.mktemp("usual")
    run("site", SAMPLE / "every-kind.toml", "--out", folder)
    return pages_in(folder)


@pytest.fixture
def phone(browser):
    window = watched_window(browser, width=360, height=740)
    yield window.new_page()
    assert window.cookies() == []
    window.close()
    assert window.faults == []


def expect_solved(page):
    expect(page.get_by_role("heading", name="Solved")).to_be_visible()


@pytest.mark.parametrize("kind", only(ONE_OF_EACH_INPUT, of=KINDS))
def test_every_kind_is_played_by_touch(phone, pages, kind):
    player = Player(phone, pages[kind])
    empty = player.marks
    player.by_touch([player.mistake])
    if player.data["input"] == "words":
        expect(phone.get_by_text("That is not one of the words.")).to_be_visible()
    else:
        player.press("Check")
        expect(phone.get_by_text("One mark is wrong.")).to_be_visible()
        expect(phone.locator(".badge")).to_have_count(1)  # so that red is not the only sign
        player.press("Undo")
    assert player.marks == empty

    first, *rest = player.moves
    player.by_touch([first])
    begun = player.marks
    phone.reload()
    assert player.marks == begun != empty
    player.placing = None
    player.by_touch(rest)
    expect_solved(phone)


def test_every_kind_is_finished_by_hints_alone(phone, pages, usual_pages):
    paths = usual_pages if IS_SOAK else pages.values()
    assert len({data_of(path)["kind"] for path in paths}) == len(KINDS)
    for path in paths:
        said = Player(phone, path).by_hints()
        assert all(said), path
        assert not [sentence for sentence in said if "{" in sentence]
        expect_solved(phone)
    phone.get_by_role("link", name="All puzzles").tap()
    expect(phone.locator("header")).to_contain_text(f"{len(KINDS)} of {len(KINDS)} solved")


@pytest.mark.parametrize("kind", only(["sudoku", "takara"], of=ONE_OF_EACH_INPUT))
def test_each_input_is_played_by_keyboard_alone(phone, pages, kind):
    player = Player(phone, pages[kind])
    player.by_keys(player.moves)
    expect_solved(phone)


@soak_only
def test_a_hint_points_at_a_mistake_and_skips_what_is_done(phone, pages):
    player = Player(phone, pages["sudoku"])
    *most, (last_spot, last_digit) = player.moves
    player.by_touch([*most[1:], player.mistake])
    player.press("Hint")
    expect(phone.get_by_text("This mark is wrong.")).to_be_visible()
    player.by_touch(most[:1])
    for _ in range(3):
        player.press("Hint")
    expect(phone.locator(".sentence")).to_contain_text(f"is {last_digit}.")
    expect(phone.locator(".ring")).to_have_attribute("cx", f"{last_spot[0] / 2}")


def test_a_hint_for_paper_gives_its_result_last(phone, pages):
    player = Player(phone, pages["sudoku"], "Give me a hint")
    phone.get_by_role("slider").fill("2")
    caught_up = player.marks
    assert caught_up.count("<use") == 2
    for stage in ("Where to look", "Why"):
        player.press(stage)
        assert player.marks == caught_up
        assert phone.locator(".shaded").count() > 0 == phone.locator(".ring").count()
    player.press("Show me")
    assert player.marks.count("<use") == 3


def test_one_square_is_checked_and_no_more(phone, pages):
    player = Player(phone, pages["sudoku"], "Check a square")
    player.by_touch([player.mistake])
    expect(phone.get_by_text("No, that is not right.")).to_be_visible()
    player.by_touch(player.moves[:1])
    expect(phone.get_by_text("Yes, that is right.")).to_be_visible()
    assert player.marks.count("<use") == 1


def test_the_answer_and_a_picture_s_title_wait_to_be_asked_for(phone):
    run("site --out site", write("cup.json", NONOGRAM))
    phone.goto(pages_in("site")[0].as_uri())
    for choice, times in (("Not yet", 0), ("Yes, show it", 1)):
        phone.get_by_role("button", name="Show the answer").tap()
        phone.get_by_role("button", name=choice).click()  # a tap so soon would be a double one
        expect(phone.get_by_text("Teacup")).to_have_count(times)
    assert "Teacup" not in phone.title()


def test_a_large_board_pans_and_zooms_on_the_narrowest_phone(phone, usual_pages):
    phone.set_viewport_size({"width": 320, "height": 640})
    player = Player(phone, next(p for p in usual_pages if data_of(p)["kind"] == "Nonogram"))

    def view():
        return [
            float(own) for own in phone.locator(".board > svg").get_attribute("viewBox").split()
        ]

    whole, empty = view(), player.marks
    player.touch_screen([(140, 230), (180, 230)], [(110, 230), (210, 230)])
    close = view()
    assert close[2] < whole[2] * 0.6
    player.press("Move the grid")
    player.touch_screen([(200, 230)], [(150, 230)])
    assert view()[0] > close[0]
    assert player.marks == empty
    assert phone.locator(".board svg svg").count() == 3  # the clues stay in view
    assert phone.evaluate("document.documentElement.scrollWidth") == 320


@soak_only
def test_it_works_where_storage_is_refused(phone, pages):
    phone.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })"
    )
    player = Player(phone, pages["takara"])
    player.by_touch(player.moves)
    expect_solved(phone)


def test_it_works_under_a_path_and_a_title_stays_text(phone):
    title = "</script><b><!-- & {x}"
    book = manifest(
        puzzles=SAMPLE / "takara/1-gentle/0[12].json", section=f"title = '{title}'", title=title
    )
    run("site --out host/my/trails", book)
    handler = partial(SimpleHTTPRequestHandler, directory=Path("host").resolve())
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/my/trails"
        phone.goto(f"{address}/{pages_in('host/my/trails')[0].parent.name}/")
        expect(phone.locator(".book")).to_have_text(title)
        phone.get_by_role("link", name="All puzzles").tap()
        expect(phone.get_by_role("heading")).to_have_text([title, title])
        assert phone.title() == title
        phone.get_by_label("Puzzle number").fill("2")
        phone.keyboard.press("Enter")
        expect(phone.get_by_role("heading")).to_have_text("Puzzle 2")
        server.shutdown()


@soak_only
def test_the_page_of_a_replaced_puzzle_still_plays(phone):
    shutil.copy(SAMPLE / "takara/1-gentle/01.json", "one.json")
    run("site --out site", manifest(puzzles="one.json"))
    [old] = pages_in("site")
    write("one.json", NONOGRAM)
    run("site --out site", manifest('look = "classic"', puzzles="one.json"))
    assert pages_in("site") != [old]
    Player(phone, old).by_hints()
    expect_solved(phone)
    assert phone.evaluate("document.fonts.size") >= 2  # its own styles are still there


def test_axe_finds_no_serious_fault_on_any_screen(phone, pages):
    if not AXE.exists():
        give_up = pytest.fail if os.environ.get("PUZZLEBOOK_NEEDS_BROWSER") else pytest.skip
        give_up("axe-core is not installed: run npm ci")
    phone.add_init_script(path=AXE)
    found = []

    def examine():
        faults = phone.evaluate("axe.run().then((results) => results.violations)")
        serious = (own for own in faults if own["impact"] in ("serious", "critical"))
        found.extend((own["id"], own["nodes"][0]["html"]) for own in serious)

    for kind in ONE_OF_EACH_INPUT:
        player = Player(phone, pages[kind])
        player.by_touch([player.mistake])
        examine()
    player.press("Rules")
    examine()
    player = Player(phone, pages["sudoku"], "Give me a hint")
    player.press("Why")
    examine()
    player = Player(phone, pages["sudoku"], "Check a square")
    player.by_touch([player.mistake])
    examine()
    phone.get_by_role("link", name="Back").tap()
    examine()
    Player(phone, pages["tents"]).by_hints()
    examine()
    phone.get_by_role("link", name="All puzzles").tap()
    expect(phone.get_by_label("Puzzle number")).to_be_visible()
    examine()
    assert found == []


def test_a_double_tap_does_not_show_the_answer(phone, usual_pages):
    phone.goto(usual_pages[2].as_uri())
    link = phone.get_by_role("button", name="Show the answer")
    link.tap()
    yes = phone.get_by_role("button", name="Yes, show it")
    yes.dispatch_event("click", {"detail": 2})
    expect(yes).to_be_visible()


@soak_only
def test_the_first_press_of_next_hint_skips_none(phone, pages):
    player = Player(phone, pages["sudoku"], "Give me a hint")
    for done in (0, 1):
        player.press("Next hint")
        assert player.marks.count("<use") == done


def test_a_hint_marks_the_clue_that_it_speaks_of(usual_pages):
    said = [
        (data["sentences"][hint["says"][1]], hint.get("clues"))
        for data in map(data_of, usual_pages)
        for hint in data["hints"]
    ]
    marked = [clues for sentence, clues in said if "marked clue" in sentence]
    assert marked
    assert all(marked)


def test_a_message_moves_no_key_and_typing_goes_on_after_a_click(phone, pages):
    player = Player(phone, pages["sudoku"])
    (spot, digit), key = player.moves[0], phone.get_by_role("button", name="1", exact=True)
    player.touch(spot)
    before = key.bounding_box()
    phone.get_by_role("button", name="Check").click()
    assert key.bounding_box() == before
    phone.keyboard.press(digit)
    assert player.marks.count("<use") == 1


def test_a_hint_can_be_read_on_the_smallest_phone(phone, usual_pages):
    phone.set_viewport_size({"width": 320, "height": 568})
    Player(phone, usual_pages[1]).press("Hint")
    sentence, bar = (phone.locator(own).bounding_box() for own in (".sentence", ".actions"))
    assert sentence["y"] + sentence["height"] <= bar["y"]


def test_the_first_of_two_bridges_is_right(phone, usual_pages):
    page = next(own for own in usual_pages if data_of(own)["kind"] == "Bridges")
    player = Player(phone, page, "Check a square")
    x, y, far_x, far_y = next(spot for spot, value in player.moves if value == "2")
    player.touch(((x + far_x) / 2, (y + far_y) / 2))
    player.press("A line")
    expect(phone.get_by_text("Yes, that is right.")).to_be_visible()
