"""A periodical's screen in a real browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.breadth import IS_SOAK, soak_only
from tests.studio.driving import assert_controls_are_named_and_on_screen, downloaded, press
from tests.support import page_texts, run


def test_a_periodical_is_previewed_and_begun(page, studio):
    page.goto(studio.address)
    page.get_by_role("link", name="Start a periodical").click()
    page.get_by_label("Title").fill("Coffee <b>")
    page.get_by_label("First issue").fill("2027-01-03")
    if IS_SOAK:
        page.get_by_role("textbox", name="Space").fill("50x50mm")
        expect(page.get_by_text("would do")).to_be_visible()
    page.get_by_role("textbox", name="Space").fill("a5")
    preview = page.get_by_alt_text("The next issue, page 1")
    expect(preview).to_be_visible()
    assert_controls_are_named_and_on_screen(page)
    shown = page.request.get(
        studio.address.split("/?")[0] + preview.get_attribute("src").replace("page.png", "file")
    )
    assert list(Path().iterdir()) == []

    press(page, "Make the next issue")
    assert downloaded(page, "Download No. 1") == shown.body()
    run("periodical coffee-b")
    assert "Coffee <b>" in page_texts("coffee-b/2027-01-10.pdf")[0]


@soak_only
def test_a_periodical_of_the_command_s_is_carried_on(page, studio):
    run("periodical coffee-b --trim a5 --from 2027-01-03 --count 2 --title", "Coffee <b>")
    page.goto(studio.address)
    page.get_by_role("link", name="coffee-b").click()
    press(page, "Make the next issue")
    (text,) = page_texts(downloaded(page, "Download No. 3 (2027-01-17)"))
    assert "Coffee <b>" in text
    assert "No. 2 · 10 January" in text
