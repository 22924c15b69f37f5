"""For each kind, a module that knows its rules and its look, and uses no product code.

Its rules:

LOPSIDED                 a file with one solution, every sort of clue, and no symmetry
UNUSUAL                  optional: more such files, of sizes or with clues that are seldom generated
random_puzzle(random)    a small file with no solution stored; most have none, or several
solutions(data)          all of a small file's, in the file's notation, by plain enumeration
agrees(mark, data, solution)   optional: whether a pencil mark is true of a solution
implied(mark)            optional: the other marks that a pencil mark shows
turned(data)             the file after a quarter turn or a flip, with no solution stored
size_of(data)            optional: its width and height, if they are not those of its rows
loosened(data)           optional: the file with a second solution

Its look. A `page` is a `Printed` grid of any puzzle of the kind, at any size and in any look:

HAS_NO_LINES             optional: true if its squares are not ruled
read_puzzle(page)        the file's clues
read_answer(page)        the file's solution, and those of its clues that an answer shows
as_read(data)            optional: the file in the form that those two give, if it may have others
read_marks(page)         the solver's pencil marks on a part-solved grid, each as (square, sign)
may_be_undrawn(mark, is_hint)  optional: whether a part-solved grid may leave out this mark
results_at(data, place, say)   optional: the phrases under `so` that are true of a ring at this
                         place, each as its name and its `values`
legend_of(data)          the names of the phrases under `legend` that the file needs
legend_fields(data)      optional: the placeholders of those phrases
read_symbol(symbol)      the name of the phrase that belongs beside a legend's symbol, which is
                         given as a `Printed` grid of one square

`digits.py`, `areas.py` and `cages.py` are no kinds: they have what several witnesses share.
"""

import re
from importlib import import_module
from itertools import product

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def witness(kind):
    return import_module(f"tests.witnesses.{kind}")


def squares(width, height):
    return list(product(range(height), range(width)))


def rows_of(width, height, symbols):
    return ["".join(symbols.get((r, c), ".") for c in range(width)) for r in range(height)]


def symbols_in(rows):
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row) if s != "."}


def moved(square, move, steps=1):
    return square[0] + MOVES[move][0] * steps, square[1] + MOVES[move][1] * steps


def name_of(square):
    return f"r{square[0] + 1}c{square[1] + 1}"


def squares_named(text):
    return [(int(row) - 1, int(column) - 1) for row, column in re.findall(r"r(\d+)c(\d+)", text)]


def transposed(rows):
    return ["".join(column) for column in zip(*rows, strict=True)]


def meets(count, number):
    if count is None or isinstance(count, int):
        return count in (None, number)
    return number >= int(count[2:]) if ">" in count else number <= int(count[2:])


def meets_the_counts(data, filled):
    return all(
        meets(count, sum(square[axis] == line for square in filled))
        for axis, key in enumerate(("rows", "columns"))
        for line, count in enumerate(data[key])
    )


def blurred(numbers, random, hidden):
    """Counts as a file might have them: some left out, some bounds, and now and then a slip."""

    def count(true):
        true += random.random() < 0.015
        loose = [None, None, f">={max(0, true - 1)}", f"<={true + 1}"]
        return random.choice(loose) if random.random() < hidden else true

    return [count(number) for number in numbers]


def random_counts(width, height, filled, random):
    hidden = random.choice((0, 0.2, 0.6))
    rows = [sum(row == line for row, _ in filled) for line in range(height)]
    columns = [sum(column == line for _, column in filled) for line in range(width)]
    return {"rows": blurred(rows, random, hidden), "columns": blurred(columns, random, hidden)}


def flipped(data, **changes):
    """Over its leading diagonal, for a kind with counts of rows and columns."""
    swapped = {"rows": data["columns"], "columns": data["rows"], **changes}
    return {key: value for key, value in (data | swapped).items() if key != "solution"}


def read_counts(page):
    """For a kind with counts to the left of its rows and above its columns."""
    return {"rows": page.clues("left"), "columns": page.clues("top")}


def sorts_of_count(data, keys=("rows", "columns")):
    """The names in a legend of those that a file has."""

    def name(count):
        if isinstance(count, str):
            return "at_least" if ">" in count else "at_most"
        return "blank" if count is None else "count"

    return {name(count) for key in keys for count in data[key]}


def read_sort_of_count(symbol):
    """The name in a legend of a symbol that is a bare count, or is nothing at all."""
    if symbol.outlines_in(0, 0):
        return None
    sign = symbol.text_in(0, 0).rstrip("0123456789") if symbol.text_in(0, 0) else None
    return {None: "blank", "": "count", "≥": "at_least", "≤": "at_most"}.get(sign)


def crossed_out(page):
    """The pencil marks that say a square is empty."""
    return {(square, ".") for square in page.crosses()}
