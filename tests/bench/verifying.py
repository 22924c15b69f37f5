"""Verifying and grading others' puzzles, against CP-SAT's bare proof that each has one solution."""

import json
import os
from functools import partial
from pathlib import Path

from pipeline import verify
from pipeline.files.puzzles import puzzle_bytes
from tests.bench import models
from tests.bench.measures import against, processor_seconds, row
from tests.support import puzzles_in

KINDS = ("sudoku", "skyscrapers", "tents", "battleships", "thermometers", "tracks")


def texts_of(corpus, kind):
    """Without their solutions. The corpus has no Train Tracks but Tatham's."""
    if kind == "tracks":
        files = sorted(corpus.glob("tatham/tracks-*.txt"))
        lines = [puzzle_bytes(puzzle) for file in files for puzzle in puzzles_in(file, kind)]
    else:
        lines = (corpus / "kinds" / f"{kind}-published.jsonl").read_bytes().splitlines()
    tables = map(json.loads, lines)
    return [json.dumps({key: data[key] for key in data if key != "solution"}) for data in tables]


def warm_up(corpus, kind):
    """A puzzle that is not timed, so that neither side pays for its start-up."""
    cases = map(json.loads, (corpus / "kinds" / f"{kind}-cases.jsonl").read_bytes().splitlines())
    return json.dumps(next(case["puzzle"] for case in cases if case["solutions"] == 1))


def grade(file):
    assert verify(file).verdict in ("ok", "needs-guessing")


def prove(kind, file):
    assert len(getattr(models, kind)(json.loads(file.read_bytes()))) == 1


def published(work):
    if not (corpus := os.environ.get("PUZZLEBOOK_CORPUS")):
        row("Verify published puzzles", "PUZZLEBOOK_CORPUS is not set", "", "", "≤ 1", met=False)
        return
    for kind in KINDS:
        texts = texts_of(Path(corpus), kind)
        file = work / f"published-{kind}.json"
        file.write_text(warm_up(Path(corpus), kind))
        grade(file)
        prove(kind, file)
        ours = theirs = 0
        # In turns, and each once only, since the reasoner remembers what it has lately seen.
        for text in texts:
            file.write_text(text)
            ours += processor_seconds(partial(grade, file))
            theirs += processor_seconds(partial(prove, kind, file))
        source = "of Tatham's" if kind == "tracks" else "published"
        name = f"Verify and grade {len(texts)} {source} {kind.title()}, against CP-SAT"
        against(name, ours / len(texts), theirs / len(texts), 1)
