"""The Python API gives what the commands give, and refuses what they would."""

import json
from datetime import date
from pathlib import Path

import pytest

import pipeline
from tests.support import AMBIGUOUS, GENTLE, TAKARA, page_texts, run, write


def test_generate_solve_worksheet_and_answers_match_the_commands():
    files = pipeline.generate("tents", "a", count=2, size=(6, 5), difficulty="gentle", seed=4)
    run("generate tents --out b --count 2 --size 6x5 --difficulty gentle --seed 4")
    assert [f.read_bytes() for f in files] == [f.read_bytes() for f in sorted(Path("b").iterdir())]

    told = json.loads(run("solve --json --language fr", files[0]).stdout)["steps"]
    steps = pipeline.solve(files[0], language="fr").steps
    assert [step.sentence for step in steps] == [step["sentence"] for step in told] != []
    assert pipeline.solve(write("two.json", AMBIGUOUS)).steps == []

    pipeline.worksheet(files, "1.pdf", key="2.pdf", look="zen", paper="letter")
    pipeline.answers("a", "3.pdf", explain=True)
    run("worksheet a -o c1.pdf --key c2.pdf --look zen --paper letter")
    run("answers a -o c3.pdf --explain")
    assert all(Path(f"{n}.pdf").read_bytes() == Path(f"c{n}.pdf").read_bytes() for n in "123")


@pytest.mark.parametrize(
    ("line", "call"),
    [
        (
            "generate takara --out x --count 1 --size 5 --with walls --without voids --seed 1",
            lambda: pipeline.generate(
                "takara",
                "x",
                count=1,
                size=(5, 5),
                with_=["walls"],
                without=["voids"],
                seed=1,
            ),
        ),
        (
            "generate nonogram --out x --text Al --seed 1",
            lambda: pipeline.generate("nonogram", "x", text="Al", seed=1),
        ),
        (
            "generate nonogram --out x --count 1 --size 15 --colours 3 --seed 1",
            lambda: pipeline.generate("nonogram", "x", count=1, size=(15, 15), colours=3, seed=1),
        ),
        (
            "new x --puzzles tents=1 --difficulty gentle --title Camp --author Me --seed 1",
            lambda: pipeline.new(
                "x", puzzles={"tents": 1}, difficulty="gentle", title="Camp", author="Me", seed=1
            ),
        ),
        (
            "lesson x --kind sudoku --size 4 --groups gentle=2 --seed 1",
            lambda: pipeline.lesson("x", kind="sudoku", size=(4, 4), groups={"gentle": 2}, seed=1),
        ),
        ("daily --date 2024-01-01", lambda: pipeline.daily(date=date(2024, 1, 1))),
        ("replace p 1 --seed 1", lambda: pipeline.replace("p", 1, seed=1)),
        ("cover p --guides", lambda: pipeline.cover("p", guides=True)),
        ("export p --out x --format svg", lambda: pipeline.export("p", "x", format="svg")),
        ("import p --out x", lambda: pipeline.import_("p", "x")),
        ("solve p/1.json -o x.pdf", lambda: pipeline.slides("p/1.json", "x.pdf")),
        ("words x.toml --language de", lambda: pipeline.phrases("x.toml", language="de")),
    ],
)
def test_each_command_has_a_function_that_writes_the_same_files(line, call, tmp_path, monkeypatch):
    written = []
    for name, job in (("command", lambda: run(line)), ("function", call)):
        before = write(tmp_path / name / "p/1.json", (GENTLE / "01.json").read_bytes())
        monkeypatch.chdir(before.parents[1])
        job()
        written.append({file: file.read_bytes() for file in Path().rglob("*") if file.is_file()})
    assert written[0] == written[1]
    assert len(written[0]) > 1


def test_a_file_of_every_phrase_prints_as_its_language_does():
    pipeline.phrases("de.toml", language="de")
    file = GENTLE / "01.json"
    own = pipeline.worksheet(file, "own.pdf", words="de.toml", example=True)
    pipeline.worksheet(file, "ours.pdf", language="de", example=True)
    assert (page_texts("own.pdf"), own.warnings) == (page_texts("ours.pdf"), [])
    assert pipeline.preflight("own.pdf", "lulu")[0].code.startswith("page-")


@pytest.mark.parametrize(
    "call",
    [
        lambda: pipeline.generate("chess", "a"),
        lambda: pipeline.generate("sudoku", "a", size=(5, 5)),
        lambda: pipeline.generate("sudoku", "a", theme="sea"),
        lambda: pipeline.generate("sudoku", "a", count=0),
        lambda: pipeline.solve(write("p.json", TAKARA), language="xx"),
        lambda: pipeline.worksheet([]),
        lambda: pipeline.worksheet(GENTLE, per_page=0),
        lambda: pipeline.answers(GENTLE, look="loud"),
    ],
)
def test_a_value_that_cannot_be_used_is_refused(call):
    with pytest.raises(pipeline.Refusal, match=r"\[bad-option\]"):
        call()
