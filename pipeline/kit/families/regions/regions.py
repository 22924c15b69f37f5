"""Regions as a file writes them: a letter for each square."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase, digits

from pipeline.core.problems import Problem, refusal, refuse_any
from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.edges.links import Edge, edge
from pipeline.kit.model.notation import Alphabet
from pipeline.kit.model.puzzle import MOVES, Feature, Rows, moved, pieces_of, rows_of, symbols_in

LETTERS = ascii_uppercase + ascii_lowercase + digits
ALPHABET = Alphabet(LETTERS, "a letter for each square, the same throughout a region")


def read_regions(typed: Sequence[str]) -> Rows:
    rows = ALPHABET.read(typed, "regions")
    if len(rows) != len(rows[0]):
        message = f"the regions make a {len(rows[0])}x{len(rows)} grid, which must be square."
        raise refusal("bad-size", message, "regions")
    refuse_any(_in_several_pieces(rows))
    return rows


@lru_cache(maxsize=16)
def regions_in(rows: Rows) -> Mapping[str, list[Square]]:
    """The squares of each region by its name, in the reading order of their first squares."""
    found: dict[str, list[Square]] = {}
    for square, letter in symbols_in(rows).items():
        found.setdefault(f"region {letter}", []).append(square)
    return found


def lettered(size: Size, areas: Iterable[Collection[Square]]) -> Rows:
    """Rows with a letter for each area, given in reading order."""
    areas = sorted(areas, key=min)
    if len(areas) > len(LETTERS):
        raise refusal("too-large", f"a puzzle may have at most {len(LETTERS)} regions.")
    letters = zip(areas, LETTERS, strict=False)
    return rows_of(size, {square: letter for area, letter in letters for square in area})


def relettered(rows: Rows) -> Rows:
    """The same regions, with their letters in reading order."""
    used = "".join(dict.fromkeys("".join(rows)))
    table = str.maketrans(used, LETTERS[: len(used)])
    return tuple(row.translate(table) for row in rows)


def border_features(areas: Iterable[Collection[Square]]) -> Iterator[Feature]:
    """The outline of each area, for a fingerprint."""
    for area in areas:
        yield from ((s, move, "|") for s in area for move in MOVES if moved(s, move) not in area)


def _in_several_pieces(rows: Rows) -> Iterator[Problem]:
    for name, squares in regions_in(rows).items():
        if len(pieces := pieces_of(squares)) > 1:
            message = (
                f"{min(pieces[1])} is not joined to {min(pieces[0])}. A region is one piece: "
                "join them, or give one another letter."
            )
            yield Problem("bad-region", message, name)


def borders_in_letters(size: Size, areas: Iterable[Collection[Square]]) -> dict[Edge, str]:
    """The outlines of some areas, as characters between squares in the terminal."""
    return {
        edge(square, other): "|" if move in "LR" else "---"
        for square, move, _ in border_features(areas)
        if size.holds(other := moved(square, move))
    }
