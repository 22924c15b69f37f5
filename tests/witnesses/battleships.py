import re
from functools import cache
from itertools import product
from math import dist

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
    "kind": "battleships",
    "grid": ["<+>...^", "......v", "~.o....", "#....~.", "......."],
    "fleet": [3, 2, 2, 2, 1],
    "rows": [4, 1, ">=1", None, 3],
    "columns": [3, 1, 2, 0, 1, 1, 2],
    "solution": ["###...#", "......#", "..#....", "#......", "#...##."],
}

UNUSUAL = [
    LOPSIDED | {"rows": ["<=4", 1, ">=1", None, 3]},
    # Ships longer than any that is generated, both ways, in a fleet that takes two rows.
    {
        "kind": "battleships",
        "grid": ["........", ".......+", *["........"] * 6],
        "fleet": [7, 6, 5, 4, 1],
        "rows": [7, 1, 6, 1, 5, 1, 2, 0],
        "columns": [4, 3, 3, 3, 2, 1, 0, 7],
        "solution": [
            "######.#",
            ".......#",
            "#####..#",
            ".......#",
            "####...#",
            ".......#",
            "#......#",
            "........",
        ],
    },
]

NAMES = {"~": "water", "o": "single", "+": "middle", "#": "part"} | dict.fromkeys("<>^v", "end")


def _fleets(width, height, lengths, placed=()):
    """Each way to put the ships to sea, as the symbol of each of their squares."""
    if not lengths:
        yield {square: part for ship in placed for square, part in ship}
        return
    length = lengths[0]
    for (row, column), across in product(squares(width, height), (True, False)[: min(2, length)]):
        parts = (
            "o"
            if length == 1
            else f"<{'+' * (length - 2)}>"
            if across
            else f"^{'+' * (length - 2)}v"
        )
        ship = [
            ((row, column + n) if across else (row + n, column), p) for n, p in enumerate(parts)
        ]
        last_row, last_column = ship[-1][0]
        in_order = not placed or len(placed[-1]) != length or placed[-1] < ship
        if (
            last_row < height
            and last_column < width
            and in_order
            and not any(
                row - 1 <= r <= last_row + 1 and column - 1 <= c <= last_column + 1
                for other in placed
                for (r, c), _ in other
            )
        ):
            yield from _fleets(width, height, lengths[1:], (*placed, ship))


@cache
def _every_fleet(width, height, lengths):
    return list(_fleets(width, height, lengths))


def solutions(data):
    grid = data["grid"]
    width, height = len(grid[0]), len(grid)
    given = [((r, c), grid[r][c]) for r, c in squares(width, height) if grid[r][c] != "."]
    return [
        rows_of(width, height, dict.fromkeys(ships, "#"))
        for ships in _every_fleet(width, height, tuple(data["fleet"]))
        if all(s in ships if part == "#" else ships.get(s, "~") == part for s, part in given)
        and meets_the_counts(data, ships)
    ]


def random_puzzle(random):
    width, height, fleet = random.choice(
        [(5, 4, (3, 2, 1)), (4, 5, (2, 2, 1, 1)), (5, 5, (4, 3, 3))]
    )
    ships = random.choice(_every_fleet(width, height, fleet))
    given = {
        square: random.choice([ships.get(square, "~")] * 8 + ["#", random.choice("~o<>^v+")])
        for square in random.sample(squares(width, height), random.randint(0, 3))
    }
    counts = random_counts(width, height, ships, random)
    return {
        "kind": "battleships",
        "grid": rows_of(width, height, given),
        "fleet": list(fleet),
        **counts,
    }


def turned(data):
    ends = str.maketrans("<>^v", "^v<>")
    return flipped(data, grid=[row.translate(ends) for row in transposed(data["grid"])])


def as_read(data):
    return data | {"fleet": sorted(data["fleet"], reverse=True)}


def read_puzzle(page):
    return {"grid": _givens(page), "fleet": _fleet(page), **read_counts(page)}


def read_answer(page):
    """A hull must reach toward the next square just where its ship goes on."""
    ships = {(r, c) for r, c in page.squares() if page.darkness(r - 0.25, c) > 0.15}
    for (row, column), (down, right) in product(ships, ((-1, 0), (1, 0), (0, -1), (0, 1))):
        goes_on = page.darkness(row + down * 0.395, column + right * 0.395) > 0.15
        assert goes_on == ((row + down, column + right) in ships), (row, column)
    solution = rows_of(page.width, page.height, dict.fromkeys(ships, "#"))
    return {"solution": solution, "grid": _givens(page), **read_counts(page)}


def read_marks(page):
    """Part of a ship is a small block."""
    blocks = (s for s in page.squares() if any(o.measures(0.5, 0.5) for o in page.outlines_in(*s)))
    return crossed_out(page) | {(square, "#") for square in blocks}


def legend_of(data):
    return {NAMES[part] for part in "".join(data["grid"]) if part != "."} | sorts_of_count(data)


def read_symbol(symbol):
    return read_sort_of_count(symbol) or NAMES[_given(symbol, 0, 0)]


def _givens(page):
    return page.grid(lambda *square: _given(page, *square))


def _given(page, row, column):
    """Water is wavy lines. A part of a ship is black, and is known by its square corners."""
    if page.darkness(row, column, 0.15) < 0.95:
        waves = (line for line in page.outlines_in(row, column) if len(line.points) > 10)
        return "~" if any(line.pen for line in waves) else "."
    corners = product((-0.32, 0.32), repeat=2)
    square = "".join("01"[page.darkness(row + d, column + r) > 0.9] for d, r in corners)
    if square == "0000":
        return "o" if page.darkness(row + 0.22, column + 0.22) > 0.9 else "#"
    return {"0101": "<", "1010": ">", "0011": "^", "1100": "v", "1111": "+"}[square]


def _fleet(page):
    """The parts of the first path under the grid, with those that touch taken as one ship."""
    under = [
        line
        for line in page.outlines
        if line.box.top > page.height - 0.4 and -0.6 < line.box.left < page.width - 0.5
    ]
    order = min(under, key=lambda line: line.box.top).order
    ships, last = [], None
    for part in (line for line in under if line.order == order):
        if not (last and dist((last.right, last.top), part.box[:2]) < 0.02):
            ships.append("")
        ships[-1] += _shape_of(part)
        last = part.box
    assert all(re.fullmatch(r"o|<\+*>", ship) for ship in ships), ships
    return list(map(len, ships))


def _shape_of(part):
    """By which of its ends are flat."""
    left, top, right, _ = part.box
    flat = tuple(any(dist(p, (x, top)) < 0.01 for p in part.points) for x in (left, right))
    return {(False, False): "o", (False, True): "<", (True, False): ">", (True, True): "+"}[flat]
