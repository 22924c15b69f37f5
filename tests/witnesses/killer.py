from tests.witnesses import MOVES, cages, digits, moved, squares, sudoku, symbols_in
from tests.witnesses.areas import cut_up, pieces

LOPSIDED = {
    "kind": "killer",
    "grid": [".1....", "......", "......", "......", "..4...", "......"],
    "cages": [
        "9 r1c1 r1c2 r1c3",
        "5 r1c4 r2c4",
        "8 r1c5 r1c6",
        "7 r2c1 r3c1",
        "8 r2c5 r2c6",
        "11 r3c3 r4c3",
        "14 r3c4 r3c5 r3c6 r4c4",
        "11 r4c1 r5c1 r5c2 r6c2",
        "3 r4c5 r5c5",
        "15 r4c6 r5c6 r6c6",
        "10 r5c3 r5c4 r6c3",
        "6 r6c1",
        "5 r6c4 r6c5",
    ],
    "solution": ["513462", "462153", "325641", "146325", "234516", "651234"],
}

turned, loosened, read_marks = cages.upside_down, cages.loosened, cages.read_marks
legend_fields = digits.legend_fields


def _boxes(side):
    high, wide = 2, side // 2
    return [
        [(top + row, left + column) for row, column in squares(wide, high)]
        for top in range(0, side, high)
        for left in range(0, side, wide)
    ]


def solutions(data):
    own = cages.cages_in(data)
    units = _boxes(len(data["grid"])) + [area for _, area in own]
    sums = [(area, lambda held, clue=clue: sum(held) == int(clue)) for clue, area in own]
    return list(digits.latin_squares(data["grid"], units, sums))


def random_puzzle(random):
    """A cage is seldom kept if it repeats a digit."""
    side = random.choice((4, 4, 4, 6))
    rows = next(digits.latin_squares(digits.blank(side), _boxes(side), random=random))
    full, own = symbols_in(rows), []
    share = random.choice((0.5, 0.8, 1)) if side == 4 else 0.95
    for area in cut_up(full, (1, 2, 2, 3, 3, 4), random):
        held = [int(full[square]) for square in area]
        if random.random() < (share if len(set(held)) == len(held) else 0.2):
            own.append((str(sum(held) + (random.random() < 0.03)), area))
    grid = digits.some_of(rows, random.choice((0, 0, 1, 2)) if side == 4 else 5, random)
    return {"kind": "killer", "grid": grid, "cages": cages.written(own)}


def as_read(data):
    own = cages.cages_in(data)
    return data | {"cages": cages.written(own), "areas": sorted(area for _, area in own)}


def read_puzzle(page):
    sudoku.check_the_boxes(page)
    return cages.read_puzzle(page, _read_areas(page))


def read_answer(page):
    sudoku.check_the_boxes(page)
    return cages.read_answer(page, _read_areas(page))


def legend_of(data):
    return {"digits", "cage"}


def read_symbol(symbol):
    if sum(len(line.points) == 2 for line in symbol.outlines_in(0, 0)) > 8:
        assert cages.read_cages(symbol, _read_areas(symbol))
        return "cage"
    return "digits" if symbol.text_in(0, 0).isdigit() else None


def _read_areas(page):
    """Dashes run all round each cage, just inside it, and nowhere else."""
    fenced = {(s, move) for s in page.squares() for move in MOVES if _has_dashes(page, s, move)}

    def is_open(square, move):
        back = "DURL"["UDLR".index(move)]
        return fenced.isdisjoint([(square, move), (moved(square, move), back)])

    found = pieces(page.squares(), is_open)
    areas = [area for area in found if any((area[0], move) in fenced for move in MOVES)]
    assert fenced == {
        (s, m) for area in areas for s in area for m in MOVES if moved(s, m) not in area
    }
    return areas


def _has_dashes(page, square, move):
    row, column = moved(square, move, 0.4)
    for line in page.outlines_in(*square):
        (x, y), is_level = line.box.middle, line.box.width > line.box.height
        along, off = (x - column, y - row) if is_level else (y - row, x - column)
        is_a_dash = len(line.points) == 2 and line.darkness > 0.9 and is_level == (move in "UD")
        if is_a_dash and abs(off) < 0.02 and abs(along) < 0.3:
            return True
    return False
