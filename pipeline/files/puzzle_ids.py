"""The ID that a puzzle has on its book's site, and in its printed code.

It is a stored format: printed codes hold it, so it must never change for the same clues.
"""

import json
from hashlib import sha256
from string import ascii_lowercase, digits

from pipeline.core.puzzle import Puzzle
from pipeline.kinds import KINDS

LENGTH, CHARACTERS = 10, digits + ascii_lowercase
NOT_CLUES = ("solution", "language", "motif", "message")


def clues_digest(puzzle: Puzzle) -> str:
    """The SHA-256 of the puzzle's kind and clues, as compact JSON with sorted keys."""
    written = KINDS[puzzle.kind].write(puzzle.in_standard_form())
    clues = {key: value for key, value in written.items() if value and key not in NOT_CLUES}
    text = json.dumps(clues | {"kind": puzzle.kind}, sort_keys=True, separators=(",", ":"))
    return sha256(text.encode()).hexdigest()


def puzzle_id(puzzle: Puzzle) -> str:
    """The last ten figures of its digest in base 36, the lowest first."""
    number, base = int(clues_digest(puzzle), 16), len(CHARACTERS)
    return "".join(CHARACTERS[number // base**place % base] for place in range(LENGTH))
