"""What the witnesses of the kinds with cages share. Here a cage is its clue and its squares."""

from tests.witnesses import digits, name_of, squares_named
from tests.witnesses.sudoku import is_bold

DIGIT = 0.45  # clues and candidates are smaller


def cages_in(data):
    return [(text.split()[0], sorted(squares_named(text))) for text in data["cages"]]


def written(cages):
    in_order = sorted((sorted(area), clue) for clue, area in cages)
    return [" ".join([clue, *map(name_of, area)]) for area, clue in in_order]


def upside_down(data):
    last = len(data["grid"]) - 1
    cages = [(clue, [(last - r, c) for r, c in area]) for clue, area in cages_in(data)]
    return {"kind": data["kind"], "grid": data["grid"][::-1], "cages": written(cages)}


def loosened(data):
    return data | {"cages": data["cages"][:2]}


def read_clues(page):
    """By their squares. Each is bold, in the top left corner."""
    return {
        (row, column): text.text
        for row, column in page.squares()
        for text in page.texts_in(row, column)
        if is_bold(text) and text.box.left < column - 0.35 and text.box.top < row - 0.35
    }


def read_cages(page, areas):
    """Each clue must be in the first square of an area."""
    by_first = {area[0]: area for area in areas}
    clues = read_clues(page)
    assert clues.keys() <= by_first.keys()
    return written((clue, by_first[square]) for square, clue in clues.items())


def read_puzzle(page, areas):
    return {"areas": areas, "cages": read_cages(page, areas), **digits.read_grid(page, DIGIT)}


def read_answer(page, areas):
    """A small one has its cages' outlines, and none of their clues."""
    cages = {"cages": read_cages(page, areas)} if read_clues(page) else {}
    return {"areas": areas, **cages, **digits.read_solution(page, DIGIT)}


def read_marks(page):
    return digits.read_marks(page, DIGIT)
