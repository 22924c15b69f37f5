"""What the known total of some whole lines or boxes says of the squares that cages leave over."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from pipeline.kit.families.latin.board import Layout
from pipeline.kit.families.regions import fillings
from pipeline.kit.families.regions.board import CageBoard, Group, group_of, inferred
from pipeline.kit.families.regions.cages import PLUS
from pipeline.kit.families.regions.techniques import in_no_way
from pipeline.kit.model.grid import Squares, union
from pipeline.kit.solve.board import Deduction

MOST_THAT_MAY_MATCH = 4  # squares left over, unless they must all differ


class Leftover(NamedTuple):
    area: Squares
    squares: Squares  # open ones: those of the area in no whole cage, or those that stick out of it
    total: int


@cache
def single_units(layout: Layout) -> list[Squares]:
    return [unit.squares for unit in layout.units]


@cache
def several_units(layout: Layout) -> list[Squares]:
    """Lines that lie side by side, and two or three boxes that touch; the smallest first."""
    grid, areas = layout.grid, []
    for lines in (grid.rows, grid.columns):
        for start, end in combinations(range(len(lines) + 1), 2):
            if 1 < end - start < len(lines):
                areas.append(union(line.squares for line in lines[start:end]))
    for number in (2, 3):
        for boxes in combinations(layout.boxes.all, number):
            area = union(box.squares for box in boxes)
            if grid.piece(boxes[0].squares, area) == area:
                areas.append(area)
    return sorted(dict.fromkeys(areas), key=int.bit_count)


def by_totals(
    board: CageBoard, areas: Sequence[Squares], sign: str, most: int, says: str
) -> Deduction | None:
    """Find `most` squares or fewer that an area leaves over, and whose total tells something."""
    packed, highest = board.packed(), len(board.digits)
    for area, squares, total in sorted(
        _leftovers(board, areas, sign, most), key=lambda own: own.squares.bit_count()
    ):
        group = group_of(board.layout, squares, total, sign, highest, False)
        if squares.bit_count() > MOST_THAT_MAY_MATCH and not group.rule.is_a_plain_sum:
            continue
        if lost := board.still_possible(inferred(in_no_way, group, packed & group.in_every_digit)):
            where = "inside" if squares & area else "outside"
            found = Deduction(f"{says}.{where}", because=area, at=squares, number=total)
            if squares.bit_count() == 1 and str(total) in board.candidates(squares):
                return found._replace(put={str(total): squares})
            return found._replace(rule_out=lost)
    return None


def _leftovers(
    board: CageBoard, areas: Sequence[Squares], sign: str, most: int
) -> Iterator[Leftover]:
    def joined(numbers: Iterable[int]) -> int:
        return sum(numbers) if sign == PLUS else prod(numbers)

    def less(whole: int, part: int) -> int:
        return whole - part if sign == PLUS else whole // part

    def times(number: int, count: int) -> int:
        return number * count if sign == PLUS else number**count

    packed, side = board.packed(), len(board.digits)
    known = [
        (squares, total)
        for group in board.groups
        if (squares := group.squares & board.open)
        and (total := _open_total(group, packed & group.in_every_digit, squares, sign))
    ]
    settled = [(int(digit), squares) for digit, squares in board.has.items()]
    parts = [squares for squares, _ in known]
    unknown = board.open ^ sum(parts)
    for area in areas:
        rest = ~area
        crossing = sum([squares for squares in parts if squares & area and squares & rest])
        inside, outside = area & (crossing | unknown), 0 if area & unknown else crossing & rest
        is_few_inside, is_few_outside = (0 < own.bit_count() <= most for own in (inside, outside))
        if is_few_inside or is_few_outside:
            units = area.bit_count() // side
            left = joined(times(n, units - (own & area).bit_count()) for n, own in settled)
            if is_few_inside:
                whole = joined(total for squares, total in known if not squares & rest)
                yield Leftover(area, inside, less(left, whole))
            if is_few_outside and left:
                touching = joined(total for squares, total in known if squares & area)
                yield Leftover(area, outside, less(touching, left))


@lru_cache(maxsize=10_000)
def _open_total(group: Group, packed: int, squares: Squares, sign: str) -> int | None:
    """The sum or product of a cage's open squares, if it is the same however they are filled."""
    options, places = group.options(packed), range(len(group.each))
    is_open = [bool(square & squares) for square in group.each]
    if group.rule.sign == sign == PLUS:
        return group.rule.target - sum(options[n].bit_length() for n in places if not is_open[n])
    ways = fillings.ways(group.rule, options) or ()
    totals = {fillings.result(sign, [way[n] for n in places if is_open[n]]) for way in ways}
    return totals.pop() if len(totals) == 1 else None
