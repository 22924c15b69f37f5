"""Files, game IDs, editors and new puzzles of the kinds with cages, regions, signs or edges."""

from itertools import product

import pytest

from pipeline.core.deadline import Deadline
from pipeline.core.editor import Stroke
from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.files.puzzles import puzzle_from
from pipeline.jobs.generate import batches
from pipeline.judges import judge
from pipeline.kinds import KINDS
from pipeline.kit.families.regions.fillings import Rule, possible
from tests.support import codes, judged, puzzles_in, refused, run, write

EMPTY = {n: ["." * n] * n for n in (3, 4, 5, 10)}
KAKURO = {"kind": "kakuro", "grid": ["###", "#..", "#.."], "across": [4, 3], "down": [3, 4]}
REGIONS = ["AABB", "CABB", "CCDB", "CDDD"]


def caged(kind, *cages, side=4):
    return {"kind": kind, "grid": EMPTY[side], "cages": list(cages)}


def signed(*signs):
    return {"kind": "futoshiki", "grid": EMPTY[3], "signs": list(signs)}


@pytest.mark.parametrize(
    ("data", "code", "said"),
    [
        (caged("killer", "3 r1c1 r1c3"), "bad-cage", "r1c3 is not joined"),
        (caged("killer", "3 r1c1 r1c2", "4 r1c2 r2c2"), "bad-cage", "overlaps"),
        (caged("killer", "3 r1c4 r1c5"), "bad-cage", "outside"),
        (caged("killer", "3 r1c1 r1c1"), "bad-cage", "twice"),
        (caged("killer", "3x r1c1 r1c2"), "bad-cage", "not a cage"),
        (caged("killer", side=5), "bad-size", "4, 6 or 9"),
        (caged("calcudoku", "r1c1 r1c2"), "bad-cage", "not a cage"),
        (caged("calcudoku", side=10), "too-large", "limit is 9"),
        (signed("r1c1<r2c2"), "bad-sign", "share a side"),
        (signed("r1c1<r1c2", "r1c1>r1c2"), "bad-sign", "opposite"),
        (signed("r1c1=r1c2"), "bad-sign", "not a sign"),
        (signed("r1c3<r1c4"), "bad-sign", "outside"),
        ({"kind": "jigsaw", "grid": EMPTY[3], "regions": REGIONS}, "bad-size", "4 rows"),
        ({"kind": "starbattle", "regions": ["ABA", "BBB", "CCC"]}, "bad-region", "r1c3"),
        ({"kind": "starbattle", "regions": ["A" * 41] * 2}, "too-large", "40"),
        (KAKURO | {"across": [4]}, "clue-count", "2 runs across"),
        (KAKURO | {"grid": ["###", "...", "#.."]}, "bad-square", "left column"),
        ({"kind": "slitherlink", "grid": ["5."]}, "bad-square", "0 to 4"),
        ({"kind": "bridges", "grid": ["9.1"]}, "bad-square", "1 to 8"),
    ],
)
def test_a_slip_in_a_file_is_named(data, code, said):
    (problem,) = refused(puzzle_from, data)
    assert problem.code == code
    assert said in problem.message


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (caged("killer", "8 r1c1 r1c2"), "impossible-total"),
        (caged("calcudoku", "5× r1c1 r1c2"), "impossible-total"),
        (caged("calcudoku", "4- r1c1 r1c2"), "impossible-total"),
        (KAKURO | {"across": [4, 5]}, "totals-differ"),
        (KAKURO | {"across": [18, 3]}, "impossible-total"),
        ({"kind": "jigsaw", "grid": EMPTY[4], "regions": REGIONS}, "bad-region"),
        ({"kind": "starbattle", "regions": ["AAA", "AAA", "BBB"]}, "bad-region"),
        (signed("r1c1<r1c2") | {"grid": ["21.", "...", "..."]}, "false-sign"),
        ({"kind": "slitherlink", "grid": ["030"]}, "count-too-large"),
        ({"kind": "bridges", "grid": ["2.1"]}, "totals-differ"),
        ({"kind": "bridges", "grid": ["11"]}, "count-too-large"),
    ],
)
def test_a_plain_impossibility_is_named(data, code):
    report = judged(data)
    assert report.verdict == "no-solution"
    assert code in codes(report.problems)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        *(
            (caged("calcudoku", f"2{own} r1c1 r1c2"), caged("calcudoku", "2× r1c1 r1c2"))
            for own in "*xX"
        ),
        *(
            (caged("calcudoku", f"2{own} r1c1 r1c2"), caged("calcudoku", "2÷ r1c1 r1c2"))
            for own in "/:"
        ),
        (caged("calcudoku", " ２ – R1C2, R1C1"), caged("calcudoku", "2− r1c1 r1c2")),
        (caged("killer", "3: r1c1,r1c2"), caged("killer", "3 r1c1 r1c2")),
        (signed("R1C2 > R1C1", "r1c1＜r1c2"), signed("r1c1<r1c2")),
        (KAKURO | {"across": ["4", " 3 "]}, KAKURO),
        (
            {"kind": "bridges", "grid": ["3 . 2", "...", "1.."], "solution": ["3=2", "|..", "1.."]},
            {"kind": "bridges", "grid": ["3.2", "...", "1.."], "solution": ["3═2", "│..", "1.."]},
        ),
    ],
)
def test_a_file_as_people_type_it(typed, clean):
    assert puzzle_from(typed) == puzzle_from(clean)


def test_a_cage_as_large_as_the_grid_is_still_decided():
    squares = " ".join(map(str, Size(5, 5).squares()))
    assert judged(caged("calcudoku", f"75 {squares}", side=5)).verdict == "ambiguous"


@pytest.mark.parametrize("total", [6, 11, 15, 22])
def test_the_digits_of_a_sum_are_those_that_enumeration_finds(total):
    choices = [(1, 2, 7, 9), (2, 3, 4, 8), (1, 3, 5, 6)]
    ways = [own for own in product(*choices) if sum(own) == total and len(set(own)) == 3]
    as_bits = lambda digits: sum(1 << digit - 1 for digit in set(digits))  # noqa: E731
    wanted = tuple(as_bits(way[place] for way in ways) for place in range(3))
    assert possible(Rule(total, "+", 9), tuple(map(as_bits, choices))) == wanted


@pytest.mark.parametrize(
    ("game_id", "kind"),
    [
        ("4:_a_7a5ba,a5a6d2m3s1m32s2", "calcudoku"),
        ("4:0D,0,0,0,0D,0,0,0L,0,0,0L,0,0,0,2L,0,", "futoshiki"),
        ("5x5t0:d3301b222112c3a12b", "slitherlink"),
        ("7x7m2:2c1c2d3g2a4a3c1g2d2c4a4", "bridges"),
        ("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", "killer"),
        ("5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac_", "jigsaw"),
    ],
)
def test_a_game_id_tells_its_own_kind(game_id, kind):
    (puzzle,) = puzzles_in(write("ids.txt", game_id))
    assert (puzzle.kind, judge(puzzle, Deadline()).verdict) == (kind, "ok")


@pytest.mark.parametrize(
    ("game_id", "said"),
    [
        ("5x5t1:a", "grid of squares"),
        ("7x7m3:a", "two bridges"),
        ("7x7m2L:a", "loops"),
        ("6jk:zj,a,a,1", "both regions and cages"),
        ("3x3x:a", "X puzzles"),
        ("2a:0,0R,0,0,", "Adjacent"),
    ],
)
def test_another_variant_of_a_game_is_refused_by_name(game_id, said):
    result = run("import --out out", write("ids.txt", game_id), code=1)
    assert said in result.stdout + result.stderr


def edited(kind, side, *actions):
    """Each action is a tool and the squares to drag it over, or keys and the square to type on."""
    editor = KINDS[kind].editor
    puzzle = editor.blank(Size(side, side))
    for name, *squares in actions:
        tools, squares = (
            {tool.name: tool for tool in editor.tools(puzzle)},
            [Square(*s) for s in squares],
        )
        for key in [None] if name in tools else name:
            puzzle = (
                editor.typed(puzzle, *squares, key)
                if key
                else tools[name].use(puzzle, Stroke(tuple(squares)))
            )
    return KINDS[kind].write(puzzle)


def test_cages_regions_signs_and_bridges_are_drawn_by_dragging():
    drawn = (
        ("Cage", (0, 0), (0, 1), (0, 2)),
        ("12x", (0, 1)),
        ("Cage", (0, 2), (1, 2)),
        ("9.1-", (1, 2)),
    )
    assert edited("calcudoku", 4, *drawn)["cages"] == ["12× r1c1 r1c2", "1− r1c3 r2c3"]
    assert edited("starbattle", 3, ("Add to a region", (0, 1), (1, 1)))["regions"] == [
        "AAA",
        "BAC",
        "DDD",
    ]
    assert edited("futoshiki", 3, ("Sign", (0, 1), (0, 0), (1, 0)))["signs"] == [
        "r1c1>r1c2",
        "r1c1<r2c1",
    ]
    across, down = ("Bridge", (0, 0), (0, 1), (0, 2)), ("Bridge", (0, 0), (1, 0), (2, 0))
    assert edited("bridges", 3, across, across, down)["solution"] == ["3═2", "│..", "1.."]
    assert edited("slitherlink", 2, ("Loop", (0, 0), (1, 0)), ("1", (0, 1)), ("Number", (0, 0)))[
        "grid"
    ] == ["31", ".."]
    sums = edited("kakuro", 3, ("1", (1, 1)), ("3", (1, 2)), ("2", (2, 1)))
    assert (sums["across"], sums["down"]) == ([4, None], [3, None])


def test_typing_an_island_keeps_the_bridges_and_its_own_number():
    across, down = ("Bridge", (0, 0), (0, 1), (0, 2)), ("Bridge", (0, 2), (1, 2), (2, 2))
    assert edited("bridges", 3, across, ("2", (2, 2)), down)["solution"] == ["1─2", "..│", "..2"]


def test_islands_that_can_never_be_joined_are_not_blamed_for_their_numbers():
    data = {"kind": "bridges", "grid": ["1.1..", ".....", "...1.", ".....", "...1."]}
    assert "whatever their numbers" in judged(data, advice=True).problems[-1].message


def made(kind, side, grade, count=4):
    order = Order(Size(side, side), grade)
    return [report.puzzle for report in batches.fresh(kind, order, count, 1, batches.UsedPuzzles())]


@pytest.mark.parametrize("kind", ["killer", "calcudoku"])
def test_new_cages_cover_the_grid_and_none_is_one_square_above_easy(kind):
    for puzzle in made(kind, 6, Grade.MEDIUM):
        sizes = [len(cage.squares) for cage in puzzle.cages]
        assert (min(sizes), sum(sizes)) == (2, 36)
        assert {len(cage.squares) for cage in puzzle.cages if cage.sign in ("−", "÷")} <= {2}


@pytest.mark.parametrize("kind", ["jigsaw", "starbattle"])
def test_no_two_new_puzzles_have_the_same_regions(kind):
    assert len({puzzle.regions for puzzle in made(kind, 6, Grade.EASY, 12)}) == 12


def test_a_new_kakuro_is_the_size_asked_for_and_alike_after_a_half_turn():
    for puzzle in made("kakuro", 6, Grade.EASY, 2):
        inner = "".join(row[1:] for row in puzzle.grid[1:])
        assert (len(inner), inner, set(inner)) == (36, inner[::-1], {"#", "."})
        assert puzzle.stated_size == (6, 6)
