"""Addresses of nonograms at puzz.link and its mirrors, one to a line. Nothing is fetched."""

import re
from collections.abc import Iterator
from math import ceil

from pipeline.core.problems import Refusal, quoted, refusal
from pipeline.files.foreign.entry import Draft, Entry
from pipeline.files.foreign.lines import one_to_a_line
from pipeline.kinds.nonogram.puzzle import LARGEST

SIGN = re.compile(r"^[ \t]*+(https?://|puzz\.link/|pzv\.jp/)", re.MULTILINE | re.IGNORECASE)
ADDRESS = re.compile(
    r"[^?\s]*+\?(?P<kind>[a-z0-9-]+)(?:_edit|_play)?/(?:v:[^/]*/)?"
    r"(?P<width>[1-9][0-9]{0,8})/(?P<height>[1-9][0-9]{0,8})/(?P<clues>\S*)"
)
# A run of one hex digit, or of two after a dash; or a letter, for 1 (g) to 20 (z) unused places.
CODE = re.compile(r"(?P<run>[1-9a-f]|-[0-9a-f]{2})|(?P<unused>[g-z])")


def entries(text: str) -> Iterator[Entry]:
    return one_to_a_line(text, _puzzle)


def _puzzle(address: str) -> Draft:
    found = ADDRESS.fullmatch(address)
    if not found:
        message = (
            "this is not a puzz.link address with a puzzle in it, and no page is ever fetched. "
            "Download the puzzle from its site as .non or .xml, and import that file."
        )
        raise refusal("unsupported", message)
    if found["kind"] != "nonogram":
        message = (
            f"this is a puzz.link address of a {quoted(found['kind'])} puzzle. Only its nonograms "
            'can be imported: give an address with "?nonogram/" in it.'
        )
        raise refusal("unsupported", message)
    width, height = int(found["width"]), int(found["height"])
    if max(width, height) > LARGEST:
        raise refusal("too-large", f"this is over the limit of {LARGEST}x{LARGEST} squares.")

    places = _places(found["clues"].removesuffix("/"))
    columns = [_clue(places, squares=height) for _ in range(width)]
    rows = [_clue(places, squares=width) for _ in range(height)]
    if any(places):
        raise _damaged("goes on after its last clue")
    return Draft({"kind": "nonogram", "rows": rows, "columns": columns})


def _places(codes: str) -> Iterator[int]:
    """The run in each place for a number beside the grid, or 0 where there is none."""
    if unknown := CODE.sub("", codes):
        raise _damaged(f"has {quoted(unknown[0])} among its clues")
    for code in CODE.finditer(codes):
        if code["run"]:
            yield int(code["run"].removeprefix("-"), 16)
        else:
            yield from [0] * (ord(code["unused"]) - ord("f"))


def _clue(places: Iterator[int], *, squares: int) -> list[int]:
    """Read one line's clue, which has a place for each run that could fit, last run first."""
    runs: list[int] = []
    for _ in range(ceil(squares / 2)):
        run = next(places, None)
        if run is None:
            raise _damaged("stops before its last clue")
        if run:
            runs.insert(0, run)
    return runs


def _damaged(how: str) -> Refusal:
    return refusal("bad-import", f"this puzz.link address {how}. Copy the whole of it again.")
