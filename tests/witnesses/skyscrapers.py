from functools import cache

from tests.witnesses import (
    blurred,
    meets,
    read_sort_of_count,
    rows_of,
    sorts_of_count,
    sudoku,
    transposed,
)
from tests.witnesses.sudoku import givens, grids

EDGES = ("top", "bottom", "left", "right")

LOPSIDED = {
    "kind": "skyscrapers",
    "grid": [".....", ".....", ".....", ".....", ".2..3"],
    "top": [None, 1, None, ">=5", None],
    "bottom": [None, None, 3, 1, None],
    "left": [None, None, 1, None, None],
    "right": [3, None, None, 1, None],
    "solution": ["35412", "13524", "54231", "21345", "42153"],
}
UNUSUAL = [LOPSIDED | {"left": ["<=2", None, 1, None, None]}]


@cache
def _latin_squares():
    def is_allowed(filled, square, digit):
        return not any(
            d == digit and (s[0] == square[0] or s[1] == square[1]) for s, d in filled.items()
        )

    return [(rows, _seen(rows)) for rows in grids(4, {}, is_allowed)]


def _seen(rows):
    def count(line):
        return sum(all(other < height for other in line[:n]) for n, height in enumerate(line))

    columns = transposed(rows)
    views = columns, [c[::-1] for c in columns], rows, [row[::-1] for row in rows]
    return {edge: list(map(count, lines)) for edge, lines in zip(EDGES, views, strict=True)}


def solutions(data):
    given = givens(data["grid"]).items()
    return [
        rows
        for rows, seen in _latin_squares()
        if all(rows[row][column] == height for (row, column), height in given)
        and all(all(map(meets, data[edge], seen[edge])) for edge in EDGES)
    ]


def random_puzzle(random):
    rows, seen = random.choice(_latin_squares())
    kept = dict(random.sample(sorted(givens(rows).items()), random.choice((0, 0, 1, 2))))
    hidden = random.choice((0.3, 0.7, 0.85))
    counts = {edge: blurred(seen[edge], random, hidden) for edge in EDGES}
    return {"kind": "skyscrapers", "grid": rows_of(4, 4, kept), **counts}


def turned(data):
    swapped = zip(EDGES, ("left", "right", "top", "bottom"), strict=True)
    return {"kind": "skyscrapers", "grid": transposed(data["grid"])} | {
        edge: data[other] for edge, other in swapped
    }


def read_puzzle(page):
    assert sudoku.read_digits(page) == sudoku.read_givens(page)
    return _clues(page)


def read_answer(page):
    return {"solution": sudoku.read_digits(page), **_clues(page)}


read_marks = sudoku.read_marks


def legend_of(data):
    return {"skyline", *sorts_of_count(data, EDGES), *(["given"] if givens(data["grid"]) else [])}


def read_symbol(symbol):
    """The skyline has the heights that its phrase names, with those that are seen filled in."""
    towers = sorted((line.box, line.filled) for line in symbol.outlines if _is_near(line))
    if symbol.text_in(0, 0) or not towers:
        return read_sort_of_count(symbol) or "given"
    tallest = max(box.height for box, _ in towers)
    heights = [(round(4 * box.height / tallest), filled) for box, filled in towers]
    assert [height for height, filled in heights if not filled] == [2, 1, 4, 3]
    assert [height for height, filled in heights if filled] == [2, 4]
    return "skyline"


def _is_near(line):
    return max(map(abs, line.box.middle)) < 0.6


def _clues(page):
    return {"grid": sudoku.read_givens(page)} | {edge: page.clues(edge) for edge in EDGES}
