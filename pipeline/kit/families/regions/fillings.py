"""The ways to fill some squares with digits that make a number.

A square's options are bits: bit 0 for the digit 1, and so on. Nothing here knows where the squares
are, so the answers are kept and used again.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, permutations
from math import prod
from typing import NamedTuple

from pipeline.core.puzzle import bits
from pipeline.kit.families.regions.cages import DIVIDE, MINUS, PLUS, SIGNS, TIMES
from pipeline.kit.model.grid import union

Options = tuple[int, ...]  # for each square
Way = tuple[int, ...]  # a digit for each square

MOST_LISTED = 5  # unsettled squares whose ways are listed
NINE = range(9)


class Rule(NamedTuple):
    """What some squares' digits must make. With no sign, any of the four will do."""

    target: int
    sign: str
    highest: int  # digit
    may_match: frozenset[tuple[int, int]] = frozenset()  # pairs of squares, by their places

    @property
    def is_a_plain_sum(self) -> bool:
        """True for a sum of digits that all differ."""
        return self.sign == PLUS and not self.may_match


def result(sign: str, digits: Sequence[int]) -> int | None:
    """What the digits make by a sign, or None if that is not a whole number."""
    largest = max(digits)
    if sign == MINUS:
        return 2 * largest - sum(digits) if 2 * largest >= sum(digits) else None
    if sign == DIVIDE:
        return None if largest**2 % prod(digits) else largest**2 // prod(digits)
    return prod(digits) if sign == TIMES else sum(digits)


@lru_cache(maxsize=20_000)
def possible(rule: Rule, options: Options) -> Options:
    """Each square's options that are in some way to fill them all."""
    if rule.is_a_plain_sum:
        return _possible_in_a_sum(rule.target, options)
    if (found := ways(rule, options)) is None:
        return options
    if not found:
        return (0,) * len(options)
    return tuple(union(1 << digit - 1 for digit in set(own)) for own in zip(*found, strict=True))


@lru_cache(maxsize=20_000)
def combinations_left(rule: Rule, settled: Way) -> list[int]:
    """The digits, as options, of each combination that could fill the squares marked 0."""
    if rule.is_a_plain_sum:
        used = union(1 << digit - 1 for digit in settled if digit)
        sets = sets_adding_to(rule.target, len(settled))
        return [own ^ used for own in sets if own & used == used and own < 1 << rule.highest]
    if settled.count(0) > MOST_LISTED:
        return [(1 << rule.highest) - 1] * 2
    rests = {
        tuple(sorted(digit for digit, known in zip(way, settled, strict=True) if not known))
        for way in _listed(rule, settled)
    }
    return [union(1 << digit - 1 for digit in rest) for rest in rests]


def settled_in(options: Options) -> Way:
    """The digit of each square that has only one option, and 0 for the others."""
    return tuple([own.bit_length() if own.bit_count() == 1 else 0 for own in options])


def ways(rule: Rule, options: Options) -> list[Way] | None:
    """Every way to fill the squares, or None if there are too many squares to list them."""
    settled = settled_in(options)
    if settled.count(0) > MOST_LISTED:
        return None
    found = _listed(rule, settled if len(options) > 3 else (0,) * len(options))
    for place, own in enumerate(options):
        found = [way for way in found if own >> way[place] - 1 & 1]
    return found


def needed_in_a_sum(total: int, options: Options) -> int:
    """The digits, as options, that are in every way to make a sum of different digits."""
    sets = _reached(options)[-1] & _sets_as_bits(total, len(options))
    return sum(1 << n for n in NINE if sets and not sets & _LACKING[n])


@cache
def sets_adding_to(total: int, length: int) -> list[int]:
    """Each set of so many different digits that has this sum, as options."""
    sets = (own for own in range(512) if own.bit_count() == length)
    return [own for own in sets if sum(bit.bit_length() for bit in bits(own)) == total]


@lru_cache(maxsize=3000)
def _listed(rule: Rule, settled: Way) -> list[Way]:
    def merged(rest: Iterator[int]) -> Way:
        return tuple([digit or next(rest) for digit in settled])

    length, known = len(settled), [digit for digit in settled if digit]
    differing = [(a, b) for b in range(length) for a in range(b) if (a, b) not in rule.may_match]
    signs = (rule.sign,) if rule.sign else SIGNS
    found = [
        merged(iter(order))
        for rest in combinations_with_replacement(range(1, rule.highest + 1), settled.count(0))
        if any(result(sign, (*known, *rest)) == rule.target for sign in signs)
        for order in dict.fromkeys(permutations(rest))
    ]
    for one, other in differing:
        found = [way for way in found if way[one] != way[other]]
    return found


# A long sum has too many ways to list. Instead, each of the 512 sets of digits is one bit of a
# large integer, so that a shift adds a digit to many sets at once.
_LACKING = [sum(1 << own for own in range(512) if not own >> n & 1) for n in NINE]


@cache
def _sets_as_bits(total: int, length: int) -> int:
    return sum(1 << own for own in sets_adding_to(total, length))


def _reached(options: Options) -> list[int]:
    """The sets of different digits that the first none, one, two or more squares can hold."""
    reached = [1]
    for own in options:
        sets, more = reached[-1], 0
        for n in NINE:
            if own >> n & 1:
                more |= (sets & _LACKING[n]) << (1 << n)
        reached.append(more)
    return reached


def _possible_in_a_sum(total: int, options: Options) -> Options:
    """Work back from the sets that have the total, taking off one square's digit at a time."""
    *before, whole = _reached(options)
    wanted, kept = whole & _sets_as_bits(total, len(options)), []
    for own, sets in zip(reversed(options), reversed(before), strict=True):
        digits = earlier = 0
        for n in NINE:
            if own >> n & 1 and (without := wanted >> (1 << n) & _LACKING[n] & sets):
                digits |= 1 << n
                earlier |= without
        kept.append(digits)
        wanted = earlier
    return tuple(reversed(kept))
