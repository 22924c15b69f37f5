"""Set a new Thermometers puzzle. It has no clue to add, so its mercury is moved up and down."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.thermometers.puzzle import MERCURY, Thermometers, Tube, tube_text
from pipeline.kit.generate.setter import COUNTS, Change, Setter, with_true_counts
from pipeline.kit.model.puzzle import MOVES, beside, moved, rows_of, squares_with

LONGEST = 7  # squares
BENDS_PER_SQUARE = 0.25
TURNED_ROUND = 0.3  # the share of changes that reverse the thermometer
LEAST_FILLED, MOST_FILLED = 0.35, 0.65  # of the board; one nearly empty or full is dull


class ThermometersSetter(Setter[Thermometers]):
    odds = {"bends": 0.6, "blanks": 0.2}
    mend_sorts = (COUNTS,)
    small_area = 36

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Thermometers:
        assert order.grade
        size = order.size
        tubes = _tiling(size, "bends" in mix, random)
        lines = random.sample(size.lines(), size.width + size.height)
        # An easy puzzle needs one plain line as its way in, and a gentle one has nothing else.
        plain = {Grade.GENTLE: lines, Grade.EASY: lines[:1]}
        filled = _mercury(tubes, plain.get(order.grade, []), random)
        solution = rows_of(size, dict.fromkeys(filled, MERCURY))
        puzzle = Thermometers(grid=rows_of(size, {}), tubes=tubes, solution=solution)
        return with_true_counts(puzzle, mix, random)

    def cost_of_an_open_square(self, order: Order) -> float:
        """A large board would otherwise drift to having thousands of solutions."""
        return 0.1 if order.area > 100 else super().cost_of_an_open_square(order)

    def changed(
        self, puzzle: Thermometers, near: Square, random: Random
    ) -> Change[Thermometers] | None:
        """Give the thermometer at `near` a new level, and perhaps reverse it."""
        assert puzzle.solution
        old = next(tube for tube in puzzle.tubes if near in tube)
        new = old[::-1] if random.random() < TURNED_ROUND else old
        filled, mercury = (
            set(squares_with(puzzle.solution, MERCURY)),
            new[: random.randint(0, len(new))],
        )
        if new == old and filled.intersection(old) == set(mercury):
            return None
        says = _filling(new, mercury)
        if new != old:
            says = f'turn "{tube_text(old)}" round and {says}'
        solution = rows_of(
            puzzle.size, dict.fromkeys(filled.difference(old).union(mercury), MERCURY)
        )
        tubes = tuple(new if tube == old else tube for tube in puzzle.tubes)
        return Change(says, replace(puzzle, tubes=tubes, solution=solution).recounted())

    def finished(
        self, puzzle: Thermometers, order: Order, mix: Collection[str], random: Random
    ) -> Thermometers | None:
        share = "".join(puzzle.solution or ()).count(MERCURY) / order.area
        return puzzle if LEAST_FILLED <= share <= MOST_FILLED else None


def _filling(tube: Tube, mercury: Tube) -> str:
    name = f'"{tube_text(tube)}"'
    if not mercury:
        return f"empty {name}"
    return f"fill {name} to its tip" if mercury == tube else f"fill {name} only to {mercury[-1]}"


def _tiling(size: Size, may_bend: bool, random: Random) -> tuple[Tube, ...]:
    """Thermometers that cover the board. Each starts in the tightest corner that is left."""
    tubes: list[Tube] = []
    free, neighbours = set(size.squares()), {square: beside(square) for square in size.squares()}
    while free:
        start = min(
            sorted(free), key=lambda s: len(free.intersection(neighbours[s])) + random.random()
        )
        tube = _grown(start, random.randint(3, min(LONGEST, max(size))), free, may_bend, random)
        if len(tube) > 1:
            tubes.append(random.choice((tube, tube[::-1])))
            free.difference_update(tube)
        else:  # it is walled in, so a neighbour is taken up and laid again
            in_the_way = random.choice([t for t in tubes if set(t).intersection(neighbours[start])])
            tubes.remove(in_the_way)
            free.update(in_the_way)
    return tuple(sorted(tubes))


def _grown(start: Square, length: int, free: set[Square], may_bend: bool, random: Random) -> Tube:
    tube, heading = [start], ""
    while len(tube) < length:
        ways = [move for move in MOVES if (s := moved(tube[-1], move)) in free and s not in tube]
        if ways and (not heading or (may_bend and random.random() < BENDS_PER_SQUARE)):
            heading = random.choice(ways)
        if heading not in ways:
            break
        tube.append(moved(tube[-1], heading))
    return tuple(tube)


def _mercury(tubes: Collection[Tube], plain: list[list[Square]], random: Random) -> list[Square]:
    """Random filled squares. The undecided part of each `plain` line, in turn, is all filled or
    all emptied, so that its count will settle it."""
    lowest, highest = dict.fromkeys(tubes, 0), {tube: len(tube) for tube in tubes}
    places = {square: (tube, place) for tube in tubes for place, square in enumerate(tube)}
    for line in plain:
        fill = random.random() < 0.5
        for tube, place in (places[square] for square in line):
            if lowest[tube] <= place < highest[tube]:
                if fill:
                    lowest[tube] = place + 1
                else:
                    highest[tube] = place
    return [s for tube in tubes for s in tube[: random.randint(lowest[tube], highest[tube])]]
