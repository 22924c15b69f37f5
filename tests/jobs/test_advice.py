"""An order that cannot be filled is refused at once, and a slow one is warned of at once."""

import re
from pathlib import Path

import pytest

import pipeline
from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import GRADES, Grade
from pipeline.jobs.generate import advice, batches
from pipeline.kinds import KINDS
from tests.breadth import soak_only
from tests.support import run

SLOW = "slitherlink --size 20 --difficulty expert"


@pytest.fixture
def nothing_is_tried(monkeypatch):
    """Any attempt at a puzzle stops the job, as Ctrl-C would."""

    def stop(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(batches, "in_order", stop)


@pytest.mark.usefixtures("nothing_is_tried")
@pytest.mark.parametrize(
    ("order", "nearest"),
    [
        ("nonogram --size 50 --difficulty expert", "hard at 50x50"),
        ("killer --size 4 --difficulty hard", "hard at 6x6, or easy at 4x4"),
        ("sudoku --size 4 --difficulty medium", "medium at 6x6, or gentle at 4x4"),
        ("takara --size 4x6 --difficulty expert", "expert at 5x5, or hard at 4x6"),
    ],
)
def test_an_impossible_order_is_refused_before_any_attempt(order, nearest):
    assert f"Try {nearest}. [cannot-generate]" in run(f"generate {order} --out p", code=1).stderr
    assert not Path("p").exists()


def test_a_scarce_grade_is_tried_and_then_the_nearest_is_named():
    said = run("generate maze --size 5 --difficulty expert --out p --seed 1", code=1).stderr
    grade, side = re.search(r"Try (\w+) at (\d+)x", said).groups()
    run(f"generate maze --size {side} --difficulty {grade} --out p --seed 1 --count 1")


@pytest.mark.usefixtures("nothing_is_tried")
@pytest.mark.parametrize(
    "line",
    [f"generate {SLOW} --out p", "lesson p --kind slitherlink --size 20 --groups easy=1,expert=2"],
)
def test_a_slow_order_is_warned_of_before_the_first_attempt(line):
    said = run(line, code=130).stderr
    assert said.count("try expert at 15x15, or hard at 20x20. [slow-to-make]") == 1


@pytest.mark.usefixtures("nothing_is_tried")
def test_a_program_gets_the_warning_in_its_log(caplog):
    with pytest.raises(KeyboardInterrupt):
        pipeline.generate("slitherlink", "p", size=(20, 20), difficulty="expert")
    assert "[slow-to-make]" in caplog.text


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_advised_is_possible_and_quick(kind):
    generator = KINDS[kind].generator
    for side in generator.sizes.sides:
        for grade in Grade:
            said = advice.nearest_orders(kind, Size(side, side), grade)
            found = re.findall(r"(\w+) at (\d+)x(\d+)", said)
            assert found
            for name, *sides in found:
                order = Order(Size(*map(int, sides)), GRADES[name])
                advice.check_possible(kind, order)
                assert not advice.slow_warning(kind, order)


@soak_only
@pytest.mark.parametrize(
    ("kind", "side", "grade"),
    [
        ("calcudoku", 9, Grade.GENTLE),
        ("futoshiki", 9, Grade.HARD),
        ("battleships", 11, Grade.EXPERT),
        ("sudoku", 6, Grade.HARD),
    ],
)
def test_a_corner_that_needs_a_way_of_its_own_is_made(kind, side, grade):
    (report,) = batches.samples(kind, side, grade, 1, seed=0)
    assert (report.verdict, report.difficulty) == ("ok", grade)
