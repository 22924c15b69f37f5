"""The three judges of Takara, against enumeration."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.core.words import english
from pipeline.files.puzzles import puzzle_from
from pipeline.kinds import KINDS
from pipeline.kinds.takara import rules
from pipeline.kinds.takara.search import search
from pipeline.kinds.takara.techniques import LADDER, TakaraBoard
from pipeline.layout.teaching import lessons
from tests.breadth import fewer, soak_only
from tests.support import TAKARA, codes, judged
from tests.witnesses.takara import random_takara, routes

randoms = st.integers(0, 10**9).map(Random)


@given(randoms)
@settings(max_examples=fewer(600))
def test_the_search_and_the_rules_agree_with_enumeration(random):
    data = random_takara(random, (2, 4), slips=random.choice((0, 0.05)))
    puzzle, expected = puzzle_from(data), sorted(moves for moves, _ in routes(data))
    assert sorted(search(puzzle, Deadline(), most=10_000)) == expected
    assert not (expected and any(rules.impossible_clues(puzzle)))
    unclued = {"rows": [None] * len(data["rows"]), "columns": [None] * len(data["columns"])}
    plain = [re.sub("[^ST]", ".", row) for row in data["grid"]]
    walks = [moves for moves, _ in routes(unclued | {"grid": plain, "walls": []})]
    assert sorted(m for m in walks if not any(rules.broken_rules(puzzle, m))) == expected


def assert_sound(step, board, solutions):
    grid = board.grid
    for _, path in solutions:
        squares = [Square(*square) for square in path]
        on, end = grid.mask(squares), grid.bit(squares[-1])
        links = sum(grid.link(*pair) for pair in pairwise(squares))
        assert not (step.on & ~on or step.off & on or step.links & ~links or step.cut & links), step
        assert step.real in (0, end)
        assert not step.fake & end, step
        if step.settled_count is not None:
            assert (on & grid.lines[step.line]).bit_count() == step.settled_count


@pytest.mark.parametrize("seed", range(fewer(4)))
def test_no_technique_contradicts_any_solution(seed):
    """Every technique is tried at every step, and not only when the easier ones fail."""
    random, fired = Random(seed), Counter()
    for _ in range(220):
        data = random_takara(random, (3, 5))
        solutions, board = routes(data)[:200], TakaraBoard(puzzle_from(data))
        for taken in LADDER.deductions(board, Deadline()):
            steps = [taken]
            if taken.technique not in ("plain_counts", "symbols"):
                steps += [technique(board) for technique in LADDER.techniques]
                steps += [LADDER.what_if(board, Deadline())] if random.random() < 0.1 else []
            for step in filter(None, steps):
                assert_sound(step, board, solutions)
                fired[step.technique] += 1
        assert not board.solved or [moves for moves, _ in solutions] == [board.moves()]
    assert set(fired) == set(LADDER.grades)


@pytest.mark.parametrize("name", [name for name in LADDER.grades if name != "plain_counts"])
def test_each_technique_has_an_example_that_needs_it(name):
    """A 0 or a full line is only the first case of the other two techniques for counts."""
    puzzle, ladder = lessons("takara")[name], LADDER.up_to(LADDER.grades[name])
    ladder = ladder.without("plain_counts", *{"what_if"} - {name})
    assert ladder.advance(TakaraBoard(puzzle), Deadline()).solved
    assert not ladder.without(name).advance(TakaraBoard(puzzle), Deadline()).solved


def test_a_0_or_a_full_line_comes_first():
    data = {"kind": "takara", "grid": ["S..", "..T", "..."], "rows": [3, 1, 0]}
    steps = KINDS["takara"].explain(puzzle_from(data), english(), Deadline())
    assert [step.sentence[:5] for step in steps[:2]] == ["Row 1", "Row 3"]


@pytest.mark.parametrize(
    ("count", "is_idle"), [(">=0", True), ("<=3", True), ("<=9", True), (">=1", False)]
)
def test_a_clue_that_says_nothing_is_warned_of(count, is_idle):
    report = judged({"kind": "takara", "grid": ["S.T"], "rows": [count]})
    assert (report.verdict, codes(report.problems)) == ("ok", ["idle-clue"] if is_idle else [])


def test_a_route_may_pass_over_a_decoy():
    assert sorted(judged({"kind": "takara", "grid": ["STT"]}).solutions) == ["R", "RR"]
    report = judged({"kind": "takara", "grid": ["STT"], "rows": [3]})
    assert (report.verdict, codes(report.problems)) == ("ok", ["passes-over-decoy"])


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("U", "leaves-board"),
        ("RL", "revisits-square"),
        ("RRR", "enters-void"),
        ("D", "crosses-wall"),
        ("R", "misses-treasure"),
        ("RRDDDRRUUU", "misses-marker"),
        ("RDDRRRUU", "disobeys-arrow"),
        ("RDDRDRRUUU", "count-unmet"),
    ],
)
def test_each_rule_has_its_own_code(moves, code):
    assert code in codes(rules.broken_rules(puzzle_from(TAKARA), moves))


@pytest.mark.parametrize(
    ("clues", "code", "where"),
    [
        ({"grid": ["S^T"]}, "arrow-blocked", "r1c2"),
        ({"grid": ["S>.", "..T"], "walls": ["r1c2-r1c3"]}, "arrow-blocked", "r1c2"),
        ({"grid": ["S>#", "..T"]}, "arrow-blocked", "r1c2"),
        ({"grid": ["S<.", "..T"]}, "arrow-blocked", "r1c2"),
        ({"grid": ["S><.", "...T"]}, "arrow-blocked", "r1c2"),
        ({"grid": ["S#T"]}, "walled-in", "r1c1"),
        ({"grid": ["S.T"], "rows": [4]}, "count-too-large", "row 1"),
        ({"grid": ["S.T"], "columns": [0, None, None]}, "count-too-small", "column 1"),
        ({"grid": ["S.T"], "rows": [2], "columns": [1, 1, 1]}, "totals-differ", ""),
    ],
)
def test_a_clue_that_alone_is_to_blame_is_named(clues, code, where):
    report = judged({"kind": "takara", **clues})
    assert (report.verdict, report.problems[0].code, report.problems[0].where) == (
        "no-solution",
        code,
        where,
    )


def mended_by_hand(data, advice):
    """Follow the advice as a setter would, from its words."""
    data = {**data, "grid": [list(row) for row in data["grid"]]}
    data |= {key: list(data[key]) for key in ("rows", "columns", "walls")}
    data["walls"] += re.findall(r"add the wall (\S+\d)", advice)
    for symbol, row, column in re.findall(r"add the \w+ (\S) at r(\d)c(\d)", advice):
        data["grid"][int(row) - 1][int(column) - 1] = symbol
    counts = re.findall(r"add the count (\d) to (\w+) (\d)", advice)
    counts += [(n, k, i) for k, i, n in re.findall(r"count of (\w+) (\d) from \S+ to (\d)", advice)]
    for count, key, line in counts:
        data[f"{key}s"][int(line) - 1] = int(count)
    return data | {"grid": list(map("".join, data["grid"]))}


@soak_only
def test_a_suggested_mend_works_and_keeps_the_stored_solution():
    random, tried = Random(1), 0
    while tried < 60:
        data = random_takara(random, (3, 5))
        if len(found := routes(data)) > 1:
            data["solution"], tried = random.choice(found)[0], tried + 1
            (advice,) = (p.message for p in judged(data, advice=True).problems if p.code == "mend")
            mended = mended_by_hand(data, advice)
            assert [moves for moves, _ in routes(mended)] == [data["solution"]]
            assert judged(mended).verdict == "ok"


def with_only(data, clues):
    kept = {**data, "walls": [c.split()[-1] for c in clues if "wall" in c]}
    for key in ("row", "column"):
        named = (any(c.endswith(f"{key} {n}") for c in clues) for n in range(1, 9))
        kept[f"{key}s"] = [
            c if keep else None for c, keep in zip(data[f"{key}s"], named, strict=False)
        ]
    kept["grid"] = [
        "".join(
            symbol if symbol in "ST" or any(c.endswith(f"at r{r}c{n}") for c in clues) else "."
            for n, symbol in enumerate(row, 1)
        )
        for r, row in enumerate(data["grid"], 1)
    ]
    return kept


def test_the_clues_of_a_clash_cannot_hold_and_none_can_be_dropped():
    random, tried = Random(2), 0
    while tried < 60:
        data = random_takara(random, (3, 4), slips=0.1)
        if not routes(data):
            tried += 1
            (clash,) = (p.message for p in judged(data, advice=True).problems if p.code == "clash")
            clues = re.findall(r"count \S+ of \w+ \d|wall \S+\d|\S at r\dc\d", clash)
            assert not routes(with_only(data, clues))
            assert all(routes(with_only(data, set(clues) - {clue})) for clue in clues)


def test_auto_counts_are_tallied_from_the_solution():
    counted = puzzle_from(TAKARA | {"rows": "auto", "columns": [1, "auto", 3, "<=1", "AUTO"]})
    plain = puzzle_from(TAKARA)
    assert replace(counted, counts=()) == replace(plain, counts=())
    assert list(map(str, counted.counts)) == ["3", "3", "2", "3", "1", "2", "3", "≤1", "4"]
