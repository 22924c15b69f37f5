from itertools import pairwise, product
from math import dist

from tests.witnesses import read_counts, read_sort_of_count, sorts_of_count

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
ARROWS = {"^": "U", "v": "D", "<": "L", ">": "R"}


def name(square):
    return f"r{square[0] + 1}c{square[1] + 1}"


def routes(data):
    """Every solution of a Takara, as its moves and its squares."""
    board = {(r, c): s for r, row in enumerate(data["grid"]) for c, s in enumerate(row) if s != "#"}
    walls = {frozenset(wall.split("-")) for wall in data["walls"]}
    needed = {square for square, symbol in board.items() if symbol not in ".T"}
    lines = [
        (axis, line, str(count))
        for axis, key in enumerate(("rows", "columns"))
        for line, count in enumerate(data[key])
        if count is not None
    ]
    used = ([0] * len(data["rows"]), [0] * len(data["columns"]))
    most = {(a, line): int(count.lstrip("<=")) for a, line, count in lines if ">" not in count}
    fewest = {(a, line): int(count.lstrip(">=")) for a, line, count in lines if "<" not in count}

    def walk(moves, path):
        here = path[-1]
        for axis in (0, 1):
            used[axis][here[axis]] += 1
        if all(used[axis][here[axis]] <= most.get((axis, here[axis]), 99) for axis in (0, 1)):
            enough = all(used[axis][line] >= count for (axis, line), count in fewest.items())
            if board[here] == "T" and enough and needed <= set(path):
                yield moves, path
            for move in ARROWS.get(board[here], MOVES):
                there = (here[0] + MOVES[move][0], here[1] + MOVES[move][1])
                if there in board and there not in path and {name(here), name(there)} not in walls:
                    yield from walk(moves + move, [*path, there])
        for axis in (0, 1):
            used[axis][here[axis]] -= 1

    return list(walk("", [square for square, symbol in board.items() if symbol == "S"]))


def random_takara(random, sides=(2, 5), slips=0.0):
    """Clues that are true of a random walk, but for some slips. Most have several solutions."""
    width, height = random.randint(*sides), random.randint(*sides)
    squares = list(product(range(height), range(width)))
    path, moves = [random.choice(squares)], []
    for _ in range(random.randint(len(squares) // 3 + 1, len(squares))):
        steps = {m: (path[-1][0] + d, path[-1][1] + r) for m, (d, r) in MOVES.items()}
        if free := [m for m, square in steps.items() if square in squares and square not in path]:
            moves.append(random.choice(free))
            path.append(steps[moves[-1]])

    symbols, decoys, hidden = (
        random.choice(odds) for odds in ((0, 0.1, 0.2), (0, 0.2), (0, 0.1, 0.4))
    )
    board = dict.fromkeys(squares, ".")
    for square in squares:
        if random.random() < decoys:
            board[square] = "T"
        elif random.random() < slips:
            board[square] = random.choice("#+^v<>")
        elif random.random() < symbols:
            move = dict(zip(path, moves, strict=False)).get(square)
            board[square] = random.choice("+" + "^v<>"["UDLR".index(move)]) if move else "#"
    board[path[0]], board[path[-1]] = "S", "T"

    def count(axis, line):
        true = sum(square[axis] == line for square in path) + (random.random() < slips)
        loose = [
            None,
            f">={max(0, true - random.randint(0, 1))}",
            f"<={true + random.randint(0, 1)}",
        ]
        return random.choice(loose) if random.random() < hidden else true

    links = {frozenset(pair) for pair in pairwise(path)}
    edges = [(a, b) for a in squares for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in board]
    return {
        "kind": "takara",
        "grid": ["".join(board[row, column] for column in range(width)) for row in range(height)],
        "walls": [
            f"{name(a)}-{name(b)}"
            for a, b in edges
            if random.random() < (slips if {a, b} in links else symbols * 1.5)
        ],
        "rows": [count(0, row) for row in range(height)],
        "columns": [count(1, column) for column in range(width)],
    }


def solutions(data):
    return [moves for moves, _ in routes(data)]


def random_puzzle(random):
    return random_takara(random, (2, 4), slips=random.choice((0, 0.05)))


def agrees(mark, data, moves):
    path = [(r, row.index("S")) for r, row in enumerate(data["grid"]) if "S" in row]
    for move in moves:
        path.append((path[-1][0] + MOVES[move][0], path[-1][1] + MOVES[move][1]))
    (row, column), sign = mark
    links = {frozenset(pair) for pair in pairwise(path)}
    truths = {"on": (row, column) in path, "real": (row, column) == path[-1]}
    for move, other in (("R", (row, column + 1)), ("D", (row + 1, column))):
        truths[move] = {(row, column), other} in links
    opposites = {"off": "on", "fake": "real", "cut R": "R", "cut D": "D"}
    return not truths[opposites[sign]] if sign in opposites else truths[sign]


def turned(data):
    """A quarter turn clockwise."""

    def square(name):
        return f"r{name[3]}c{len(data['grid']) + 1 - int(name[1])}"

    rows = ["".join(column) for column in zip(*data["grid"][::-1], strict=True)]
    return {
        "kind": "takara",
        "grid": [row.translate(str.maketrans("^>v<", ">v<^")) for row in rows],
        "walls": ["-".join(map(square, wall.split("-"))) for wall in data["walls"]],
        "rows": data["columns"],
        "columns": data["rows"][::-1],
    }


CHEST, PENNANT, RING = (0.62, 0.49), (0.46, 0.36), (0.58, 0.58)  # width and height, in squares
NAMES = {"S": "entrance", "T": "treasure", "#": "void", "+": "marker"} | dict.fromkeys(
    ARROWS, "arrow"
)

LOPSIDED = {
    "kind": "takara",
    "grid": ["S..#T", ".+...", "..v.^", "T...+"],
    "walls": ["r1c1-r2c1", "r2c3-r2c4", "r3c4-r4c4"],
    "rows": [3, 3, ">=2", 3],
    "columns": [None, 2, 3, "<=1", 4],
    "solution": "RDRDDRRUUU",
}


def as_read(data):
    return data | {"walls": sorted(data.get("walls", []))}


def read_puzzle(page):
    assert not _routes(page)
    assert all(_verdict(page, *square) is None for square in page.squares())
    return _clues(page)


def read_answer(page):
    """The wide line runs from the entrance to a ringed treasure, and the others are struck out."""
    clues, (line,) = _clues(page), _routes(page)
    corners, moves = [(round(y), round(x)) for x, y in line.points], ""
    for (row, column), (far_row, far_column) in pairwise(corners):
        down, right = far_row - row, far_column - column
        assert not (down and right)
        moves += "D" * down + "U" * -down + "R" * right + "L" * -right
    symbols = {(row, column): clues["grid"][row][column] for row, column in page.squares()}
    assert (symbols[corners[0]], symbols[corners[-1]]) == ("S", "T")
    for square in (square for square, symbol in symbols.items() if symbol == "T"):
        assert _verdict(page, *square) == ("real" if square == corners[-1] else "fake"), square
    return {"solution": moves, **clues}


def read_marks(page):
    """Dots, lines from the middle of one square to the next, and crosses."""
    marks = set()
    for row, column in page.crosses():
        sign = "cut D" if row % 1 else "cut R" if column % 1 else "off"
        marks.add(((int(row), int(column)), sign))
    for line in page.outlines:
        (x, y), (left, top) = line.box.middle, line.box[:2]
        square = round(top), round(left)
        if line.filled and line.measures(0.24, 0.24) and dist(square, (y, x)) < 0.02:
            marks.add((square, "on"))
        elif line.pen and dist(square, (top, left)) < 0.02:
            marks |= {(square, m) for m in "RD" if line.measures(*MOVES[m][::-1])}
    return {mark for mark in marks if mark[0] in page.squares()}


def may_be_undrawn(mark, is_hint):
    """A cut beside a crossed square is not drawn, and a treasure's verdict is not read here."""
    return mark[1] in ("cut R", "cut D", "real", "fake")


def legend_of(data):
    symbols = "".join(data["grid"])
    names = {NAMES[symbol] for symbol in symbols if symbol != "."} | sorts_of_count(data)
    others = {"wall": data.get("walls"), "decoys": symbols.count("T") > 1}
    return names | {name for name, is_used in others.items() if is_used}


def read_symbol(symbol):
    if symbol.text_in(0, 0) in ("特", "？"):
        return "decoys"
    if _is_wall(symbol, (0, 0), (0, 1)):
        return "wall"
    return read_sort_of_count(symbol) or NAMES[_symbol(symbol, 0, 0)]


def _clues(page):
    """A marker must have an arm for each side by which the route could leave it."""
    grid, squares = page.grid(lambda *square: _symbol(page, *square)), set(page.squares())
    edges = [(a, b) for a in squares for b in (_moved(a, "D"), _moved(a, "R")) if b in squares]
    walls = [edge for edge in edges if _is_wall(page, *edge)]
    free = {(row, column) for row, column in squares if grid[row][column] != "#"}
    for square in (square for square in free if grid[square[0]][square[1]] == "+"):
        ways = ((move, _moved(square, move)) for move in MOVES)
        arms = {m for m, to in ways if to in free and tuple(sorted((square, to))) not in walls}
        assert _heads(page, *square, length=0.17) == arms, square
    names = sorted(f"{name(a)}-{name(b)}" for a, b in walls)
    return {"grid": grid, "walls": names, **read_counts(page)}


def _moved(square, move):
    return square[0] + MOVES[move][0], square[1] + MOVES[move][1]


def _symbol(page, row, column):
    shapes = page.outlines_in(row, column)
    if page.text_in(row, column) == "宝" or any(shape.measures(*CHEST) for shape in shapes):
        return "T"
    if any(shape.measures(*PENNANT) or shape.measures(*RING) for shape in shapes):
        return "S"
    if len(_slashes(shapes)) > 2:
        return "#"
    if _heads(page, row, column, length=0.17):
        return "+"
    arrows = [a for a, move in ARROWS.items() if move in _heads(page, row, column, length=0.28)]
    return "".join(arrows) or "."


def _heads(page, row, column, length):
    """The ways in which the black arrowheads of this length point."""
    found = set()
    for shape in page.outlines_in(row, column):
        if shape.filled and shape.darkness > 0.9 and len(set(shape.points)) == 3:
            (x, y), *barbs = shape.points[:3]
            back = [(one + other) / 2 for one, other in zip(*barbs, strict=True)]
            pointing = (y - back[1]) / length, (x - back[0]) / length
            found |= {move for move, step in MOVES.items() if dist(step, pointing) < 0.1}
    return found


def _slashes(shapes):
    return [s for s in shapes if len(s.points) == 2 and min(s.box.width, s.box.height) > 0.2]


def _verdict(page, row, column):
    shapes = page.outlines_in(row, column)
    is_ringed = any(shape.measures(0.86, 0.86) for shape in shapes)
    is_struck = any(slash.measures(0.72, 0.72) for slash in _slashes(shapes))
    return {(False, False): None, (True, False): "real", (False, True): "fake"}[
        is_ringed, is_struck
    ]


def _is_wall(page, one, other):
    """Black all along the line that parts two squares, and to both sides of it."""
    (row, column), down, right = one, other[0] - one[0], other[1] - one[1]
    return all(
        page.darkness(row + down * across + right * along, column + right * across + down * along)
        > 0.9
        for across, along in product((0.46, 0.54), (-0.3, -0.12, 0.2))
    )


def _routes(page):
    wide = (line for line in page.outlines if abs(line.pen - 0.3) < 0.02 and line.darkness > 0.15)
    return [line for line in wide if tuple(map(round, line.points[0][::-1])) in page.squares()]
