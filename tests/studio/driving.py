"""Ways to use the studio's page, as a person would."""

import tomllib
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.support import GENTLE, manifest, write

# A reply whose address matches `window.held` waits until that changes.
HOLDING = """
const plainFetch = fetch;
window.fetch = async (address, how) => {
  const reply = await plainFetch(address, how);
  while (window.held && address.includes(window.held)) {
    window.hasHeld = true;
    await new Promise((go) => setTimeout(go, 10));
  }
  return reply;
};
"""


@contextmanager
def replies_held(page, route):
    """The server does the work, but the page hears nothing until the block ends."""
    page.evaluate("route => [window.held, window.hasHeld] = [route, false]", f"/api/{route}?")
    yield lambda: page.wait_for_function("() => window.hasHeld")
    page.evaluate("() => window.held = null")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def middle_of(page, row, column):
    box = page.get_by_role("row").nth(row).get_by_role("gridcell").nth(column).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, *squares):
    first, *rest = (middle_of(page, *square) for square in squares)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def downloaded(page, name):
    with page.expect_download() as waiting:
        page.get_by_role("link", name=name).click()
    return waiting.value.path().read_bytes()


def open_a_book(page, studio, settings=""):
    for number in (1, 2, 3):
        write(f"p/{number}.json", (GENTLE / f"0{number}.json").read_bytes())
    manifest(f"# My own note\n{settings}", "p", section='title = "Start"')
    open_the_book(page, studio)


def open_the_book(page, studio):
    page.goto(f"{studio.address}#/book?path=book.toml")
    expect(page.get_by_role("button", name="Add puzzles")).to_be_visible()
    settled(page)


def settled(page):
    """The manifest, once no change is on its way."""
    expect(page.get_by_text("Saving…")).to_have_count(0)
    return tomllib.loads(Path("book.toml").read_text(encoding="utf-8"))


def verdict_is(page, verdict):
    expect(page.locator(".verdict")).to_have_attribute("data-verdict", verdict)


def saved(page):
    """Saves the editor's puzzle, and returns its file."""
    press(page, "Save")
    return Path(page.get_by_text("Saved as").inner_text().removeprefix("Saved as "))


def assert_controls_are_named_and_on_screen(page):
    unnamed = page.eval_on_selector_all(
        "input, select, textarea, button, a",
        "all => all.filter(e => !(e.labels?.length || e.ariaLabel || e.textContent.trim()))"
        ".map(e => e.outerHTML)",
    )
    assert unnamed == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 1024
