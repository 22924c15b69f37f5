from itertools import combinations, product

from tests.witnesses import (
    crossed_out,
    flipped,
    meets_the_counts,
    random_counts,
    read_counts,
    read_sort_of_count,
    rows_of,
    sorts_of_count,
    squares,
    transposed,
)

LOPSIDED = {
    "kind": "tents",
    "grid": [".....T.", "..T....", "...T.T.", "...TT..", ".....T."],
    "rows": [None, None, ">=2", 1, 2],
    "columns": [0, 1, 1, 0, 2, 0, None],
    "solution": [".....TA", ".AT....", "...TATA", "..ATT..", "....ATA"],
}
UNUSUAL = [LOPSIDED | {"rows": ["<=1", None, ">=2", 1, 2]}]


def _beside(square, among):
    return [s for s in among if abs(s[0] - square[0]) + abs(s[1] - square[1]) == 1]


def _campsites(width, height, trees):
    """Each tree picks a place of its own."""
    free = [square for square in squares(width, height) if square not in trees]
    return {
        frozenset(tents)
        for tents in product(*(_beside(tree, free) for tree in trees))
        if all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 1 for a, b in combinations(tents, 2))
    }


def solutions(data):
    width, height = len(data["grid"][0]), len(data["grid"])
    trees = [(r, c) for r, c in squares(width, height) if data["grid"][r][c] == "T"]
    return [
        rows_of(width, height, dict.fromkeys(trees, "T") | dict.fromkeys(tents, "A"))
        for tents in _campsites(width, height, trees)
        if meets_the_counts(data, tents)
    ]


def random_puzzle(random):
    width, height = random.randint(2, 6), random.randint(3, 6)
    trees = random.sample(squares(width, height), min(6, 1 + width * height // 6))
    tents = random.choice(sorted(map(sorted, _campsites(width, height, trees))) or [[]])
    grid = rows_of(width, height, dict.fromkeys(trees, "T"))
    return {"kind": "tents", "grid": grid, **random_counts(width, height, tents, random)}


def turned(data):
    return flipped(data, grid=transposed(data["grid"]))


def read_puzzle(page):
    return {"grid": page.grid(lambda *square: _symbol(page, *square)), **read_counts(page)}


def read_answer(page):
    """Ropes must tie each tent to one tree, and each tree to one tent."""
    rows = page.grid(lambda *square: _symbol(page, *square))
    tied = []
    for rope in page.outlines:
        ends = [(round(y), round(x)) for x, y in rope.points]
        if (rope.measures(0.16, 0) or rope.measures(0, 0.16)) and ends[0] in page.squares():
            assert sorted(rows[row][column] for row, column in ends) == ["A", "T"]
            tied += ends
    assert sorted(tied) == [(row, c) for row, c in page.squares() if rows[row][c] != "."]
    return {"solution": rows, "grid": [row.replace("A", ".") for row in rows], **read_counts(page)}


def read_marks(page):
    return crossed_out(page) | {(s, "A") for s in page.squares() if _symbol(page, *s) == "A"}


def legend_of(data):
    return {"tree", "tent", *sorts_of_count(data)}


def read_symbol(symbol):
    return read_sort_of_count(symbol) or {"T": "tree", "A": "tent"}[_symbol(symbol, 0, 0)]


def _symbol(page, row, column):
    """A tree has a black crown, and a tent is a wide triangle."""
    if page.darkness(row - 0.1, column, 0.12) > 0.95:
        return "T"
    is_pitched = any(shape.measures(0.7, 0.56) for shape in page.outlines_in(row, column))
    return "A" if is_pitched and page.darkness(row + 0.2, column + 0.17) > 0.15 else "."
