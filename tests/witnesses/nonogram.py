from itertools import groupby, product
from math import dist
from statistics import mean
from string import ascii_lowercase

from tests.witnesses import crossed_out, transposed

# Of the inks' marks, in the order of the palette. Four are triangles, by the way that they point.
SHAPES = (
    *("disc", "up", "square", "star", "diamond", "down", "cross"),
    *("wide", "tall", "right", "left", "hourglass", "plus"),
)


def clue(line):
    return [f"{len(list(run))}{ink}".rstrip("#") for ink, run in groupby(line) if ink != "."]


def pictures(data, shades):
    """Every solution of a nonogram."""
    lines = list(map("".join, product(shades, repeat=len(data["columns"]))))
    rows = ([line for line in lines if clue(line) == wanted] for wanted in data["rows"])
    return [p for p in product(*rows) if list(map(clue, zip(*p, strict=True))) == data["columns"]]


def random_nonogram(random, shades):
    width, height = random.randint(1, 5), random.randint(1, 4)
    picture = [random.choices("." + shades, k=width) for _ in range(height)]
    columns = list(map(clue, zip(*picture, strict=True)))
    if random.random() < 0.3:
        random.shuffle(columns)
    palette = {"a": "#ff0000", "b": "#0000ff"}
    return {
        "kind": "nonogram",
        "palette": palette,
        "rows": list(map(clue, picture)),
        "columns": columns,
    }


def solutions(data):
    return [list(picture) for picture in pictures(data, ".#a")]


def random_puzzle(random):
    return random_nonogram(random, "#a")


def turned(data):
    """A quarter turn clockwise."""
    rows = [runs[::-1] for runs in data["columns"]]
    return {
        "kind": "nonogram",
        "palette": data["palette"],
        "rows": rows,
        "columns": data["rows"][::-1],
    }


LOPSIDED = {
    "kind": "nonogram",
    "palette": {"g": "#2a9d3f", "y": "#ffe600"},
    "rows": [[3, "2y"], ["1g", 1], [], ["4g", 1], ["2g", "1y", 3]],
    "columns": [[1, "1g", "2g"], [1, "2g"], [2, "1g", "1y"], ["1g", 1], ["1y", 1], ["1y", 2]],
    "solution": ["###.yy", "g.#...", "......", "gggg.#", "ggy###"],
}


def file_of(solution, **palette):
    rows, columns = (list(map(clue, lines)) for lines in (solution, transposed(solution)))
    data = {"kind": "nonogram", "rows": rows, "columns": columns, "solution": solution}
    return data | {"palette": palette}


UNUSUAL = [
    # Every shape of mark and two hollow ones, and a long run in colour.
    file_of(
        ["abcdefghijkl", "mmmmmmmmmmm.", "no#..a....##"],
        **{
            ink: f"#{n * 17:02x}{255 - n * 15:02x}{n % 3 * 120:02x}"
            for n, ink in enumerate(ascii_lowercase[:15])
        },
    ),
    # An ink that is not used, and no black.
    file_of(["rr.b", ".bbb", "r..r"], b="#2040e0", g="#2a9d3f", r="#d62828"),
]


def as_read(data):
    """Inks are known by their marks: the palette's first that is used is a, and so on."""
    used = [ink for ink in data.get("palette", ()) if ink in "".join(data["solution"])]
    renaming = str.maketrans(dict(zip(used, ascii_lowercase, strict=False)))
    solution = [row.translate(renaming) for row in data["solution"]]
    rows, columns = (
        [[str(run).translate(renaming) for run in runs] for runs in data[key]]
        for key in ("rows", "columns")
    )
    return {"rows": rows, "columns": columns, "solution": solution}


def read_puzzle(page):
    """The clues stand between the lines that run on from the grid. Every fifth line is black."""
    assert not any(page.outlines_in(*s) or page.text_in(*s) for s in page.squares())
    for row in range(1, page.height):
        assert (page.darkness(row - 0.5, 0) > 0.8) == (row % 5 == 0)
    for column in range(1, page.width):
        assert (page.darkness(0, column - 0.5) > 0.8) == (column % 5 == 0)
    rows, columns = ([[] for _ in range(lines)] for lines in (page.height, page.width))
    for text in sorted(page.texts, key=lambda text: sum(text.box.middle)):
        (x, y), em = text.box.middle, text.size
        if page.reach.holds(x, y) and x < -0.5 < y:
            rows[round(y)].append(text.text + _ink_at(page, text.box.right + 0.45 * em, y, em))
        elif page.reach.holds(x, y) and y < -0.5 < x:
            columns[round(x)].append(text.text + _ink_at(page, x, y + 0.8 * em, em))
    assert all(rows + columns)
    return {
        key: [[] if runs == ["0"] else runs for runs in lines]
        for key, lines in (("rows", rows), ("columns", columns))
    }


def read_answer(page):
    return {"solution": page.grid(lambda *square: _shade(page, *square, darker_than=0.15))}


def read_marks(page):
    """A page does not show an ink's letter, so those of LOPSIDED's palette are used."""
    letters = dict(zip(ascii_lowercase, LOPSIDED["palette"], strict=False))
    shades = ((square, _shade(page, *square, darker_than=0.4)) for square in page.squares())
    return crossed_out(page) | {(s, letters.get(ink, ink)) for s, ink in shades if ink != "."}


def may_be_undrawn(mark, is_hint):
    """A late hint hides most of the picture."""
    return is_hint


def legend_of(data):
    others = {
        "zero": not all(data["rows"] + data["columns"]),
        "colour": set("".join(data["solution"])) - set(".#"),
    }
    return {"runs", "filled", "empty", *(name for name, is_used in others.items() if is_used)}


def read_symbol(symbol):
    if text := symbol.text_in(0, 0):
        return {"3 1": "runs", "0": "zero"}[text]
    if symbol.crosses():
        return "empty"
    return {"#": "filled", "a": "colour"}[_shade(symbol, 0, 0, darker_than=0.3)]


def read_ink(page, row, column):
    """The letter of the mark in a square, if it has one."""
    marks = (line for line in page.outlines_in(row, column) if line.box.width < 0.7)
    return "".join(ink_of(mark) for mark in marks if len(mark.points) > 2)


def _shade(page, row, column, darker_than):
    # At two places, since a ring may pass through one.
    is_dark = min(page.darkness(row + down, column) for down in (0.24, 0.33)) > darker_than
    return read_ink(page, row, column) or ("#" if is_dark else ".")


def _ink_at(page, x, y, em):
    small = (line for line in page.outlines if 0 < line.box.width < 0.7 * em)
    return "".join(ink_of(mark) for mark in small if dist(mark.box.middle, (x, y)) < 0.3 * em)


def ink_of(mark):
    """Thirteen shapes are solid, and then the same thirteen are hollow."""
    corners, (x, y) = set(mark.points), mark.box.middle
    has_a_peak = abs(mark.points[0][0] - x) < mark.box.width / 10
    if len(corners) == 3:
        right, down = mean(p[0] for p in corners) - x, mean(p[1] for p in corners) - y
        upright, lying = "up" if down > 0 else "down", "left" if right > 0 else "right"
        shape = upright if abs(down) > abs(right) else lying
    elif len(corners) == 4:
        by_proportion = {2.5: "wide", 1: "square", 0.89: "hourglass", 0.4: "tall"}
        nearest = min(by_proportion, key=lambda n: abs(n - mark.box.width / mark.box.height))
        shape = "diamond" if has_a_peak else by_proportion[nearest]
    else:
        shape = {16: "disc", 10: "star", 8: "plus" if has_a_peak else "cross"}[len(corners)]
    return ascii_lowercase[SHAPES.index(shape) + (0 if mark.filled else len(SHAPES))]
