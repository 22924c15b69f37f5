"""Game IDs of Simon Tatham's collection, one to a line. Each kind reads its own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from pipeline.core.kind import GameId
from pipeline.core.problems import Refusal, listed, refusal
from pipeline.core.puzzle import Size
from pipeline.files.foreign.entry import Draft, Entry
from pipeline.files.foreign.lines import one_to_a_line
from pipeline.files.puzzles import puzzle_from
from pipeline.kinds import KINDS
from pipeline.kit.model.game_ids import bad_id

SIGN = re.compile(r"^[ \t]*+[0-9]++(x[0-9]\w*+[:#]|\w*+:([0-9]*/|[\w]++,\w))", re.MULTILINE)
GAME_ID = re.compile(r"([0-9]{1,3})(?:x([0-9]{1,3}))?([a-z][a-zA-Z0-9]*)?:(\S+)")
LARGEST = 100  # squares on a side


def entries(text: str, kind: str | None = None) -> Iterator[Entry]:
    return one_to_a_line(text, partial(_puzzle, kind))


def _puzzle(kind: str | None, line: str) -> Draft:
    found = GAME_ID.fullmatch(line)
    if not found:
        raise bad_id('this is not a game ID. Copy the one under "Specific", which has a colon.')
    size, variant, description = Size(int(found[1]), int(found[2] or found[1])), found[3], found[4]
    if max(size) > LARGEST:
        raise refusal("too-large", f"no puzzle may be over {LARGEST} squares a side.")
    readers = {name: own.game_id for name, own in KINDS.items() if own.game_id}
    if kind and kind not in readers:
        raise bad_id(f"there are no game IDs of {kind}. They can be read as {listed(readers)}.")
    told = (n for n, own in readers.items() if own.variant and re.match(own.variant, variant or ""))
    kind = kind or next(told, "") or _kind_of(readers, size, description, is_square=not found[2])
    return Draft(readers[kind].read(size, variant or "", description))


def _kind_of(readers: dict[str, GameId], size: Size, description: str, is_square: bool) -> str:
    """Guess a game ID's kind from its pattern, and then from which kinds can read it.

    `is_square` says that its size was given as one number.
    """
    alike = [name for name, own in readers.items() if own.sign and re.search(own.sign, description)]
    if not alike:
        raise bad_id(f"this ID is of no game that can be read. Those are {listed(readers)}.")
    possible = []
    for name in alike if len(alike) > 1 else ():
        with suppress(Refusal):
            puzzle_from(readers[name].read(size, "", description))
            possible.append(name)
    if len(possible) > 1:
        raise bad_id(f"this ID could be of {listed(possible)}. Say which with --kind.")
    return min(possible or alike, key=lambda name: readers[name].is_square != is_square)
