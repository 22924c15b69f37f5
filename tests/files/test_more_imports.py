"""Sudoku as text, and the game IDs of Solo, Towers, Tents and Tracks."""

import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from pipeline.core.problems import Refusal
from pipeline.files.puzzles import puzzle_from
from tests.support import SAMPLE, judged, puzzles_in, run, write

ROWS = json.loads((SAMPLE / "more" / "1-sudoku-2.json").read_bytes())["grid"]
SUDOKU = puzzle_from({"kind": "sudoku", "grid": ROWS})
LINE = "".join(ROWS)
ZEROS = LINE.replace(".", "0")
ANSWER = judged({"kind": "sudoku", "grid": ROWS}).solution
FULL = "".join(ANSWER)
SAVED_GAME = "version: 1&#10;" + "".join(
    f"{digit}|-|{int(given == '.')}|" for given, digit in zip(LINE, FULL, strict=True)
)


def in_cells(separator):
    return "\n".join(separator.join(row).replace(".", "") for row in ROWS)


def ruled(between, rule):
    rows = [between.join(row[n : n + 3] for n in (0, 3, 6)) for row in ROWS]
    return "\n".join([*rows[:3], rule, *rows[3:6], rule, *rows[6:]])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", LINE),
        ("a.sdm", LINE.replace(".", "0") + "\r\n"),
        ("a.txt", LINE.replace(".", "-")),
        ("a.txt", f"{LINE} # rated 2.3"),
        ("a.sdk", "\n".join(ROWS)),
        ("a.ss", ruled("|", "-----------")),
        ("a.txt", ruled(" | ", "----+-----+----")),
        ("a.txt", "Grid 01\n" + "\n".join(" ".join(row.replace(".", "0")) for row in ROWS)),
        ("a.txt", f"0a1b2c3d4e5f {ZEROS}  2.5"),
        ("a.txt", f"https://example.org/play?grid={ZEROS}&level=2"),
        ("a.txt", f"https://example.org/sudoku/{ZEROS}"),
        ("a.sdk", "\n".join(["[Puzzle]", *ROWS, "[State]", ANSWER[0], *ROWS[1:], "[Notes]", "12"])),
        ("a.txt", in_cells("\t")),
        ("a.txt", "\n".join(line.rstrip() for line in in_cells("\t").split("\n"))),
        ("a.csv", in_cells(",")),
        ("a.csv", "Monday\n\n" + "\n".join(f";;{row};" for row in in_cells(";").split("\n"))),
        ("a.csv", ",".join(ZEROS)),
        ("a.csv", f'id;puzzle;rating\r\n1;"{LINE}";2,5\r\n'),
        ("a.xml", f'<opensudoku><game data="{ZEROS}"/></opensudoku>'),
        ("a.opensudoku", f'<opensudoku><folder><game data="{SAVED_GAME}"/></folder></opensudoku>'),
    ],
)
def test_a_sudoku_as_it_is_passed_round(name, text):
    assert list(puzzles_in(write(name, text))) == [SUDOKU]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("a.txt", [LINE, FULL, LINE[::-1], FULL[::-1]]),
        ("a.txt", [FULL, LINE, FULL[::-1], LINE[::-1]]),
        ("a.txt", [LINE, LINE[::-1], "Answers", FULL, FULL[::-1]]),
        ("a.txt", [f"{LINE}:{FULL}", f"{LINE[::-1]}:{FULL[::-1]}"]),
        ("a.txt", [*ROWS, "Solution", *ANSWER, LINE[::-1], FULL[::-1]]),
        ("a.csv", ["quizzes,solutions", f"{ZEROS},{FULL}", f"{ZEROS[::-1]},{FULL[::-1]}"]),
    ],
)
def test_an_answer_is_its_puzzles_solution_and_no_puzzle(name, lines):
    found = puzzles_in(write(name, "\n".join(lines)))
    assert [("".join(own.grid), "".join(own.solution)) for own in found] == [
        (LINE, FULL),
        (LINE[::-1], FULL[::-1]),
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", f'Puzzle,Author\n{LINE},"Voss, I."'),
        ("a.xml", f'<opensudoku><author>Voss, I.</author><game data="{ZEROS}"/></opensudoku>'),
    ],
)
def test_a_collections_author_is_kept(name, text):
    (found,) = puzzles_in(write(name, text))
    assert (found.grid, found.author) == (SUDOKU.grid, "Voss, I.")


def test_a_workbook_with_an_empty_row_in_its_grid_and_one_that_has_rounded_a_puzzle():
    rows = [*ROWS[:4], "." * 9, *ROWS[5:]]
    grid, rounded = Workbook(), Workbook()
    for row in rows:
        grid.active.append([None if digit == "." else int(digit) for digit in row])
    rounded.active.append([float(FULL)])
    grid.save("grid.xlsx"), rounded.save("rounded.xlsx")
    assert [list(found.grid) for found in puzzles_in(Path("grid.xlsx"))] == [rows]
    assert "Enter it as text" in run("import rounded.xlsx --out out", code=1).stdout


def test_a_short_line_is_named_and_the_others_are_kept():
    file = write("a.sdm", f"{LINE}\n{LINE[1:]}\n{LINE[::-1]}\n")
    said = run("import --out out", file, code=1).stdout
    assert "line 2" in said
    assert "80 squares" in said
    assert len(list(Path("out").iterdir())) == 2


@pytest.mark.parametrize(
    ("game_id", "data"),
    [
        ("2x2:3a2c4_3_2_1c3a2", {"kind": "sudoku", "grid": ["3.2.", "..43", "21..", ".3.2"]}),
        (
            "4:2//4/1///1/4/3//1//1//3/2,e4j",
            {
                "kind": "skyscrapers",
                "grid": ["....", ".4..", "....", "...."],
                "top": [2, None, 4, 1],
                "bottom": [None, None, 1, 4],
                "left": [3, None, 1, None],
                "right": [1, None, 3, 2],
            },
        ),
        (
            "5x4:afb__f,2,0,1,1,1,1,2,1,1",
            {
                "kind": "tents",
                "grid": [".T...", "...T.", ".TTT.", "....."],
                "rows": [1, 2, 1, 1],
                "columns": [2, 0, 1, 1, 1],
            },
        ),
        (
            "3x2:5cAa,1,S2,0,S2,1",
            {"kind": "tracks", "grid": ["─..", ".│."], "rows": [2, 1], "columns": [1, 2, 0]},
        ),
    ],
)
def test_a_game_id(game_id, data):
    file = write("ids.txt", game_id)
    assert list(puzzles_in(file, data["kind"])) == [puzzle_from(data)]
    (guessed,) = puzzles_in(file)
    assert guessed.kind == data["kind"].replace("tracks", "takara")


def test_an_id_whose_list_of_clues_is_empty():
    (found,) = puzzles_in(write("ids.txt", "4:1,2,3,0,2,1,4,0,3,4,1,0,0,0,0,0,"))
    assert (found.kind, found.signs) == ("futoshiki", ())


def test_an_id_that_could_be_of_two_games_asks_which():
    (found,) = puzzles_in(write("ids.txt", "2x2:1/2/2/1"))
    assert found.kind == "nonogram"
    (found,) = puzzles_in(write("ids.txt", "2x2:1/2/2/1"), "sudoku")
    assert isinstance(found, Refusal)


@pytest.mark.parametrize(
    ("game_id", "says"),
    [
        ("2x2:3a2c4_3_2_1c3a", "does not describe"),
        ("2x2:5o", "not a digit"),
        ("3x3x:zzzc", "X puzzles"),
        ("5x5:zzzzzzzzzzzzzzzzzzzzzzzza", "boxes of"),
        ("4:1/2/3", "16 clues"),
        ("5x4:afb__,2,0,1,1,1,1,2,1,1", "does not describe"),
    ],
)
def test_a_bad_id(game_id, says):
    assert says in run("import --out out", write("ids.txt", game_id), code=1).stdout
