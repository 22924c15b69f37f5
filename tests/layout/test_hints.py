"""Which steps become hints, and the steps that `solve` gives."""

import json
import re

import pytest

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import english
from pipeline.hints import printed_hints, steps_to_hint, way_in
from pipeline.jobs.generate import batches
from pipeline.judges import judge
from pipeline.layout.entry import steps_of
from pipeline.layout.teaching import lessons
from tests.support import (
    GENTLE,
    TAKARA,
    WITH_A_LADDER,
    lesson_file,
    manifest,
    page_texts,
    rendered,
    run,
    write,
)
from tests.witnesses import witness


@pytest.mark.parametrize("grade", Grade, ids=str)
def test_a_new_takara_is_hinted_at_its_crux_while_a_decoy_still_tempts(grade):
    order = Order(Size(7, 7), grade, wanted=frozenset({"decoys"}))
    for report in batches.fresh("takara", order, 3, 1, batches.UsedPuzzles()):
        steps, treasures = steps_of(report.puzzle, english()), set(report.puzzle.find("T"))
        crux = next(place for place, step in enumerate(steps) if step.grade == grade)
        assert grade is Grade.GENTLE or steps_to_hint(steps)[0] == crux
        assert not any(str(square) in way_in(steps, english()) for square in treasures)
        panels = printed_hints(report.puzzle, grade, steps, english())
        assert 1 <= len(panels) <= (3 if grade >= Grade.HARD else 1)
        for panel in panels:
            assert_keeps_the_secret(panel, treasures)
        half_way = [step for step in steps if step.open_squares > 49 / 2]
        assert still_possible(treasures, [mark for step in half_way for mark in step.marks]) > 1


def assert_keeps_the_secret(panel, treasures):
    assert "宝" not in panel.reason + panel.result
    assert still_possible(treasures, [*panel.earlier, *panel.new]) > 1


def still_possible(treasures, marks):
    if any(sign == "real" for _, sign in marks):
        return 1
    return len(treasures - {square for square, sign in marks if sign in ("off", "fake")})


def hints_of(puzzle):
    grade = judge(puzzle, Deadline()).difficulty
    return printed_hints(puzzle, grade, steps_of(puzzle, english()), english())


def test_a_crux_that_would_tell_the_treasure_gives_way_to_a_safe_step():
    puzzle = lessons("takara")["last_treasure"]
    (panel,) = hints_of(puzzle)
    assert_keeps_the_secret(panel, set(puzzle.find("T")))


def test_a_nonograms_hint_skips_what_a_bare_clue_says():
    for report in batches.fresh("nonogram", Order(Size(20, 20), None), 8, 1, batches.UsedPuzzles()):
        (panel,) = hints_of(report.puzzle)
        assert report.difficulty == 1 or "take up all of it" not in panel.reason


def test_a_hint_that_only_rules_out_shows_its_pencil_marks_and_goes_on_to_a_digit():
    puzzle = lessons("sudoku")["x_wing"]
    panel = next(own for own in hints_of(puzzle) if own.reason.startswith("Two "))
    ((row, column), digit), struck = *panel.ringed, [m for m in panel.new if "not" in m.sign]
    assert digit == puzzle.solution[row][column]
    assert {(square, f"not {value}") for square, value in panel.pencilled} > set(struck) != set()
    assert {square for square, _ in panel.pencilled} > set(panel.shaded)


def test_gentle_puzzles_have_hints_only_in_a_book_with_nothing_harder():
    gentle, hard = GENTLE / "01.json", lesson_file("tents", "what_if")
    for files, heads in (([gentle], ["1"]), ([gentle, hard], ["2"])):
        run("build -o book.pdf", manifest("hints = true", files))
        texts = page_texts("book.pdf")
        (page,) = (text for text in texts if "the ring shows" in text)
        assert sorted(set(re.findall(r"(\d)[abc]? page", page))) == heads
        assert " ".join(texts).count("Hint page") == 1
        assert "Where to start" not in " ".join(texts)


def test_solve_as_json_has_the_keys_of_verify_and_the_steps():
    write("p.json", TAKARA)
    solve, (verify,) = (
        json.loads(run(f"{job} --json p.json").stdout) for job in ("solve", "verify")
    )
    assert verify.items() <= solve.items()
    assert {tuple(step) for step in solve["steps"]} == {("technique", "grade", "sentence", "open")}
    opens = [step["open"] for step in solve["steps"]]
    assert (opens[0], opens) == (19, sorted(opens, reverse=True))
    bad = json.loads(run("solve --json", write("bad.json", "{"), code=1).stdout)
    assert (bad["verdict"], bad["steps"], bad["hints"]) == ("invalid", [], [])


@pytest.mark.parametrize("kind", WITH_A_LADDER)
def test_steps_to_project(kind):
    write("p.json", witness(kind).LOPSIDED)
    steps = json.loads(run("solve --json p.json -o steps.pdf").stdout)["steps"]
    for step, text in zip(steps, page_texts("steps.pdf"), strict=True):
        assert english()(f"{kind}.technique.{step['technique']}") in text
        assert "shad" in text or "marked" in text or "宝" in text
    width, height = rendered("steps.pdf", scale=0.2).size
    assert width > height
