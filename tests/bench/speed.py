"""`make bench`: our speed against the peers', on the same puzzles in one run.

`make bench PART=name` runs one of `PARTS`.
"""

import compileall
import json
import os
import sys
import tempfile
from functools import cache
from itertools import count
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from pipeline import build, verify
from pipeline.files.puzzles import puzzle_bytes
from tests.bench import models
from tests.bench.building import large_book, press_build
from tests.bench.measures import against, processor_seconds, row, run
from tests.bench.peers import tatham
from tests.bench.photos import large_photos
from tests.bench.setting import corners, generating, large_boards, usual_sizes
from tests.bench.sites import writing_a_site
from tests.bench.studio import waiting
from tests.bench.verifying import published
from tests.support import ROOT, puzzles_in


def saved(ids, folder):
    folder.mkdir()
    (folder / "ids.txt").write_text(ids)
    files = [folder / f"{number}.json" for number in range(len(ids.split()))]
    for file, puzzle in zip(files, puzzles_in(folder / "ids.txt"), strict=True):
        file.write_bytes(puzzle_bytes(puzzle))
    return files


@cache
def tracks(work):
    """2,000 files, and ten folders that share the same puzzles out."""
    ids, _ = tatham("tracks", "10x10dt", 2000)
    tenths = [work / f"200-{number}" for number in range(10)]
    for number, tenth in enumerate(tenths):
        saved("\n".join(ids.split()[number::10]), tenth)
    return saved(ids, work / "2000"), tenths


@cache
def patterns(work):
    """500 files, and the seconds that each took to make."""
    ids, seconds = tatham("pattern", "25x25", 500)
    return saved(ids, work / "pattern"), seconds


def verify_all(files):
    assert all(verify(file).verdict == "ok" for file in files)


def prove_all(files):
    assert all(len(models.takara(json.loads(file.read_bytes()))) == 1 for file in files)


def verifying_and_building(work):
    files, tenths = tracks(work)
    verify_all(files[:3])
    prove_all(files[:3])

    # Taken in turns, so that a machine that speeds up or slows down treats both alike.
    ours = theirs = 0
    for start in range(0, len(files), 100):
        ours += processor_seconds(lambda start=start: verify_all(files[start : start + 100]))
        theirs += processor_seconds(lambda start=start: prove_all(files[start : start + 100]))
    against("Verify a 10×10 Tracks “tricky”, against CP-SAT", ours / 2000, theirs / 2000, 1 / 1.5)

    def built(book):
        return run("build", book, "-o", work / "book.pdf", "--jobs", 1)[1:]

    # One short build varies by more than the target allows, so all ten tenths are timed.
    start_ups, smalls, larges = [], [], []
    for number, tenth in enumerate(tenths):
        start_ups.append(built(files[number])[0])
        smalls.append(built(tenth)[0])
        if number % 2:
            larges.append(built(work / "2000"))
    small = mean(smalls) - mean(start_ups)
    large = mean(seconds for seconds, _ in larges) - mean(start_ups)
    against(
        "Build a book of 2,000, for each puzzle, against CP-SAT", large / 2000, theirs / 2000, 1
    )
    row(
        "A book of 2,000 against one of 200",
        f"{large:.1f} s",
        f"{small:.2f} s",
        f"{large / small:.1f}",
        "≤ 11",
        large / small <= 11,
    )
    megabytes = max(peak for _, peak in larges)
    row(
        "Peak memory for the book of 2,000",
        f"{megabytes:.0f} MB",
        "",
        "",
        "< 300 MB",
        megabytes < 300,
    )


def nonograms(work):
    files, theirs = patterns(work)
    ours = processor_seconds(lambda: verify_all(files)) / len(files)
    against("Verify and grade a 25×25 Pattern, against `sgt-pattern` making one", ours, theirs, 12)


def two_cores(work):
    tracks(work)
    patterns(work)
    folders = (work / f"jobs-{number}" for number in count())
    hard = ("--size", "10x10", "--difficulty", "hard", "--count", 150, "--seed", 1)
    for name, arguments in (
        ("verify", lambda: ("verify", work / "2000", work / "pattern")),
        ("generate", lambda: ("generate", "takara", *hard, "--out", next(folders))),
    ):
        times = [[run(*arguments(), "--jobs", jobs)[0] for jobs in (1, 2)] for _ in range(3)]
        one, two = map(median, zip(*times, strict=True))
        row(
            f"Two cores against one: {name}",
            f"{two:.1f} s",
            f"{one:.1f} s",
            f"{one / two:.2f}",
            "≥ 1.7",
            one / two >= 1.7,
        )


def cold_starts(work):
    tracks(work)
    worksheet = ("worksheet", work / "200-0" / "0.json", "-o", work / "sheet.pdf")
    for name, arguments, most in (("`--help`", ["--help"], 0.3), ("One worksheet", worksheet, 1)):
        seconds = median(run(*arguments)[0] for _ in range(7))
        row(
            f"{name}, from a cold start", f"{seconds:.2f} s", "", "", f"≤ {most} s", seconds <= most
        )


def preflighting(work):
    tracks(work)
    build(work / "200-0", work / "press.pdf", printer="ingram")
    seconds = run("preflight", work / "press.pdf", "--printer", "ingram")[0]
    row(
        "Preflight the book of 200, for IngramSpark",
        f"{seconds:.1f} s",
        "",
        "",
        "a few seconds",
        seconds < 6,
    )


PARTS = {
    part.__name__: part
    for part in (
        verifying_and_building,
        nonograms,
        published,
        generating,
        large_boards,
        usual_sizes,
        corners,
        two_cores,
        cold_starts,
        preflighting,
        press_build,
        large_book,
        writing_a_site,
        large_photos,
        waiting,
    )
}


def main(names):
    if unknown := [name for name in names if name not in PARTS]:
        raise SystemExit(f"There is no part {unknown[0]}. The parts are {', '.join(PARTS)}.")
    compileall.compile_dir(ROOT / "pipeline", quiet=1)  # as an install is
    started = perf_counter()
    print("| Work | Ours | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in names or PARTS:
            PARTS[name](Path(folder))
    seconds = perf_counter() - started
    print(f"\nPython {sys.version.split()[0]}, {os.cpu_count()} cores, {seconds:.0f} s.")


if __name__ == "__main__":
    main(sys.argv[1:])
