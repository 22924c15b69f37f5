"""Drawing regions and cages by dragging, in the studio's editor."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from pipeline.core.editor import Stroke, Tool
from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.latin.editor import DigitEditor
from pipeline.kit.families.regions.cages import MOST_FIGURES, Cage, CagePuzzle
from pipeline.kit.families.regions.regions import lettered, regions_in
from pipeline.kit.model.puzzle import BLANK, Rows, pieces_of

P = TypeVar("P", bound=CagePuzzle)


def region_tools() -> list[Tool[Any]]:
    """The tools of a puzzle that has `regions`."""

    def drawn(puzzle: Any, stroke: Stroke) -> Any:
        return replace(
            puzzle, regions=_with_region(puzzle.regions, set(stroke.squares)), solution=None
        )

    def grown(puzzle: Any, stroke: Stroke) -> Any:
        own = next(
            area for area in regions_in(puzzle.regions).values() if stroke.squares[0] in area
        )
        return (
            puzzle
            if set(stroke.squares) <= set(own)
            else drawn(puzzle, Stroke((*own, *stroke.squares)))
        )

    return [
        Tool("Add to a region", "+", "Drag out of a region to add squares to it.", grown),
        Tool("New region", "□", "Drag over squares to make them a region of their own.", drawn),
    ]


def rows_as_regions(size: Size) -> Rows:
    return lettered(size, size.lines()[: size.height])


def _with_region(regions: Rows, squares: Collection[Square]) -> Rows:
    """Make these squares one region. A region that they cut in two becomes two."""
    others = (set(area).difference(squares) for area in regions_in(regions).values())
    pieces = [piece for other in others for piece in pieces_of(other)]
    return lettered(Size(len(regions), len(regions)), [squares, *pieces])


def within(regions: Rows, size: Size) -> Rows:
    """The regions on a grid of another size. New squares are a region of their own."""
    kept = [list(filter(size.holds, area)) for area in regions_in(regions).values()]
    new = set(size.squares()).difference(*kept)
    return lettered(size, [piece for area in (*kept, new) for piece in pieces_of(area)])


def with_regions_named(rows: Sequence[Sequence[str]], regions: Rows) -> list[list[str]]:
    """What is in each square, and its region, for someone who cannot see the figure."""
    return [
        [f"{own} region {letter}".strip() for own, letter in zip(*pair, strict=True)]
        for pair in zip(rows, regions, strict=True)
    ]


class CageEditor(DigitEditor[P]):
    signs: ClassVar[Mapping[str, str]] = {}  # that may be typed, and what each stands for

    def tools(self, puzzle: P) -> Sequence[Tool[P]]:
        drag = "Drag over its squares, and then type its clue. Delete clears the clue."
        grow = "Drag out of a cage to add squares to it."
        _, *digits, _ = super().tools(puzzle)
        return [
            Tool("Cage", "□", drag, _drawn),
            Tool("Add to a cage", "+", grow, _grown),
            *digits,
            Tool("Erase", "×", "Click a given digit or a cage to take it away.", self.erase),
        ]

    def cursor_advancing_keys(self, puzzle: P) -> str:
        return ""

    def typed(self, puzzle: P, square: Square, key: str) -> P:
        """Keys write the clue of the square's cage or, if it has none, a given digit."""
        if not (cage := puzzle.cage_at(square)):
            return super().typed(puzzle, square, key)
        if key == BLANK:
            changed = Cage(cage.squares, 0)
        elif key in self.signs:
            changed = cage._replace(sign=self.signs[key])
        elif key in set("0123456789"):
            changed = cage._replace(target=int(f"{cage.target}{key}"[:MOST_FIGURES]))
        else:
            return puzzle
        return _with_cage(puzzle, changed)

    def erase(self, puzzle: P, stroke: Stroke) -> P:
        if any(puzzle[square] != BLANK for square in stroke.squares):
            return super().erase(puzzle, stroke)
        kept = (cage for cage in puzzle.cages if set(cage.squares).isdisjoint(stroke.squares))
        return puzzle.with_cages(kept)

    def cropped(self, puzzle: P, size: Size) -> P:
        whole = (cage for cage in puzzle.cages if all(map(size.holds, cage.squares)))
        return super().cropped(puzzle, size).with_cages(whole)

    def rows(self, puzzle: P) -> Sequence[Sequence[str]]:
        rows = list(map(list, super().rows(puzzle)))
        for cage in puzzle.cages:
            for row, column in cage.squares:
                rows[row][column] = f"{rows[row][column]} in {cage.name}".strip()
        return rows


def _drawn(puzzle: P, stroke: Stroke) -> P:
    if len(stroke.squares) == 1 and puzzle.cage_at(stroke.squares[0]):
        return puzzle
    return _with_cage(puzzle, Cage(tuple(sorted(set(stroke.squares))), 0))


def _grown(puzzle: P, stroke: Stroke) -> P:
    cage = puzzle.cage_at(stroke.squares[0]) or Cage((), 0)
    return _with_cage(
        puzzle, cage._replace(squares=tuple(sorted({*cage.squares, *stroke.squares})))
    )


def _with_cage(puzzle: P, cage: Cage) -> P:
    """Add a cage. Of what is left of one that it overlaps, the first piece keeps the clue."""
    others = [
        (Cage((), 0) if place else other)._replace(squares=tuple(sorted(piece)))
        for other in puzzle.cages
        for place, piece in enumerate(pieces_of(set(other.squares).difference(cage.squares)))
    ]
    return replace(puzzle.with_cages([cage, *others]), solution=None)
