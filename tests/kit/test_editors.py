"""Whatever is done in a kind's editor, the result can be saved, read back and drawn."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.core.deadline import Deadline
from pipeline.core.editor import Stroke
from pipeline.core.problems import Refusal
from pipeline.core.puzzle import Size, Square
from pipeline.core.style import Design, Style
from pipeline.core.words import english
from pipeline.files.puzzles import parse_puzzle, puzzle_bytes, puzzle_from
from pipeline.judges import judge
from pipeline.kinds import KINDS
from pipeline.kit.model.puzzle import moved
from pipeline.pdf.fonts import Fonts
from tests.breadth import fewer
from tests.support import codes, judged
from tests.witnesses import witness

HOUSE = Design(Style(), english(), Fonts().measure)


def stroke(row, column, moves=""):
    squares = [Square(row, column)]
    for move in moves:
        squares.append(moved(squares[-1], move))
    return Stroke(tuple(squares))


def used(puzzle, *uses):
    for name, *where in uses:
        tools = {tool.name: tool for tool in KINDS[puzzle.kind].editor.tools(puzzle)}
        puzzle = tools[name].use(puzzle, stroke(*where))
    return puzzle


def numbers(puzzle):
    return [count.number for count in puzzle.counts]


@pytest.mark.parametrize("name", KINDS)
@given(data=st.data())
@settings(max_examples=fewer(20))
def test_any_edits(name, data):
    kind, editor = KINDS[name], KINDS[name].editor
    starts = [editor.blank(Size(6, 6)), puzzle_from(witness(name).LOPSIDED)]
    puzzle = data.draw(st.sampled_from(starts))
    for _ in range(8):
        start = data.draw(st.sampled_from(puzzle.size.squares()))
        drawn = stroke(*start, data.draw(st.text("UDLR", max_size=8)))
        if not all(map(puzzle.size.holds, drawn.squares)):
            drawn = Stroke((start,))
        with suppress(Refusal):  # it says why not
            puzzle = data.draw(st.sampled_from(editor.tools(puzzle))).use(puzzle, drawn)
            puzzle = editor.typed(puzzle, start, data.draw(st.sampled_from("~3.x^")))
        if data.draw(st.booleans()):
            sides = st.sampled_from(kind.generator.sizes.sides[:4])
            width, height = data.draw(sides), data.draw(sides)
            size = Size(width, width if kind.generator.sizes.square else height)
            puzzle = editor.resized(puzzle, size)
            assert puzzle.size == size
        assert parse_puzzle(puzzle_bytes(puzzle)) == puzzle
        assert editor.figure(puzzle, kind, HOUSE).draw(20)


@pytest.mark.parametrize("name", KINDS)
def test_a_larger_grid_keeps_the_puzzle_and_going_back_gives_it_again(name):
    editor, puzzle = KINDS[name].editor, puzzle_from(witness(name).LOPSIDED)
    larger = editor.resized(puzzle, Size(9, 9))
    again = editor.resized(larger, puzzle.size)
    assert editor.rows(again) == editor.rows(puzzle)
    if name != "tracks":  # whose end has moved to the new edge, with its piece
        assert replace(again, solution=None) == replace(puzzle, solution=None)


@pytest.mark.parametrize("name", KINDS)
def test_a_blank_grid_is_never_said_to_be_a_puzzle(name):
    kind = KINDS[name]
    report = judge(kind.editor.blank(Size(6, 6)), Deadline())
    assert report.verdict != "ok" or "nothing to solve" in report.problems[0].message


@pytest.mark.parametrize(
    "data",
    [
        {"kind": "sudoku", "grid": ["1234", "3412", "2143", "4321"]},
        {"kind": "tents", "grid": ["..", ".."], "rows": [0, 0], "columns": [0, 0]},
    ],
)
def test_a_puzzle_that_is_its_own_answer_is_ok_with_a_warning(data):
    report = judged(data)
    assert (report.verdict, codes(report.problems)) == ("ok", ["nothing-to-solve"])


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3), st.text("DR", max_size=4))))
@settings(max_examples=fewer(30))
def test_a_drawn_route_always_keeps_the_rules(strokes):
    puzzle = used(KINDS["takara"].editor.blank(Size(8, 8)), ("Void", 2, 2), ("Wall", 3, 3, "R"))
    puzzle = used(puzzle, *(("Route", *own) for own in strokes))
    assert list(KINDS["takara"].broken_rules(puzzle, puzzle.solution)) == []


@pytest.mark.parametrize(
    ("name", "uses", "counts"),
    [
        ("tents", [("Tree", 0, 0), ("Tent", 0, 1), ("Tent", 4, 4)], "100010 010010"),
        ("battleships", [("Ship", 1, 1, "RR"), ("Ship", 1, 3)], "020000 011000"),
        ("thermometers", [("Thermometer", 5, 5, "UUL"), ("Mercury", 3, 5)], "000111 000003"),
        ("tracks", [("Track", 1, 0, "RRDDDD")], "031111 115000"),
    ],
)
def test_the_counts_follow_the_answer(name, uses, counts):
    puzzle = used(KINDS[name].editor.blank(Size(6, 6)), *uses)
    assert numbers(puzzle) == [int(digit) for digit in counts.replace(" ", "")]


@pytest.mark.parametrize("name", [name for name in KINDS if name != "nonogram"])
def test_a_mend_carries_a_puzzle_that_is_sound(name):
    data = dict(witness(name).LOPSIDED)
    for key in data.keys() & {"rows", "columns", "top", "bottom", "left", "right"}:
        data[key] = [None] * len(data[key])
    if name == "wordsearch":
        data["words"], data["solution"] = ["Re"], ["r1c4-r1c5"]
    if name == "sudoku":
        data["grid"] = ["." * 6] * 6
    data = getattr(witness(name), "loosened", dict)(data)
    (mend,) = (problem for problem in judged(data, advice=True).problems if problem.code == "mend")
    assert judged(KINDS[name].write(mend.mended) | {"kind": name}).verdict == "ok"
