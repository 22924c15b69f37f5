"""Other programs' files."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from pipeline.core.problems import Refusal
from pipeline.files.foreign import found_in
from pipeline.files.puzzles import puzzle_from, read_puzzle
from tests.support import codes, puzzles_in, run, write

STEP = puzzle_from({"kind": "nonogram", "solution": ["#.#", "...", "###"]})
INKED = puzzle_from({"kind": "nonogram", "palette": {"r": "#ff0000"}, "solution": ["r#", "rr"]})

NON = "width 3\nheight 3\n\nrows\n1,1\n0\n3\n\ncolumns\n1,1\n1\n1,1\n"
XML = """<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "http://example.invalid/pbn.dtd">
<puzzleset><puzzle>
<clues type="columns">
<line><count>1</count><count>1</count></line><line><count>1</count></line>
<line><count>1</count><count>1</count></line></clues>
<clues type="rows"><line><count>1</count><count>1</count></line><line/>
<line><count>3</count></line></clues>
</puzzle></puzzleset>"""

# Wider than it is high, and the same no way round, so that a swap or a reversal shows.
HOOK = puzzle_from({"kind": "nonogram", "solution": ["##.#", "....", "#..#"]})
NIN = "4 3\n2 1\n0\n1 1\n1 1\n1\n0\n1 1\n"
MK = "3 4\n2 1\n0\n1 1\n#\n1 1\n1\n0\n1 1\n"
CWD = "3\n4\n2 1\n0\n1 1\n\n1 1\n1\n0\n1 1\n"
G = "#d\n 0:  white\n 1:* #000000\n: rows\n2 1\n\n1 1\n: columns\n1 1\n1\n\n1 1\n"
LINK = "https://puzz.link/p?nonogram/4/3/111i1112h11"


def read(name, text):
    try:
        return list(puzzles_in(write(name, text)))
    except Refusal as error:
        return [error]


def warnings(name, text):
    (found,) = found_in(write(name, text))
    return found.warnings


def clues(puzzle):
    return puzzle.clues, puzzle.palette


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.non", NON),
        ("a.NON", NON.replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.txt", NON),
        ("a.non", NON.replace("\n0\n", "\n\n")),
        ("a.non", NON.replace("\n0\n", "\n\n0\n\n")),
        ("a.non", "Some prose, with 2 rows.\n# rows\n" + NON.replace("1,1", "1, 1,")),
        ("a.non", "columns 3\n1 1\n1\n1 1\nrows 3\n1 1\n0\n3"),
        ("a.non", 'width 3\nheight 3\ngoal "101000111"'),
        ("a.non", NON + "2004 edition\nblack and white"),
        ("a.non", NON.replace("width 3\nheight 3", "width 3,height 3")),
        ("a.non", NON.replace("width 3\nheight 3", "rows 3\ncolumns 3")),
        ("a.non", NON.replace("width ", "Width: ").replace("rows", "ROWS:")),
        ("a.non", NON.replace("1,1", "1*,1?")),
        ("a.non", NON + "goal\n101\n000\n111\ntitle Step"),
        ("a.nonpack", NON + "====\n"),
        ("a.xml", XML),
        ("a.xml", XML.encode("utf-16")),
        ("a.pbn", "<puzzle><solution><image>|X.X|\n|...|\n|XXX|</image></solution></puzzle>"),
        ("a.txt", "3x3:1.1/1/1.1/1.1//3\n"),
        ("a.txt", "\n#.#\n. . .\n###  \n"),
    ],
)
def test_one_picture_in_every_format(name, text):
    (puzzle,) = read(name, text)
    assert clues(puzzle) == clues(STEP)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.non", "rows 3\ncolumns 4\nrows\n2,1\n0\n1,1\ncolumns\n1,1\n1\n0\n1,1"),
        *[("a.nin", NIN), ("a.mk", MK), ("a.cwd", CWD), ("a.g", G), ("a.txt", LINK)],
        ("a.nin", NIN.replace("\n0", "\n")),
        ("a.mk", MK.replace("\n0", "\n")),
        ("a.cwd", CWD.replace("\n0", "\n")),
        ("a.nin", "\n" + NIN.replace("\n", "\n\n")),
        ("a.MK", MK.replace("\n", " \r\n").encode("utf-8-sig")),
        ("a.g", G + ": end\n\n"),
        ("a.g", G[G.index(": rows") :]),
        ("a.txt", LINK.replace("https://puzz.link/p", "pzv.jp/p.html") + "/\n\n"),
    ],
)
def test_the_width_and_the_height_are_not_confused(name, text):
    (puzzle,) = read(name, text)
    assert clues(puzzle) == clues(HOOK)
    assert not warnings(name, text)


def test_a_link_with_a_long_run():
    (puzzle,) = read("a.txt", f"https://puzz.link/p?nonogram/17/1/{'1' * 17}-11n")
    assert clues(puzzle) == clues(puzzle_from({"kind": "nonogram", "solution": ["#" * 17]}))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.non",
            "width 2\nheight 2\ncolor r #ff0000\nrows\n1r,1\n2r\ncolumns\n2r\n1,1r\ngoal r1rr",
        ),
        (
            "a.non",
            "width 2\nheight 2\ncolor red ff0000 @\n"
            "rows\nred 1 black 1\nred 2\ncolumns\nred 2\n1 red 1",
        ),
        (
            "a.non",
            "width 2\nheight 2\ncolor red ff0000 @\n"
            "rows\nred: 1, black: 1\nred:2\ncolumns\nred: 2\n1, red: 1",
        ),
        ("a.g", "#d\n r:% red\n x:X #000000 black\n:\n1r 1x\n2r\n:\n2r\n1x 1r"),
        (
            "a.xml",
            '<puzzle backgroundcolor="sky"><color name="sky" char=" ">cdf</color>'
            '<color name="red" char="*">F00</color>'
            "<solution><image>|*X||**|</image></solution></puzzle>",
        ),
    ],
)
def test_colour(name, text):
    (puzzle,) = read(name, text)
    assert clues(puzzle) == clues(INKED)


def test_a_colour_letter_needs_no_colour_line():
    (puzzle,) = read("a.non", "width 2\nheight 1\nrows\n1a,1b\ncolumns\n1a\n1b\ngoal ab")
    assert (puzzle.solution, len(set(dict(puzzle.palette).values()))) == (("ab",), 2)


def test_credits_are_kept():
    head = 'title "A "big" step"\nby Someone <a@example.invalid>\ncopyright "&copy; 2020 R&D"\n'
    head += "license CC0\nBy the way, prose is skipped.\nGoal is to have fun.\n"
    (puzzle,) = read("a.non", head + NON)
    captions = puzzle.title, puzzle.author, puzzle.copyright, puzzle.license
    assert captions == ('A "big" step', "Someone <a@example.invalid>", "© 2020 R&D", "CC0")
    (puzzle,) = read("a.xml", XML.replace("<puzzleset>", "<puzzleset><author>&copy; Us</author>"))
    assert puzzle.author == "© Us"


@pytest.mark.parametrize(
    "head",
    [
        "Title Stair\nAuthor Bo Ek\nCopyright 1999 Bo\n",
        "TITLE: Stair\nBy Bo Ek\ncopyright = 1999 Bo\n",
    ],
)
def test_keys_may_have_capitals_and_colons(head):
    (puzzle,) = read("a.non", head + NON)
    assert (puzzle.title, puzzle.author, puzzle.copyright) == ("Stair", "Bo Ek", "1999 Bo")
    assert not warnings("a.non", head + NON)


def test_the_notes_of_a_g_file_give_its_credits():
    (puzzle,) = read("a.g", "Set 2: Hook\nby Bo Ek\n&copy; 1999 Bo\n" + G)
    captions = puzzle.source, puzzle.title, puzzle.author, puzzle.copyright
    assert captions == ("Set 2", "Hook", "Bo Ek", "© 1999 Bo")


@pytest.mark.parametrize(
    ("name", "text", "code", "says"),
    [
        ("a.non", 'auther "Bo"\n' + NON, "not-kept", "auther"),
        ("a.non", "by Bo\nby Al\n" + NON + "Free to share", "not-kept", "nor is line 15"),
        ("a.non", "By the way, it is a step.\n" + NON, "not-kept", "By the way"),
        ("a.non", "color background 203040\n" + NON, "not-kept", "#203040"),
        ("a.non", "color w fefefe\nrows\n1w\ncolumns\n1w", "white-ink", "#fefefe"),
        ("a.nin", "# Drawn by Bo\n" + NIN, "not-kept", "Drawn by Bo"),
        ("a.g", G.replace("white", "navy"), "not-kept", "#000080"),
        ("a.g", G + ": end\nDrawn by Bo", "not-kept", "Drawn by Bo"),
        ("a.g", G + "\n", "bad-import", "empty column"),
        ("a.xml", XML.replace("<puzzle>", "<puzzle><note>By Bo</note>"), "not-kept", "<note>"),
    ],
)
def test_nothing_is_dropped_in_silence(name, text, code, says):
    (warning,) = warnings(name, text)
    assert (warning.code, warning.severity) == (code, "warning")
    assert says in warning.message


def test_white_on_black_is_imported_with_warnings():
    picture = "<solution><image>|..X|</image></solution>"
    path = write("night.xml", f'<puzzle backgroundcolor="black">{picture}</puzzle>')
    said = run("import --out out", path).stdout
    assert "night.xml: line 1: warning: the background colour #000000" in said
    assert "[white-ink]" in said
    assert read_puzzle(Path("out/night.json")).solution == ("ww.",)


def test_tracks():
    (puzzle,) = read("a.txt", "3x3:cCcAa,1,S3,0,0,S2,2")
    assert puzzle.grid == ("...", "S..", ".T.")
    assert replace(puzzle, walls=frozenset()) == puzzle_from(
        {"kind": "takara", "grid": list(puzzle.grid), "columns": [1, 3, 0], "rows": [0, 2, 2]}
    )
    walls = sorted(f"{one}-{other}" for one, other in puzzle.walls)
    assert walls == ["r1c1-r2c1", "r2c1-r2c2", "r3c1-r3c2", "r3c2-r3c3"]


@pytest.mark.parametrize(
    ("name", "text", "line", "says"),
    [
        ("a.non", NON.replace("\n3\n", "\n3\n1\n"), 4, "4 clues"),
        ("a.non", NON.replace("\n3\n", "\nbrown 3\n"), 7, "not a clue"),
        ("a.xml", "<puzzle><solution><image>|X.|X.|.X|.X</image></solution></puzzle>", 1, "own"),
        ("a.non", NON.replace("\n3\n", "\n3 # top\n"), 7, "not a clue"),
        ("a.non", NON + "goal 101", 13, "3 squares"),
        ("a.non", NON + NON, 13, "twice"),
        ("a.non", "rows\n1\n\n1\ncolumns\n1,1", 1, "no width"),
        ("a.non", "width 500\nheight 1", 1, "100x100"),
        ("a.xml", XML.replace("<puzzle>", '<puzzle type="triddler">'), 3, "triddler"),
        ("a.xml", XML.replace(">3<", ">0<"), 8, "hidden"),
        ("a.xml", XML.replace("<count>3", '<count color="red">3'), 8, "red"),
        ("a.xml", XML.replace("</clues>", "", 1), 9, "well-formed"),
        ("a.txt", "\n3x3:1/1", 2, "6 clues"),
        ("a.txt", "5x5#123", 1, "not a game ID"),
        ("a.txt", "#.#\n##\n", 2, "2 squares"),
        ("a.txt", "# #\n# #\n", 1, "space"),
        ("a.non", NON.replace("\n3\n", "\n1.1\n"), 7, "not a clue"),
        ("a.non", "rows 4\n" + NON, 3, "height is given as 4"),
        ("a.nin", "Hook\n" + NIN, 1, "not a size"),
        ("a.nin", NIN + "1\n", 2, "8 clues"),
        ("a.mk", MK.replace("3 4", "4 3"), 2, "3 clues"),
        ("a.mk", NIN, 1, '"#"'),
        ("a.cwd", CWD.replace("2 1", "two"), 3, "not a clue"),
        ("a.g", G.replace("2 1", "2q 1"), 5, "not a colour"),
        ("a.g", G.replace("#000000", "black/white"), 3, "triangles"),
        ("a.g", G.replace("#d", "#t"), 1, "triddler"),
        ("a.g", NIN, 1, ": rows"),
        ("a.txt", LINK[:-2], 1, "stops before"),
        ("a.txt", LINK + "1", 1, "goes on"),
        ("a.txt", LINK.replace("nonogram", "slither"), 1, "slither"),
        ("a.txt", "https://example.invalid/puzzle/7", 1, "Download"),
    ],
)
def test_a_fault_is_refused_with_its_line(name, text, line, says):
    (error,) = read(name, text)
    assert error.problems[0].where == f"line {line}"
    assert says in error.problems[0].message


MANY = 40_000
PAST_A_LIMIT = {
    "tall.txt": "#.\n" * MANY,
    "wide.txt": "#." * 51,
    "ids.txt": "1x1:1/1\n" * MANY,
    "large-id.txt": "999x999:" + "z" * MANY,
    "link.txt": "https://puzz.link/p?nonogram/900/900/1",
    "tall.non": "rows\n" + "1\n" * MANY,
    "unsized.non": "columns\n1\nrows\n" + "1\n" * 101,
    "runs.non": "columns\n1\nrows\n" + "1," * MANY,
    "wide.non": "title " + "long " * 3 * MANY,
    "many.nonpack": "rows\n====\n" * MANY,
    "large.nin": "101 1\n",
    "runs.mk": "1 1\n1\n#\n" + "1 " * MANY,
    "tall.cwd": "1\n" * MANY,
    "tall.g": ":\n1\n:\n" + "1\n" * 101,
    "runs.xml": "<puzzle>" + "<count/>" * MANY,  # never closed: the parser stops before the end
    "many.xml": "<puzzleset>" + "<puzzle/>" * MANY,
    "image.xml": f"<puzzle><solution><image>{'|X|' * MANY}</image></solution></puzzle>",
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_before_a_puzzle_is_built(name, monkeypatch):
    monkeypatch.delattr("pipeline.files.foreign.puzzle_from")
    (error,) = read(name, PAST_A_LIMIT[name])
    assert codes(error.problems) == ["too-large"]


@pytest.mark.parametrize(
    ("name", "says"),
    [("a.svg", "SVG"), ("a.HEIC", "HEIC"), ("a.pdf", "PDF"), ("a.zip", "Unpack"), ("a.x", ".nin")],
)
def test_a_type_that_cannot_be_read_is_named(name, says):
    assert says in run("import --out out", write(name, "<not for Pillow>"), code=1).stdout


def test_an_address_in_place_of_a_file_gets_advice():
    assert "into a .txt file" in run("import --out out", LINK, code=1).stdout


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_never_opened_as_an_image():
    write("folder/step.non", NON)
    os.mkfifo("folder/pipe.png")
    said = run("import folder folder/pipe.png --out out", code=1).stdout
    assert "1 ok, 1 invalid" in said
    assert "a pipe" in said


def test_entities_are_never_expanded():
    (error,) = read("a.xml", '<!DOCTYPE p [<!ENTITY e "x">]><puzzle><title>&e;</title></puzzle>')
    assert "entities" in str(error)


def test_one_bad_puzzle_spares_the_rest_and_names_do_not_collide():
    write("one/step.non", NON)
    write("two/step.non", 'title "../../up"\n' + NON)
    write("pack.nonpack", f"rows\n====\n{NON}")
    write("slope.txt", "#.\n.#")
    said = run("import one two pack.nonpack lost.non slope.txt --out out", code=1).stdout
    assert "3 ok, 2 invalid, 1 ambiguous" in said
    written = sorted(file.name for file in Path("out").iterdir())
    assert written == ["pack-02.json", "slope.json", "step-2.json", "step.json"]
    assert read_puzzle(Path("out/step.json")) == STEP
