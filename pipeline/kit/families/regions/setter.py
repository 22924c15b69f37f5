"""Set a puzzle of cages: cut a solution into cages, and cut again where the reasoner stalls."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import Any, ClassVar, TypeVar

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size, Square
from pipeline.core.reasoning import Grade
from pipeline.kit.families.latin.board import filled_at_random
from pipeline.kit.families.regions.cages import Cage, CagePuzzle
from pipeline.kit.families.regions.shapes import any_square, cut_up
from pipeline.kit.generate.clues import Clue
from pipeline.kit.generate.setter import GIVENS, Setter
from pipeline.kit.model.grid import Squares, grid_of

P = TypeVar("P", bound=CagePuzzle)

MOST_ALONE: dict[Grade | None, float] = {Grade.GENTLE: 0.27, Grade.EASY: 0.125}  # of the squares


@dataclass(frozen=True)
class CageClue:
    cage: Cage

    def name(self, puzzle: CagePuzzle) -> str:
        return self.cage.name

    def added_to(self, puzzle: P) -> P:
        return puzzle.with_cages((*puzzle.cages, self.cage))

    def taken_from(self, puzzle: P) -> P:
        return puzzle.with_cages(cage for cage in puzzle.cages if cage != self.cage)

    def mark(self, board: Any) -> None:
        raise NotImplementedError("no mend adds a cage")


class CageSetter(Setter[P]):
    mend_sorts = (GIVENS,)
    changes_a_square = 4
    cage_sizes: ClassVar[Mapping[Grade | None, Mapping[int, float]]]  # each with its weight

    @abstractmethod
    def blank(self, size: Size) -> P: ...

    @abstractmethod
    def cage(self, squares: list[Square], digits: list[int], order: Order, random: Random) -> Cage:
        """A cage with a true clue for squares that hold these digits."""

    def may_join(self, puzzle: P, piece: Squares) -> Squares:
        """The squares that may be in one cage with these."""
        return grid_of(puzzle.size).squares

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> P:
        blank = self.blank(order.size)
        puzzle = replace(blank, solution=filled_at_random(self.ladder.start(blank), random))
        while True:
            puzzle = puzzle.with_cages(
                self._cages(puzzle, grid_of(order.size).squares, order, random)
            )
            if puzzle.cages and self.finished(puzzle, order, mix, random):
                return puzzle

    def varied(self, puzzle: P, near: Square, order: Order, random: Random) -> P | None:
        """Cut the square's cage and one beside it afresh."""
        grid, own = grid_of(puzzle.size), puzzle.cage_at(near)
        assert own
        squares = grid.mask(own.squares)
        beside = any_square(grid.next_to(squares) & ~squares or squares, random)
        old = {own, puzzle.cage_at(grid.square(beside)) or own}
        new = self._cages(puzzle, grid.mask(s for cage in old for s in cage.squares), order, random)
        if not new or set(new) == old:
            return None
        return puzzle.with_cages([*(cage for cage in puzzle.cages if cage not in old), *new])

    def finished(self, puzzle: P, order: Order, mix: Collection[str], random: Random) -> P | None:
        """Refuse a puzzle that gives away too many squares as cages of their own."""
        share = MOST_ALONE.get(order.grade, 0) * order.area
        return (
            puzzle if sum(len(cage.squares) == 1 for cage in puzzle.cages) <= ceil(share) else None
        )

    def clues_of(self, puzzle: P) -> Iterator[Clue]:
        yield from map(CageClue, puzzle.cages)
        yield from super().clues_of(puzzle)

    def _cages(self, puzzle: P, squares: Squares, order: Order, random: Random) -> list[Cage]:
        grid, sizes = grid_of(puzzle.size), self.cage_sizes[order.grade]
        pieces = cut_up(grid, squares, sizes, lambda piece: self.may_join(puzzle, piece), random)
        return [
            self.cage(own, [int(self.symbol_at(puzzle, square)) for square in own], order, random)
            for own in map(grid.named, pieces or ())
        ]
