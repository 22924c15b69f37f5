"""`make gallery`: set every picture of the library at its least size, count what each size and
grade offers, and draw contact sheets with no titles in build/gallery."""

import sys
from collections import Counter
from pathlib import Path

from PIL import Image, ImageColor

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.problems import Refusal
from pipeline.core.puzzle import Size
from pipeline.core.workers import all_cores, in_order
from pipeline.jobs.generate import batches
from pipeline.jobs.proof import Checking
from pipeline.judges import judge
from pipeline.kinds.nonogram.library import Drawing, motifs

INKS = 5
CELL, ACROSS, DOWN = 110, 14, 10


def at_its_least(task):
    motif, colours = motifs()[task[0]], task[1]
    if isinstance(motif, Drawing):
        return motif.picture(motif.size, colours)
    side = motif.black if colours == 1 else motif.colour
    return motif.picture(Size(side, side), colours)


def tile(puzzle):
    inks = {"#": "black", ".": "white"} | dict(puzzle.palette)
    image = Image.new("RGB", puzzle.size)
    image.putdata([ImageColor.getrgb(inks[square]) for square in "".join(puzzle.solution)])
    scale = min(8, (CELL - 5) // max(puzzle.size))
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def draw_sheets(puzzles, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(range(0, len(puzzles), ACROSS * DOWN), 1):
        sheet = Image.new("RGB", (CELL * ACROSS, CELL * DOWN), "white")
        for place, puzzle in enumerate(puzzles[start : start + ACROSS * DOWN]):
            sheet.paste(tile(puzzle), (place % ACROSS * CELL, place // ACROSS * CELL))
        sheet.save(folder / f"{number:02}.png")


def all_of(side, colours):
    order = Order(Size(side, side), None, colours=colours)
    try:
        yield from batches.fresh(
            "nonogram", order, 20_000, 1, batches.UsedPuzzles(), Checking(jobs=all_cores())
        )
    except Refusal:
        return


if __name__ == "__main__":
    tasks = [
        (number, colours)
        for colours in (1, INKS)
        for number, motif in enumerate(motifs())
        if any(motif.is_clear_at(Size(side, side), colours) for side in (10, 50))
    ]
    puzzles = list(in_order(at_its_least, tasks, all_cores()))
    faulty = [
        (motifs()[number].name, colours)
        for (number, colours), puzzle in zip(tasks, puzzles, strict=True)
        if not puzzle or judge(puzzle, Deadline()).verdict != "ok"
    ]
    draw_sheets(list(filter(None, puzzles)), Path("build", "gallery"))
    titles = len({motif.title for motif in motifs()})
    print(f"{len(motifs())} pictures of {titles} subjects. Faulty at their least size: {faulty}")
    for side, colours in (
        (5, 1),
        (6, 1),
        (10, 1),
        (15, 1),
        (20, 1),
        (25, 1),
        (20, INKS),
        (25, INKS),
    ):
        grades = Counter(report.difficulty for report in all_of(side, colours))
        tally = ", ".join(f"{count} {grade!s}" for grade, count in sorted(grades.items()))
        print(f"{side}x{side}, {colours} inks: {grades.total()} ({tally})", flush=True)
    sys.exit(bool(faulty))
