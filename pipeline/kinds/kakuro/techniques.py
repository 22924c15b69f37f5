"""The third judge's board and ladder."""

from collections.abc import Mapping
from functools import cache, lru_cache

from pipeline.core.puzzle import Size, bits, first
from pipeline.core.reasoning import Grade
from pipeline.kinds.kakuro.puzzle import ACROSS, BLACK, Kakuro
from pipeline.kit.families.latin import sets, singles
from pipeline.kit.families.latin.board import Layout
from pipeline.kit.families.regions import techniques as runs
from pipeline.kit.families.regions.board import CageBoard, Group, Lost
from pipeline.kit.families.regions.cages import PLUS
from pipeline.kit.families.regions.fillings import Options, combinations_left, settled_in
from pipeline.kit.model.grid import Squares, Unit, grid_of, union
from pipeline.kit.solve.board import Deduction
from pipeline.kit.solve.ladder import Ladder, Sweep
from pipeline.kit.solve.what_if import WhatIf

LARGEST_AREA = 40  # open squares, whose sums are added up


class Board(CageBoard):
    def __init__(self, puzzle: Kakuro) -> None:
        clues = ((run.squares, total, PLUS) for run, total in puzzle.clues.items())
        super().__init__(puzzle, _layout(puzzle.size), clues, all_differ=True)
        self.runs = [
            Unit("row" if run.way == ACROSS else "column", 1, self.grid.mask(run.squares))
            for run in puzzle.runs
        ]
        self.black = self.grid.mask(puzzle.blocks())

    def known(self) -> Mapping[str, Squares]:
        return self.has | {BLACK: self.black}


@cache
def _layout(size: Size) -> Layout:
    return Layout(grid_of(size), has_lines=False)


def crossing(board: Board) -> Deduction | None:
    """If the combinations for two runs that cross have only one digit in common, it goes where
    they cross. At least one of the runs has a single combination."""
    packed, met = board.packed(), list[tuple[Squares, int, bool]]()
    for group in board.groups:
        if free := group.squares & board.open:
            digits, is_one_way = _usable(group, packed & group.in_every_digit, free)
            for other, its_digits, its_one_way in met:
                if (
                    other & free
                    and (is_one_way or its_one_way)
                    and (digits & its_digits).bit_count() == 1
                ):
                    digit, at = str((digits & its_digits).bit_length()), other & free
                    return Deduction(
                        "crossing", put={digit: at}, because=other | group.squares, at=at
                    )
            met.append((group.squares, digits, is_one_way))
    return None


@lru_cache(maxsize=10_000)
def _usable(group: Group, packed: int, free: Squares) -> tuple[int, bool]:
    """The digits of the combinations that could finish a run, and whether there is only one."""
    options = zip(group.each, group.options(packed), strict=True)
    left = combinations_left(
        group.rule, tuple(0 if s & free else own.bit_length() for s, own in options)
    )
    return union(left), len(left) == 1


def limits(board: Board) -> Deduction | None:
    """A square is at least what its run lacks when the others are as large as they can be, and at
    most what is left when they are as small. Nor has it a digit that is in no combination."""
    return runs.first_inference(board, _beyond_the_limits, "limits")


def _beyond_the_limits(group: Group, options: Options) -> Lost:
    digits = union(combinations_left(group.rule, settled_in(options)))
    usable = runs.kept_to(digits, options)
    least, most = [first(own).bit_length() for own in usable], [own.bit_length() for own in usable]
    room, spare = group.rule.target - sum(least), sum(most) - group.rule.target
    kept = (
        own & (1 << max(0, low + room)) - 1 & -1 << max(0, high - spare - 1)
        for own, low, high in zip(usable, least, most, strict=True)
    )
    return group.lost(options, tuple(kept))


def pairs(board: Board) -> Deduction | None:
    """Two squares of a run that can take only the same two digits use both up."""
    return sets.naked(board, board.runs, 2, "pairs.naked")


def area_sums(board: Board) -> Deduction | None:
    """An area's runs across and its runs down add up the same squares. If one square is in only
    one of the two sets of runs, the difference between them is its digit."""
    lacking = {
        free: group.rule.target - sum(int(d) for d, has in board.has.items() if has & group.squares)
        for group in board.groups
        if (free := group.squares & board.open).bit_count() > 1
    }
    across = [
        free
        for free in lacking
        if free & board.grid.rows[board.grid.square(free).row].squares == free
    ]
    down = [free for free in lacking if free not in across]
    for square in bits(union(across) | union(down)):
        for own, other in ((across, down), (down, across)):
            if area := _area_behind(square, own, other):
                total = sum(lacking[run] for run in own if run & (area | square))
                digit = str(total - sum(lacking[run] for run in other if run & area))
                if digit in list(board.candidates(square)):
                    return Deduction(
                        "area_sums", put={digit: square}, because=area | square, at=square
                    )
    return None


def _area_behind(square: Squares, own: list[Squares], other: list[Squares]) -> Squares:
    """The open squares that the square's run in `own` leads to, if they lead nowhere else and each
    is in two runs; or 0."""
    area = union(run for run in own if run & square) & ~square
    while area and area.bit_count() <= LARGEST_AREA:
        crossed = union(run for run in other if run & area)
        if crossed & square or area & ~crossed:
            break
        more = union(run for run in own if run & crossed) & ~square
        if crossed & ~more:
            break
        if more == area:
            return area
        area = more
    return 0


GENTLE = (runs.last_square, singles.only_digit, crossing)
EASY = (runs.one_combination, limits)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: EASY,
        Grade.MEDIUM: (runs.few_ways,),
        Grade.HARD: (pairs, runs.every_way, area_sums),
    },
    sweeps=(
        Sweep(
            runs.sweeping(_beyond_the_limits, runs.in_no_way_of_a_few),
            (*GENTLE, *EASY, runs.few_ways),
        ),
        Sweep(runs.sweeping(_beyond_the_limits), (*GENTLE, *EASY)),
        Sweep(runs.sweeping(runs.wrong_for_the_last_square), GENTLE[:2]),
    ),
    what_if=WhatIf(
        suppositions=Board.suppositions,
        following=(*GENTLE[:2], runs.every_way),
        breach=Board.breach,
    ),
)
