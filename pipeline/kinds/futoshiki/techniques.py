"""The third judge's board and ladder."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from pipeline.core.puzzle import bits
from pipeline.core.reasoning import Grade
from pipeline.kinds.futoshiki.puzzle import Futoshiki, Sign
from pipeline.kit.families.edges.links import moves_along
from pipeline.kit.families.latin import sets, singles
from pipeline.kit.families.latin.board import LatinBoard
from pipeline.kit.model.grid import Squares, union
from pipeline.kit.model.puzzle import MOVES, OPPOSITE
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf

MOST_IN_A_LINE = 5  # open squares, whose orders are all tried

Places = Mapping[str, Squares]  # of each digit


class Board(LatinBoard):
    def __init__(self, puzzle: Futoshiki) -> None:
        super().__init__(puzzle)
        self.signs: list[tuple[Squares, Squares]] = []  # the smaller square, and the larger
        self.smaller: dict[str, Squares] = {}  # by the move that leads to their larger squares
        for sign in puzzle.signs:
            self.give_sign(sign)

    def give_sign(self, sign: Sign) -> None:
        smaller, move = self.grid.bit(sign.smaller), moves_along(list(sign))
        self.signs = [*self.signs, (smaller, self.grid.bit(sign.larger))]
        self.smaller = self.smaller | {move: self.smaller.get(move, 0) | smaller}

    def places(self, by_candidates: bool) -> Places:
        """Where each digit is or may be: in any open square, or only where it is a candidate."""
        return {
            d: has | (self.may[d] if by_candidates else self.open) for d, has in self.has.items()
        }

    def against_signs(self, places: Places, smaller: Mapping[str, Squares]) -> Places:
        """Where a digit has no smaller or no larger one to go with it, across one of the signs."""
        lost, moved = dict.fromkeys(places, 0), self.grid.moved
        for move, starts in smaller.items():
            ends = moved(starts, move)
            for digits, here, way in (
                (self.digits, starts, move),
                (self.digits[::-1], ends, OPPOSITE[move]),
            ):
                unable = here  # to take any of the digits so far
                for digit in digits:
                    if not unable:
                        break
                    lost[digit] |= moved(unable, way)
                    unable &= ~places[digit]
        return lost

    def breach(self) -> Deduction | None:
        lost = self.against_signs(self.places(True), self.smaller)
        if wrong := union(lost[digit] & squares for digit, squares in self.has.items()):
            return Deduction("breach.sign", at=wrong & -wrong)
        return super().breach()


def sign_ends(board: Board) -> Deduction | None:
    """The smaller end of a sign cannot be the highest digit, nor the larger end 1. Once one end
    is known, the other is beyond it."""
    return _by_a_sign(board, board.places(False), "sign_ends")


def chains(board: Board) -> Deduction | None:
    """Along a chain of signs that all point one way, each digit is at least one more than the last.
    So a square cannot be too low for those below it, nor too high for those above."""
    if not (found := _by_a_sign(board, _along_chains(board), "chains")):
        return None
    chain = found.at
    for end, onward in ((0, 1), (1, 0)):
        new = found.at & ~found.changed
        while (
            new := union(sign[onward] for sign in board.signs if sign[end] & new & board.open)
            & ~chain
        ):
            chain |= new
    return found._replace(because=chain, at=chain)


def _along_chains(board: Board) -> Places:
    """Where each digit could be, going only by the signs and the known digits."""
    places, before = board.places(False), None
    while places != before:
        before, lost = places, board.against_signs(places, board.smaller)
        places = {digit: squares & ~lost[digit] for digit, squares in places.items()}
    return places


def compare(board: Board) -> Deduction | None:
    """The larger end of a sign is above the lowest candidate of the smaller, and the smaller is
    below the highest candidate of the larger."""
    return _by_a_sign(board, board.places(True), "compare")


def _by_a_sign(board: Board, places: Places, says: str) -> Deduction | None:
    def lost_by(smaller: Mapping[str, Squares]) -> Places:
        lost = board.against_signs(places, smaller).items()
        return {digit: own for digit, squares in lost if (own := squares & board.may[digit])}

    affected = union(lost_by(board.smaller).values())
    for smaller, larger in board.signs:
        if (both := smaller | larger) & affected:
            move = next(move for move in MOVES if board.grid.moved(smaller, move) == larger)
            if lost := lost_by({move: smaller}):
                return Deduction(says, rule_out=lost, because=both, at=both)
    return None


def pairs(board: Board) -> Deduction | None:
    """Two squares of a line that can take only the same two digits use both up."""
    return sets.naked(board, board.units, 2, "pairs.naked")


def two_signs(board: Board) -> Deduction | None:
    """A square that is larger than both its neighbours in a line is larger than two different
    digits, and one that is smaller than both is smaller than two."""
    grid = board.grid
    for back, onward in ("LR", "UD"):
        one, other = (board.smaller.get(move, 0) & board.open for move in (back, onward))
        smallest = one & other & grid.moved(board.open, back) & grid.moved(board.open, onward)
        largest = grid.moved(one, back) & grid.moved(other, onward) & board.open
        for middles, digits in ((smallest, board.digits[::-1]), (largest, board.digits)):
            for middle in bits(middles):
                ends = grid.moved(middle, back) | grid.moved(middle, onward)
                second = [digit for digit in digits if board.may[digit] & ends][1:2]
                if second and board.may[second[0]] & middle:
                    lost = {second[0]: middle}
                    return Deduction("two_signs", rule_out=lost, because=ends | middle, at=middle)
    return None


def line_orders(board: Board) -> Deduction | None:
    """Try every order of a line's missing digits that keeps the signs within that line. A digit
    that no order puts in a square is ruled out there."""
    for unit in board.units:
        squares = list(bits(free := unit.squares & board.open))
        inside = [sign for sign in board.signs if sign[0] & free and sign[1] & free]
        if inside and len(squares) <= MOST_IN_A_LINE:
            options = tuple(map(board.candidates, squares))
            pairs = tuple(
                (squares.index(smaller), squares.index(larger)) for smaller, larger in inside
            )
            lost: dict[str, Squares] = {}
            for place, digit in _in_no_order(options, pairs):
                lost[digit] = lost.get(digit, 0) | squares[place]
            if lost:
                return Deduction("line_orders", rule_out=lost, because=unit.squares, unit=unit)
    return None


@lru_cache(maxsize=4096)
def _in_no_order(options: Sequence[str], signs: Sequence[tuple[int, int]]) -> list[tuple[int, str]]:
    orders = [""]
    for digits in options:
        orders = [order + digit for order in orders for digit in digits if digit not in order]
    kept = [order for order in orders if all(order[a] < order[b] for a, b in signs)]
    used = {choice for order in kept for choice in enumerate(order)}
    unused = (
        (n, digit) for n, digits in enumerate(options) for digit in digits if (n, digit) not in used
    )
    return sorted(unused, key=lambda choice: choice[1])


def _sweeping(places: Callable[[Board], Places]) -> Callable[[Board], None]:
    def sweep(board: Board) -> None:
        while True:
            singles.sweep_singles(board)
            lost = board.against_signs(places(board), board.smaller)
            if not any(squares & board.may[digit] for digit, squares in lost.items()):
                return
            board.apply(Deduction("", rule_out=lost))

    return sweep


GENTLE = (singles.place_in_line, singles.only_digit, sign_ends)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: (chains,),
        Grade.MEDIUM: (compare, pairs),
        Grade.HARD: (two_signs, sets.triples, sets.x_wing, sets.xy_wing),
        Grade.EXPERT: (line_orders,),
    },
    sweeps=(
        Sweep(_sweeping(lambda board: board.places(True)), (*GENTLE, chains, compare)),
        Sweep(_sweeping(_along_chains), (*GENTLE, chains)),
        Sweep(_sweeping(lambda board: board.places(False)), GENTLE),
    ),
    what_if=WhatIf(
        suppositions=Board.suppositions, following=(*GENTLE[:2], compare), breach=Board.breach
    ),
)
