"""What the witnesses of several kinds with digits share."""

from collections import defaultdict

from tests.witnesses import rows_of, squares, symbols_in
from tests.witnesses.sudoku import is_bold


def fillings(places, highest, given, units, conditions=(), random=None):
    """Every way to put a digit in each place, with none twice in a unit. A condition is some
    places, and a test of their digits."""
    filled, due = {}, defaultdict(list)
    places = sorted(places, key=lambda place: place not in given)
    rivals = {place: {s for unit in units if place in unit for s in unit} for place in places}
    for own, test in conditions:
        due[max(own, key=places.index)].append((own, test))

    def fill(left):
        if not left:
            yield {place: str(digit) for place, digit in filled.items()}
            return
        place, taken = left[0], set(map(filled.get, rivals[left[0]]))
        digits = [int(given[place])] if place in given else range(1, highest + 1)
        for digit in random.sample(digits, len(digits)) if random else digits:
            if digit not in taken:
                filled[place] = digit
                if all(test([filled[s] for s in own]) for own, test in due[place]):
                    yield from fill(left[1:])
                del filled[place]

    return fill(places)


def latin_squares(grid, units=(), conditions=(), random=None):
    """Those that have a grid's given digits, as rows."""
    side = len(grid)
    places = squares(side, side)
    lines = [[s for s in places if s[axis] == line] for axis in (0, 1) for line in range(side)]
    for filled in fillings(places, side, symbols_in(grid), [*lines, *units], conditions, random):
        yield rows_of(side, side, filled)


def blank(side):
    return ["." * side] * side


def some_of(rows, count, random):
    """A grid with so many of these digits, and now and then a slip."""
    kept = dict(random.sample(sorted(symbols_in(rows).items()), count))
    if kept and random.random() < 0.2:
        kept[random.choice(sorted(kept))] = "1"
    return rows_of(len(rows), len(rows), kept)


def read_digits(page, least):
    """The given digits, which are bold, and the solver's. Type below the `least` size is neither,
    and nor is a candidate that is struck out."""
    given, written = {}, {}
    for square in page.squares():
        texts = [text for text in page.texts_in(*square) if text.size > least]
        if len(texts) == 1 and not _is_struck(texts[0], page.outlines_in(*square)):
            (given if is_bold(texts[0]) else written)[square] = texts[0].text
    return given, written


def read_grid(page, least):
    """Of a puzzle, which has only given digits."""
    given, written = read_digits(page, least)
    assert not written
    return {"grid": rows_of(page.width, page.height, given)}


def read_solution(page, least):
    given, written = read_digits(page, least)
    size = page.width, page.height
    return {"grid": rows_of(*size, given), "solution": rows_of(*size, given | written)}


def read_marks(page, least):
    return set(read_digits(page, least)[1].items())


def legend_fields(data):
    return {"side": len(data["grid"])}


def _is_struck(text, outlines):
    slanting = (o.box for o in outlines if len(o.points) == 2 and o.box.width and o.box.height)
    return any(box.holds(*text.box.middle) for box in slanting)
