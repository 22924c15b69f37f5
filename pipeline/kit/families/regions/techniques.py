"""Techniques that look at one cage, or at one run of squares."""

from collections.abc import Callable
from functools import reduce
from operator import and_

from pipeline.core.puzzle import bits
from pipeline.kit.families.latin.digits import DIGITS
from pipeline.kit.families.latin.singles import sweep_singles
from pipeline.kit.families.regions import fillings
from pipeline.kit.families.regions.board import CageBoard, Group, Inference, Lost, inferred
from pipeline.kit.families.regions.fillings import Options, possible, settled_in
from pipeline.kit.model.grid import Squares, union
from pipeline.kit.solve.board import Deduction

FEW = 3  # open squares, whose ways a solver can try without writing them down

Technique = Callable[[CageBoard], Deduction | None]


def last_square(board: CageBoard) -> Deduction | None:
    """If a cage has one square left, and only one digit there makes its clue, it is that digit."""
    for group in board.groups:
        if (square := group.squares & board.open).bit_count() == 1:
            kept = possible(group.rule, group.options(board.packed()))[group.each.index(square)]
            if kept.bit_count() == 1:
                digit = DIGITS[kept.bit_length() - 1]
                says = "last_square.rest" if square != group.squares else "last_square.alone"
                return Deduction(
                    says, put={digit: square}, because=group.squares, at=square, values=digit
                )
    return None


def one_combination(board: CageBoard) -> Deduction | None:
    """If only one combination of digits can finish a cage, its open squares have no others."""
    if not (found := first_inference(board, outside_the_combination, "one_combination")):
        return None
    group = next(group for group in board.groups if group.squares == found.because)
    settled = settled_in(group.options(board.packed()))
    digits = union(fillings.combinations_left(group.rule, settled))
    return found._replace(values="".join(DIGITS[bit.bit_length() - 1] for bit in bits(digits)))


def few_ways(board: CageBoard) -> Deduction | None:
    """Try every way to finish a cage that has three open squares or fewer. A digit that no way
    puts in a square is ruled out there."""
    return first_inference(board, in_no_way_of_a_few, "few_ways")


def every_way(board: CageBoard) -> Deduction | None:
    """Try every way to fill a cage. A digit that no way puts in a square is ruled out there."""
    return first_inference(board, in_no_way, "every_way")


def needed_digit(board: CageBoard) -> Deduction | None:
    """If every way to fill a cage puts a digit in one line or box, it is nowhere else there."""
    if not (found := first_inference(board, used_up_by_the_cage, "needed_digit")):
        return None
    digit, squares = next(iter(found.rule_out.items()))
    return found._replace(rule_out={digit: squares}, values=digit)


def first_inference(board: CageBoard, inference: Inference, says: str) -> Deduction | None:
    packed = board.packed()
    for group in board.groups:
        if group.squares & board.open:
            lost = inferred(inference, group, packed & group.in_every_digit)
            if lost and (lost := board.still_possible(lost)):
                return Deduction(says, rule_out=lost, because=group.squares, at=group.squares)
    return None


def sweeping(*inferences: Inference) -> Callable[[CageBoard], None]:
    """A sweep that fills every single, and draws these inferences from every cage."""

    def together(group: Group, options: Options) -> Lost:
        lost: dict[str, Squares] = {}
        for inference in inferences:
            _add(inference(group, options), lost)
        return lost

    def sweep(board: CageBoard) -> None:
        seen = 0
        while True:
            sweep_singles(board)
            packed, lost = board.packed(), dict[str, Squares]()
            changed, seen = packed ^ seen, packed
            for group in board.groups:
                if changed & group.in_every_digit and group.squares & board.open:
                    _add(inferred(together, group, packed & group.in_every_digit), lost)
            if not board.still_possible(lost):
                return
            board.apply(Deduction("", rule_out=lost))

    return sweep


def _add(more: Lost, lost: dict[str, Squares]) -> None:
    for digit, squares in more.items():
        lost[digit] = lost.get(digit, 0) | squares


def wrong_for_the_last_square(group: Group, options: Options) -> Lost:
    if settled_in(options).count(0) != 1:
        return {}
    kept = possible(group.rule, options)
    return group.lost(options, kept) if 0 not in settled_in(kept) else {}


def outside_the_combination(group: Group, options: Options) -> Lost:
    left = fillings.combinations_left(group.rule, settled_in(options))
    return group.lost(options, kept_to(left[0], options)) if len(left) == 1 else {}


def kept_to(digits: int, options: Options) -> Options:
    """The options with every unsettled square limited to these digits."""
    return tuple([own if own.bit_count() == 1 else own & digits for own in options])


def in_no_way_of_a_few(group: Group, options: Options) -> Lost:
    return in_no_way(group, options) if settled_in(options).count(0) <= FEW else {}


def in_no_way(group: Group, options: Options) -> Lost:
    return group.lost(options, possible(group.rule, options))


def used_up_by_the_cage(group: Group, options: Options) -> Lost:
    """For each digit, the squares outside the cage that see it however the cage is filled."""
    sees, lost = [group.layout.sees[square] for square in group.each], {}
    if group.rule.is_a_plain_sum:
        kept = possible(group.rule, options)
        for bit in bits(fillings.needed_in_a_sum(group.rule.target, options)):
            places = (seen for seen, own in zip(sees, kept, strict=True) if own & bit)
            lost[bit.bit_length()] = reduce(and_, places)
    elif ways := fillings.ways(group.rule, options):
        for digit in sorted(set(ways[0]).intersection(*ways)):
            lost[digit] = reduce(
                and_,
                (
                    union(s for s, own in zip(sees, way, strict=True) if own == digit)
                    for way in ways
                ),
            )
    return {
        DIGITS[digit - 1]: own for digit, some in lost.items() if (own := some & ~group.squares)
    }
