"""Set a new Train Tracks puzzle, which by custom comes in at the left and leaves at the bottom."""

from collections.abc import Collection, Iterator
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.tracks.puzzle import Tracks, pieces_along
from pipeline.kinds.tracks.techniques import TracksBoard
from pipeline.kit.families.edges.route.random_routes import winding_route
from pipeline.kit.generate.clues import Clue, Given
from pipeline.kit.generate.setter import COUNTS, Setter, with_true_counts
from pipeline.kit.model.puzzle import moved, rows_of, symbols_in

LEAST_COVER = 0.4  # of the board


class TracksSetter(Setter[Tracks]):
    odds = {"pieces": 1, "blanks": 0.1}
    added_clue_sorts = ("pieces",)
    mend_sorts = (COUNTS, "pieces")
    clues_tried = 2
    swaps_tried = 0  # a fresh track is quicker
    small_area = 36
    no_solution_message = "no track can join A to B. Turn one of them."

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Tracks:
        route = _left_to_bottom(order.size, random)
        pieces = pieces_along([moved(route[0], "L"), *route, moved(route[-1], "D")])
        ends = {square: pieces[square] for square in (route[0], route[-1])}
        puzzle = Tracks(grid=rows_of(order.size, ends), solution=rows_of(order.size, pieces))
        return with_true_counts(puzzle, mix, random)

    def places(self, puzzle: Tracks, board: TracksBoard, sort: str) -> int:
        if sort == COUNTS:
            return super().places(puzzle, board, sort)
        return (board.undecided | board.short_of_links) & board.grid.mask(
            symbols_in(puzzle.solution or ())
        )

    def clues_of(self, puzzle: Tracks) -> Iterator[Clue]:
        ends = [Given(square, puzzle[square]) for square, _ in puzzle.exits]
        return (clue for clue in super().clues_of(puzzle) if clue not in ends)

    def most_added_clues(self, order: Order) -> float:
        return 1 + order.area / 11


def _left_to_bottom(size: Size, random: Random) -> list[Square]:
    """The longest part of a random winding route that runs from the left edge to the bottom."""
    while True:
        whole = winding_route(size, random)
        for route in (whole, whole[::-1]):
            starts = [n for n, square in enumerate(route) if square.column == 0]
            ends = [n for n, square in enumerate(route) if square.row == size.height - 1]
            if starts and ends and ends[-1] - starts[0] >= LEAST_COVER * size.width * size.height:
                return route[starts[0] : ends[-1] + 1]
