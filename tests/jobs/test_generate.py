"""New Takara meet the setter's standard."""

import json
from pathlib import Path

import pytest

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.files.puzzles import puzzle_bytes
from pipeline.jobs.generate import batches
from pipeline.kinds.takara import SETTER
from pipeline.kinds.takara.puzzle import Element
from pipeline.kit.generate.clues import LineCount
from tests.breadth import only, soak_only
from tests.support import judged, run
from tests.witnesses.takara import routes


def made(width, height, grade, count=8, wanted=(), barred=()):
    order = Order(Size(width, height), grade, frozenset(wanted), frozenset(barred))
    return [
        report.puzzle for report in batches.fresh("takara", order, count, 1, batches.UsedPuzzles())
    ]


def rejudged(puzzle):
    return judged(json.loads(puzzle_bytes(puzzle)))


@pytest.mark.parametrize("grade", Grade, ids=str)
def test_the_grade_the_route_and_the_clues(grade):
    puzzles = made(8, 7, grade, count=5)
    assert len({frozenset(puzzle.elements) for puzzle in puzzles}) > 2
    for puzzle in puzzles:
        assert (puzzle.size, rejudged(puzzle).difficulty) == ((8, 7), grade)
        route = puzzle.route(puzzle.solution)
        assert 0.4 <= len(route) / (56 - len(puzzle.find("#"))) <= 0.8
        assert len({(row < 3, column < 4) for row, column in route if row != 3}) == 4
        for row, column in set(puzzle.find("T")) - {route[-1]}:
            assert (row, column) not in route
            assert row in {r for r, _ in route}
            assert column in {c for _, c in route}
        for clue in SETTER.clues_of(puzzle) if grade >= Grade.MEDIUM else ():
            if not isinstance(clue, LineCount) or clue.count.bound:
                assert (rejudged(clue.taken_from(puzzle)).difficulty or 9) > grade


def test_one_seed_gives_other_routes_at_another_grade():
    easy, medium = ({p.solution for p in made(8, 8, grade)} for grade in (Grade.EASY, Grade.MEDIUM))
    assert not easy & medium


def test_small_ones_are_unique_by_enumeration():
    for puzzle in made(5, 4, Grade.EASY, 40):
        data = {"walls": []} | json.loads(puzzle_bytes(puzzle))
        assert [moves for moves, _ in routes(data)] == [puzzle.solution]


@pytest.mark.parametrize("element", only(list(Element)[::3], of=list(Element)))
def test_with_and_without(element):
    assert all(element in p.elements for p in made(7, 7, Grade.MEDIUM, 5, wanted=[element]))
    assert all(element not in p.elements for p in made(7, 7, Grade.EASY, 5, barred=[element]))


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def test_a_seed_gives_the_same_files_at_any_number_of_jobs(monkeypatch):
    monkeypatch.setattr("pipeline.core.workers.ALONE", 0)
    said = run("generate takara --out one --count 12 --jobs 1").stdout
    run("generate takara --out two --count 12 --jobs 2 --seed", said.split()[2].rstrip("."))
    assert contents("one") == contents("two")


def test_nothing_is_overwritten_or_repeated():
    line = "generate takara --size 4x4 --difficulty gentle --count 15 --seed 1 --out"
    run(line, "all/a")
    first = contents("all/a")
    run(line, "all/a")
    run(line, "all/b", "--avoid", "all/a")
    assert first.items() <= contents("all/a").items()
    said = run("verify all").stdout
    assert "45 files: 45 ok" in said
    assert "[repeat]" not in said


@soak_only
def test_a_request_that_cannot_be_met_ends_with_advice():
    line = "generate takara --out x --size 4x4 --difficulty expert"
    assert "Try expert at 5x5, or hard at 4x4." in run(line, code=1).stderr
    line = "generate takara --out x --size 14x14 --seed 1 --without walls,voids,arrows,markers"
    assert "fewer under --without" in run(line, "--difficulty", "gentle", code=1).stderr
    assert (
        "--without: every puzzle is also to have walls"
        in run(line, "--with", "walls", code=2).stderr
    )
    assert "4x4 to 20x20" in run("generate takara --out x --size 21x5", code=2).stderr
