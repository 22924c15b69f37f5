"""`make soak`, on other people's puzzles: every published one, and Tatham's at each level."""

import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean
from time import process_time

from pipeline.core.reasoning import Grade
from pipeline.core.workers import all_cores, in_order
from pipeline.files.puzzles import puzzle_bytes
from tests.bench.peers import tatham
from tests.support import judged, puzzles_in

LEVELS = {
    "calcudoku": ("keen", "6de 6dn 6dh 6dx"),
    "futoshiki": ("unequal", "5dt 5de 5dk 5dx"),
    "jigsaw": ("solo", "9jdt 9jdb 9jdi 9jda"),
    "killer": ("solo", "3x3k"),
    "slitherlink": ("loopy", "7x7t0de 7x7t0dn 7x7t0dt 7x7t0dh"),
    "bridges": ("bridges", "10x10i30e10m2d0 10x10i30e10m2d1 10x10i30e10m2d2"),
}
AT_EACH_LEVEL = 20


def published(file):
    """Print a row of the manual's table, and return whether each puzzle got its stored answer and
    nine in ten were reasoned out."""
    grades, wrong, slowest = Counter(), 0, 0
    for data in map(json.loads, file.read_bytes().splitlines()):
        stored, before = data.pop("solution"), process_time()
        report = judged(data)
        slowest = max(slowest, process_time() - before)
        wrong += list(report.solutions) != [tuple(stored)]
        grades[report.difficulty] += 1
    reasoned = grades.total() - grades[None]
    by_grade = " | ".join(str(grades[grade]) for grade in Grade)
    print(f"| {grades.total()} {data['kind']} | {reasoned} | {by_grade} | {wrong} | {slowest:.1f}")
    return not wrong and reasoned >= 0.9 * grades.total()


def rises(kind):
    """Print the mean grade at each level, and return False if it falls. Guessing counts as 6."""
    game, levels = LEVELS[kind]
    means = []
    with tempfile.TemporaryDirectory() as folder:
        for level in levels.split():
            (file := Path(folder, "ids.txt")).write_text(tatham(game, level, AT_EACH_LEVEL)[0])
            reports = [judged(json.loads(puzzle_bytes(puzzle))) for puzzle in puzzles_in(file)]
            assert {(r.puzzle.kind, len(r.solutions)) for r in reports} == {(kind, 1)}
            means.append(mean(report.difficulty or 6 for report in reports))
    print(f"| {game} {levels} | {', '.join(f'{own:.2f}' for own in means)} |")
    return means == sorted(means)


if __name__ == "__main__":
    corpus = os.environ.get("PUZZLEBOOK_CORPUS")
    files = sorted(Path(corpus).glob("kinds/*-published.jsonl")) if corpus else []
    passed = [*in_order(rises, list(LEVELS), all_cores()), *in_order(published, files, all_cores())]
    sys.exit(not all(passed))
