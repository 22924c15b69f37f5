"""The third judge's board and ladder."""

from collections.abc import Iterator, Mapping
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

LARGEST_AREA = 30  # open squares, whose sums are added up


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
    return next(_crossings(board), None)


def _crossings(board: Board) -> Iterator[Deduction]:
    packed = board.packed()
    usable = [
        (group.squares, *_usable(group, packed & group.in_every_digit, free))
        for group in board.groups
        if (free := group.squares & board.open)
    ]
    for run, digits, is_one_way in usable:
        for other, its_digits, _ in usable if is_one_way else ():
            if other & run and other != run and (digits & its_digits).bit_count() == 1:
                digit, at = str((digits & its_digits).bit_length()), other & run
                if at & board.may[digit]:
                    yield Deduction("crossing", put={digit: at}, because=other | run, at=at)


def _sweep_gently(board: Board) -> None:
    while True:
        _sweep_last_squares(board)
        if not (found := list(_crossings(board))):
            return
        for deduction in found:
            board.apply(deduction)


_sweep_last_squares = runs.sweeping(runs.wrong_for_the_last_square)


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
    for square, area, more, fewer in _areas(tuple(lacking)):
        digit = str(sum(map(lacking.__getitem__, more)) - sum(map(lacking.__getitem__, fewer)))
        if digit in list(board.candidates(square)):
            return Deduction("area_sums", put={digit: square}, because=area, at=square)
    return None


@lru_cache(maxsize=100)
def _areas(every_run: tuple[Squares, ...]) -> list[tuple[Squares, Squares, list[int], list[int]]]:
    """Each square that is the only way into an area: the square, the area, the area's runs that go
    the same way as the square's, and those that cross them. Runs have only their open squares."""
    through: dict[Squares, list[Squares]] = {}
    for run in every_run:
        for square in bits(run):
            through.setdefault(square, []).append(run)

    def behind(door: Squares, start: Squares) -> list[list[Squares]]:
        """The runs each way that one leads to; or none, if they lead anywhere but to the door."""
        ways, queue, area = [[start], []], [(start, 0)], door
        for run, way in queue:
            new, area = run & ~area, area | run
            for square in bits(new):
                other = sum(through[square]) - run
                if not other or other & door or area.bit_count() > LARGEST_AREA:
                    return []
                if other not in ways[1 - way]:
                    ways[1 - way].append(other)
                    queue.append((other, 1 - way))
        return ways

    found = ((door, behind(door, run)) for door, own in through.items() for run in own)
    return [(door, union(ways[0]), ways[0], ways[1]) for door, ways in found if ways]


GENTLE = (runs.last_square, singles.only_digit, crossing)
EASY = (runs.one_combination, limits)

LADDER: Ladder[Board, Deduction] = Ladder(
    start=Board,
    rungs={
        Grade.GENTLE: GENTLE,
        Grade.EASY: EASY,
        Grade.MEDIUM: (runs.few_ways,),
        Grade.HARD: (pairs, area_sums),
        Grade.EXPERT: (runs.every_way,),
    },
    sweeps=(
        Sweep(
            runs.sweeping(runs.in_no_way), (*GENTLE, *EASY, runs.few_ways, pairs, runs.every_way)
        ),
        Sweep(
            runs.sweeping(_beyond_the_limits, runs.in_no_way_of_a_few),
            (*GENTLE, *EASY, runs.few_ways),
        ),
        Sweep(runs.sweeping(_beyond_the_limits), (*GENTLE, *EASY)),
        Sweep(_sweep_gently, GENTLE),
    ),
    what_if=WhatIf(
        suppositions=Board.suppositions,
        following=(*GENTLE[:2], runs.every_way),
        breach=Board.breach,
    ),
)
