"""`make soak`, for periodicals: a year in each of three formats, and fifty random spaces."""

import tempfile
from pathlib import Path

from pipeline.core.workers import all_cores, in_order
from tests.bench.measures import run
from tests.issues import FORMATS, assert_fills_or_is_refused, assert_is_a_series, random_order

YEAR, SPACES = 52, 50


def a_year(trim):
    with tempfile.TemporaryDirectory() as folder:
        order = "--puzzles", FORMATS[trim], "--difficulty", "easy..hard", "--seed", 1
        seconds = run("periodical", folder, "--trim", trim, "--count", YEAR, *order)[0]
        assert_is_a_series(folder, trim, YEAR)
        puzzles = [own.read_bytes() for own in Path(folder).glob("*/*.json")]
        assert len(set(puzzles)) == len(puzzles)
    print(f"{trim}, {FORMATS[trim]}: {YEAR} issues in {seconds:.0f} s, and all are right.")


def is_refused(seed):
    with tempfile.TemporaryDirectory() as folder:
        return assert_fills_or_is_refused(Path(folder), *random_order(seed))


if __name__ == "__main__":
    for own in FORMATS:
        a_year(own)
    refused = sum(in_order(is_refused, range(SPACES), all_cores()))
    print(f"{SPACES} spaces: {refused} were refused, and each page was filled with no collision.")
