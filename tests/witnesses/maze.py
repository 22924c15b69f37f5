from itertools import pairwise
from math import dist

from tests.witnesses import squares, transposed

HAS_NO_LINES = True
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

LOPSIDED = {
    "kind": "maze",
    "grid": [
        "#############",
        "#S..#.......#",
        "###.#.###.#.#",
        "#.....#...#.#",
        "#.#####.#####",
        "#.#...#.....#",
        "#.#.#.#####.#",
        "#...#...#...#",
        "#########.#.#",
        "#####.....#T#",
        "#############",
    ],
    "solution": "RDRURRDLDRRDD",
}
UNUSUAL = [
    # Both ends are inside, and there is a loop off the route.
    {
        "kind": "maze",
        "grid": [
            "###########",
            "#...#.....#",
            "#.#.#.###.#",
            "#..S..#...#",
            "#.#####.#.#",
            "#.#....T#.#",
            "#.#.#####.#",
            "#.#.#.....#",
            "###########",
        ],
        "solution": "RURRDLD",
    },
    # One end is in a narrow notch, and the other opens to the side.
    {
        "kind": "maze",
        "grid": [
            "###########",
            "#...###...#",
            "#.#.###.#.#",
            "#.#..S..#.#",
            "#.#######.#",
            "#.....#..T#",
            "#.#####.###",
            "#...#.....#",
            "###########",
        ],
        "solution": "RURDD",
    },
]


def _step(room, move):
    return room[0] + STEPS[move][0], room[1] + STEPS[move][1]


def ways_of(data):
    """Each room, with the room that each of its open sides leads to."""
    grid = data["grid"]
    rooms = {(r, c) for r, c in squares(*size_of(data)) if grid[2 * r + 1][2 * c + 1] != "#"}
    return {
        (r, c): {
            move: (r + down, c + right)
            for move, (down, right) in STEPS.items()
            if (r + down, c + right) in rooms and grid[2 * r + 1 + down][2 * c + 1 + right] != "#"
        }
        for r, c in rooms
    }


def ends_of(data):
    rows = list(enumerate(data["grid"]))
    return [next((r // 2, row.index(end) // 2) for r, row in rows if end in row) for end in "ST"]


def size_of(data):
    return len(data["grid"][0]) // 2, len(data["grid"]) // 2


def solutions(data):
    ways, (start, goal), found = ways_of(data), ends_of(data), []
    route, moves, untried = {start: None}, [], [list(ways[start].items())]
    while untried:
        if not untried[-1]:
            untried.pop(), route.popitem()
            del moves[-1:]
            continue
        move, room = untried[-1].pop()
        if room == goal:
            found.append("".join([*moves, move]))
        elif room not in route:
            route[room] = None
            moves.append(move)
            untried.append(list(ways[room].items()))
    return found


def _rows(width, height, rooms, is_open, start, goal):
    rows = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
    for room in sorted(rooms):
        y, x = 2 * room[0] + 1, 2 * room[1] + 1
        rows[y][x] = {start: "S", goal: "T"}.get(room, ".")
        for move in "DR":
            if _step(room, move) in rooms and is_open(room, move):
                rows[y + STEPS[move][0]][x + STEPS[move][1]] = "."
    return ["".join(row) for row in rows]


def random_puzzle(random):
    width, height = random.choice([(4, 4), (5, 3), (3, 4)])
    rooms, openness = squares(width, height), random.choice((0.5, 0.65, 0.8))
    if random.random() < 0.2:  # in two pieces
        rooms = [room for room in rooms if room[1] != 1]
    ends = random.sample(rooms, 2)
    grid = _rows(width, height, set(rooms), lambda *_: random.random() < openness, *ends)
    return {"kind": "maze", "grid": grid}


def turned(data):
    return {"kind": "maze", "grid": transposed(data["grid"])}


def loosened(data):
    """With a second route."""
    return {"kind": "maze", "grid": [data["grid"][0], "#S..........#", *data["grid"][2:]]}


def read_puzzle(page):
    assert _route_line(page) is None
    return {"grid": _read(page)[0]}


def read_answer(page):
    grid, rooms = _read(page)
    passed = []
    for (x, y), (far_x, far_y) in pairwise(_route_line(page).points):
        steps = int(4 * dist((x, y), (far_x, far_y))) + 1
        for share in (n / steps for n in range(steps + 1)):
            room = round(y + (far_y - y) * share), round(x + (far_x - x) * share)
            if room in rooms and room not in passed[-1:]:
                passed.append(room)
    names = {step: move for move, step in STEPS.items()}
    moves = (names[r - row, c - column] for (row, column), (r, c) in pairwise(passed))
    assert passed[0] == ends_of({"grid": grid})[0]
    return {"grid": grid, "solution": "".join(moves)}


def legend_of(data):
    return {"entrance", "treasure"}


def read_symbol(symbol):
    lines, texts = symbol.outlines_in(0, 0), symbol.texts_in(0, 0)
    return "treasure" if _treasures(lines, texts) else "entrance" if _entrances(lines) else None


def _entrances(lines):
    """The middle of each black triangle: an arrow's head, or a flag."""
    triangles = (line for line in lines if line.filled and len(set(line.points)) == 3)
    return [line.box.middle for line in triangles if line.darkness > 0.9]


def _treasures(lines, texts):
    """The middle of each 宝, and of each chest's lock."""
    locks = (line for line in lines if line.filled and len(line.points) > 30 and not line.darkness)
    signs = (text for text in texts if text.text == "宝")
    return [own.box.middle for own in (*locks, *signs)]


def _route_line(page):
    grey = (line for line in page.outlines if 0.3 < line.pen < 0.4 and line.darkness < 0.9)
    return next((line for line in grey if _is_on(page, *line.box.middle)), None)


def _is_on(page, x, y, beyond=0.01):
    return (
        -0.5 - beyond < x < page.width - 0.5 + beyond
        and -0.5 - beyond < y < page.height - 0.5 + beyond
    )


def _walls(page):
    """All the walls, and those of the outline, which are drawn last. Each is the place of its
    character in the file."""
    by_path = {}
    for line in page.outlines:
        ends = [(2 * y + 1, 2 * x + 1) for x, y in line.points]
        is_on_corners = all(abs(n - 2 * round(n / 2)) < 0.01 for end in ends for n in end)
        if line.pen and len(ends) == 2 and is_on_corners and _is_on(page, *line.box.middle):
            (top, left), (bottom, right) = sorted((round(y), round(x)) for y, x in ends)
            places = ((y, x) for y in range(top, bottom + 1) for x in range(left, right + 1))
            by_path.setdefault(line.order, set()).update(p for p in places if sum(p) % 2)
    return set().union(*by_path.values()), by_path[max(by_path)]


def _read(page):
    """The file's grid, and its rooms. An end whose symbol is outside must have a way through the
    outline, which has no other."""
    walls, outline = _walls(page)

    def side_of(room, move):
        return 2 * room[0] + 1 + STEPS[move][0], 2 * room[1] + 1 + STEPS[move][1]

    def is_inside(room):
        """A line from it crosses the outline an odd number of times, unless it meets a door."""
        y, x = 2 * room[0] + 1, 2 * room[1] + 1
        across, down = [c - x for r, c in outline if r == y], [r - y for r, c in outline if c == x]
        counts = (sum(n * way > 0 for n in own) for own in (across, down) for way in (-1, 1))
        return sum(count % 2 for count in counts) >= 2

    rooms, ends, doors = set(filter(is_inside, page.squares())), [], set()
    sheet, (left, top, _, _) = page.page, page.box  # a flag may stand far from the grid
    for found in (_entrances(sheet.outlines), _treasures(sheet.outlines, sheet.texts)):
        places = [((x - left) / page.side - 0.5, (y - top) / page.side - 0.5) for x, y in found]
        _, room, (x, y) = min((dist(p[::-1], room), room, p) for p in places for room in rooms)
        ends.append(room)
        if dist((y, x), room) > 0.5:
            doors.add(side_of(room, min(STEPS, key=lambda move: dist(_step(room, move), (y, x)))))
    edge = {
        side_of(room, move) for room in rooms for move in STEPS if _step(room, move) not in rooms
    }
    assert edge - walls == doors, f"the outline is open at {edge - walls}, and not at {doors}"
    grid = _rows(page.width, page.height, rooms, lambda *side: side_of(*side) not in walls, *ends)
    return grid, rooms
