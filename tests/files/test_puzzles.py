"""Puzzle files as people type them, and as they mistype them."""

import json
from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator

from pipeline.files.puzzles import parse_puzzle, puzzle_bytes, puzzle_from, read_puzzle
from tests.support import COLOURED, NONOGRAM, ROOT, TAKARA, codes, refused, write


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        (TAKARA, {"kind": "Takara", "format": 1.0, "$schema": "https://example.invalid/s.json"}),
        (TAKARA, {"grid": ["s . . # 宝", ".＋…", "..↓.↑", "ｔ…+"]}),
        (TAKARA, {"grid": ["S..#T", ".+...", "..V.^", "T...+"], "solution": "rdr ddr ruuu"}),
        (TAKARA, {"rows": ["3", 3.0, "≥2", "３"], "columns": [1, 2, " 3 ", "≤ 1", 4]}),
        (TAKARA, {"walls": ["R2C4 - R2C3", "r1c1–r2c1", "r3c4-r4c4", "r4c4-r3c4"]}),
        (
            TAKARA,
            {"kind": "takara\u200b", "grid": ["S..#T\u200b", "\ufeff.+...", "..v.^", "T...+"]},
        ),
        (TAKARA | {"rows": [None] * 4}, {"rows": [""] * 4}),
        (TAKARA | {"title": "Café au lait"}, {"title": " Cafe\u0301 au\r\nlait"}),
        (NONOGRAM, {"rows": [4, "3 1", ["5"], 2.0], "columns": [3, 4, "4", "1,1", "２"]}),
        (COLOURED, {"palette": {"y": "#FFE600", "g": "#2A9D8F"}}),
    ],
)
def test_a_typed_form_means_the_plain_one(plain, typed):
    assert puzzle_from(plain | typed) == puzzle_from(plain)


@pytest.mark.parametrize("empty", [[], [0], 0, "", "0"])
def test_an_empty_line(empty):
    assert puzzle_from({"kind": "nonogram", "rows": [1, empty], "columns": [1]}).rows[1] == ()


def test_a_drawing_has_its_clues_counted():
    drawing = {key: NONOGRAM[key] for key in ("kind", "title", "solution")}
    assert puzzle_from(drawing) == puzzle_from(NONOGRAM)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_bytes_as_editors_save_them(encoding, ending):
    puzzle = replace(puzzle_from(TAKARA), title='Łódź "宝"')
    text = puzzle_bytes(puzzle).decode().replace("\n", ending)
    assert parse_puzzle(text.encode(encoding)) == puzzle


@pytest.mark.parametrize(
    ("data", "code", "where", "says"),
    [
        (TAKARA | {"format": 2, "new": 1}, "newer-format", "format", "newer version"),
        (TAKARA | {"kind": "crossword"}, "bad-value", "kind", '"takara", "nonogram"'),
        ({"grid": ["ST"]}, "missing-key", "", '"kind"'),
        (TAKARA | {"colums": []}, "unknown-key", "", '"columns"'),
        (TAKARA | {"title": "x" * 201}, "too-large", "title", "200"),
        (TAKARA | {"grid": ["S" + "." * 39 + "T"]}, "too-large", "grid", "40"),
        (TAKARA | {"grid": ["ST"] * 41}, "too-large", "grid", "40"),
        (TAKARA | {"grid": ["S..", ".T", "..."]}, "ragged-grid", "grid, row 2", "should have 3"),
        (TAKARA | {"grid": ["Sx", ".T"]}, "bad-square", "r1c2", '"x"'),
        ({"kind": "takara", "grid": [".T"]}, "no-entrance", "grid", "S"),
        ({"kind": "takara", "grid": ["SST"]}, "many-entrances", "r1c1 and r1c2", "Keep one"),
        ({"kind": "takara", "grid": ["S."]}, "no-treasure", "grid", "T"),
        (TAKARA | {"walls": ["r1c1-r2c2"]}, "bad-wall", "walls", "do not touch"),
        (TAKARA | {"walls": ["r4c1-r5c1"]}, "bad-wall", "walls", "off the board"),
        (TAKARA | {"walls": ["top"]}, "bad-wall", "walls", "r1c4-r1c5"),
        (TAKARA | {"rows": [1, 2]}, "clue-count", "rows", "4 rows"),
        (TAKARA | {"rows": [1, True, 1, 1]}, "bad-value", "row 2", "true"),
        (TAKARA | {"rows": [1, 1, -1, 1]}, "bad-value", "row 3", "whole number"),
        (TAKARA | {"rows": [1, 1, 1, ">2"]}, "bad-value", "row 4", ">=3"),
        (TAKARA | {"rows": [float("nan"), 1, 1, 1]}, "bad-value", "row 1", "NaN"),
        (TAKARA | {"rows": [10**400, 1, 1, 1]}, "bad-value", "row 1", "huge"),
        (TAKARA | {"rows": ["9" * 50, 1, 1, 1]}, "bad-count", "row 1", "not a count"),
        (TAKARA | {"solution": "RDX"}, "bad-move", "solution", '"X"'),
        (TAKARA | {"solution": "U", "rows": "auto"}, "auto-without-route", "rows", "solution"),
        ({"kind": "nonogram", "rows": [1]}, "missing-key", "", '"columns"'),
        ({"kind": "nonogram"}, "missing-key", "", "solution"),
        (NONOGRAM | {"rows": [4, None, 5, 2]}, "bad-value", "row 2", "[]"),
        (NONOGRAM | {"rows": [4, "3 0 1", 5, 2]}, "bad-run", "row 2", "0"),
        (NONOGRAM | {"rows": [4, "3.1", 5, 2]}, "bad-run", "row 2", "3.1"),
        (NONOGRAM | {"rows": [4, "3r", 5, 2]}, "unknown-ink", "row 2", "palette"),
        (NONOGRAM | {"rows": [4, 4, 5]}, "clue-count", "solution", "5x3"),
        (COLOURED | {"palette": {"g": "green", "y": "#ff0"}}, "bad-value", "palette, g", "hex"),
        (COLOURED | {"solution": ["#" * 101]}, "too-large", "solution", "100"),
    ],
)
def test_a_fault_is_named_with_its_place_and_mend(data, code, where, says):
    (problem,) = refused(puzzle_from, data)
    assert (problem.code, problem.where) == (code, where)
    assert says in problem.message


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        (b"", "bad-json", "empty"),
        (b'{"kind": "takara",}', "bad-json", "comma before"),
        ("{“kind”: 1}".encode(), "bad-json", "straight"),
        (b'{"kind": "takara" // mine\n}', "bad-json", "comments"),
        (b'{"kind": "takara"', "bad-json", "stops short"),
        (b"{\\rtf1", "bad-json", "rich text"),
        (b"width 5", "bad-json", "import"),
        (b"[" * 100_000, "bad-json", "nested"),
        (b"9" * 5000, "bad-json", "digits"),
        (b'{"kind": 1, "kind": 2}', "repeated-key", "kind"),
        (b'{\n"title": "Caf\xe9"}', "bad-encoding", "UTF-8"),
        (b'{"kind": "takara", "grid": ["ST"], "title": "\\ud800"}', "bad-value", "half"),
        (b"[]", "bad-value", "one object"),
        (b" " * 1_100_000, "too-large", "1 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bytes_that_are_no_puzzle(text, code, says):
    problems = refused(read_puzzle, write("p.json", text))
    assert (codes(problems), problems[0].file) == ([code], "p.json")
    assert says in problems[0].message


@pytest.mark.parametrize("name", ["puzzle", "book"])
def test_a_schema_is_valid_and_describes_every_key(name):
    schema = json.loads((ROOT / "schema" / f"{name}.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)

    def keys(part):
        yield from part.get("properties", {}).values()
        for key, inner in part.items():
            if isinstance(inner, dict) and key != "if":
                yield from keys(inner)

    assert all(key is True or key["description"] for key in keys(schema))
