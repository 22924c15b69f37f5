from math import dist

from tests.witnesses import (
    flipped,
    meets_the_counts,
    random_counts,
    read_sort_of_count,
    rows_of,
    sorts_of_count,
    takara,
    transposed,
)

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
BACK = dict(zip("UDLR", "DURL", strict=True))
SIDES = {"─": "LR", "│": "UD", "┌": "DR", "┐": "DL", "└": "UR", "┘": "UL"}
EDGES = {"U": "top", "D": "bottom", "L": "left", "R": "right"}

LOPSIDED = {
    "kind": "tracks",
    "grid": ["┐.....", ".─....", "......", "......", "....┌."],
    "rows": [3, 5, None, ">=5", 2],
    "columns": [2, 3, 4, 4, 4, None],
    "solution": ["┐.┌┐..", "└─┘└┐.", ".┌──┘.", ".└───┐", "....┌┘"],
}


def _file(*solution):
    """With all the track given but the piece in the second row and the second column."""
    grid = [solution[0], f"{solution[1][0]}.{solution[1][2:]}", *solution[2:]]
    rows, columns = (
        [len(line) - line.count(".") for line in lines]
        for lines in (solution, transposed(solution))
    )
    return {
        "kind": "tracks",
        "grid": grid,
        "rows": rows,
        "columns": columns,
        "solution": [*solution],
    }


UNUSUAL = [
    LOPSIDED | {"columns": [2, 3, 4, 4, 4, "<=2"]},
    # Ends on each edge: both on the same one, and on the two that have the counts.
    _file("....", "──┐.", "..└─"),
    _file(".│..", ".└┐.", "..└─"),
    _file("│..│", "└──┘", "...."),
    _file(".┌──", ".│..", ".└──"),
    _file("....", "┌─┐.", "│.│."),
]


def _step(square, move):
    return square[0] + STEPS[move][0], square[1] + STEPS[move][1]


def _tracks(width, height, square, entered_by, laid):
    """Every track from here that leaves the board."""
    if not (0 <= square[0] < height and 0 <= square[1] < width):
        yield laid
    elif square not in laid:
        for piece, sides in SIDES.items():
            if entered_by in sides:
                move = sides.replace(entered_by, "")
                yield from _tracks(
                    width, height, _step(square, move), BACK[move], laid | {square: piece}
                )


def solutions(data):
    grid = data["grid"]
    width, height = len(grid[0]), len(grid)
    given = {(r, c): p for r, row in enumerate(grid) for c, p in enumerate(row) if p != "."}
    start = next(
        (square, move)
        for square, piece in given.items()
        for move in SIDES[piece]
        for row, column in [_step(square, move)]
        if not (0 <= row < height and 0 <= column < width)
    )
    return [
        rows_of(width, height, track)
        for track in _tracks(width, height, *start, {})
        if given.items() <= track.items() and meets_the_counts(data, track)
    ]


def random_puzzle(random):
    width, height = random.choice([(3, 4), (4, 4), (5, 3)])
    start = (random.randrange(height), 0)
    track = random.choice([t for t in _tracks(width, height, start, "L", {}) if len(t) > 5])
    first, *between, last = track
    given = {s: track[s] for s in (first, last, *random.sample(between, random.choice((0, 0, 1))))}
    if random.random() < 0.15 and (1, 1) not in given:
        given[1, 1] = random.choice(sorted(SIDES))
    counts = random_counts(width, height, track, random)
    return {"kind": "tracks", "grid": rows_of(width, height, given), **counts}


def agrees(mark, data, solution):
    (row, column), sign = mark
    sides = SIDES.get(solution[row][column], "")
    truths = {"on": bool(sides), "off": not sides}
    truths |= {move: move in sides for move in "RD"} | {f"cut {m}": m not in sides for m in "RD"}
    return truths[sign]


def turned(data):
    pieces = str.maketrans("─│┐└", "│─└┐")
    return flipped(data, grid=[row.translate(pieces) for row in transposed(data["grid"])])


def read_puzzle(page):
    assert _pieces(page, 0.15) == _pieces(page, 0.9)
    return _clues(page)


def read_answer(page):
    return {"solution": _pieces(page, 0.15), **_clues(page)}


read_marks, may_be_undrawn = takara.read_marks, takara.may_be_undrawn


def legend_of(data):
    return {"piece", *sorts_of_count(data)}


def read_symbol(symbol):
    return read_sort_of_count(symbol) or ("piece" if _pieces(symbol, 0.9) != ["."] else None)


def _clues(page):
    """The given pieces are black. A and B must stand just where those lead off the board, and any
    counts on the same edge stand outside them."""
    grid = _pieces(page, 0.9)
    exits = [
        (EDGES[move], row if move in "LR" else column)
        for row, column in page.squares()
        for move in SIDES.get(grid[row][column], "")
        if _step((row, column), move) not in page.squares()
    ]
    letters = {
        (edge, line): text
        for edge in EDGES.values()
        for line, text in enumerate(page.beside(edge))
        if text in ("A", "B")
    }
    assert letters.keys() == set(exits), f"the track leaves at {exits}, not at {letters}"
    assert sorted(letters.values()) == ["A", "B"]
    lettered = {edge for edge, _ in exits}
    rows, columns = (page.clues(edge, lane=int(edge in lettered)) for edge in ("right", "top"))
    return {"grid": grid, "rows": rows, "columns": columns}


def _pieces(page, darker_than):
    """By the sides of each square that two rails reach."""

    def piece(row, column):
        rails = [line for line in page.outlines_in(row, column) if line.darkness > darker_than]
        ends = [(y - row, x - column) for r in rails for x, y in (r.points[0], r.points[-1])]
        sides = "".join(
            move
            for move, (down, right) in STEPS.items()
            if sum(dist(end, (down / 2, right / 2)) < 0.14 for end in ends) == 2
        )
        return {own: piece for piece, own in SIDES.items()}.get(sides, "?" if sides else ".")

    return page.grid(piece)
