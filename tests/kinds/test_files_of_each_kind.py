"""Slips and typed forms in the files of the kinds that stand on the kit."""

import json
import re

import pytest

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.files.puzzles import puzzle_from
from pipeline.jobs.generate import batches
from tests.support import codes, judged, refused, run, write
from tests.witnesses import witness

WITH_A_GRID = ["sudoku", "skyscrapers", "tents", "battleships", "tracks"]
WITH_COUNTS = ["tents", "battleships", "thermometers", "tracks"]


def example(kind, **changes):
    return witness(kind).LOPSIDED | changes


def with_first_row(kind, row):
    return example(kind, grid=[row, *example(kind)["grid"][1:]])


@pytest.mark.parametrize("kind", WITH_A_GRID)
def test_slips_in_a_grid(kind):
    first = example(kind)["grid"][0]
    for data, code in (
        (with_first_row(kind, first[:-1]), "ragged-grid"),
        (with_first_row(kind, first[:-1] + "?"), "bad-square"),
        (with_first_row(kind, "." * 41), "too-large"),
        (example(kind, solution=example(kind)["solution"][1:]), "bad-size"),
    ):
        assert codes(refused(puzzle_from, data)) == [code]


@pytest.mark.parametrize("kind", WITH_A_GRID)
def test_a_grid_as_people_type_it(kind):
    spaced = [" ".join(row) for row in example(kind)["grid"]]
    assert puzzle_from(example(kind, grid=spaced) | {"kind": kind.title()}) == puzzle_from(
        example(kind)
    )


@pytest.mark.parametrize("kind", WITH_COUNTS)
def test_auto_counts_the_solution(kind):
    counted = puzzle_from(example(kind, rows="auto", columns="auto"))
    used = [sum(sign not in ".T" for sign in row) for row in example(kind)["solution"]]
    assert [count.number for count in counted.counts[: len(used)]] == used


@pytest.mark.parametrize("kind", WITH_COUNTS)
def test_a_count_that_says_nothing_gets_a_warning(kind):
    rows = [">=0"] + ["auto"] * (len(example(kind)["rows"]) - 1)
    assert codes(judged(example(kind, rows=rows, columns="auto")).problems) == ["idle-clue"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ({"kind": "sudoku", "grid": ["....."] * 5}, "bad-size"),
        ({"kind": "skyscrapers", "grid": ["." * 10] * 10}, "too-large"),
        ({"kind": "skyscrapers", "grid": ["..."] * 4}, "bad-size"),
        ({"kind": "tracks", "grid": ["─..", "..."]}, "bad-ends"),
        ({"kind": "battleships", "grid": ["..."] * 3}, "missing-key"),
    ],
)
def test_a_kinds_own_slips(data, code):
    assert codes(refused(puzzle_from, data)) == [code]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ({"kind": "sudoku", "grid": ["1..1", "....", "....", "...."]}, "repeated-digit"),
        ({"kind": "battleships", "grid": ["..."] * 3, "fleet": [4]}, "wrong-fleet"),
        ({"kind": "tents", "grid": ["T..", "..."], "rows": [1, 1]}, "totals-differ"),
    ],
)
def test_a_plain_impossibility_is_named(data, code):
    report = judged(data)
    assert report.verdict == "no-solution"
    assert code in codes(report.problems)


def test_a_mend_for_a_sudoku_does_what_it_says():
    data = {"kind": "sudoku", "grid": ["12..", "....", "....", "...."]}
    (report,) = json.loads(run("verify --json", write("p.json", data), code=1).stdout)
    (mend,) = (problem["message"] for problem in report["problems"] if problem["code"] == "mend")
    grid = list(map(list, data["grid"]))
    for digit, row, column in re.findall(r"(\d) at r(\d)c(\d)", mend):
        grid[int(row) - 1][int(column) - 1] = digit
    mended = data | {"grid": list(map("".join, grid))}
    assert len(witness("sudoku").solutions(mended)) == 1


def test_a_new_sudokus_givens_stand_alike_after_a_half_turn():
    for report in batches.fresh(
        "sudoku", Order(Size(9, 9), Grade.MEDIUM), 3, 1, batches.UsedPuzzles()
    ):
        given = [sign != "." for sign in "".join(report.puzzle.grid)]
        assert given == given[::-1]


def test_a_variety_book_passes_preflight():
    run("new mix --puzzles sudoku=3,tents=3,takara=3,tracks=3 --printer kdp --seed 1")
    run("build mix -o mix.pdf")
    assert json.loads(run("preflight mix.pdf --printer kdp --json").stdout) == []
