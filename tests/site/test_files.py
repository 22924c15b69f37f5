"""The puzzles' IDs, and what `site` writes and leaves alone."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import pipeline
from pipeline.files.puzzle_ids import puzzle_id
from pipeline.files.puzzles import puzzle_from
from pipeline.kinds import KINDS
from tests.site.playing import data_of, pages_in
from tests.support import AMBIGUOUS, GENTLE, NONOGRAM, TAKARA, manifest, run, write
from tests.witnesses import witness

# Printed codes hold these. If one changes, books that have been sold lose their pages.
PINNED = json.loads(Path(__file__).with_name("ids.json").read_text(encoding="utf-8"))


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*.*")}


def test_the_ids_never_change():
    assert {name: puzzle_id(puzzle_from(data)) for name, data in PINNED.items()} == {
        name: name for name in PINNED
    }
    assert {data["kind"] for data in PINNED.values()} == set(KINDS)


def test_an_id_is_made_as_the_manual_says():
    clues = {"columns": [1, 0], "grid": [".T"], "kind": "tents", "rows": [1]}
    number = int(sha256(json.dumps(clues, separators=(",", ":")).encode()).hexdigest(), 16)
    assert int(puzzle_id(puzzle_from(clues))[::-1], 36) == number % 36**10


@pytest.mark.parametrize("kind", KINDS)
def test_only_the_clues_make_an_id(kind):
    data = witness(kind).LOPSIDED
    plain = {key: value for key, value in data.items() if key not in ("title", "author")}
    retitled = dict(reversed(data.items())) | {"title": "Another", "author": "Us"}
    assert puzzle_id(puzzle_from(plain)) == puzzle_id(puzzle_from(retitled))


def test_order_title_look_and_language_change_no_id():
    files = [
        GENTLE / "01.json",
        write("n.json", NONOGRAM),
        write("w.json", witness("wordsearch").LOPSIDED),
    ]
    run("site --out one", manifest(puzzles=files))
    run("site --out two", manifest('look = "playful"\nlanguage = "de"', files[::-1], title="Neu"))
    one, two = ([page.parent.name for page in pages_in(site)] for site in ("one", "two"))
    assert one == two[::-1]
    assert data_of(pages_in("two")[0])["words"]["rules"] == "Regeln"


def test_the_api_writes_what_the_command_does():
    run("site --out site", file := write("t.json", TAKARA))
    written = contents("site")
    pipeline.site([file], "site")
    assert contents("site") == written


def test_someone_else_s_page_is_not_replaced():
    write("site/index.html", "<h1>My home page</h1>")
    before = contents("site")
    result = run("site --out site", write("t.json", TAKARA), code=2)
    assert "not replaced" in " ".join(result.output.split())
    assert contents("site") == before


def test_another_book_in_the_same_folder_gets_a_warning():
    run("site --out site", write("t.json", TAKARA))
    assert "not-kept" in run("site --out site", write("n.json", NONOGRAM)).output
    assert "not-kept" not in run("site --out site t.json n.json").output


def test_a_puzzle_that_is_not_proved_gets_no_site():
    run("site --out site", write("t.json", TAKARA), write("a.json", AMBIGUOUS), code=1)
    assert not Path("site").exists()


def test_two_puzzles_with_one_id_are_refused(monkeypatch):
    monkeypatch.setattr("pipeline.jobs.site.request.puzzle_id", lambda puzzle: "a" * 10)
    one, other = write("t.json", TAKARA), write("n.json", NONOGRAM)
    assert "same ID" in run("site --out site", one, other, code=1).output
    run("site --out site", one)
    before = contents("site")
    assert "has had this ID" in run("site --out site", other, code=1).output
    assert contents("site") == before
