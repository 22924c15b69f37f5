"""The library of titled pictures, and names as pictures. `make gallery` sets every picture."""

import json
from itertools import combinations
from pathlib import Path

import pytest

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.kinds.nonogram import stock_colours
from pipeline.kinds.nonogram.library import Drawing, Traced, choosing, motifs
from pipeline.kinds.nonogram.palette import name_of
from pipeline.kit.pictures import sources, table, themes
from tests.breadth import soak_only
from tests.support import ROOT, judged, page_texts, run, write


def made(folder):
    return [json.loads(file.read_bytes()) for file in sorted(Path(folder).rglob("*.json"))]


def offered(side, **order):
    return choosing.subjects(Order(Size(side, side), None, **order), seed="")


def has_an_empty_edge(data):
    return not all(data[key][end] for key in ("rows", "columns") for end in (0, -1))


def test_there_are_enough():
    assert len({motif.name for motif in motifs()}) == len(motifs())
    assert len({motif.title.lower().replace("'", "’") for motif in motifs()}) >= 1100
    assert len(offered(6)) >= 30
    assert len(offered(10)) >= 100
    assert len(offered(25, colours=5)) >= 500
    assert len(offered(20, colours=5)) >= 200
    for theme in themes():
        assert len(offered(25, theme=theme)) >= (50 if theme == "christmas" else 25)
        assert theme in run("new --help").stdout
    assert {"Santa", "Christmas tree", "Reindeer"} <= set(offered(25, theme="holidays"))
    assert not {"Skull", "Swimming pool"} & themes()["holidays"]


def test_the_lists_name_only_what_is_there():
    assert set().union(*themes().values()) == {motif.title for motif in motifs()}
    for theme in table("emoji.toml").values():
        assert all(sources.emoji(character).size == (136, 128) for character in theme)


def test_the_motifs_of_the_first_release_are_still_known():
    names = {motif.name for motif in motifs()}
    earlier = (ROOT / "tests" / "releases" / "motifs.txt").read_text(encoding="utf-8").split()
    assert len(earlier) == 441
    assert set(earlier) <= names


@soak_only
def test_every_drawing_and_a_spread_of_the_rest_is_solved_by_line_logic():
    pictures = [m.picture(m.size, 1) for m in motifs() if isinstance(m, Drawing)]
    for motif in [m for m in motifs() if isinstance(m, Traced)][::70]:
        sides = {1: motif.black, 5: motif.colour}
        pictures += [motif.picture(Size(side, side), inks) for inks, side in sides.items() if side]
    for picture in pictures:
        data = {
            "kind": "nonogram",
            "palette": dict(picture.palette),
            "solution": list(picture.solution),
        }
        assert judged(data).difficulty < 5


def test_the_size_is_exact_unless_cropped():
    run("generate nonogram --size 25x15 --count 6 --seed 1 --out exact")
    run("generate nonogram --size 25x15 --count 6 --seed 1 --out cropped --crop")
    assert {(len(data["columns"]), len(data["rows"])) for data in made("exact")} == {(25, 15)}
    assert any(map(has_an_empty_edge, made("exact")))
    assert not any(map(has_an_empty_edge, made("cropped")))


def test_no_subject_repeats_at_any_size_or_from_any_source():
    run("generate nonogram --theme space --size 10x10 --count 6 --out a")
    run("generate nonogram --theme space --size 15x15 --count 3 --out b --avoid a --colours 4")
    line = "generate nonogram --theme space --size 16x16 --count 99 --out c --avoid a --avoid b"
    said = run(line, code=1).stderr
    titles = [data["title"] for data in made(".")]
    assert len(set(titles)) == len(titles)
    assert f"only {len(titles) - 9} unused space pictures" in said


def test_a_subject_is_known_by_its_motif_though_its_title_was_changed():
    write("a/1.json", {"kind": "nonogram", "title": "Hibou", "motif": "owl", "solution": ["#."]})
    run("generate nonogram --theme halloween --size 10x10 --count 99 --out b --avoid a", code=1)
    assert set(offered(10, theme="halloween")) - {data["title"] for data in made("b")} == {"Owl"}


def test_each_pencil_has_a_name_of_its_own():
    assert len(set(map(name_of, stock_colours.STOCK_COLOURS.values()))) == len(
        stock_colours.STOCK_COLOURS
    )


@soak_only
@pytest.mark.parametrize("most", [2, 5])
def test_inks_are_few_enough_and_far_enough_apart(most):
    run(f"generate nonogram --size 20x20 --colours {most} --count 12 --seed 1 --out a")
    for data in made("a"):
        inks = data["palette"] | {"#": "#000000"}
        used = [inks[ink] for ink in set("".join(data["solution"])) - {"."}]
        assert len(used) <= most
        assert all(stock_colours.distance(*pair) >= 28 for pair in combinations(used, 2))
        assert set(used) <= set(stock_colours.STOCK_COLOURS.values())


@soak_only
def test_a_hard_picture_has_no_stray_specks():
    run("generate nonogram --size 20x20 --difficulty hard --count 4 --seed 1 --out a")
    for data in made("a"):
        rows = enumerate(data["solution"])
        filled = {(r, c) for r, row in rows for c, square in enumerate(row) if square == "#"}
        near = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
        assert sum(all((r + a, c + b) not in filled for a, b in near) for r, c in filled) <= 2


def test_a_new_book_in_colour():
    run("new book --colour --nonograms 4 --theme christmas --seed 1")
    assert all(data["palette"] and not has_an_empty_edge(data) for data in made("book"))
    assert "colour = true" in Path("book/book.toml").read_text(encoding="utf-8")
    run("build book -o book.pdf")
    assert all(data["title"] in " ".join(page_texts("book.pdf")) for data in made("book"))


@pytest.mark.parametrize("text", ["MIA", "I", "J.K.", "Zoë", "Christopher Lee", "さくら"])
def test_a_name_is_medium_at_most_and_fits_a_sheet(text):
    run("generate nonogram --out a --text", text)
    (data,) = made("a")
    assert data["title"] == text
    assert judged(data).difficulty <= 3
    assert "." in "".join(data["solution"])
    run("worksheet a")


def test_the_letters_are_in_order_and_the_right_way_up():
    run("generate nonogram --out a --text LT")
    top, *_, bottom = made("a")[0]["solution"]
    assert top.rsplit(".")[-1].count("#") > 2 * top.split(".")[0].count("#")
    assert bottom.split(".")[0].count("#") > 2 * top.split(".")[0].count("#")


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--text ' '", "1 to 40"),
        ("--text 😀", "no letter"),
        ("--text MIA --size 10x10", "does not fit"),
        ("--text MIA --count 3", "one black puzzle"),
    ],
)
def test_a_text_that_will_not_do(flags, says):
    assert says in run(f"generate nonogram --out a {flags}", code=2).stderr


def test_a_typed_picture_takes_its_title_from_its_file():
    run("import --out a", write("old_boot.txt", "#.\n##\n"))
    assert made("a")[0]["title"] == "Old boot"
