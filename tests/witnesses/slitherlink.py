from functools import cache
from itertools import pairwise

from tests.witnesses import MOVES, moved, rows_of, squares, symbols_in, transposed

HAS_NO_LINES = True

LOPSIDED = {
    "kind": "slitherlink",
    "grid": ["3.22.2", "22..3.", "2.2.21", ".2...2", "3.0.23"],
    "solution": ["##.###", ".#.#.#", ".###..", "##.##.", "#...##"],
}


@cache
def _loops(width, height):
    """The squares inside each loop. It is walked from its first dot, setting off to the right."""
    dots, found = set(squares(width + 1, height + 1)), []

    def walk(way):
        for move in MOVES if len(way) > 1 else "R":
            near = moved(way[-1], move)
            if near == way[0] and len(way) > 2:
                steps = pairwise([*way, near])
                sides = {((a + c - 1) / 2, (b + d - 1) / 2) for (a, b), (c, d) in steps}
                found.append(_inside(sides, width, height))
            elif near in dots and near > way[0] and near not in way:
                walk([*way, near])

    for dot in sorted(dots):
        walk([dot])
    return found


def _inside(sides, width, height):
    """The squares that have an odd number of these sides to their left."""
    inside = set()
    for square in squares(width, height):
        if (moved(square, "L") in inside) != (moved(square, "L", 0.5) in sides):
            inside.add(square)
    return inside


def _has_a_line(inside, square, move):
    return (square in inside) != (moved(square, move) in inside)


def _count(inside, square):
    return sum(_has_a_line(inside, square, move) for move in MOVES)


def solutions(data):
    (width, height), clues = (len(data["grid"][0]), len(data["grid"])), symbols_in(data["grid"])
    return [
        rows_of(width, height, dict.fromkeys(inside, "#"))
        for inside in _loops(width, height)
        if all(_count(inside, square) == int(clue) for square, clue in clues.items())
    ]


def random_puzzle(random):
    width, height = random.choice(((3, 2), (3, 3), (3, 3), (4, 3), (3, 4), (2, 5), (6, 2)))
    inside, share = random.choice(_loops(width, height)), random.choice((0.3, 0.5, 0.8))
    counts = {square: _count(inside, square) for square in squares(width, height)}
    clues = {
        square: str(random.randrange(4) if random.random() < 0.07 else count)
        for square, count in counts.items()
        if count < 4 and random.random() < share
    }
    return {"kind": "slitherlink", "grid": rows_of(width, height, clues)}


def agrees(mark, data, solution):
    square, sign = mark
    return _has_a_line(symbols_in(solution), tuple(square), sign[-1]) != sign.startswith("cut ")


def turned(data):
    return {"kind": "slitherlink", "grid": transposed(data["grid"])}


def loosened(data):
    return data | {"grid": ["." * len(row) for row in data["grid"][:3]] + data["grid"][3:]}


def results_at(data, place, say):
    move = "D" if place[0] % 1 else "R"
    has_a_line = _has_a_line(symbols_in(data["solution"]), moved(place, move, -0.5), move)
    return [("fill" if has_a_line else "clear", "")]


def read_puzzle(page):
    assert not read_marks(page)
    return _read_clues(page)


def read_answer(page):
    """The lines must be just the outline of what they enclose."""
    sides = _read_lines(page)
    inside = _inside(sides, page.width, page.height)
    assert sides == {moved(s, m, 0.5) for s in inside for m in MOVES if _has_a_line(inside, s, m)}
    solution = rows_of(page.width, page.height, dict.fromkeys(inside, "#"))
    return {"solution": solution, **_read_clues(page)}


def read_marks(page):
    """Each on the square above or to the left of its side, if there is one."""

    def mark(place, prefix):
        move = "D" if place[0] % 1 else "R"
        if min(place) < 0:
            move = {"D": "U", "R": "L"}[move]
        return moved(place, move, -0.5), prefix + move

    lines = {mark(place, "") for place in _read_lines(page)}
    return lines | {mark(place, "cut ") for place in page.crosses()}


def legend_of(data):
    return {"number"}


def read_symbol(symbol):
    lines = [
        line for line in symbol.outlines_in(0, 0) if max(line.box.width, line.box.height) > 0.5
    ]
    return "number" if symbol.text_in(0, 0) == str(len(lines)) else None


def _read_clues(page):
    """There must be a dot at every corner."""
    for row, column in squares(page.width + 1, page.height + 1):
        assert page.darkness(row - 0.5, column - 0.5, 0.02) > 0.9
    return {"grid": page.grid(lambda *square: page.text_in(*square) or ".")}


def _read_lines(page):
    """The middle of each."""
    lines = (o for o in page.outlines_inside() if o.pen and (o.measures(1, 0) or o.measures(0, 1)))
    return {(round(y * 2) / 2, round(x * 2) / 2) for x, y in (line.box.middle for line in lines)}
