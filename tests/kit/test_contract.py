"""What every kind in the registry must do. A new kind passes these with no edit here."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from jsonschema import Draft202012Validator

from pipeline.core.deadline import Deadline, OutOfTime
from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import english
from pipeline.files.puzzles import parse_puzzle, puzzle_bytes, puzzle_from
from pipeline.files.schema import for_every_kind
from pipeline.hints import steps_to_hint, way_in
from pipeline.jobs.generate import batches
from pipeline.judges import fingerprint, judge
from pipeline.kinds import KINDS
from pipeline.layout.teaching import lessons
from tests.breadth import fewer, only
from tests.support import ROOT, WITH_A_LADDER, codes, judged
from tests.witnesses import witness

every_kind = pytest.mark.parametrize("kind", KINDS)
SET_AFRESH = [name for name in WITH_A_LADDER if not KINDS[name].generator.library]


def as_written(answer):
    return answer if isinstance(answer, str) else list(answer)


def as_read(solution):
    return solution if isinstance(solution, str) else tuple(solution)


def value_agrees(mark, data, solution):
    (row, column), sign = mark
    return (solution[row][column] == sign[-1]) != sign.startswith("not ")


def cases(kind, count, seed):
    """Random files, each with all its solutions."""
    random = Random(seed)
    for _ in range(count):
        data = witness(kind).random_puzzle(random)
        yield data, witness(kind).solutions(data)


@every_kind
def test_the_three_judges_agree_with_enumeration(kind):
    own, agrees = KINDS[kind], getattr(witness(kind), "agrees", value_agrees)
    counts, seen = set(), {}
    for data, expected in cases(kind, fewer(160), seed=1):
        puzzle = puzzle_from(data)
        found = list(map(as_written, own.search(puzzle, Deadline())))
        assert len(found) == min(2, len(expected)), data
        assert all(answer in expected for answer in found), data
        counts.add(len(found))

        # The rules are also asked about other files' solutions, most of which they must refuse.
        for answer in expected[:5] + seen.setdefault(puzzle.size, [])[-10:]:
            assert any(own.broken_rules(puzzle, as_read(answer))) != (answer in expected), data
        seen[puzzle.size] += expected[:2]

        if expected:
            assert not any(own.impossible_clues(puzzle)), data
            for step in own.explain(puzzle, english(), Deadline()):
                assert all(agrees(m, data, s) for m in step.marks for s in expected[:20]), (
                    data,
                    step,
                )
                assert step.sentence.endswith(".")
                assert step.told.hint.endswith((".", "?"))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("kind", only(WITH_A_LADDER[::3], of=WITH_A_LADDER))
def test_no_step_of_a_lesson_that_has_lost_a_clue_goes_against_a_solution(kind):
    """The lessons reach the rare techniques. With a clue gone, a sound step must still keep
    whatever solutions there now are."""
    own, agrees = KINDS[kind], getattr(witness(kind), "agrees", value_agrees)
    used = set()
    for puzzle in lessons(kind).values():
        for one in loosened(puzzle):
            data, found = json.loads(puzzle_bytes(one)), own.search(one, Deadline())
            for step in own.explain(one, english(), Deadline()):
                assert all(agrees(m, data, as_written(s)) for m in step.marks for s in found), step
                used.add(step.technique)
    assert used == set(own.techniques)


def loosened(puzzle):
    """The puzzle, and then without one count or, if it has none, one given."""
    yield puzzle
    if getattr(puzzle, "counts", ()):
        yield from (puzzle.with_count(line, None) for line in range(0, len(puzzle.counts), 5))
    elif hasattr(puzzle, "givens"):
        yield from (puzzle.with_symbol(square, ".") for square in list(puzzle.givens())[::4])


@pytest.mark.parametrize("kind", only(WITH_A_LADDER[::2], of=WITH_A_LADDER))
def test_a_faulty_puzzle_gets_a_clash_or_a_mend(kind):
    advised = set()
    for data, expected in cases(kind, 40, seed=2):
        report = judged(data, advice=True)
        if len(expected) > 1:
            assert codes(report.problems) == ["ambiguous", "mend"], data
        elif not expected:
            assert report.verdict == "no-solution"
        advised.update(codes(report.problems))
    assert {"mend", "clash"} <= advised


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in KINDS for name in lessons(kind)]
)
def test_a_lesson_is_sound_survives_writing_and_shows_its_technique(kind, name):
    puzzle = lessons(kind)[name]
    report = judge(puzzle, Deadline())
    assert (report.verdict, report.solution) == ("ok", puzzle.solution)
    assert parse_puzzle(puzzle_bytes(puzzle)) == puzzle
    assert name.startswith("example") or name in report.reasoning.techniques


@every_kind
def test_every_technique_has_a_lesson_and_a_name(kind):
    for technique in KINDS[kind].techniques:
        assert technique in lessons(kind)
        assert english()(f"{kind}.technique.{technique}")


ORDERS = list(product(SET_AFRESH, Grade))


@pytest.mark.parametrize(("kind", "grade"), only(ORDERS[1::3], of=ORDERS), ids=str)
def test_a_new_puzzle_of_the_usual_size_meets_the_setters_standard(kind, grade):
    side = KINDS[kind].generator.sizes.usual
    (report,) = batches.fresh(kind, Order(Size(side, side), grade), 1, 1, batches.UsedPuzzles())
    assert judge(report.puzzle, Deadline()).difficulty is grade
    steps = KINDS[kind].explain(report.puzzle, english(), Deadline())
    own = [step for step in steps if step.grade is grade]
    assert way_in(steps, english()) in (steps[0].sentence, steps[1].sentence)
    if grade > Grade.GENTLE:
        assert steps[0].grade < grade
        assert len(own) >= 2
        assert own[0].open_squares >= side * side / 4
        assert steps[steps_to_hint(steps)[0]] is own[0]


@every_kind
@pytest.mark.parametrize("judge_name", ["search", "reason"])
def test_the_judges_heed_the_deadline(kind, judge_name):
    puzzle = lessons(kind)["what_if" if KINDS[kind].has_ladder else "example-1"]
    with pytest.raises(OutOfTime):
        getattr(KINDS[kind], judge_name)(puzzle, Deadline(rounds=0))


@every_kind
def test_judges_that_disagree_are_an_internal_error(kind, monkeypatch):
    puzzle, other = lessons(kind)["example-1"], lessons(kind)["example-2"].solution
    real = KINDS[kind]
    for fault in (
        {"search": lambda *_: [other]},
        {"search": lambda *_: []},
        {"reason": lambda *call: replace(real.reason(*call), answer=other)},
    ):
        monkeypatch.setattr("pipeline.judges.KINDS", {kind: replace(real, **fault)})
        assert judge(puzzle, Deadline()).verdict == "internal-error"


@every_kind
def test_a_turned_puzzle_is_a_repeat_and_no_other_is(kind):
    data = witness(kind).LOPSIDED
    assert fingerprint(puzzle_from(witness(kind).turned(data))) == fingerprint(puzzle_from(data))
    by_fingerprint = {}
    for other, expected in cases(kind, 40, seed=3):
        by_fingerprint.setdefault(fingerprint(puzzle_from(other)), set()).add(len(expected))
    assert len(by_fingerprint) > 30
    assert all(len(counts) == 1 for counts in by_fingerprint.values())


@every_kind
def test_the_schema_for_editors_is_current_and_knows_this_kind(kind):
    schema = json.loads((ROOT / "schema" / "puzzle.schema.json").read_bytes())
    assert schema == for_every_kind(KINDS), "run: make schema"
    validator, data = Draft202012Validator(schema), witness(kind).LOPSIDED
    assert validator.is_valid(data)
    assert not validator.is_valid(data | {"solution": 3})
    assert not validator.is_valid(data | {"stranger": 3})
