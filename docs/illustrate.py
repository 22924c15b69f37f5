"""Make the manual's pictures from real pages and the real studio: `make pictures`."""

import json
import re
import shutil
import tempfile
from datetime import date
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image

import pipeline
from pipeline.files.manifest import open_book
from pipeline.jobs.build.request import BuildCover
from pipeline.jobs.classroom.export import Export
from pipeline.jobs.classroom.handout import Handout
from pipeline.jobs.proof import Checking
from tests.browsing import launched, watched_window
from tests.issues import FORMATS
from tests.site.playing import Player, pages_in
from tests.studio.driving import press
from tests.studio.running import Running

DOCS = Path(__file__).parent
PUZZLES = DOCS.parent / "puzzles"
BOOKS = ("gift", "book", "children", "large-print")
GROUND, GAP = "#dedbd0", 12


def save(name, picture):
    picture.convert("RGB").quantize(256, Image.FASTOCTREE).save(
        DOCS / "pictures" / f"{name}.png", optimize=True
    )


def in_a_row(pictures, height, ground=GROUND):
    sized = [
        own.resize((own.width * height // own.height, height), Image.LANCZOS) for own in pictures
    ]
    row = Image.new("RGB", (sum(own.width + GAP for own in sized) + GAP, height + 2 * GAP), ground)
    x = GAP
    for own in sized:
        row.paste(own, (x, GAP))
        x += own.width + GAP
    return row


def stacked(rows, width):
    turned = [row.transpose(Image.TRANSPOSE) for row in rows]
    return in_a_row(turned, width).transpose(Image.TRANSPOSE)


def page(pdf, words="", skip=0):
    """The first page that has these words, after passing over some."""
    pages = list(pypdfium2.PdfDocument(pdf))[skip:]
    found = next(own for own in pages if words in own.get_textpage().get_text_range())
    return found.render(2).to_pil()


def front_cover(manifest, work):
    book = open_book(manifest)
    BuildCover(book=book, output=work / "cover.pdf").run(Checking())
    whole, bleed = page(work / "cover.pdf"), 18
    right, bottom = whole.width - bleed, whole.height - bleed
    return whole.crop((right - 2 * book.trim.width, bleed, right, bottom))


def books(work):
    for name in BOOKS:
        pipeline.build(PUZZLES / f"{name}.toml", work / f"{name}.pdf")
    gift, zen, children, _ = (work / f"{name}.pdf" for name in BOOKS)
    covers = [front_cover(PUZZLES / f"{name}.toml", work) for name in BOOKS]
    looks = [
        [page(gift), page(gift, "Kindling", 4), page(gift, "The tea house")],
        [page(zen), page(zen, "On the trail", 4), page(zen, "Lantern street")],
        [page(children), page(children, "Pirate Cove", 3), page(children, "I solved it", 9)],
    ]
    save("covers", in_a_row(covers, 380))
    save("looks", stacked([in_a_row(pages, 400) for pages in looks], 860))
    save("first-book", in_a_row([covers[1], *looks[1], page(zen, "the ring shows")], 330))


def mix(work, name, title, pages, *words, **options):
    """A new book's cover, and for each of the words the first puzzle page that has it."""
    pipeline.new(work / name, puzzles=name, pages=pages, title=title, seed=2, **options)
    pipeline.build(work / name, pdf := work / f"{name}.pdf")
    texts = [own.get_textpage().get_text_range() for own in pypdfium2.PdfDocument(pdf)]
    start = next(number for number, text in enumerate(texts) if "Answer page" in text)
    return [front_cover(work / name, work), *(page(pdf, own, start) for own in words)]


def readme(work, phone):
    kids = mix(work, "activity", "Big Puzzle Day", 30, "Castle", "Shape Sudoku", colour=True)
    adults = mix(work, "variety", "Eighteen Ways to Think", 60, "Kakuro", "Killer")
    save(
        "readme",
        stacked([in_a_row([*kids, phone[2]], 400), in_a_row([*adults, phone[1]], 400)], 1000),
    )


def lesson(work):
    files = pipeline.generate("takara", work / "lesson", count=6, size=(6, 6), seed=3)
    (work / "names.txt").write_text("\n".join(f"Pupil {number}" for number in range(1, 7)))
    sheets, key = work / "sheets.pdf", work / "key.pdf"
    pipeline.worksheet(files, sheets, key=key, names=work / "names.txt", title="Monday")
    save("lesson", in_a_row([page(sheets), page(sheets, skip=1), page(key)], 440))


def rules(work):
    """Of the first example of each kind in the manual."""
    text = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("puzzles.md", "kinds.md"))
    examples = reversed(re.findall(r"(?s)```json\n(.*?)```", text))
    for kind, example in {json.loads(own)["kind"]: own for own in examples}.items():
        (work / "example.json").write_text(example, encoding="utf-8")
        save(kind, beside_its_answer(work / "example.json", work / kind))


def gallery(work):
    for file in open_book(PUZZLES / "every-kind.toml").files:
        kind = json.loads(file.read_bytes())["kind"]
        save(f"gallery/{kind}", beside_its_answer(file, work / f"gallery-{kind}"))


def beside_its_answer(file, folder):
    Export(books=[open_book(file)], out=folder, handout=Handout(colour=True)).run(Checking())
    parts = [Image.open(next(folder.glob(f"*-{part}.png"))) for part in ("puzzle", "answer")]
    return in_a_row(parts, 240, "white")


def screens(work):
    shutil.copytree(PUZZLES, work / "my-books")
    with Running(work / "my-books") as studio, launched() as browser:
        screen = browser.new_page(viewport={"width": 1200, "height": 720})

        def shot(name, once_there_is):
            screen.get_by_text(once_there_is).first.wait_for(timeout=90_000)
            screen.wait_for_timeout(2500)  # for its pictures
            save(f"studio-{name}", Image.open(BytesIO(screen.screenshot())))

        screen.goto(f"{studio.address}#/new")
        shot("new", "A new book")
        screen.goto(f"{studio.address}#/worksheets")
        shot("worksheets", "A sample.")
        press(screen, "Step by step")
        for _ in range(5):
            press(screen, "Next ›")
        shot("steps", "Step 5")
        press(screen, "Close")
        screen.goto(f"{studio.address}#/book?path=book.toml&page=12")
        shot("book", "proved, ready")
        screen.goto(studio.address)
        screen.get_by_role("link", name="Start a periodical").click()
        screen.get_by_label("Title").fill("Coffee Break")
        screen.get_by_label("First issue").fill("2027-01-03")
        screen.wait_for_timeout(8000)  # for the issue with that title
        shot("periodical", "Make the next issue")


def site(work):
    """Returns the phone's screens, for the README."""
    names = ("more/1-sudoku-2.json", "takara/2-easy/09.json")
    pipeline.site([PUZZLES / name for name in names], work / "site", title="Treasure Trails")
    sudoku, takara = pages_in(work / "site")
    with launched() as browser:
        phone, shots = watched_window(browser, width=360, height=740).new_page(), []

        def shot():
            phone.wait_for_timeout(500)  # for the mark of a tap to fade
            shots.append(Image.open(BytesIO(phone.screenshot())))

        phone.goto(sudoku.as_uri())
        shot()
        reader = Player(phone, sudoku, "Give me a hint")
        phone.get_by_role("slider").fill("10")
        reader.press("Show me")
        shot()
        reader = Player(phone, takara)
        reader.by_touch(reader.moves[:8])
        shot()
    save("site", in_a_row(shots, 600))
    return shots


def periodical(work):
    pages = []
    for trim, listed in FORMATS.items():
        puzzles = dict.fromkeys(re.findall("[a-z]+", listed), 1)
        order = {"title": "Coffee Break", "from_": date(2027, 1, 3), "count": 2, "seed": 1}
        pipeline.periodical(work / trim, trim=trim, puzzles=puzzles, **order)
        pages.append(page(work / trim / "2027-01-10.pdf"))
    save("periodical", stacked([in_a_row(pages[:2], 800), in_a_row(pages[2:], 360)], 860))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for part in (books, lesson, rules, gallery, periodical, screens):
            part(Path(folder))
        readme(Path(folder), site(Path(folder)))
