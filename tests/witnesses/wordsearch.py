"""Word searches, for files whose words have no accents."""

from itertools import product

from tests.witnesses import squares, transposed

HAS_NO_LINES = True
WAYS = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]

LOPSIDED = {
    "kind": "wordsearch",
    "grid": ["CATREM", "OBSHNT", "WLUEIN", "DMYNAA", "REDOXB"],
    "words": ["Cat", "Cow", "Hen", "Red ox", "Ant"],
    "solution": ["r1c1-r1c3", "r1c1-r3c1", "r2c4-r4c4", "r5c1-r5c5", "r4c6-r2c6"],
}


def bare(word):
    return "".join(filter(str.isalnum, word)).upper()


def lines_spelling(grid, letters):
    """Each as its squares. A palindrome's is given once: rightward, or else downward."""
    at = {(r, c): own.upper() for r, row in enumerate(grid) for c, own in enumerate(row)}
    starts = [square for square in at if at[square] == letters[0]]
    ways = [way for way in WAYS if letters != letters[::-1] or way[::-1] > (0, 0)]
    lines = (
        [(r + n * down, c + n * right) for n in range(len(letters))]
        for (r, c), (down, right) in product(starts, ways)
    )
    return [line for line in lines if "".join(at.get(own, " ") for own in line) == letters]


def places(grid, words):
    """For each word, its lines that are not inside a longer word's."""
    every = [lines_spelling(grid, word) for word in words]
    sets = [set(line) for lines in every for line in lines]
    return [[line for line in lines if not any(set(line) < s for s in sets)] for lines in every]


def written(line):
    return "-".join(f"r{row + 1}c{column + 1}" for row, column in (line[0], line[-1]))


def solutions(data):
    every = places(data["grid"], [bare(word) for word in data["words"]])
    return [list(map(written, answer)) for answer in product(*every)]


def random_puzzle(random):
    width, height = random.randint(3, 5), random.randint(3, 4)
    grid = ["".join(random.choices("BDEGKLO", k=width)) for _ in range(height)]
    words = set()
    while len(words) < 2:
        (row, column), (down, right) = random.choice(squares(width, height)), random.choice(WAYS)
        line = [(row + n * down, column + n * right) for n in range(random.randint(2, 4))]
        if line[-1] in squares(width, height):
            words.add("".join(grid[r][c] if random.random() < 0.96 else "Z" for r, c in line))
    return {"kind": "wordsearch", "grid": grid, "words": sorted(word.title() for word in words)}


def turned(data):
    return {"kind": "wordsearch", "grid": transposed(data["grid"]), "words": data["words"]}


def as_read(data):
    kept = {key: value for key, value in data.items() if key != "language"}
    return kept | {"solution": sorted(sorted(place.split("-")) for place in data["solution"])}


def read_puzzle(page):
    """The words are the first pieces of type after the letters, and are all of one size."""
    last = page.texts.index(page.texts_in(page.height - 1, page.width - 1)[0])
    below = [text for text in page.texts[last + 1 :] if not is_a_label(text, page)]
    count = next(n for n, text in enumerate([*below, None]) if not text or ends(text, below[0]))
    return {"grid": page.grid(page.text_in), "words": [text.text for text in below[:count]]}


def is_a_label(text, page):
    return any(map(str.isdigit, text.text)) and text.box.top < page.height + 1.5


def ends(text, first_word):
    return abs(text.size - first_word.size) > 0.001 or (" " in text.text and len(text.text) > 20)


def is_inside(loop, page):
    x, y = loop.box.middle
    return -0.5 < x < page.width - 0.5 and -0.5 < y < page.height - 0.5


def read_answer(page):
    """A loop is two half circles, and the middle of each is on an end of its word."""
    loops = [own for own in page.outlines if 0.4 < own.darkness < 0.6 and len(own.points) > 20]
    found = []
    for loop in (own for own in loops if is_inside(own, page)):
        half = len(loop.points) // 2
        pairs = ((loop.points[start], loop.points[start + half - 1]) for start in (0, half))
        middles = [(round((a[1] + b[1]) / 2), round((a[0] + b[0]) / 2)) for a, b in pairs]
        found.append(sorted(written(middles).split("-")))
    return {"grid": page.grid(page.text_in), "solution": sorted(found)}


def legend_of(data):
    return set()
