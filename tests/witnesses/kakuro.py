from tests.witnesses import digits, moved, rows_of, squares, symbols_in, transposed
from tests.witnesses.sudoku import is_bold

WAYS = {"across": "R", "down": "D"}
DIGIT = 0.58  # sums and candidates are smaller

LOPSIDED = {
    "kind": "kakuro",
    "grid": ["######", "#..###", "#....#", "##.1..", "####.."],
    "across": [4, 18, None, 5],
    "down": [11, 12, 4, 7, 13],
    "solution": ["######", "#31###", "#8532#", "##6149", "####14"],
}


def _whites(grid):
    return [(r, c) for r, c in squares(len(grid[0]), len(grid)) if grid[r][c] != "#"]


def runs_in(grid, way):
    whites, move, runs = _whites(grid), WAYS[way], []
    for square in whites:
        if moved(square, move, -1) not in whites:
            run = [square]
            while moved(run[-1], move) in whites:
                run.append(moved(run[-1], move))
            runs += [run] * (len(run) > 1)
    return runs


def _filled(grid, sums=(), random=None):
    runs, given = [run for way in WAYS for run in runs_in(grid, way)], symbols_in(grid)
    conditions = [(run, lambda held, total=total: sum(held) == total) for run, total in sums]
    for filled in digits.fillings(_whites(grid), 9, given, runs, conditions, random):
        yield rows_of(len(grid[0]), len(grid), given | filled)


def solutions(data):
    clues = (pair for w in WAYS for pair in zip(runs_in(data["grid"], w), data[w], strict=True))
    return list(_filled(data["grid"], [(run, total) for run, total in clues if total is not None]))


def random_puzzle(random):
    """Some white squares are in only one run."""
    width, height = random.choice(((3, 3), (4, 3), (3, 4), (4, 4), (4, 4), (5, 3), (6, 3)))
    inner, runs = [s for s in squares(width, height) if min(s)], {}
    while not (runs and all(runs.values())):
        whites = random.sample(inner, min(len(inner), random.randint(4, 7)))
        grid = rows_of(width, height, {s: "#" for s in squares(width, height) if s not in whites})
        runs = {way: runs_in(grid, way) for way in WAYS}
    full = symbols_in(next(_filled(grid, random=random)))
    data = {
        way: [sum(int(full[s]) for s in run) + (random.random() < 0.06) for run in runs[way]]
        for way in WAYS
    }
    if random.random() < 0.3:
        data[random.choice(list(WAYS))][-1] = None
    kept = {s: full[s] for s in random.sample(whites, len(whites) - random.choice((3, 4, 4)))}
    return {"kind": "kakuro", "grid": rows_of(width, height, symbols_in(grid) | kept), **data}


def turned(data):
    grid, sums = transposed(data["grid"]), {}
    for way, other in zip(WAYS, reversed(WAYS), strict=True):
        firsts = (run[0][::-1] for run in runs_in(data["grid"], other))
        sums[way] = [total for _, total in sorted(zip(firsts, data[other], strict=True))]
    return {"kind": "kakuro", "grid": grid, **sums}


def loosened(data):
    return data | {way: [None, None, *data[way][2:]] for way in WAYS}


def read_puzzle(page):
    grid = _with_blocks(page, digits.read_grid(page, DIGIT)["grid"])
    return {"grid": grid, **_read_sums(page, grid)}


def read_answer(page):
    """A small one has none of the sums."""
    read = {key: _with_blocks(page, own) for key, own in digits.read_solution(page, DIGIT).items()}
    sums = _read_sums(page, read["grid"])
    return read | (sums if any(map(any, sums.values())) else {})


def read_marks(page):
    return digits.read_marks(page, DIGIT)


def legend_of(data):
    return set(WAYS)


def read_symbol(symbol):
    (way,) = _sums_in(symbol, 0, 0)
    return way


def _with_blocks(page, rows):
    return page.grid(lambda r, c: "#" if page.darkness(r + 0.15, c + 0.42) > 0.26 else rows[r][c])


def _read_sums(page, grid):
    """Each is in the block before its run, and there is no other."""
    found = {(s, way): n for s in page.squares() for way, n in _sums_in(page, *s).items()}
    sums = {
        way: [found.pop((moved(run[0], move, -1), way), None) for run in runs_in(grid, way)]
        for way, move in WAYS.items()
    }
    assert not found
    return sums


def _sums_in(page, row, column):
    """The sum across is above a diagonal, and the sum down is below it."""
    sums = {}
    for text in filter(is_bold, page.texts_in(row, column)):
        x, y = text.box.middle
        if abs(above := (x - column) - (y - row)) > 0.3:
            ends = [sorted(o.points) for o in page.outlines_in(row, column) if len(o.points) == 2]
            assert any(right[1] - left[1] > 0.9 for left, right in ends)
            sums["across" if above > 0 else "down"] = int(text.text)
    return sums
