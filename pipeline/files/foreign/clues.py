"""What the readers of nonograms share: lines of clues, and inks that go by name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

from pipeline.core.problems import Problem, quoted
from pipeline.files.foreign.entry import Data, Draft, fault, warning
from pipeline.files.foreign.lines import Line, written
from pipeline.kinds.nonogram.notation import long_hex
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, LARGEST, Run

Runs = list[tuple[int, str]]  # each run's length and its colour's name

ONLY_BLACK = {"black": "000000"}
NEARLY_WHITE = 240  # of 255, in red, green and blue alike


def check_size(line: int, *sides: int) -> None:
    if max(sides) > LARGEST:
        message = f"this is over the limit of {LARGEST}x{LARGEST} squares. Give a smaller puzzle."
        raise fault(line, message, "too-large")


def exactly(count: int, lines: list[Line]) -> list[Line] | None:
    """Exactly `count` lines of clues, or None. Blank lines count only if they are needed."""
    if len(written(lines)) == count:
        return written(lines)
    if len(lines) >= count and not written(lines[count:]):
        return lines[:count]
    return None


def runs_on(line: Line, inks: Mapping[str, str]) -> Runs:
    """Read a clue: lengths, each followed by a key of `inks`. The key "" is for a bare length."""
    words = line.text.replace(",", " ").split()
    check_size(line.number, len(words))
    runs = []
    for word in words:
        found = re.fullmatch(r"([0-9]{1,4})(\D?)", word)
        if not found:
            raise fault(line.number, f"{quoted(line.text)} is not a clue. Write runs, as 2 1.")
        if found[2] not in inks:
            message = f"{quoted(found[2])} after a run is not a colour of this file."
            raise fault(line.number, message)
        runs.append((int(found[1]), inks[found[2]]))
    return without_zero(runs, line.number)


def without_zero(runs: Runs, line: int) -> Runs:
    """The runs without a lone 0, which means an empty line. A 0 among other runs is refused."""
    real = [(length, name) for length, name in runs if length]
    if len(runs) > 1 and real != runs:
        raise fault(line, "a 0 among other runs is a hidden clue, which is not supported.")
    return real


def nonogram(
    line: int,
    *,
    clues: Mapping[str, list[Runs]],
    picture: Sequence[Sequence[str]] = (),
    colours: Mapping[str, str] = ONLY_BLACK,
    background: str = "ffffff",
) -> Draft:
    """A nonogram whose inks go by name. In `picture`, "" is an empty square."""
    used = [name for block in clues.values() for runs in block for _, name in runs]
    used += [name for row in picture for name in row if name]
    palette: dict[str, str] = {}
    letters = {"": EMPTY}
    for name in dict.fromkeys(used):
        colour = long_hex(colours[name])
        free = [c for c in name[0].lower() + ascii_lowercase if c in ascii_lowercase]
        free = [letter for letter in free if letter not in palette]
        if colour == "#000000" and BLACK not in letters.values():
            letters[name] = BLACK
        elif free:
            letters[name], palette[free[0]] = free[0], colour
        else:
            raise fault(line, "this puzzle is over the limit of 26 inks.", "too-large")
    data: Data = {"kind": "nonogram", "palette": palette}
    for key, block in clues.items():
        data[key] = [[str(Run(length, letters[name])) for length, name in runs] for runs in block]
    data["solution"] = ["".join(letters[name] for name in row) for row in picture]
    return Draft(data, tuple(_lost_on_white_paper(palette, long_hex(background), line)))


def _lost_on_white_paper(palette: dict[str, str], background: str, line: int) -> Iterator[Problem]:
    if not _is_white(background):
        message = f"the background colour {background} is not kept: empty squares print white."
        yield warning(line, message)
    for letter, colour in palette.items():
        if _is_white(colour):
            message = (
                f'the ink "{letter}" is {colour}, which will hardly show on white paper. '
                'Give it a darker colour in the "palette" of the puzzle file.'
            )
            yield warning(line, message, "white-ink")


def _is_white(colour: str) -> bool:
    return min(bytes.fromhex(colour.removeprefix("#"))) >= NEARLY_WHITE
