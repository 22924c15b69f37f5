from math import isqrt

from tests.witnesses import rows_of, squares

LOPSIDED = {
    "kind": "sudoku",
    "grid": [".3..2.", ".614..", ".5....", "....5.", "..624.", ".4..6."],
    "solution": ["435126", "261435", "654312", "123654", "516243", "342561"],
}

# The largest, which is not generated and has letters.
_FULL = [
    "".join("123456789ABCDEFG"[(row * 4 + row // 4 + column) % 16] for column in range(16))
    for row in range(16)
]
UNUSUAL = [
    {
        "kind": "sudoku",
        "grid": [f"{row[:n]}.{row[n + 1 :]}" for n, row in enumerate(_FULL)],
        "solution": _FULL,
    }
]


def grids(side, given, is_allowed, random=None):
    """Every way to fill in the squares, one at a time."""
    filled = dict(given)
    empty = [square for square in squares(side, side) if square not in filled]

    def fill(left):
        if not left:
            yield rows_of(side, side, filled)
            return
        digits = list("123456789"[:side])
        for digit in random.sample(digits, side) if random else digits:
            if is_allowed(filled, left[0], digit):
                filled[left[0]] = digit
                yield from fill(left[1:])
                del filled[left[0]]

    if all(
        is_allowed({s: d for s, d in given.items() if s != own}, own, given[own]) for own in given
    ):
        yield from fill(empty)


def givens(rows):
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row) if s != "."}


def _rule(side):
    def box(square):
        return square[0] // 2, square[1] // (side // 2)

    def is_allowed(filled, square, digit):
        return not any(
            own == digit and (s[0] == square[0] or s[1] == square[1] or box(s) == box(square))
            for s, own in filled.items()
        )

    return is_allowed


def solutions(data):
    side = len(data["grid"])
    return list(grids(side, givens(data["grid"]), _rule(side)))


def random_puzzle(random):
    side = random.choice((4, 6))
    full = givens(next(grids(side, {}, _rule(side), random)))
    kept = dict(random.sample(sorted(full.items()), random.randint(2, 6) if side == 4 else 12))
    if random.random() < 0.2:
        kept[random.choice(sorted(kept))] = "1"
    return {"kind": "sudoku", "grid": rows_of(side, side, kept)}


def turned(data):
    """Upside down, and with its digits renamed."""
    renaming = str.maketrans("123456", "234561")
    return {"kind": "sudoku", "grid": [row.translate(renaming) for row in data["grid"][::-1]]}


def read_puzzle(page):
    check_the_boxes(page)
    assert read_digits(page) == read_givens(page)
    return {"grid": read_givens(page)}


def read_answer(page):
    check_the_boxes(page)
    return {"solution": read_digits(page), "grid": read_givens(page)}


def read_digits(page):
    return page.grid(lambda row, column: page.text_in(row, column) or ".")


def read_givens(page):
    """They are bold."""
    return page.grid(lambda *s: "".join(t.text for t in page.texts_in(*s) if is_bold(t)) or ".")


def read_marks(page):
    """The light digits that are of full size, and so are not candidates."""
    texts = ((square, text) for square in page.squares() for text in page.texts_in(*square))
    return {(s, text.text) for s, text in texts if text.size > 0.58 and not is_bold(text)}


def legend_of(data):
    return {"letters" if len(data["grid"]) > 9 else "digits"}


def legend_fields(data):
    return {"side": len(data["grid"])}


def read_symbol(symbol):
    return "digits" if read_givens(symbol)[0].isdigit() else "letters"


def is_bold(text):
    return "Bold" in text.font


def check_the_boxes(page):
    """The line between two squares is black just where they are in different boxes."""
    high = isqrt(page.height)
    wide = page.width // high
    for row, column in page.squares():
        right, below = page.darkness(row, column + 0.5), page.darkness(row + 0.5, column)
        wanted = (column + 1) % wide == 0, (row + 1) % high == 0
        assert (right > 0.8, below > 0.8) == wanted, f"wrong boxes at r{row + 1}c{column + 1}"
