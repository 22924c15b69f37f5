"""Techniques for a Latin board that use locked sets: pairs, triples, fish and XY-wings."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from pipeline.core.puzzle import bits, first
from pipeline.kit.families.latin.board import LatinBoard
from pipeline.kit.model.grid import Grid, Squares, Unit
from pipeline.kit.solve.board import Deduction


def pairs(board: LatinBoard) -> Deduction | None:
    """Two squares of a unit that can take only the same two digits use both up. Two digits that
    have only the same two places in a unit leave no room there for others."""
    return naked(board, board.units, 2, "pairs.naked") or _hidden(board, 2, "pairs.hidden")


def triples(board: LatinBoard) -> Deduction | None:
    """Three squares of a unit that can take only the same three digits use them up. Three digits
    that have only the same three places in a unit leave no room there for others."""
    return naked(board, board.units, 3, "triples.naked") or _hidden(board, 3, "triples.hidden")


def x_wing(board: LatinBoard) -> Deduction | None:
    """If two rows can have a digit only in the same two columns, they use it up in both of those
    columns. The same holds with rows and columns swapped."""
    return _fish(board, 2, "x_wing")


def swordfish(board: LatinBoard) -> Deduction | None:
    """If three rows can have a digit only in the same three columns, they use it up in all of
    those columns. The same holds with rows and columns swapped."""
    return _fish(board, 3, "swordfish")


def xy_wing(board: LatinBoard) -> Deduction | None:
    """A square that is X or Y sees one that is X or Z, and one that is Y or Z. One of those two
    must be Z, so no square that sees both can be."""
    choices = {square: set(board.candidates(square)) for square in bits(board.with_at_most(2))}
    pairs = sum(square for square, digits in choices.items() if len(digits) == 2)
    for pivot in bits(pairs):
        wings = [
            w for w in bits(pairs & board.sees[pivot]) if len(choices[w] & choices[pivot]) == 1
        ]
        for one, other in combinations(wings, 2):
            if choices[one] ^ choices[other] == choices[pivot]:
                (digit,) = choices[one] & choices[other]
                if lost := board.may[digit] & board.sees[one] & board.sees[other]:
                    at = one | other
                    return Deduction(
                        "xy_wing", rule_out={digit: lost}, at=at, because=at | pivot, values=digit
                    )
    return None


def naked(board: LatinBoard, units: Sequence[Unit], size: int, says: str) -> Deduction | None:
    """Find `size` squares of one of these units that have only `size` digits between them."""
    few = board.with_at_most(size)
    digits_of = dict.fromkeys(bits(few), 0)
    for number, places in enumerate(board.may.values()):
        for square in bits(places & few):
            digits_of[square] |= 1 << number
    for unit in units:
        if (own := few & unit.squares).bit_count() < size:
            continue
        if (unit.squares & board.open).bit_count() == size:
            continue  # there is no other square to rule anything out of
        among = _cached_bits(own)
        for group, _ in _locked_sets(tuple([digits_of[square] for square in among]), size):
            at = sum(among[number] for number in group)
            digits, others = board.candidates(at), unit.squares & ~at
            if lost := _where_possible(board, digits, others):
                return Deduction(says, rule_out=lost, at=at, unit=unit, values=digits)
    return None


def _hidden(board: LatinBoard, size: int, says: str) -> Deduction | None:
    for unit in board.units:
        if (unit.squares & board.open).bit_count() <= 2 * size:
            continue  # the other squares would be a naked set, and no larger
        places = tuple([squares & unit.squares for squares in board.may.values()])
        for group, at in _locked_sets(places, size):
            digits = "".join(board.digits[number] for number in group)
            others = "".join(digit for digit in board.digits if digit not in digits)
            if lost := _where_possible(board, others, at):
                return Deduction(says, rule_out=lost, at=at, unit=unit, values=digits)
    return None


def _fish(board: LatinBoard, size: int, name: str) -> Deduction | None:
    for digit, places in board.may.items():
        if found := _fish_among(board.grid, places, size):
            sort, at, lost = found
            return Deduction(f"{name}.{sort}s", rule_out={digit: lost}, at=at, values=digit)
    return None


@lru_cache(maxsize=4096)
def _fish_among(grid: Grid, places: Squares, size: int) -> tuple[str, Squares, Squares] | None:
    """Find an X-wing or swordfish. Return its sort of line, its places, and those it rules out."""
    for lines, crossing in ((grid.rows, grid.columns), (grid.columns, grid.rows)):
        # Each line's places, slid along to the first line.
        crossed = tuple([(places & line.squares) // first(line.squares) for line in lines])
        for group, shared in _locked_sets(crossed, size):
            base = sum(lines[number].squares for number in group)
            covered = shared * crossing[0].squares
            if lost := places & covered & ~base:
                return lines[0].sort, places & base, lost
    return None


@lru_cache(maxsize=20_000)
def _locked_sets(choices: tuple[int, ...], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Each group of `size` things that have only `size` choices between them: their numbers in
    the list, and those choices."""
    few = [number for number, own in enumerate(choices) if 0 < own.bit_count() <= size]
    found = []
    for group in combinations(few, size):
        shared = 0
        for number in group:
            shared |= choices[number]
        if shared.bit_count() == size:
            found.append((group, shared))
    return found


@lru_cache(maxsize=20_000)
def _cached_bits(squares: Squares) -> list[Squares]:
    return list(bits(squares))


def _where_possible(board: LatinBoard, digits: str, squares: Squares) -> dict[str, Squares]:
    return {digit: found for digit in digits if (found := board.may[digit] & squares)}
