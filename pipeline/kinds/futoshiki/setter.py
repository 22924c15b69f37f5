"""Set a new Futoshiki."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from random import Random

from pipeline.core.generator import Order
from pipeline.core.puzzle import bits
from pipeline.core.reasoning import Grade
from pipeline.kinds.futoshiki.puzzle import Futoshiki, Sign
from pipeline.kinds.futoshiki.techniques import Board
from pipeline.kit.families.edges.grid import grid_of
from pipeline.kit.families.latin.board import filled_at_random
from pipeline.kit.generate.clues import Clue, with_clues
from pipeline.kit.generate.setter import GIVENS, Setter
from pipeline.kit.model.puzzle import rows_of

SIGNS = "signs"
# Signs for each square that are there whether they are needed or not.
FREELY_GIVEN: dict[Grade | None, float] = {Grade.GENTLE: 0.4, Grade.EASY: 0.2}
FREELY_GIVEN_IF_LARGE = 0.3  # or givens would outnumber the signs
LARGE = 7  # squares on a side


@dataclass(frozen=True)
class SignClue:
    sign: Sign

    def name(self, puzzle: Futoshiki) -> str:
        return f"the sign {self.sign}"

    def added_to(self, puzzle: Futoshiki) -> Futoshiki:
        return puzzle.with_signs((*puzzle.signs, self.sign))

    def taken_from(self, puzzle: Futoshiki) -> Futoshiki:
        return puzzle.with_signs(sign for sign in puzzle.signs if sign != self.sign)

    def mark(self, board: Board) -> None:
        board.give_sign(self.sign)


class FutoshikiSetter(Setter[Futoshiki]):
    odds = {GIVENS: 0.6}
    added_clue_sorts = (SIGNS, SIGNS, SIGNS, GIVENS)  # three in four offers are of signs
    mend_sorts = (SIGNS, GIVENS)
    swaps_tried = 6

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Futoshiki:
        blank = Futoshiki(grid=rows_of(order.size, {}))
        puzzle = replace(blank, solution=filled_at_random(Board(blank), random))
        board, links = Board(puzzle), list(bits(grid_of(order.size).links))
        least = FREELY_GIVEN_IF_LARGE if order.size.width >= LARGE else 0
        free = random.sample(
            links, round(max(least, FREELY_GIVEN.get(order.grade, 0)) * order.area)
        )
        return with_clues(puzzle, (self.clue(puzzle, board, SIGNS, link) for link in free))

    def mix(self, order: Order, random: Random) -> list[str]:
        """Signs alone seldom settle a large grid, or a gentle one."""
        needs_givens = order.size.width >= LARGE or order.grade is Grade.GENTLE
        return [GIVENS] if needs_givens and not order.barred else super().mix(order, random)

    def places(self, puzzle: Futoshiki, board: Board, sort: str) -> int:
        if sort == GIVENS:
            return board.open
        grid = grid_of(puzzle.size)
        return (
            grid.around(board.open) & grid.links & ~sum(grid.between(*sign) for sign in board.signs)
        )

    def clue(self, puzzle: Futoshiki, board: Board, sort: str, place: int) -> Clue:
        if sort == GIVENS:
            return super().clue(puzzle, board, sort, place)
        (ends,) = grid_of(puzzle.size).edges(place)
        return SignClue(Sign(*sorted(ends, key=lambda square: self.symbol_at(puzzle, square))))

    def clues_of(self, puzzle: Futoshiki) -> Iterator[Clue]:
        yield from map(SignClue, puzzle.signs)
        yield from super().clues_of(puzzle)

    def finished(
        self, puzzle: Futoshiki, order: Order, mix: Collection[str], random: Random
    ) -> Futoshiki | None:
        """Refuse a puzzle with more givens than signs, since the signs would hardly matter."""
        return puzzle if len(puzzle.givens()) <= len(puzzle.signs) else None
