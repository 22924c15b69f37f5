from collections import Counter

from tests.witnesses import moved, rows_of, squares, symbols_in, transposed

HAS_NO_LINES = True
BRIDGES = {"R": "─═", "D": "│║"}
NUMBERS = "one", "two"

LOPSIDED = {
    "kind": "bridges",
    "grid": ["3......2", "........", "3..3.5.1", "........", "2..1.2.."],
    "solution": ["3══════2", "│.......", "3──3═5─1", "│....║..", "2──1.2.."],
}


def spans_in(grid):
    """The water between each two islands that face each other, by their squares and its way."""
    islands, spans = symbols_in(grid), {}
    for island in islands:
        for move in BRIDGES:
            line = [moved(island, move, n) for n in range(1, max(len(grid), len(grid[0])))]
            far = next((square for square in line if square in islands), None)
            if far and far != line[0]:
                spans[island, far, move] = line[: line.index(far)]
    return spans


def drawn(grid, built):
    """With so many bridges on each span."""
    spans = spans_in(grid)
    water = {s: BRIDGES[span[2]][n - 1] for span, n in built.items() if n for s in spans[span]}
    return rows_of(len(grid[0]), len(grid), symbols_in(grid) | water)


def _ends(built):
    return Counter(island for span, n in built.items() for island in span[:2] * n)


def groups_of(islands, built):
    groups = [{island} for island in islands]
    for ends in (span[:2] for span, number in built.items() if number):
        joined = set().union(*(group for group in groups if group.intersection(ends)))
        groups = [joined, *filter(joined.isdisjoint, groups)]
    return groups


def solutions(data):
    spans = spans_in(data["grid"])
    wanted = Counter({island: int(number) for island, number in symbols_in(data["grid"]).items()})

    def build(built, left, water):
        if not _ends(built) <= wanted <= _ends(built | dict.fromkeys(left, 2)):
            return
        if left:
            span, *rest = left
            yield from build(built, rest, water)
            for number in (1, 2) if water.isdisjoint(spans[span]) else ():
                yield from build(built | {span: number}, rest, water.union(spans[span]))
        elif len(groups_of(wanted, built)) == 1:
            yield drawn(data["grid"], built)

    return list(build({}, list(spans), set()))


def random_puzzle(random):
    """Most islands are in every other row and column, so that there are rings of them. A few
    lie between, where they may touch another, or have spans that cross."""
    width, height = random.choice(((5, 3), (5, 5), (5, 5), (7, 3), (7, 5), (5, 7), (6, 6)))
    even = [s for s in squares(width, height) if not (s[0] % 2 or s[1] % 2)]
    islands = random.sample(even, random.randint(5, min(9, len(even))))
    islands += random.sample(squares(width, height), random.choice((0, 0, 1, 2)))
    spans, built, water = spans_in(rows_of(width, height, dict.fromkeys(islands, "1"))), {}, set()
    for span in random.sample(list(spans), len(spans)):
        if water.isdisjoint(spans[span]) and random.random() < 0.93:
            built[span] = random.choice((1, 1, 2))
            water.update(spans[span])
    numbers = {island: str(number) for island, number in _ends(built).items()}
    if not numbers:
        return random_puzzle(random)
    if random.random() < 0.15:
        numbers[random.choice(sorted(numbers))] = "2"
    return {"kind": "bridges", "grid": rows_of(width, height, numbers)}


def agrees(mark, data, solution):
    (row, column), sign = mark
    enough = {"─": "─═", "│": "│║"}.get(sign[-1], sign[-1])
    return (solution[row][column] in enough) != sign.startswith("not ")


def implied(mark):
    """Where there is a second bridge there is a first."""
    square, sign = mark
    return [(square, one) for one, two in BRIDGES.values() if sign == two]


def turned(data):
    return {"kind": "bridges", "grid": transposed(data["grid"])}


def loosened(data):
    """Another, whose ring of four islands may have its double bridges across or down."""
    solution = ["3══4─1", "│..│..", "3══3.."]
    return data | {"grid": ["3..4.1", "......", "3..3.."], "solution": solution}


def results_at(data, place, say):
    symbol = data["solution"][int(place[0])][int(place[1])]
    built = (symbol in "─│═║") + (symbol in "═║")
    crossing = [w for w in spans_in(data["grid"]).values() if w[(len(w) - 1) // 2] == place][1:]
    lacking = NUMBERS[0 if crossing else built :]
    return [(name, "") for name in NUMBERS[:built]] + [
        ("not_one", say(f"bridges.number.{name}")) for name in lacking
    ]


def read_puzzle(page):
    assert not read_marks(page)
    return {"grid": _read_islands(page)}


def read_answer(page):
    grid = _read_islands(page)
    return {"grid": grid, "solution": drawn(grid, _read_bridges(page, grid))}


def read_marks(page):
    """A small cross beside a span rules out a second bridge, and a large one on it a first."""
    grid, marks = _read_islands(page), set()
    middles = {span: water[(len(water) - 1) // 2] for span, water in spans_in(grid).items()}
    for span, number in _read_bridges(page, grid).items():
        marks |= {(middles[span], sign) for sign in BRIDGES[span[2]][:number]}
    for row, column in page.crosses():
        (box, *_) = (o.box for o in page.outlines_in(row, column) if o.box.width and o.box.height)
        (x, y), ways = box.middle, [span[2] for span in middles if middles[span] == (row, column)]
        if box.width < 0.3:
            marks.add(((row, column), "not ═" if y - row > x - column else "not ║"))
        elif len(ways) < 2:  # or it might be on either of two spans that cross
            marks.add(((row, column), f"not {BRIDGES[ways[0]][0]}"))
    return marks


def legend_of(data):
    return {"island"}


def read_symbol(symbol):
    return "island" if _read_islands(symbol)[0].isdigit() else None


def _read_islands(page):
    """Each is a number in a white disc."""

    def island(*square):
        discs = [own for own in page.outlines_in(*square) if own.filled and own.pen]
        assert len(discs) == len(page.texts_in(*square))
        return page.text_in(*square) or "."

    return page.grid(island)


def _read_bridges(page, grid):
    """Each line must run from an island to the next, and the two of a pair must lie apart."""
    lines = {
        tuple(sorted(line.points))
        for line in page.outlines_inside()
        if len(line.points) == 2 and line.box.width + line.box.height > 1.5
    }
    built = Counter()
    for ends in lines:
        start, end = ((round(y), round(x)) for x, y in ends)
        built[start, end, "R" if start[0] == end[0] else "D"] += 1
    assert built.keys() <= spans_in(grid).keys()
    return built
