"""The CP-SAT models of the kinds whose squares hold digits."""

from itertools import product

from ortools.sat.python import cp_model

from tests.bench.modelling import add_count, as_rows, symbols_of, up_to_two
from tests.witnesses import squares
from tests.witnesses.areas import regions_in
from tests.witnesses.cages import cages_in
from tests.witnesses.futoshiki import pairs_in
from tests.witnesses.kakuro import runs_in

SIGNS = dict(zip("+−-×*x÷/:", "+−−×××÷÷÷", strict=True))


def sudoku(data):
    model, digit, side = _latin(data)
    _add_boxes(model, digit, side)
    return _digits(model, digit)


def skyscrapers(data):
    model, digit, side = _latin(data)
    for edge, line in product(("left", "right", "top", "bottom"), range(side)):
        if (clue := data.get(edge, [None] * side)[line]) is None:
            continue
        heights = [
            digit[(line, n) if edge in ("left", "right") else (n, line)] for n in range(side)
        ]
        heights = heights if edge in ("left", "top") else heights[::-1]
        seen = [model.new_bool_var("") for _ in heights]
        for place, height in enumerate(heights):
            tallest = model.new_int_var(1, side, "")
            model.add_max_equality(tallest, heights[: place + 1])
            model.add(height == tallest).only_enforce_if(seen[place])
            model.add(height < tallest).only_enforce_if(~seen[place])
        add_count(model, clue, sum(seen))
    return _digits(model, digit)


def killer(data):
    model, digit, side = _latin(data)
    _add_boxes(model, digit, side)
    for clue, cage in cages_in(data):
        _add_sum(model, [digit[square] for square in cage], int(clue))
    return _digits(model, digit)


def calcudoku(data):
    """Each cage has one of the signs that its clue allows."""
    model, digit, side = _latin(data)
    for clue, cage in cages_in(data):
        held, number = [digit[square] for square in cage], int(clue.rstrip("".join(SIGNS)))
        largest, multiple = model.new_int_var(1, side, ""), held[0]
        model.add_max_equality(largest, held)
        signs, fits = SIGNS.get(clue[-1], "+−×÷"), []
        for count, factor in enumerate(held[1:] if {"×", "÷"} & {*signs} else (), 2):
            multiple = _times(model, multiple, factor, side**count)
        # The largest, divided by the rest, is its square divided by them all.
        sides = {
            "+": (sum(held), number),
            "−": (2 * largest - sum(held), number),
            "×": (multiple, number),
            "÷": (multiple * number, _times(model, largest, largest, side**2)),
        }
        for one, other in map(sides.get, signs):
            fits.append(model.new_bool_var(""))
            model.add(one == other).only_enforce_if(fits[-1])
            model.add(one != other).only_enforce_if(~fits[-1])
        model.add_bool_or(fits)
    return _digits(model, digit)


def jigsaw(data):
    model, digit, _ = _latin(data)
    for region in regions_in(data["regions"]):
        model.add_all_different(digit[square] for square in region)
    return _digits(model, digit)


def futoshiki(data):
    model, digit, _ = _latin(data)
    for smaller, larger in pairs_in(data):
        model.add(digit[smaller] < digit[larger])
    return _digits(model, digit)


def kakuro(data):
    grid, model = symbols_of(data), cp_model.CpModel()
    digit = {square: model.new_int_var(1, 9, "") for square in grid if grid[square] != "#"}
    for square in digit:
        if grid[square] != ".":
            model.add(digit[square] == int(grid[square]))
    for way in ("across", "down"):
        for run, total in zip(runs_in(data["grid"], way), data[way], strict=True):
            _add_sum(model, [digit[square] for square in run], total)
    return up_to_two(
        model, lambda value: as_rows(grid, grid | {s: str(value(digit[s])) for s in digit})
    )


def _add_boxes(model, digit, side):
    high, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3), 16: (4, 4)}[side]
    for top, left in product(range(0, side, high), range(0, side, wide)):
        model.add_all_different(digit[top + r, left + c] for r, c in squares(wide, high))


def _add_sum(model, held, total):
    model.add_all_different(held)
    add_count(model, total, sum(held))


def _times(model, one, other, most):
    multiple = model.new_int_var(1, most, "")
    model.add_multiplication_equality(multiple, one, other)
    return multiple


def _latin(data):
    grid, model, side = symbols_of(data), cp_model.CpModel(), len(data["grid"])
    digit = {square: model.new_int_var(1, side, "") for square in grid}
    for square, symbol in grid.items():
        if symbol != ".":
            model.add(digit[square] == int(symbol, 17))
    for axis, line in product((0, 1), range(side)):
        model.add_all_different(digit[square] for square in grid if square[axis] == line)
    return model, digit, side


def _digits(model, digit):
    return up_to_two(
        model,
        lambda value: as_rows(digit, {s: ".123456789ABCDEFG"[value(digit[s])] for s in digit}),
    )
