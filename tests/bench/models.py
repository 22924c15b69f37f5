"""A CP-SAT model of each kind. Given a file's keys, it returns up to two solutions, in the file's
notation. None shares any code with the product. Those with digits are in `digit_models.py`."""

from itertools import combinations, pairwise, product

from ortools.sat.python import cp_model

from tests.bench.digit_models import (
    calcudoku,
    futoshiki,
    jigsaw,
    kakuro,
    killer,
    skyscrapers,
    sudoku,
)
from tests.bench.modelling import add_count, as_rows, symbols_of, up_to_two
from tests.witnesses import MOVES, moved, squares
from tests.witnesses.areas import regions_in
from tests.witnesses.bridges import drawn, groups_of, spans_in

__all__ = ["calcudoku", "futoshiki", "jigsaw", "kakuro", "killer", "skyscrapers", "sudoku"]

ARROWS = dict(zip("^v<>", "UDLR", strict=True))
PIECES = {"─": "LR", "│": "DU", "┌": "DR", "┐": "DL", "└": "RU", "┘": "LU"}


def takara(data):
    grid = symbols_of(data)
    node = {square: n for n, square in enumerate(s for s in grid if grid[s] != "#")}
    walls = {frozenset(wall.split("-")) for wall in data.get("walls", ())}
    start = next(square for square in node if grid[square] == "S")

    model, arcs, moves, used = cp_model.CpModel(), [], {}, {}
    for square in node:
        used[square] = 1
        if grid[square] in ".T":
            used[square] = model.new_bool_var("")
            arcs.append((node[square], node[square], ~used[square]))
        if grid[square] == "T":
            arcs.append((node[square], node[start], model.new_bool_var("")))
        for move in ARROWS.get(grid[square], MOVES):
            near = moved(square, move)
            between = frozenset(f"r{r + 1}c{c + 1}" for r, c in (square, near))
            if near in node and near != start and between not in walls:
                moves[square, move] = model.new_bool_var("")
                arcs.append((node[square], node[near], moves[square, move]))
    model.add_circuit(arcs)
    _add_counts(model, data, used)

    def route(value):
        onward = {square: move for (square, move), arc in moves.items() if value(arc)}
        walked, here = "", start
        while here in onward:
            walked, here = walked + onward[here], moved(here, onward[here])
        return walked

    return up_to_two(model, route)


def tracks(data):
    """A circuit through the track's squares, closed by one arc from B to A."""
    grid = symbols_of(data)
    node = {square: number for number, square in enumerate(grid)}
    given = {square: PIECES[symbol] for square, symbol in grid.items() if symbol != "."}
    a, b = (s for s, moves in given.items() for move in moves if moved(s, move) not in grid)

    model = cp_model.CpModel()
    used = {square: model.new_bool_var("") for square in grid}
    arcs = {
        (square, near): model.new_bool_var("") for square in grid for near in _beside(square, grid)
    }
    model.add_circuit(
        [(node[s], node[s], ~used[s]) for s in grid]
        + [(node[one], node[other], arc) for (one, other), arc in arcs.items()]
        + [(node[b], node[a], True)]
    )

    def joins(square, move):
        near = moved(square, move)
        return arcs[square, near] + arcs[near, square] if near in grid else 0

    for square, moves in given.items():
        for move in moves:
            if moved(square, move) in grid:
                model.add(joins(square, move) == 1)
    _add_counts(model, data, used)

    def pieces(value):
        by_moves = {moves: piece for piece, moves in PIECES.items()}
        joined = {s: "".join(move for move in "DLRU" if value(joins(s, move))) for s in grid}
        return as_rows(grid, {s: by_moves.get(moves, ".") for s, moves in (joined | given).items()})

    return up_to_two(model, pieces)


def tents(data):
    grid, model = symbols_of(data), cp_model.CpModel()
    trees = [square for square in grid if grid[square] == "T"]
    tent = {square: model.new_bool_var("") for square in grid if grid[square] != "T"}
    owns = {(tree, s): model.new_bool_var("") for tree in trees for s in _beside(tree, tent)}
    for tree in trees:
        model.add_exactly_one(owns[tree, square] for square in _beside(tree, tent))
    for square in tent:
        model.add(tent[square] == sum(owns[tree, square] for tree in _beside(square, trees)))
    for square in grid:
        model.add_at_most_one(tent[s] for s in _block(square) if s in tent)
    _add_counts(model, data, tent)
    return up_to_two(
        model, lambda value: as_rows(grid, grid | {s: "A" for s in tent if value(tent[s])})
    )


def battleships(data):
    """Each berth that a ship could have is chosen or not."""
    grid, model = symbols_of(data), cp_model.CpModel()
    berths = {}
    for length, (row, column), (down, right, ends) in product(
        set(data["fleet"]), grid, ((0, 1, "<>"), (1, 0, "^v"))
    ):
        berth = tuple((row + down * n, column + right * n) for n in range(length))
        parts = ends[0] + "+" * (length - 2) + ends[1] if length > 1 else "o"
        if all(grid.get(s) in (".", "#", part) for s, part in zip(berth, parts, strict=True)):
            berths[berth] = None
    berths = {berth: model.new_bool_var("") for berth in berths}
    for length in set(data["fleet"]):
        chosen = sum(berths[berth] for berth in berths if len(berth) == length)
        model.add(chosen == data["fleet"].count(length))
    over = {square: [berth for berth in berths if square in berth] for square in grid}
    ship = {square: sum(berths[berth] for berth in over[square]) for square in grid}
    for square in grid:
        model.add_at_most_one({berths[b]: None for s in _block(square) for b in over.get(s, ())})
        if grid[square] not in ".~":
            model.add(ship[square] == 1)
    _add_counts(model, data, ship)
    return up_to_two(model, lambda value: as_rows(grid, {s: "#" for s in grid if value(ship[s])}))


def thermometers(data):
    model, filled = cp_model.CpModel(), {}
    for text in data["thermometers"]:
        bulb, _, moves = text.partition(" ")
        tube = [tuple(int(number) - 1 for number in bulb[1:].split("c"))]
        for move in moves:
            tube.append(moved(tube[-1], move))
        filled |= {square: model.new_bool_var("") for square in tube}
        for lower, upper in pairwise(tube):
            model.add(filled[lower] >= filled[upper])
    _add_counts(model, data, filled)
    grid = squares(len(data["columns"]), len(data["rows"]))
    return up_to_two(
        model, lambda value: as_rows(grid, {s: "#" for s in filled if value(filled[s])})
    )


def starbattle(data):
    model, side = cp_model.CpModel(), len(data["regions"])
    star = {square: model.new_bool_var("") for square in squares(side, side)}
    for region in regions_in(data["regions"]):
        model.add(sum(star[square] for square in region) == data["stars"])
    for square in star:
        model.add_at_most_one(star[s] for s in _block(square) if s in star)
    _add_counts(model, dict.fromkeys(("rows", "columns"), [data["stars"]] * side), star)
    return up_to_two(model, lambda value: as_rows(star, {s: "*" for s in star if value(star[s])}))


def slitherlink(data):
    """A circuit through the dots, which keeps the inside on its right. A dot has the place of the
    square below and to the right of it."""
    grid, model = symbols_of(data), cp_model.CpModel()
    inside = {square: model.new_bool_var("") for square in grid}
    dots = dict.fromkeys(dot for square in grid for dot in _block(square))
    node = {dot: number for number, dot in enumerate(dots)}
    arcs, lines = [(n, n, model.new_bool_var("")) for n in node.values()], {}
    for square in grid:
        first, second, fourth, third = (node[dot] for dot in _block(square))
        for move, ends in zip("URDL", pairwise([first, second, third, fourth, first]), strict=True):
            line = lines[square, moved(square, move)] = model.new_bool_var("")
            model.add_min_equality(line, [inside[square], 1 - inside.get(moved(square, move), 0)])
            arcs.append((*ends, line))
    model.add_circuit(arcs)
    model.add_bool_or(inside.values())
    for square in (square for square in grid if grid[square] != "."):
        near = [moved(square, move) for move in MOVES]
        model.add(
            sum(lines[square, s] + lines.get((s, square), 0) for s in near) == int(grid[square])
        )
    return up_to_two(model, lambda value: as_rows(grid, {s: "#" for s in grid if value(inside[s])}))


def bridges(data):
    """Whenever an answer falls into groups, each is told to have a bridge out, and it is solved
    again."""
    spans, model = spans_in(data["grid"]), cp_model.CpModel()
    islands = {square: int(symbol) for square, symbol in symbols_of(data).items() if symbol != "."}
    first, second = ({span: model.new_bool_var("") for span in spans} for _ in range(2))
    for span in spans:
        model.add_implication(second[span], first[span])
    for island, number in islands.items():
        model.add(sum(first[span] + second[span] for span in spans if island in span) == number)
    for one, other in combinations(spans, 2):
        if set(spans[one]) & set(spans[other]):
            model.add_at_most_one(first[one], first[other])

    found, solver = [], cp_model.CpSolver()
    solver.parameters.num_workers = 1
    while len(found) < 2 and solver.solve(model) == cp_model.OPTIMAL:
        built = {span: solver.value(first[span] + second[span]) for span in spans}
        if len(groups := groups_of(islands, built)) == 1:
            found.append(drawn(data["grid"], built))
            model.add_bool_or(
                ~own for own in (*first.values(), *second.values()) if solver.value(own)
            )
        for group in groups if len(groups) > 1 else ():
            model.add_bool_or(first[span] for span in spans if len(group.intersection(span)) == 1)
    return found


def _beside(square, among):
    return [near for move in MOVES if (near := moved(square, move)) in among]


def _block(square):
    """Two squares touch just when some such block holds both."""
    return [(square[0] + down, square[1] + right) for down, right in squares(2, 2)]


def _add_counts(model, data, used):
    for axis, key in enumerate(("rows", "columns")):
        for line, count in enumerate(data.get(key, ())):
            add_count(model, count, sum(used[square] for square in used if square[axis] == line))
