"""The three judges of nonograms, against enumeration."""

import re
from collections import defaultdict
from itertools import groupby, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageColor

from pipeline.core.deadline import Deadline
from pipeline.core.shapes import legible_on, luminance
from pipeline.core.words import english
from pipeline.files.puzzles import puzzle_from
from pipeline.kinds.nonogram.board import Board
from pipeline.kinds.nonogram.explain import explain
from pipeline.kinds.nonogram.inks import ink_names
from pipeline.kinds.nonogram.lines import STRIDE, fit
from pipeline.kinds.nonogram.palette import name_of
from pipeline.kinds.nonogram.reasoner import deductions
from pipeline.kinds.nonogram.rules import broken_rules
from pipeline.kinds.nonogram.search import search
from pipeline.kinds.nonogram.techniques import AT_A_GLANCE
from tests.breadth import fewer
from tests.support import NONOGRAM, codes, judged
from tests.witnesses.nonogram import pictures, random_nonogram


def packed(line):
    return sum(1 << shade * STRIDE + place for place, shade in enumerate(line))


@pytest.mark.parametrize(
    ("shades", "length"), [*product([2], range(1, 9)), *product([3], range(1, 5))]
)
def test_the_line_solver_on_every_short_line(shades, length):
    by_clue = defaultdict(list)
    for line in product(range(shades), repeat=length):
        runs = tuple((len(list(run)), shade * STRIDE) for shade, run in groupby(line) if shade)
        by_clue[runs].append(packed(line))
    choices = [
        sum(1 << s * STRIDE for s in range(shades) if n >> s & 1) for n in range(1, 2**shades)
    ]
    for squares in product(choices, repeat=length):
        known = sum(choice << place for place, choice in enumerate(squares))
        for runs, lines in by_clue.items():
            expected = 0
            for line in lines:
                expected |= 0 if line & ~known else line
            found = fit.__wrapped__(runs, length, known)
            assert (found.line if found else 0) == expected


@given(st.integers(0, 10**9).map(Random), st.sampled_from([".#", ".#a", ".ab"]))
@settings(max_examples=fewer(700))
def test_the_judges_agree_with_enumeration(random, shades):
    data = random_nonogram(random, shades)
    puzzle, expected = puzzle_from(data), pictures(data, shades)
    found = search(puzzle, Deadline())
    assert len(set(found)) == min(2, len(expected))
    assert set(found) <= set(expected)
    for picture in expected:
        assert not any(broken_rules(puzzle, picture))
        board = Board(puzzle)
        truth = [
            packed(map(board.shades.index, line))
            for line in (*picture, *zip(*picture, strict=True))
        ]
        for step in deductions(board, Deadline()):
            assert not truth[step.line] & ~step.after
            for index, line in enumerate(board.lines):
                now = fit(board.runs[index], board.lengths[index], line)
                assert not any(
                    truth[index] & technique(board, index, now) for technique in AT_A_GLANCE
                )
        for step in explain(puzzle, english(), Deadline()):
            assert all(picture[row][column] == shade for (row, column), shade in step.marks)


def test_the_search_on_pictures_that_line_logic_cannot_finish():
    random, past_line_logic = Random(3), 0
    for _ in range(150):
        picture = ["".join(random.choices("...#a", k=9)) for _ in range(8)]
        puzzle = puzzle_from({"kind": "nonogram", "palette": {"a": "#f00"}, "solution": picture})
        found, board = search(puzzle, Deadline()), Board(puzzle)
        board.settle()
        past_line_logic += bool(board.open_count())
        assert found == [tuple(picture)] or len(set(found)) == 2
        assert not any(any(broken_rules(puzzle, one)) for one in found)
    assert past_line_logic > 50


@pytest.mark.parametrize(
    ("change", "verdict", "code"),
    [
        ({"rows": [[4], [3, 2], [5], [1]]}, "no-solution", "clue-too-long"),
        ({"rows": [[4], [3, 1], [5], [3]]}, "no-solution", "totals-differ"),
        ({"rows": [[1, 3], [3, 1], [5], [2]]}, "no-solution", "clash"),
        ({"solution": [".####", "###.#", "#####", ".##.."]}, "wrong-solution", "runs-differ"),
    ],
)
def test_faulty_clues(change, verdict, code):
    report = judged(NONOGRAM | change, advice=True)
    assert report.verdict == verdict
    assert code in codes(report.problems)


def test_the_mend_for_an_ambiguous_drawing_works():
    picture = ["#....", ".#.##", "...##", "..#.."]
    report = judged({"kind": "nonogram", "solution": picture}, advice=True)
    assert (report.verdict, codes(report.problems)) == ("ambiguous", ["ambiguous", "mend"])
    rows = [list(row) for row in picture]
    for verb, row, column in re.findall(r"(fill|clear) r(\d)c(\d)", report.problems[1].message):
        rows[int(row) - 1][int(column) - 1] = "#" if verb == "fill" else "."
    assert judged({"kind": "nonogram", "solution": list(map("".join, rows))}).verdict == "ok"


@given(st.binary(min_size=3, max_size=3))
def test_a_number_is_legible_on_any_ink(levels):
    ground = "#" + levels.hex()
    darker, lighter = sorted(luminance(ink) + 0.05 for ink in (ground, legible_on(ground)))
    assert lighter / darker >= 4.5


@pytest.mark.parametrize(
    ("name", "colours"),
    {
        "red": "red crimson firebrick",
        "dark_red": "darkred maroon",
        "orange": "orange darkorange",
        "brown": "saddlebrown sienna",
        "beige": "tan wheat",
        "yellow": "yellow gold",
        "green": "green seagreen limegreen",
        "dark_green": "darkgreen",
        "teal": "teal darkcyan",
        "blue": "blue royalblue dodgerblue steelblue",
        "dark_blue": "navy midnightblue",
        "light_blue": "skyblue lightblue",
        "purple": "purple indigo blueviolet",
        "pink": "pink hotpink deeppink",
        "grey": "gray silver",
        "white": "white snow",
    }.items(),
)
def test_inks_have_the_names_that_the_web_gives_them(name, colours):
    levels = [ImageColor.getrgb(colour) for colour in colours.split()]
    assert {name_of("#" + bytes(level).hex()) for level in levels} == {name}


def test_inks_that_are_alike_are_lettered_and_warned_of():
    palette = {"a": "#0000ff", "b": "#3070ff", "c": "#d62828"}
    report = judged({"kind": "nonogram", "palette": palette, "solution": ["abc"]})
    names = ink_names(report.puzzle, english())
    assert [names[ink] for ink in "abc"] == ["blue A", "blue B", "red"]
    assert (report.verdict, codes(report.problems)) == ("ok", ["alike-inks"])
