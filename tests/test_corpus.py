"""Other people's puzzles, with known answers."""

import json
from pathlib import Path
from statistics import correlation, mean

import pytest

from pipeline.core.deadline import Deadline
from pipeline.files.puzzles import read_puzzle
from pipeline.judges import judge
from pipeline.kinds import KINDS
from tests.breadth import fewer, only, soak_only
from tests.support import WITH_A_LADDER, judged, puzzles_in, run


def reports(files, kind=None):
    return [judge(puzzle, Deadline()) for file in files for puzzle in puzzles_in(file, kind)]


def lines_of(corpus, name):
    (file,) = corpus.rglob(f"{name}.jsonl")
    return list(map(json.loads, file.read_text(encoding="utf-8").splitlines()))


def ranks(values):
    """Ties share the mean of their places."""
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


@pytest.mark.parametrize("kind", sorted({*WITH_A_LADDER} - {"nonogram"}))
def test_each_case_has_the_right_count_and_solution(corpus, kind):
    cases = lines_of(corpus, f"{kind}-cases")
    assert len(cases) >= 50
    for case in cases[: fewer(len(cases))]:
        report, solution = judged(case["puzzle"]), case["solution"]
        assert len(report.solutions) == {"none": 0, 0: 0, "one": 1, 1: 1}.get(case["solutions"], 2)
        if solution:
            assert report.solutions[0] == (solution if kind == "takara" else tuple(solution))


@pytest.mark.parametrize(
    "kind",
    only(
        ["sudoku", "tents", "killer", "bridges"],
        of=sorted({*WITH_A_LADDER} - {"takara", "nonogram", "tracks", "futoshiki"}),
    ),
)
def test_the_smaller_published_puzzles_get_their_answers_and_most_are_reasoned_out(corpus, kind):
    """The soak takes them all."""
    verdicts, every = [], lines_of(corpus, f"{kind}-published")
    for data in sorted(every, key=lambda data: len("".join(data["solution"])))[
        : len(every) // 2 : 3
    ]:
        stored = tuple(data.pop("solution"))
        report = judged(data)
        assert list(report.solutions) == [stored]
        verdicts.append(report.verdict)
    assert verdicts.count("ok") >= 0.7 * len(verdicts)


def test_sudoku_grades_rise_with_the_difficulty_that_people_found(corpus):
    timed = lines_of(corpus, "sudoku-timed")
    grades = [judged(line["puzzle"]).difficulty or 6 for line in timed]
    assert correlation(ranks(grades), ranks([line["human"] for line in timed])) >= 0.6


@pytest.mark.parametrize(
    ("kind", "game", "levels"),
    [
        ("sudoku", "solo", "3x3dt 3x3db 3x3di 3x3da 3x3de"),
        ("tents", "tents", "10x10de 10x10dt"),
        ("skyscrapers", "towers", "5de 6dh 6dx"),
    ],
)
def test_tathams_ids_import_and_our_grades_rise_with_his_levels(corpus, kind, game, levels):
    files = corpus.glob(f"kinds/tatham/{game}-*.txt")
    found = {file.stem.partition("-")[2]: reports([file], kind) for file in files}
    assert {len(report.solutions) for level in found.values() for report in level} == {1}
    means = [mean(report.difficulty or 6 for report in found[level]) for level in levels.split()]
    assert means == sorted(set(means))


def test_tathams_tracks_grade_alike_as_either_kind(corpus):
    file = corpus / "tatham" / "tracks-8x8-easy.txt"
    for takara, tracks in zip(reports([file]), reports([file], "tracks"), strict=True):
        assert (takara.puzzle.kind, tracks.puzzle.kind) == ("takara", "tracks")
        assert tracks.difficulty == takara.difficulty <= 2


@soak_only
def test_tracks_are_all_ok_and_their_grades_rise(corpus):
    levels = [
        reports(corpus.glob(f"tatham/tracks-*-{level}.txt")) for level in ("easy", "tricky", "hard")
    ]
    assert [report.verdict for level in levels for report in level] == ["ok"] * 180
    easy, tricky, hard = ([report.difficulty for report in level] for level in levels)
    assert max(easy) <= 2 < mean(tricky) < mean(hard)


def test_patterns_are_all_solved_by_line_logic(corpus):
    assert [r.difficulty < 5 for r in reports(corpus.glob("tatham/pattern-*.txt"))] == [True] * 80


@soak_only
@pytest.mark.parametrize("number", [1, 6, 16, 21, 529, 47, 23, 27, 65, 436, 803, 1611, 6574])
def test_webpbn(corpus, number):
    found = reports(corpus.glob(f"webpbn/*-{number:05}.*"))
    assert len({report.solution for report in found}) == 1
    for report in found:
        assert report.verdict == ("needs-guessing" if number == 6574 else "ok")
        assert ("what_if" in report.reasoning.techniques) == (number not in (1, 6, 16, 21, 529, 47))
        assert report.puzzle.author


@soak_only
@pytest.mark.parametrize("name", ["knotty", "faase"])
def test_the_two_that_defeat_solvers_are_undecided(corpus, name):
    (puzzle,) = puzzles_in(corpus / "webpbn" / f"{name}.non")
    assert judge(puzzle, Deadline(1)).verdict == "undecided"


def test_number_loom(corpus):
    said = run("import --out out", corpus / "number-loom", code=1).stdout
    assert "12 ok, 1 invalid" in said
    assert "triddler" in said
    puzzles = list(map(read_puzzle, Path("out").iterdir()))
    assert sum(bool(puzzle.palette) for puzzle in puzzles) == 4
    assert {puzzle.license for puzzle in puzzles} == {"CC BY 4.0"}


@soak_only
def test_pictures_need_few_changes(corpus):
    run("import --out mended", corpus / "pictures")
    run("import --out drawn --no-repair", corpus / "pictures", code=1)
    shares = []
    for file in Path("mended").iterdir():
        mended, drawn = read_puzzle(file), read_puzzle(Path("drawn", file.name))
        changed = KINDS["nonogram"].differences(mended, mended.solution, drawn.solution)
        shares.append(len(changed) / len(mended.size.squares()))
    assert len(shares) == 17
    assert mean(shares) < 0.015
