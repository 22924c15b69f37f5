from fractions import Fraction
from math import prod

from tests.witnesses import cages, digits, squares, symbols_in
from tests.witnesses.areas import cut_up, pieces, read_areas

SIGNS = {"+": "plus", "−": "minus", "×": "times", "÷": "divide", "": "no_sign"}

LOPSIDED = {
    "kind": "calcudoku",
    "grid": ["..3..", "4....", ".....", ".....", "....."],
    "cages": [
        "9+ r1c1 r2c1",
        "4× r1c2 r2c2",
        "2− r1c3 r2c3",
        "2÷ r1c4 r1c5",
        "3− r2c4 r3c4",
        "60 r2c5 r3c5 r4c5",
        "3÷ r3c1 r3c2",
        "2÷ r3c3 r4c3",
        "120× r4c1 r5c1 r5c2 r5c3",
        "1− r4c4 r5c4",
        "1 r5c5",
    ],
    "solution": ["54312", "41523", "13254", "32145", "25431"],
}

turned, loosened, read_marks = cages.upside_down, cages.loosened, cages.read_marks
legend_fields = digits.legend_fields


def _results(held):
    *rest, largest = sorted(held)
    quotient = Fraction(largest, prod(rest))
    return {"+": sum(held), "−": largest - sum(rest), "×": prod(held), "÷": quotient}


def _sign_of(clue):
    return clue.lstrip("0123456789")


def _test_of(clue):
    sign = _sign_of(clue)
    number = int(clue.removesuffix(sign))
    return lambda held: any(sign in (own, "") and n == number for own, n in _results(held).items())


def solutions(data):
    conditions = [(area, _test_of(clue)) for clue, area in cages.cages_in(data)]
    return list(digits.latin_squares(data["grid"], (), conditions))


def random_puzzle(random):
    side = random.choice((3, 4, 4, 4, 5))
    rows = next(digits.latin_squares(digits.blank(side), random=random))
    full, own = symbols_in(rows), []
    share = random.choice((0.5, 0.8, 1)) if side < 5 else 0.95
    for area in cut_up(full, (1, 2, 2, 2, 3, 3, 4), random):
        results = _results([int(full[square]) for square in area])
        sign = random.choice([s for s, n in results.items() if n > 0 and n == int(n)])
        number = int(results[sign]) + (random.random() < 0.04)
        if random.random() < share:
            own.append((f"{number}{sign if len(area) > 1 and random.random() < 0.8 else ''}", area))
    grid = digits.some_of(rows, random.choice((0, 0, 1, 2)), random)
    return {"kind": "calcudoku", "grid": grid, "cages": cages.written(own)}


def as_read(data):
    """The squares that are in no cage make areas too."""
    own, side = cages.cages_in(data), len(data["grid"])
    areas = [area for _, area in own]
    areas += pieces(set(squares(side, side)).difference(*areas))
    return data | {"cages": cages.written(own), "areas": sorted(areas)}


def read_puzzle(page):
    return cages.read_puzzle(page, read_areas(page))


def read_answer(page):
    return cages.read_answer(page, read_areas(page))


def legend_of(data):
    clues = (clue for clue, area in cages.cages_in(data) if len(area) > 1)
    return {"digits", *(SIGNS[_sign_of(clue)] for clue in clues)}


def read_symbol(symbol):
    """A digit is in a box, and a clue is bare."""
    text = symbol.text_in(0, 0)
    assert text[0].isdigit()
    return "digits" if symbol.outlines_in(0, 0) else SIGNS[_sign_of(text)]
