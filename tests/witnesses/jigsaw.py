from tests.witnesses import areas, digits, squares, sudoku, transposed

LOPSIDED = {
    "kind": "jigsaw",
    "grid": ["2.31.", "....2", ".....", ".....", "...4."],
    "regions": ["AAABB", "AABBC", "DDDBC", "DDEEC", "EEECC"],
    "solution": ["25314", "41532", "54123", "32451", "13245"],
}

as_read, read_marks, legend_fields = areas.relettered, sudoku.read_marks, digits.legend_fields


def solutions(data):
    return list(digits.latin_squares(data["grid"], areas.regions_in(data["regions"])))


def random_puzzle(random):
    """Some regions can be filled in no way."""
    side, regions = random.choice((4, 5, 5)), []
    while len(regions) != side:
        regions = areas.cut_up(squares(side, side), [side], random)
    blank = digits.blank(side)
    rows = next(digits.latin_squares(blank, regions, random=random), None)
    rows = rows or next(digits.latin_squares(blank, random=random))
    grid = digits.some_of(rows, random.randint(side - 2, side + 2), random)
    return {"kind": "jigsaw", "grid": grid, "regions": areas.lettered(regions, side)}


def turned(data):
    """Over its leading diagonal, and with its digits renamed."""
    grid = [row.translate(str.maketrans("123", "231")) for row in transposed(data["grid"])]
    return {"kind": "jigsaw", "grid": grid, "regions": transposed(data["regions"])}


def loosened(data):
    return data | {"grid": digits.blank(len(data["grid"]))}


def read_puzzle(page):
    return areas.read_regions(page) | digits.read_grid(page, 0)


def read_answer(page):
    return areas.read_regions(page) | digits.read_solution(page, 0)


def legend_of(data):
    return {"digits"}


read_symbol = sudoku.read_symbol
