"""Random actions in two tabs, with slow replies and reloads. Nothing may be lost.

Each action that types adds a word of its own to the end of a field. At the end, every word must be
in a file, in a draft, or still on the screen of the tab that typed it, marked as not saved.
"""

import json
import os
from itertools import count
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.breadth import fewer
from tests.studio.driving import press, settled
from tests.support import GENTLE, run, write

ACTIONS = fewer(200)
SEED = int(os.environ.get("PUZZLEBOOK_SEED", 1))

# A request may be slow on its way there, and on its way back.
SLOWNESS = """
let state = %d;
const random = () => (state = (state * 48271) %% 2147483647) / 2147483647;
const pause = () => new Promise((go) => setTimeout(go, random() < 0.15 ? 250 * random() : 0));
const quickFetch = fetch;
window.fetch = (...request) => pause().then(() => quickFetch(...request)).finally(pause);
"""
# Actions are sent as events, so that none waits for the screen to come to rest as a person might.
CLICK = """([selector, share]) => {
  const all = [...document.querySelectorAll(selector)].filter((own) => !own.disabled);
  document.activeElement.blur();
  all[Math.floor(share * all.length)]?.click();
}"""
GO_TO_THE_END = """([selector, share]) => {
  const all = [...document.querySelectorAll(selector)];
  const field = all[Math.floor(share * all.length)];
  field?.closest("details")?.toggleAttribute("open", true);
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
  return Boolean(field);
}"""
TEXTS = ("Subtitle", "Author", "Introduction", "Words on its opening page")
BOOK_FIELDS = ", ".join(f'[data-id="setting {label}"]' for label in TEXTS)


class Tab:
    def __init__(self, page, address, random, words):
        self.page, self.address, self.random, self.words = page, address, random, words
        self.typed = []
        page.add_init_script(SLOWNESS % random.randrange(1, 10**9))
        self.to_the_book()

    def act(self):
        in_a_book = [self.type] * 6 + [self.choose] * 3 + [self.move] * 2 + [self.switch]
        in_the_editor = [self.type] * 4 + [self.draw] * 3 + [self.save] * 2
        own = in_the_editor * 2 if self.is_editing else in_a_book * 2
        elsewhere = self.to_the_book if self.is_editing else self.to_the_editor
        self.random.choice([*own, elsewhere, elsewhere, self.reload])()

    def click(self, selector):
        self.page.evaluate(CLICK, [selector, self.random.random()])

    def type(self):
        selector = ".last input" if self.is_editing else BOOK_FIELDS
        if self.page.evaluate(GO_TO_THE_END, [selector, self.random.random()]):
            self.typed.append(next(self.words))
            self.page.keyboard.insert_text(f" {self.typed[-1]}")

    def choose(self):
        self.click(".part.section, .puzzle, .link")

    def move(self):
        self.click('[aria-label^="Move this"]')

    def switch(self):
        self.click('[data-id="setting Hints before the answers"]')

    def draw(self):
        self.page.get_by_role("gridcell").nth(self.random.randrange(16)).focus()
        self.page.keyboard.press(self.random.choice("1234."))

    def save(self):
        self.click(".bar .primary, .fix:not([hidden]) button:last-child")

    def to_the_book(self):
        self.is_editing = False
        self.page.goto(f"{self.address}#/book?path=book.toml")
        self.wait()

    def to_the_editor(self):
        self.is_editing = True
        self.page.goto(f"{self.address}#/editor?file=loose.json")
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def wait(self):
        sign = ".squares" if self.is_editing else ".part"
        self.page.wait_for_selector(f"#screen:not([inert]) {sign}")

    def not_saved(self):
        """The text of all that the book's screen says it could not save."""
        self.to_the_book()
        settled(self.page)
        if not (button := self.page.get_by_role("button", name="not saved")).count():
            return ""
        button.click()
        expect(self.page.get_by_role("dialog")).to_be_visible()
        text = self.page.get_by_role("dialog").inner_text()
        press(self.page, "Close")
        return text


def test_no_text_and_no_file_is_lost(page, studio):
    puzzles = {
        write(f"{name}/{number}.json", data): data
        for number, name in enumerate("aabb", 1)
        for data in [(GENTLE / f"0{number}.json").read_bytes()]
    }
    tables = (f'[[section]]\ntitle = "{n}"\nnote = "Note {n}"\npuzzles = "{n}"\n' for n in "ab")
    write("book.toml", '# My comment\ntitle = "T"\n' + "".join(tables))
    write("loose.json", {"kind": "sudoku", "grid": ["3.2.", "..43", "21..", ".3.2"]})
    random, words = Random(SEED), (f"w{number}x" for number in count())
    tabs = [Tab(own, studio.address, random, words) for own in (page, page.context.new_page())]

    tab = tabs[0]
    for _ in range(ACTIONS):
        tab = random.choice(tabs) if random.random() < 0.25 else tab
        tab.act()

    on_screen = [own.not_saved() for own in tabs]
    book = settled(page)
    files = [path for path in Path().rglob("*.json") if path not in puzzles]
    kept = json.dumps(book) + "".join(path.read_text(encoding="utf-8") for path in files)
    for own, shown in zip(tabs, on_screen, strict=True):
        assert len(own.typed) > fewer(10)
        assert [word for word in own.typed if word not in kept + shown] == []
    assert {path: path.read_bytes() for path in puzzles} == puzzles
    assert Path("book.toml").read_text(encoding="utf-8").startswith("# My comment")
    assert all(own["note"].startswith(f"Note {own['title']}") for own in book["section"])
    assert "4 files: 4 ok" in run("verify book.toml").output
