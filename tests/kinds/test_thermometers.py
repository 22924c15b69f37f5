"""What is special to Thermometers: its file, its rules and its advice."""

import json
import re
from itertools import product
from random import Random

import pytest

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.files.puzzles import puzzle_bytes, puzzle_from
from pipeline.jobs.generate import batches
from pipeline.judges import fingerprint
from pipeline.kinds.thermometers.techniques import LADDER, two_lines
from tests.breadth import soak_only
from tests.support import codes, judged, refused
from tests.witnesses import thermometers as witness

SMALL = {
    "kind": "thermometers",
    "thermometers": ["r1c1 RR", "r3c1 UR", "r3c2 RU"],
    "rows": [2, 1, 2],
    "columns": [3, 2, 0],
    "solution": ["##.", "#..", "##."],
}
UNSOLVED = {key: value for key, value in SMALL.items() if key != "solution"}


def with_last(text):
    return SMALL | {"thermometers": ["r1c1 RR", "r3c1 UR", text]}


@pytest.mark.parametrize(
    "text", ["R3C2 ru", "r3c2RU", " r3 c2  R U ", "r3,c2: R-U", "r3c2 →↑", "ｒ３ｃ２　ＲＵ"]
)
def test_a_thermometer_is_read_as_people_type_it_and_written_one_way(text):
    assert json.loads(puzzle_bytes(puzzle_from(with_last(text)))).items() >= SMALL.items()


@pytest.mark.parametrize("keys", [["rows"], ["columns"], ["rows", "columns"]])
def test_the_solution_gives_the_size_where_the_counts_are_auto(keys):
    oblong = SMALL | {"columns": [3, 2, 0, 0], "solution": ["# # . .", "#...", "##.."]}
    assert puzzle_from(oblong | dict.fromkeys(keys, " Auto")) == puzzle_from(oblong)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "is not a thermometer"),
        ("RU", "is not a thermometer"),
        ("r3c2 RX", "is not a thermometer"),
        ("r3c2 R2", "is not a thermometer"),
        ("r0c2 D", "has its bulb off the board"),
        ("r3c99 L", "has its bulb off the board"),
        ("r3c2 RR", "runs off the board after r3c3"),
        ("r3c2 RL", "runs into itself at r3c2"),
        ("r3c2 U", 'overlaps "r3c1 UR" at r2c2'),
        ("r1c1 RR", 'overlaps "r1c1 RR" at r1c1'),
    ],
)
def test_a_bad_thermometer_is_refused_by_its_number(text, fault):
    (problem,) = refused(puzzle_from, with_last(text))
    assert (problem.code, problem.where) == ("bad-thermometer", "thermometer 3")
    assert fault in problem.message


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"rows": "auto"}, "auto-without-route"),
        ({"rows": [2, "auto", 2]}, "auto-without-route"),
        ({"rows": []}, "bad-size"),
        ({"solution": ["##.", "#.."]}, "bad-size"),
        ({"solution": ["##.", "#.x", "##."]}, "bad-square"),
        ({"columns": "auto", "solution": ["", "", ""]}, "ragged-grid"),
        ({"rows": [0] * 41}, "too-large"),
        ({"columns": "auto", "solution": ["." * 41] * 3}, "too-large"),
        ({"thermometers": []}, "bad-value"),
        ({"grid": ["..."] * 3}, "unknown-key"),
    ],
)
def test_a_bad_file_is_refused(changes, code):
    assert set(codes(refused(puzzle_from, UNSOLVED | changes))) == {code}


@pytest.mark.parametrize(
    ("data", "where"),
    [(SMALL | {"solution": [".#.", "#..", "##."]}, "r1c2"), (with_last("r3c3 U"), "r3c2")],
)
def test_mercury_must_come_from_a_bulb(data, where):
    assert ("stray-mercury", where) in [(p.code, p.where) for p in judged(data).problems]


def test_a_count_cannot_use_squares_that_are_in_no_thermometer():
    problem = judged(with_last("r2c3")).problems[0]
    assert (problem.code, problem.where) == ("count-too-large", "row 3")


def test_the_order_of_the_list_makes_no_new_puzzle_but_the_end_with_the_bulb_does():
    reordered = SMALL | {"thermometers": SMALL["thermometers"][::-1]}
    first, same, other = map(puzzle_from, (SMALL, reordered, with_last("r2c3 DL")))
    assert fingerprint(first) == fingerprint(same) != fingerprint(other)


def test_a_mend_that_moves_mercury_can_be_followed():
    data = {"kind": "thermometers", "thermometers": ["r1c1 R", "r1c4 L", "r2c1 R", "r2c4 L"]}
    data |= {"rows": [1, 1], "columns": [1, 0, 0, 1]}
    _, mend = judged(data, advice=True).problems
    assert re.search(r'(fill|empty) "r\dc\d [LR]"', mend.message)
    for old, new in re.findall(r'turn "(.*?)" round and \w+ "(.*?)"', mend.message):
        data["thermometers"][data["thermometers"].index(old)] = new
    for line, number, count in re.findall(r"of (\w+) (\d) from \d to (\d)", mend.message):
        data[f"{line}s"][int(number) - 1] = int(count)
    assert judged(data).verdict == "ok"


def test_the_medium_techniques_leave_nothing_that_one_line_can_tell():
    random, medium = Random(1), LADDER.up_to(Grade.MEDIUM)
    for _ in range(100):
        data = witness.random_puzzle(random)
        if not witness.solutions(data):
            continue
        board = medium.advance(medium.start(puzzle_from(data)), Deadline())
        for line, squares in enumerate(board.grid.lines):
            fewest, most = board.wants(line)
            lengths = [n for t in board.tubes if (n := (t & squares & board.open).bit_count())]
            ways = [
                w for w in product(*(range(n + 1) for n in lengths)) if fewest <= sum(w) <= most
            ]
            for place, length in enumerate(lengths):
                assert {0, length} <= {way[place] for way in ways}, data


@pytest.mark.parametrize("size", [Size(4, 4), Size(4, 15), Size(15, 15)], ids=str)
def test_a_new_board_is_covered_and_bends_only_if_it_may(size):
    order = Order(size, Grade.GENTLE, barred=frozenset({"bends"}))
    for report in batches.fresh("thermometers", order, 3, 1, batches.UsedPuzzles()):
        assert sum(map(len, report.puzzle.tubes)) == order.area
        for text in json.loads(puzzle_bytes(report.puzzle))["thermometers"]:
            assert len(set(text.partition(" ")[2])) == 1


@soak_only
def test_two_lines_finds_just_what_their_counts_alone_allow():
    """Small random puzzles hardly ever climb this far, so it is asked on fresh boards."""
    random, checked = Random(2), 0
    for _ in range(200):
        data = witness.random_puzzle(random)
        board = LADDER.start(puzzle_from(data))
        if step := two_lines(board):
            key, first = f"{step.unit.sort}s", step.unit.number - 1
            alone = {name: [None] * len(data[name]) for name in ("rows", "columns")}
            alone[key][first : first + 2] = data[key][first : first + 2]
            ways = witness.solutions(data | alone)
            for square in board.grid.named((step.unit.squares | step.other.squares) & board.open):
                values = {way[square.row][square.column] for way in ways}
                put = {value for value, some in step.put.items() if some & board.grid.bit(square)}
                assert values == (put or {"#", "."}), data
            checked += 1
    assert checked > 100
