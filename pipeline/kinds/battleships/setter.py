"""Set a new Battleships puzzle."""

from collections.abc import Collection
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.battleships.board import Board
from pipeline.kinds.battleships.puzzle import SHIP, Battleships, part_at
from pipeline.kit.generate.setter import COUNTS, Setter, with_true_counts
from pipeline.kit.model.puzzle import around, rows_of, squares_with

# Each fleet, by the least area of grid that uses it.
FLEETS = {
    121: (5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1),
    81: (4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    49: (4, 3, 2, 2, 1, 1, 1),
    0: (3, 2, 2, 1, 1, 1),
}


class BattleshipsSetter(Setter[Battleships]):
    odds = {"ships": 0.95, "water": 0.6, "blanks": 0.15}
    added_clue_sorts = ("ships", "water")
    mend_sorts = (COUNTS, "ships", "water")
    clues_tried = 2
    expert_by_swaps_from = 101
    small_area = 64
    no_solution_message = "the fleet does not fit in this grid. Take a ship away."

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Battleships:
        fleet = next(fleet for area, fleet in FLEETS.items() if order.area >= area)
        while not (ships := _random_ships(fleet, order.size, random)):
            pass
        solution = rows_of(order.size, dict.fromkeys(ships, SHIP))
        puzzle = Battleships(grid=rows_of(order.size, {}), fleet=fleet, solution=solution)
        return with_true_counts(puzzle, mix, random)

    def places(self, puzzle: Battleships, board: Board, sort: str) -> int:
        if sort == COUNTS:
            return super().places(puzzle, board, sort)
        ships = board.grid.mask(squares_with(puzzle.solution or (), SHIP))
        return board.open & (ships if sort == "ships" else ~ships)

    def symbol_at(self, puzzle: Battleships, square: Square) -> str:
        return part_at(square, squares_with(puzzle.solution or (), SHIP))

    def most_added_clues(self, order: Order) -> float:
        return 1 + order.area / 12


def _random_ships(fleet: tuple[int, ...], size: Size, random: Random) -> list[Square]:
    """The squares of a fleet placed at random, or an empty list if some ship had no room."""
    squares: list[Square] = []
    taken: set[Square] = set()
    lines = size.lines()
    for length in fleet:
        berths = (line[n : n + length] for line in lines for n in range(len(line) - length + 1))
        if not (free := [berth for berth in berths if taken.isdisjoint(berth)]):
            return []
        berth = random.choice(free)
        squares += berth
        taken.update(berth, *map(around, berth))
    return squares
