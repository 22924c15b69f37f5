"""Ways in, and hints as pictures."""

import json
import re

import pytest

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import english
from pipeline.jobs.generate import batches
from pipeline.kinds import KINDS
from pipeline.layout.entry import steps_of
from pipeline.layout.hints import hints
from tests.pages import pages_of
from tests.printed import Printed
from tests.support import (
    SAMPLE,
    TAKARA,
    judged,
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
        own, steps = hints(report.verified(), english()), steps_of(report.puzzle, english())
        treasures = set(report.puzzle.find("T"))
        crux = next(number for number, step in enumerate(steps, 1) if step.grade == grade)
        assert grade is Grade.GENTLE or own.pictures[0].number == crux
        assert not any(str(square) in own.way_in for square in treasures)
        for hint in own.pictures:
            assert not re.search(r"宝|r\d", hint.sentence)
            assert still_possible(treasures, steps[: hint.number]) > 1
        half_way = [step for step in steps if step.open_squares > 49 / 2]
        assert still_possible(treasures, half_way) > 1


def still_possible(treasures, steps):
    marks = [mark for step in steps for mark in step.marks]
    if any(sign == "real" for _, sign in marks):
        return 1
    return len(treasures - {square for square, sign in marks if sign in ("off", "fake")})


def test_a_crux_that_would_tell_the_treasure_gives_way_to_the_last_safe_step():
    verified = judged(json.loads(lesson_file("takara", "last_treasure").read_bytes())).verified()
    steps, (hint,) = steps_of(verified.puzzle, english()), hints(verified, english()).pictures
    crux = next(number for number, step in enumerate(steps, 1) if step.grade > Grade.GENTLE)
    assert hint.number < crux
    assert still_possible(set(verified.puzzle.find("T")), steps[: hint.number]) > 1
    assert all(step.is_spoiler for step in steps[hint.number : crux] if step.effort)


def test_a_nonograms_hint_skips_what_a_bare_clue_says():
    for report in batches.fresh("nonogram", Order(Size(20, 20), None), 8, 1, batches.UsedPuzzles()):
        (hint,) = hints(report.verified(), english()).pictures
        assert report.difficulty == 1 or hint.steps[-1].technique != "full_line"


def first_hint(side):
    page = next(page for page in pages_of("book.pdf") if page.text.startswith("Hints"))
    return Printed(page, page.frames[0], side, side)


def test_a_late_hint_for_a_nonogram_does_not_show_the_picture():
    file = max(SAMPLE.glob("nonograms/large/*"))
    solve = json.loads(run("solve --json", file).stdout)
    assert solve["steps"][solve["hints"][0]["step"] - 1]["open"] < 25 * 25 * 2 / 3
    run("build -o book.pdf --hints", file)
    picture = first_hint(25)
    rows = picture.grid(lambda row, column: ".#"[picture.darkness(row, column) > 0.35])
    assert sum("#" in row for row in rows) == 3


def test_each_puzzle_has_its_own_way_in_and_hint_on_pages_apart():
    folder = SAMPLE / "takara" / "3-medium"
    run("build -o book.pdf --hints", folder)
    texts = page_texts("book.pdf")
    starts, pictures, answers = (
        [text for text in texts[3:] if re.search(rf"{title} \d+$|\d+ {title}$", text)]
        for title in ("Where to start", "Hints", "Answers")
    )
    assert len(starts) + len(pictures) <= 2 * len(answers)
    cards = re.split(r"\d+ page \d+", " ".join(pictures))[1:]
    for number, (file, card) in enumerate(zip(sorted(folder.iterdir()), cards, strict=True), 1):
        solve = json.loads(run("solve --json", file).stdout)
        assert f"{number} {solve['way_in']}" in " ".join(starts)
        assert solve["hints"][0]["sentence"] in card


def test_a_hints_picture_shades_the_place_and_does_not_take_the_step():
    data = witness("sudoku").LOPSIDED
    run("build -o book.pdf", manifest("hints = true", write("p.json", data)))
    picture, solve = first_hint(6), json.loads(run("solve --json p.json").stdout)
    step = solve["steps"][solve["hints"][0]["step"] - 1]
    line, number, row, column = re.match(r"(\w+) (\d).*r(\d)c(\d)", step["sentence"]).groups()
    shown = witness("sudoku").read_digits(picture)
    assert "".join(shown).count(".") == step["open"]
    assert shown[int(row) - 1][int(column) - 1] == "."
    shading = picture.grid(lambda r, c: ".#"[picture.darkness(r - 0.35, c - 0.35) > 0.1])
    lines = shading if line == "Row" else list(map("".join, zip(*shading, strict=True)))
    assert lines == ["######" if n == int(number) else "......" for n in range(1, 7)]


def test_a_hint_does_not_pencil_in_a_squares_only_digit():
    file = lesson_file("sudoku", "only_digit")
    side, solve = (
        len(json.loads(file.read_bytes())["grid"]),
        json.loads(run("solve --json", file).stdout),
    )
    step = solve["steps"][solve["hints"][0]["step"] - 1]
    assert step["technique"] == "only_digit"
    run("build -o book.pdf --hints", file)
    row, column = map(int, re.search(r"r(\d)c(\d)", step["sentence"]).groups())
    assert first_hint(side).text_in(row - 1, column - 1) == ""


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


@pytest.mark.parametrize("kind", KINDS)
def test_steps_to_project(kind):
    write("p.json", witness(kind).LOPSIDED)
    steps = json.loads(run("solve --json p.json -o steps.pdf").stdout)["steps"]
    for step, text in zip(steps, page_texts("steps.pdf"), strict=True):
        assert step["sentence"].replace(" ", "") in text.replace(" ", "")
    width, height = rendered("steps.pdf", scale=0.2).size
    assert width > height
