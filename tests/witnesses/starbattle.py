import re
from functools import cache
from itertools import combinations, pairwise
from math import dist

from tests.witnesses import areas, crossed_out, rows_of, squares, transposed

LOPSIDED = {
    "kind": "starbattle",
    "stars": 1,
    "regions": ["AABBBB", "CABBDD", "CAABDD", "CAEBBD", "FAEEDD", "FFEEDD"],
    "solution": ["....*.", "*.....", "..*...", ".....*", "...*..", ".*...."],
}

as_read = areas.relettered


@cache
def _skies(side, stars):
    """Every way to give each row and column its stars, with none touching."""
    rows = [
        own for own in combinations(range(side), stars) if all(b - a > 1 for a, b in pairwise(own))
    ]

    def fill(above):
        if len(above) == side:
            yield [(row, column) for row, own in enumerate(above) for column in own]
            return
        used = [column for own in above for column in own]
        barred = {column for column in used if used.count(column) == stars}
        barred |= {column + aside for column in used[-stars:] for aside in (-1, 0, 1)}
        for own in filter(barred.isdisjoint, rows):
            yield from fill([*above, own])

    return list(fill([]))


def solutions(data):
    regions, side = data["regions"], len(data["regions"])
    wanted = sorted([*set("".join(regions))] * data["stars"])
    return [
        rows_of(side, side, dict.fromkeys(sky, "*"))
        for sky in _skies(side, data["stars"])
        if sorted(regions[row][column] for row, column in sky) == wanted
    ]


def random_puzzle(random):
    """Regions grow from the stars of a solution, or now and then from anywhere."""
    side, stars = random.choice(((4, 1), *[(5, 1), (6, 1)] * 3, (7, 1), (8, 2)))
    regions = []
    while len(regions) != side:
        seeds = random.choice(_skies(side, stars))
        if random.random() < 0.35:
            seeds = random.sample(squares(side, side), len(seeds))
        regions = _grown(seeds, side, random)
        regions = _paired(regions, random) if stars == 2 else regions
    return {"kind": "starbattle", "stars": stars, "regions": areas.lettered(regions, side)}


def _grown(seeds, side, random):
    regions, left = [[seed] for seed in seeds], set(squares(side, side)) - set(seeds)
    while left:
        region = random.choice(regions)
        if near := areas.beside(region, left):
            region.append(random.choice(near))
            left.remove(region[-1])
    return regions


def _paired(regions, random):
    """Each joined to a neighbour, while it has one left."""
    left, joined = sorted(regions, key=min), []
    while left:
        region = left.pop(0)
        if near := [other for other in left if areas.beside(region, other)]:
            region = region + left.pop(left.index(random.choice(near[:2])))
        joined.append(region)
    return joined


def turned(data):
    return {"kind": "starbattle", "stars": data["stars"], "regions": transposed(data["regions"])}


def loosened(data):
    """With one square given to the next region."""
    return data | {"regions": [row.replace("FAEE", "FFEE") for row in data["regions"]]}


def size_of(data):
    return len(data["regions"]), len(data["regions"])


def read_puzzle(page):
    assert not read_marks(page)
    return {"stars": _read_note(page), **areas.read_regions(page)}


def read_answer(page):
    stars = {square: "*" for square, sign in read_marks(page) if sign == "*"}
    return {"solution": rows_of(page.width, page.height, stars), **areas.read_regions(page)}


def read_marks(page):
    stars = {(s, "*") for s in page.squares() if any(map(_is_a_star, page.outlines_in(*s)))}
    return stars | crossed_out(page)


def legend_of(data):
    return set()


def _is_a_star(line):
    return line.filled and len(line.points) == 10


def _read_note(page):
    """The number in the words beside the nearest black star. One may be spelt out."""
    sheet = page.page
    stars = [line.box for line in sheet.outlines if _is_a_star(line) and line.darkness > 0.9]
    stars = [box for box in stars if box.top > page.box.top]  # those above may be its grade
    star = min(stars, key=lambda box: dist(box.middle, page.box.middle))
    text = min(sheet.texts, key=lambda text: dist(star.middle, text.box[:2]))
    return int(next(iter(re.findall(r"\d+", text.text)), 1))
