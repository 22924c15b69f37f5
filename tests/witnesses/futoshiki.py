from math import dist

from tests.witnesses import digits, moved, name_of, squares_named, symbols_in, transposed

HAS_NO_LINES = True
BOX, DIGIT = 0.68, 0.43

LOPSIDED = {
    "kind": "futoshiki",
    "grid": [".....", "....2", "....3", "4....", "....."],
    "signs": [
        "r1c1>r2c1",
        "r1c2>r2c2",
        "r1c4<r1c5",
        "r3c4<r4c4",
        "r4c2<r5c2",
        "r4c5<r5c5",
        "r5c1<r5c2",
        "r5c2<r5c3",
        "r5c3>r5c4",
    ],
    "solution": ["35124", "14532", "51243", "42351", "23415"],
}

legend_fields = digits.legend_fields


def pairs_in(data):
    """Each sign's smaller square, and its larger."""
    return [squares_named(sign)[:: 1 if "<" in sign else -1] for sign in data["signs"]]


def _written(pairs):
    return [
        f"{name_of(min(pair))}{'<' if pair[0] < pair[1] else '>'}{name_of(max(pair))}"
        for pair in sorted(pairs, key=sorted)
    ]


def solutions(data):
    conditions = [(pair, lambda held: held[0] < held[1]) for pair in pairs_in(data)]
    return list(digits.latin_squares(data["grid"], (), conditions))


def random_puzzle(random):
    side = random.choice((3, 4, 4, 4, 5))
    rows = next(digits.latin_squares(digits.blank(side), random=random))
    full = symbols_in(rows)
    neighbours = [(s, moved(s, move)) for s in full for move in "RD" if moved(s, move) in full]
    pairs = [
        sorted(pair, key=full.get, reverse=random.random() < 0.03)
        for pair in random.sample(neighbours, random.randint(side * (side - 3) + 1, side * 3))
    ]
    grid = digits.some_of(rows, random.randint(0, 2) if side < 5 else 3, random)
    return {"kind": "futoshiki", "grid": grid, "signs": _written(pairs)}


def turned(data):
    pairs = [[square[::-1] for square in pair] for pair in pairs_in(data)]
    return {"kind": "futoshiki", "grid": transposed(data["grid"]), "signs": _written(pairs)}


def loosened(data):
    return data | {"signs": data["signs"][:1]}


def as_read(data):
    return data | {"signs": _written(pairs_in(data))}


def read_puzzle(page):
    return _read_signs(page) | digits.read_grid(page, 0)


def read_answer(page):
    return _read_signs(page) | digits.read_solution(page, 0)


def read_marks(page):
    return digits.read_marks(page, DIGIT)


def legend_of(data):
    return {"digits", "sign"}


def read_symbol(symbol):
    """The sign's words say that the smaller digit is on the left."""
    if symbol.text_in(0, 0).isdigit():
        return "digits"
    ((one, tip, other),) = (line.points for line in symbol.outlines_in(0, 0))
    return "sign" if tip[0] < min(one[0], other[0]) else None


def _read_signs(page):
    """Each square has a box, and a sign between two boxes points at the smaller digit."""
    for square in page.squares():
        assert any(line.measures(BOX, BOX) for line in page.outlines_in(*square))
    pairs = []
    for line in page.outlines_inside():
        if len(line.points) == 3:
            (x, y), (one, tip, other) = line.box.middle, line.points
            pair = {(round(y + nudge), round(x + nudge)) for nudge in (-0.25, 0.25)}
            smaller, larger = sorted(pair, key=lambda square: dist(square[::-1], tip))
            assert abs(dist(one, larger[::-1]) - dist(other, larger[::-1])) < 0.01
            pairs.append((smaller, larger))
    return {"signs": _written(pairs)}
