from itertools import product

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
)

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

# It has all four bends, a bulb with no tube, and squares in no thermometer.
LOPSIDED = {
    "kind": "thermometers",
    "thermometers": [
        "r1c1 RRD",
        "r1c6 LLD",
        "r2c2 L",
        "r2c5 DRU",
        "r3c4 LLL",
        "r4c1 DRR",
        "r4c2",
        "r5c5 ULL",
    ],
    "rows": [None, ">=2", 3, 5, 2],
    "columns": ["<=3", 3, 2, 3, 5, 1],
    "solution": ["##.###", ".#..#.", "..###.", "#####.", "#...#."],
}


def _tube(text):
    bulb, _, moves = text.partition(" ")
    tube = [tuple(int(number) - 1 for number in bulb[1:].split("c"))]
    for move in moves:
        tube.append(_moved(tube[-1], move))
    return tube


def _text(bulb, moves):
    return f"r{bulb[0] + 1}c{bulb[1] + 1} {moves}".strip()


def _moved(square, move):
    return square[0] + STEPS[move][0], square[1] + STEPS[move][1]


def solutions(data):
    tubes = map(_tube, data["thermometers"])
    levels = [[tube[:level] for level in range(len(tube) + 1)] for tube in tubes]
    fillings = ([square for part in parts for square in part] for parts in product(*levels))
    return [
        rows_of(len(data["columns"]), len(data["rows"]), dict.fromkeys(filled, "#"))
        for filled in fillings
        if meets_the_counts(data, filled)
    ]


def random_puzzle(random):
    width, height = random.randint(2, 5), random.randint(3, 5)
    free, texts, filled = squares(width, height), [], []
    while free and len(texts) < 6:
        tube, moves = [free.pop(random.randrange(len(free)))], ""
        for _ in range(random.randint(1, 5)):
            if ways := [move for move in STEPS if _moved(tube[-1], move) in free]:
                moves += random.choice(ways)
                tube.append(_moved(tube[-1], moves[-1]))
                free.remove(tube[-1])
        texts.append(_text(tube[0], moves))
        filled += tube[: random.randint(0, len(tube))]
    counts = random_counts(width, height, filled, random)
    if random.random() < 0.15:  # a slip that leaves the totals alike
        random.shuffle(counts["rows"])
    return {"kind": "thermometers", "thermometers": texts, **counts}


def turned(data):
    over = str.maketrans("UDLR", "LRUD")
    texts = [
        _text(_tube(text)[0][::-1], text.partition(" ")[2].translate(over))
        for text in data["thermometers"]
    ]
    return flipped(data, thermometers=texts)


def as_read(data):
    return data | {"thermometers": sorted(data["thermometers"], key=_tube)}


def read_puzzle(page):
    assert not _filled(page, 0.15)
    return _clues(page)


def read_answer(page):
    filled = dict.fromkeys(_filled(page, 0.15), "#")
    return {"solution": rows_of(page.width, page.height, filled), **_clues(page)}


def read_marks(page):
    """Mercury is darker than any shading."""
    return crossed_out(page) | {(square, "#") for square in _filled(page, 0.4) - page.crosses()}


def legend_of(data):
    return {"empty", "part_full", "full", *sorts_of_count(data)}


def read_symbol(symbol):
    """A thermometer of two squares, by how many of its round ends are grey."""
    grey = [part for part in symbol.outlines_in(0, 0) if part.filled and 0.1 < part.darkness < 0.9]
    return read_sort_of_count(symbol) or ("empty", "part_full", "full")[len(grey)]


def _clues(page):
    bulbs = [square for square in page.squares() if _is_bulb(page, *square)]
    return {"thermometers": [_text(b, _moves_from(page, b)) for b in bulbs], **read_counts(page)}


def _filled(page, darker_than):
    return {square for square in page.squares() if page.darkness(*square) > darker_than}


def _is_bulb(page, row, column):
    """A disc, whose glass is a ring that crosses both diagonals on both sides."""
    has_a_disc = any(shape.measures(0.62, 0.62) for shape in page.outlines_in(row, column))
    corners = product((-0.235, 0.235), repeat=2)
    return has_a_disc and all(
        page.darkness(row + down, column + right) > 0.8 for down, right in corners
    )


def _moves_from(page, square):
    """A tube leaves a square where both its black walls cross the edge."""

    def leaves(move):
        (row, column), (down, right) = square, STEPS[move]
        walls = [(row + down / 2 + n * right, column + right / 2 + n * down) for n in (-0.2, 0.2)]
        inside = 0 <= row + down < page.height and 0 <= column + right < page.width
        return inside and all(page.darkness(*wall) > 0.8 for wall in walls)

    moves, seen = "", [square]
    while onward := [move for move in STEPS if leaves(move) and _moved(square, move) not in seen]:
        (move,) = onward
        moves, square = moves + move, _moved(square, move)
        seen.append(square)
    return moves
