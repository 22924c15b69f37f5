"""The time and the size of a book's site."""

from statistics import median

from tests.bench.measures import row, run
from tests.site.playing import data_of, pages_in

BOOK = ("--puzzles", "takara=100,nonogram=50,sudoku=50", "--seed", 3)


def writing_a_site(work):
    book, site = work / "site-book", work / "site"
    run("new", book, *BOOK)
    jobs = (("site", book, "--out", site), ("build", book, "-o", work / "site-book.pdf"))
    ours, built = map(median, zip(*([run(*job)[0] for job in jobs] for _ in range(3)), strict=True))
    name = "Write the site of a book of 200, against building it"
    row(name, f"{ours:.1f} s", f"{built:.1f} s", f"{ours / built:.2f}", "≤ 2", ours <= 2 * built)

    megabytes = sum(file.stat().st_size for file in site.rglob("*.*")) / 1e6
    row("That site's size", f"{megabytes:.1f} MB", "", "", "< 15 MB", megabytes < 15)
    sudoku = (page for page in pages_in(site) if data_of(page)["kind"] == "Sudoku")
    shared = sum(file.stat().st_size for file in site.glob("site-*"))
    loaded = (shared + max(page.stat().st_size for page in sudoku)) / 1000
    name = "Its largest 9×9 Sudoku, with script, styles and fonts"
    row(name, f"{loaded:.0f} kB", "", "", "< 150 kB", loaded < 150)
