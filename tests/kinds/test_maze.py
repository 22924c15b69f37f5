"""Mazes: their files, their judges and grades, new ones, their shapes, and their editor."""

import json
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageDraw

from pipeline.core.deadline import Deadline, OutOfTime
from pipeline.core.editor import Stroke
from pipeline.core.generator import Order
from pipeline.core.problems import Refusal
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.core.shapes import Fills, Text
from pipeline.core.style import LARGE_PRINT, Design, Style, saving_ink
from pipeline.core.words import LANGUAGES, english
from pipeline.files.puzzles import puzzle_bytes, puzzle_from
from pipeline.jobs.generate import batches
from pipeline.judges import judge
from pipeline.kinds.maze import KIND, doors, grading, shapes
from pipeline.kinds.maze.sizes import LEAST_SIDES
from pipeline.kit import pictures
from pipeline.pdf.fonts import Fonts
from tests.support import codes, judged
from tests.witnesses import maze as witness

SMALL = ["#######", "#S..#.#", "###.#.#", "#.....#", "#.###.#", "#...#T#", "#######"]


def file_of(grid=SMALL, **rows):
    """`r3="#...#.#"` replaces the row that a person would call the third."""
    return {"kind": "maze", "grid": [rows.get(f"r{n}", row) for n, row in enumerate(grid, 1)]}


def made(size, grade, count=1, **more):
    order = Order(Size(*size), grade, **more)
    return [
        report.puzzle for report in batches.fresh("maze", order, count, 1, batches.UsedPuzzles())
    ]


def assert_is_perfect(maze):
    data = json.loads(puzzle_bytes(maze))
    ways = witness.ways_of(data)
    assert witness.solutions(data) == [maze.solution]
    assert sum(map(len, ways.values())) == 2 * (len(ways) - 1)
    assert judge(maze, Deadline()).problems == ()


def test_typed_forms_are_read_and_a_gap_in_the_border_is_closed():
    typed = file_of(r1="#.#####", r2="█ s . . █ . █", r6="＃．．．＃宝＃") | {"solution": "rd rd"}
    assert KIND.write(puzzle_from(typed)) == {"grid": SMALL, "solution": "RDRD"}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (file_of(SMALL[:-1]), "bad-size"),
        (file_of(r2="#...#.#"), "no-entrance"),
        (file_of(r2="#S..#S#"), "many-entrances"),
        (file_of(r6="#...#.#"), "no-treasure"),
        (file_of(r6="#T..#T#"), "many-treasures"),
        (file_of(r2="#.S.#.#"), "bad-square"),
        (file_of(r2="#S..#."), "ragged-grid"),
        (file_of(["#" * 203] * 3), "too-large"),
        (file_of() | {"solution": "RDX"}, "bad-move"),
    ],
)
def test_a_faulty_file_is_refused(data, code):
    with pytest.raises(Refusal) as refused:
        puzzle_from(data)
    assert codes(refused.value.problems) == [code]


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("U", "leaves-board"),
        ("D", "crosses-wall"),
        ("RL", "revisits-square"),
        ("RD", "misses-treasure"),
    ],
)
def test_a_wrong_solution_is_named(moves, code):
    assert codes(judged(file_of() | {"solution": moves}).problems) == ["wrong-solution", code]


def test_the_judges_agree_with_enumeration_and_each_mend_is_sound():
    random, verdicts = Random(1), set()
    for data in (witness.random_puzzle(random) for _ in range(300)):
        expected, report = witness.solutions(data), judged(data, advice=True)
        assert report.verdict == ["no-solution", "ok", "ambiguous"][min(2, len(expected))], data
        assert set(report.solutions) <= set(expected)
        verdicts.add(report.verdict)
        for mended in (problem.mended for problem in report.problems if problem.mended):
            assert witness.solutions(KIND.write(mended)) == [mended.solution], data
    assert len(verdicts) == 3


def test_a_loop_off_the_route_needs_no_guessing():
    report = judged(witness.UNUSUAL[0])
    assert (report.verdict, report.problems) == ("ok", ())


@pytest.mark.parametrize(
    ("rows", "found", "mend"),
    [
        ({"r2": "#S....#"}, "ambiguous", "put in a wall at r1c"),
        ({"r5": "#.#####"}, "walled-in", "take out the wall at "),
    ],
)
def test_two_routes_or_none_get_a_mend_of_one_wall(rows, found, mend):
    problems = judged(file_of(**rows), advice=True).problems
    assert codes(problems) == [found, "mend"]
    assert problems[1].message.startswith(mend)


def test_a_sealed_room_is_a_warning():
    report = judged(file_of(r3="###.###"))
    assert (report.verdict, [(p.code, p.where) for p in report.problems]) == (
        "ok",
        [("sealed-rooms", "r1c3")],
    )


@pytest.mark.parametrize("its_judge", [KIND.search, KIND.reason])
def test_the_judges_heed_the_deadline(its_judge):
    with pytest.raises(OutOfTime):
        its_judge(puzzle_from(file_of()), Deadline(rounds=0))


@pytest.mark.parametrize("grade", Grade, ids=str)
def test_each_grade_is_made_at_its_least_size_and_keeps_its_grade_when_turned(grade):
    for maze in made([LEAST_SIDES[grade]] * 2, grade, count=3):
        assert_is_perfect(maze)
        assert judged(witness.turned(KIND.write(maze))).difficulty is grade
        assert grade < Grade.MEDIUM or grading.leads_away(maze.route(maze.solution))


@pytest.mark.parametrize("size", [(80, 80), (80, 4), (5, 40)])
def test_the_largest_and_the_narrowest(size):
    (maze,) = made(size, Grade.GENTLE)
    assert maze.size == size
    assert_is_perfect(maze)


def test_with_no_size_a_maze_grows_with_its_grade():
    widths = [made((20, 20), grade, any_size=True)[0].size.width for grade in Grade]
    assert widths == [8, 12, 18, 25, 35]


def test_every_shape_on_offer_is_a_picture_with_no_credit_and_a_title_in_each_language():
    titles = set(shapes.least_sides())
    assert not any(shapes.library()[title].is_an_icon for title in titles)
    for language in (own for own in LANGUAGES if not own.startswith("en")):
        assert titles <= pictures.titles_in(language).keys()


def test_childrens_mazes_have_different_shapes_with_doors_far_apart():
    mazes = made((22, 22), Grade.EASY, count=8, for_children=True)
    assert len({maze.title for maze in mazes}) == 8
    for maze in mazes:
        assert_is_perfect(maze)
        assert maze.is_shaped
        assert all(end.is_roomy for end in doors.ends_of(maze))
        assert grading.distance(maze.start, maze.goal) > (0.6 * max(maze.size)) ** 2


def test_a_theme_keeps_to_its_shapes_and_is_plain_where_none_would_be_recognised():
    titles = {maze.title for maze in made((26, 26), Grade.EASY, count=4, theme="sea")}
    assert titles <= pictures.themes()["sea"]
    assert not made((8, 8), Grade.EASY, theme="sea")[0].is_shaped


def test_a_shape_is_named_in_any_case_and_translated():
    (maze,) = made((20, 20), Grade.EASY, subject="witch's HAT", any_size=True)
    assert (maze.title, maze.license) == ("Witch’s hat", "")
    assert KIND.translated(maze, "de").title == pictures.titles_in("de")["Witch’s hat"]


def test_a_shape_from_an_icon_has_its_credit():
    (maze,) = made((20, 20), Grade.EASY, subject="barn", any_size=True)
    assert (maze.author, maze.license) == (pictures.ICON_AUTHOR, pictures.ICON_LICENSE)


@pytest.mark.parametrize(
    ("more", "says"),
    [
        ({"subject": "haert"}, 'Did you mean "Heart"'),
        ({"subject": "heart"}, "Try a larger size"),
        ({"silhouette": Image.new("L", (50, 50), 255)}, "blank"),
    ],
)
def test_a_shape_that_will_not_do_is_refused(more, says):
    with pytest.raises(Refusal, match=says):
        made((5, 5), Grade.EASY, **more)


@pytest.mark.parametrize(
    ("mode", "ground", "paint"),
    [
        ("L", 255, {"fill": 0}),
        ("L", 0, {"fill": 255}),
        ("RGB", "white", {"outline": "red"}),
        ("RGBA", (0, 0, 0, 0), {"fill": "white"}),
    ],
)
def test_an_image_is_filled_whatever_its_ground(mode, ground, paint):
    image = Image.new(mode, (120, 120), ground)
    ImageDraw.Draw(image).ellipse((10, 30, 110, 80), **paint)
    (maze,) = made((20, 20), Grade.EASY, silhouette=image)
    assert_is_perfect(maze)
    assert maze.size == (20, 10)
    assert 0.75 < len(maze.rooms) / 200 < 0.85


def drawn(maze, style):
    figure = KIND.puzzle_figure(maze, Design(style, english(), Fonts().measure))
    return figure.draw(figure.smallest)


def test_a_pictures_smaller_part_is_tinted_unless_ink_is_saved_or_it_is_renamed():
    def tinted(maze, style):
        fills = (shape for shape in drawn(maze, style) if isinstance(shape, Fills))
        return sum(len(fill.polygons) for fill in fills if fill.ink == style.highlight)

    (maze,) = made((22, 22), Grade.EASY, subject="pineapple")
    assert 0 < tinted(maze, Style()) <= len(maze.rooms) / 2
    assert tinted(maze, saving_ink(Style())) == tinted(replace(maze, title="Bell"), Style()) == 0


@pytest.mark.parametrize("style", [Style(), LARGE_PRINT])
@pytest.mark.parametrize("data", [witness.LOPSIDED, *witness.UNUSUAL])
def test_the_treasure_is_never_under_the_least_size_of_type(data, style):
    (sign,) = (shape for shape in drawn(puzzle_from(data), style) if isinstance(shape, Text))
    assert sign.size >= style.least


def test_a_maze_is_drawn_in_the_editor():
    maze = KIND.editor.blank(Size(3, 3))
    tools = {tool.name: tool.use for tool in KIND.editor.tools(maze)}
    for name, squares, side in [
        ("Passage", [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)], "R"),
        ("Passage", [(1, 1), (1, 0), (2, 0), (2, 1), (2, 2)], "R"),
        ("Wall", [(2, 2)], "L"),
        ("Cut out", [(0, 2)], "R"),
        ("Start", [(2, 2)], "R"),
    ]:
        maze = tools[name](maze, Stroke(tuple(Square(*own) for own in squares), side))
    assert list(maze.grid) == file_of(r2="#T..###", r3="###.###", r6="#...#S#")["grid"]
    assert KIND.editor.rows(maze)[0] == ["Treasure, open right", "open down and left", "outside"]
