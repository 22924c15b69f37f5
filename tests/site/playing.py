"""A reader with a phone: fingers and keys on a puzzle's page."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

ARROWS = {(0, -1): "ArrowUp", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft", (1, 0): "ArrowRight"}


def data_of(path):
    return json.loads(re.search(r'id="data">(.*)</script>', Path(path).read_text("utf-8"))[1])


def pages_in(folder):
    """The puzzles' pages, in the book's order."""
    sections = data_of(Path(folder, "index.html"))["sections"]
    ids = [puzzle["id"] for section in sections for puzzle in section["puzzles"]]
    return [Path(folder, name, "index.html").resolve() for name in ids]


class Player:
    """Places are in halves of a square, as the page's spots are."""

    def __init__(self, page, path, screen="Play it here"):
        self.page, self.data = page, data_of(path)
        self.screen = page.context.new_cdp_session(page)
        self.cursor = self.placing = None
        page.goto(path.as_uri())
        page.get_by_role("link", name=screen).tap()
        expect(page.locator(".board")).to_be_visible()

    @property
    def moves(self):
        """Each spot that must be marked, with its value."""
        data = self.data
        return [
            (spot, value)
            for number, (spot, value) in enumerate(zip(data["spots"], data["answer"], strict=True))
            if number not in data["given"]
            and value != "."
            and (data["input"] != "lines" or len(spot) == 4)
        ]

    @property
    def mistake(self):
        """A move that is wrong."""
        data = self.data
        if data["input"] == "words":
            across = ([1, 1, 1 + 2 * length, 1] for length in range(1, data["size"][0]))
            return next(own for own in across if own not in data["spots"]), "1"
        if data["input"] == "digits":
            spot, right = self.moves[0]
            return spot, next(own["symbol"] for own in data["values"] if own["symbol"] != right)
        is_shading = data["input"] == "shading"
        return next(
            (spot, data["values"][0]["symbol"] if is_shading else "1")
            for number, spot in enumerate(data["spots"])
            if data["answer"][number] == "."
            and number not in data["given"]
            and (is_shading or len(spot) == 4)
        )

    @property
    def marks(self):
        return self.page.locator(".board > svg > g:nth-child(3)").inner_html()

    def press(self, name):
        box = self.page.get_by_role("button", name=name, exact=True)
        box.scroll_into_view_if_needed()
        box.tap()
        self.placing = None

    def touch(self, *places):
        """A tap on one place, or a drag through several."""
        self.placing = self.placing or self.page.locator(".board > svg").evaluate(
            "board => { const { a, e, f } = board.getScreenCTM(); return [a, e, f]; }"
        )
        scale, left, top = self.placing
        self.touch_screen(*([(left + scale * x / 2, top + scale * y / 2)] for x, y in places))

    def touch_screen(self, *moments):
        """Each moment says where every finger is."""
        sorts = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for sort, fingers in zip(sorts, [*moments, []], strict=True):
            points = [{"x": x, "y": y, "id": own} for own, (x, y) in enumerate(fingers)]
            self.screen.send("Input.dispatchTouchEvent", {"type": sort, "touchPoints": points})

    def by_touch(self, moves):
        names, chosen = {own["symbol"]: own["name"] for own in self.data["values"]}, None
        for spot, value in moves:
            if self.data["input"] == "digits":
                self.touch(spot)
                self._tap_key(names[value])
            elif self.data["input"] == "shading":
                if value != chosen:
                    self._tap_key(names[chosen := value])
                self.touch(spot)
            else:
                for _ in range(int(value)):
                    self.touch(spot[:2], spot[2:])

    def by_keys(self, moves):
        keys = self.page.keyboard
        self.page.get_by_role("button", name="Rules").focus()
        keys.press("Tab")
        keys.press("ArrowDown")
        self.cursor = (1, 1)
        for spot, value in moves:
            self._go_to(spot[:2])
            if self.data["input"] == "digits":
                keys.press(value)
            elif self.data["input"] == "lines":
                self._go_to(spot[2:], "Shift+")
            else:
                symbols = [own["symbol"] for own in self.data["values"]]
                if symbols:
                    keys.press(f"{symbols.index(value) + 1}")
                keys.press("Space")
            if self.data["input"] == "words":
                self._go_to(spot[2:])
                keys.press("Space")

    def by_hints(self):
        """Returns every sentence that was shown."""
        return self.page.evaluate(
            """most => {
              const said = [];
              while (said.length < most && document.querySelector(".actions")) {
                document.querySelector(".actions").lastChild.click();
                said.push(document.querySelector(".sentence")?.textContent);
              }
              return said.slice(0, -1);
            }""",
            3 * len(self.data["hints"]) + 1,
        )

    def _tap_key(self, name):
        """Without scrolling, since the keys must be on the screen with the board."""
        box = self.page.get_by_role("button", name=name, exact=True).bounding_box()
        self.touch_screen([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)])

    def _go_to(self, place, held=""):
        while tuple(place) != self.cursor:
            (x, y), across, down = self.cursor, place[0] - self.cursor[0], place[1] - self.cursor[1]
            way = (across // abs(across), 0) if across else (0, down // abs(down))
            self.page.keyboard.press(held + ARROWS[way])
            self.cursor = (x + 2 * way[0], y + 2 * way[1])
