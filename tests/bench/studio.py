"""How long the studio keeps its user waiting, by the browser's own clock."""

import shutil
from statistics import median

from playwright.sync_api import sync_playwright

import pipeline
from tests.bench.building import first_release
from tests.bench.measures import row
from tests.studio.driving import press
from tests.studio.running import Running

# Resolves with the seconds from the next click or change until the page has shown its result.
STOPWATCH = """([event, selector]) => { window.lap = new Promise((resolve) => {
  addEventListener(event, () => {
    const started = performance.now();
    const done = () => requestAnimationFrame(() => resolve((performance.now() - started) / 1000));
    const element = document.querySelector(selector);
    if (element instanceof HTMLImageElement) element.addEventListener("load", done, {once: true});
    const watcher = new MutationObserver(() => element.dataset.verdict && done());
    watcher.observe(element, {attributes: true});
  }, {once: true, capture: true});
}); }"""


def timed(page, event, selector, act):
    page.evaluate(STOPWATCH, [event, selector])
    act()
    return page.evaluate("window.lap")


def report(name, laps, most):
    middle = median(laps)
    row(name, f"{middle:.2f} s (worst {max(laps):.2f})", "", "", f"≤ {most} s", middle <= most)


def verdicts(page, studio):
    laps = []
    for grade in ("easy", "medium", "hard"):
        folder = studio.folder / grade
        for file in pipeline.generate(
            "takara", folder, count=2, size=(10, 10), difficulty=grade, seed=1
        ):
            page.goto(f"{studio.address}#/editor?file={grade}/{file.name}")
            page.reload()
            page.wait_for_selector("[data-verdict]")
            press(page, "Marker")
            for place in (11, 35, 57, 78):
                square = page.get_by_role("gridcell").nth(place)
                laps += [timed(page, "pointerup", ".verdict", square.click) for _ in range(2)]
    report("Studio: a verdict on a 10×10 Takara, from the click", laps, 0.2)


def settings(page, studio):
    page.goto(f"{studio.address}#/book?path=book/book.toml&page=40")
    page.reload()
    page.get_by_text("200 puzzles proved").wait_for(timeout=120_000)

    def laps(label, values):
        def changed_to(value):
            page.wait_for_timeout(2500)  # as a person would, and so with the checks under way
            control = page.get_by_label(label).first
            return timed(page, "change", ".leaf img", lambda: control.select_option(value))

        return list(map(changed_to, values))

    sizes = laps("Page size", ("7x10", "letter", "8x10", "a4", "6x9"))
    report("Studio: a new page size, shown in a book of 200", sizes, 1)
    report("Studio: a new language, likewise", laps("Language", ("de", "fr", "es")), 1)


def waiting(work):
    shutil.copytree(first_release(work)[1], work / "studio" / "book")
    with Running(work / "studio") as studio, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        verdicts(page, studio)
        settings(page, studio)
