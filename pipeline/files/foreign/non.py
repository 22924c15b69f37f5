"""Steve Simpson's `.non`, with the colours of nonogram-db and of Nonny, and `.nonpack`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, takewhile
from string import ascii_letters

from pipeline.core.problems import counted, quoted
from pipeline.files.foreign.clues import (
    ONLY_BLACK,
    Runs,
    check_size,
    exactly,
    nonogram,
    without_zero,
)
from pipeline.files.foreign.entry import Data, Draft, Entry, fault
from pipeline.files.foreign.lines import (
    Line,
    lines_of,
    numbered_matches,
    unescaped,
    unused_line_warnings,
    written,
)

SIGN = re.compile(r"^[ \t]*+(rows|columns)[ \t:]*+[0-9]*+[ \t]*+$", re.MULTILINE | re.IGNORECASE)
DIVIDER = re.compile(r"^[ \t]*+====[ \t]*+$", re.MULTILINE)
KEY = re.compile(r"([a-zA-Z]+)(?:\s*+[:=]\s*+|\s++|$)(.*)")
SIZE = re.compile(r"(width|height|rows|columns)[\s:=]++([0-9]{1,9})\b[\s,;]*+", re.IGNORECASE)
COLOUR = re.compile(r"(\S+)\s+#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})(?:\s+(\S))?")
RUN = re.compile(r"([0-9]{1,4})([a-zA-Z]?)\W*")  # other programs' marks, as in 2*, mean nothing
CAPTIONS = {
    "title": "title",
    "by": "author",
    "author": "author",
    "copyright": "copyright",
    "license": "license",
    "licence": "license",
    "catalogue": "source",
    "source": "source",
}
SIDES = {"rows": "height", "columns": "width"}

# A letter needs no line to give its colour. These stand in, and each ink has its own mark anyway.
SPARE_COLOURS = ("d62828", "2860e0", "38a048", "f08820", "8040b0", "885028", "70c8f0", "f098b8")
USUAL_COLOURS = ONLY_BLACK | dict(zip(ascii_letters, cycle(SPARE_COLOURS), strict=False))


def entries(text: str) -> Iterator[Entry]:
    return (Entry(first, partial(_puzzle, part, first)) for first, part in _parts(text))


def _parts(text: str) -> Iterator[tuple[int, str]]:
    """The text of each puzzle of a pack, and the number of its first line."""
    first, start = 1, 0
    for number, divider in numbered_matches(DIVIDER, text):
        if (part := text[start : divider.start()]).strip():
            yield first, part
        first, start = number + 1, divider.end() + 1
    if text[start:].strip():
        yield first, text[start:]


@dataclass
class Keys:
    """What the lines that start with a key say, in whatever order they come."""

    captions: Data = field(default_factory=dict)
    colours: dict[str, str] = field(default_factory=USUAL_COLOURS.copy)
    background: str = "ffffff"
    symbols: dict[str, str] = field(default_factory=lambda: {"0": "", "1": "black"})
    sizes: dict[str, int] = field(default_factory=dict)
    headings: dict[str, Line] = field(default_factory=dict)  # "rows", "columns" and "goal"
    size_lines: dict[str, Line] = field(default_factory=dict)  # as "width 5" or "rows 5"
    understood: set[Line] = field(default_factory=set)

    def read(self, line: Line) -> None:
        key, value = _key_and_value(line.text)
        if key in CAPTIONS and not self.captions.get(CAPTIONS[key]):
            self.captions[CAPTIONS[key]] = unescaped(value)
        elif key in ("color", "colour") and (found := COLOUR.fullmatch(value)):
            self._read_colour(*found.groups())
        elif SIZE.match(line.text) and not SIZE.sub("", line.text):
            for name, size in SIZE.findall(line.text):
                self._read_size(name.lower(), int(size), line)
        elif key == "goal" or (key in SIDES and not value):
            _give_once(self.headings, key, line)
        elif key != "maxrule":  # the longest clue, which the clues themselves tell
            return
        self.understood.add(line)

    def _read_colour(self, name: str, colour: str, symbol: str | None) -> None:
        if name == "background":
            self.background = colour
            self.symbols[symbol or "0"] = ""
        else:
            self.colours[name] = colour
            self.symbols[symbol or name] = name

    def _read_size(self, key: str, size: int, line: Line) -> None:
        check_size(line.number, size)
        _give_once(self.size_lines, key, line)
        side = SIDES.get(key, key)
        if self.sizes.setdefault(side, size) != size:
            raise fault(line.number, f"the {side} is given as {self.sizes[side]} too. Keep one.")


def _give_once(lines: dict[str, Line], key: str, line: Line) -> None:
    if key in lines:
        raise fault(line.number, f'"{key}" is given twice. Part puzzles with a line "====".')
    lines[key] = line


def _key_and_value(text: str) -> tuple[str, str]:
    """Split a line into its key and value. A sentence that opens "By" or "Goal" has no key."""
    found = KEY.fullmatch(text)
    if not found:
        return "", text
    key, value = found.groups()
    if len(value) > 1 and value[0] == value[-1] == '"':
        return key.lower(), value[1:-1]
    is_sentence = key in ("By", "Goal") and value[:1].islower() and " " in value
    return ("", text) if is_sentence else (key.lower(), value)


def _puzzle(text: str, first: int) -> Draft:
    lines = lines_of(text, first)
    keys = Keys()
    # Where a key comes twice, the one in the format's own small letters counts.
    for line in sorted(lines, key=lambda line: line.text[:1].isupper()):
        keys.read(line)
    # "rows 5" gives the height, and also heads the clues if no bare "rows" does.
    headings = keys.size_lines | keys.headings
    width, height = keys.sizes.get("width", 0), keys.sizes.get("height", 0)
    missing = [key for key in SIDES if key not in headings]
    if len(missing) == 1 or (missing and not ("goal" in headings and width and height)):
        raise fault(first, f'there is no line "{missing[0]}", with a clue on each line after it.')

    def after(key: str) -> list[Line]:
        return lines[lines.index(headings[key]) + 1 :]

    clues = {}
    used = set(keys.understood)
    if not missing:
        for key, size in (("rows", height), ("columns", width)):
            block = _block(headings[key], after(key), size, keys)
            clues[key] = [_runs(line) for line in block]
            used.update(block)
    picture = []
    if "goal" in headings:
        width, height = width or len(clues["columns"]), height or len(clues["rows"])
        goal = _key_and_value(headings["goal"].text)[1]
        if not goal:
            rows = list(takewhile(lambda row: row.text and row not in used, after("goal")))
            goal = "".join(row.text for row in rows)
            used.update(rows)
        inks = {name for block in clues.values() for runs in block for _, name in runs}
        squares = _goal(Line(headings["goal"].number, goal), width * height, keys.symbols, inks)
        picture = [squares[start : start + width] for start in range(0, len(squares), width)]
    draft = nonogram(
        first, clues=clues, picture=picture, colours=keys.colours, background=keys.background
    )
    return draft.adding(keys.captions, *unused_line_warnings(set(lines) - used))


def _block(heading: Line, following: list[Line], size: int, keys: Keys) -> list[Line]:
    def is_clue(line: Line) -> bool:
        words = _words(line)
        if words and not RUN.fullmatch(words[-1]):
            return False
        return all(word in keys.colours or RUN.fullmatch(word) for word in words)

    block = list(takewhile(is_clue, following))
    clues = written(block)
    check_size(heading.number, len(clues))
    if size and (fitting := exactly(size, block)):
        return fitting
    stop = following[len(block)] if len(block) < len(following) else None
    if stop and stop not in keys.understood and re.search("[0-9]", stop.text):
        raise fault(stop.number, f"{quoted(stop.text)} is not a clue. Write runs, as 2,1.")
    if not size and clues and block[: len(clues)] == clues:
        return clues
    stated = f"the stated size is {size}" if size else "no width and height are stated"
    message = f"{quoted(heading.text)} has {counted(len(clues), 'clue')}, and {stated}."
    raise fault(heading.number, f"{message} Give one clue a line, with 0 for an empty line.")


def _words(line: Line) -> list[str]:
    return line.text.replace(",", " ").replace(":", " ").split()


def _runs(line: Line) -> Runs:
    """Read a clue. A colour is a letter after its run (3a), or a name before its runs."""
    runs, current = [], "black"
    for word in _words(line):
        if found := RUN.fullmatch(word):
            runs.append((int(found[1]), found[2] or current))
            check_size(line.number, len(runs))
        else:
            current = word
    return without_zero(runs, line.number)


def _goal(line: Line, area: int, symbols: dict[str, str], inks: set[str]) -> list[str]:
    """Each square's colour, or "" for empty."""
    goal = "".join(line.text.replace('"', "").split())
    if len(goal) != area:
        raise fault(line.number, f"the goal has {len(goal)} squares, but the puzzle has {area}.")
    if len(inks) == 1 and len(set(goal) - {"0"}) == 1:  # with one ink, any sign stands for it
        return ["" if square == "0" else min(inks) for square in goal]
    symbols = {name: name for name in inks} | symbols
    if unknown := set(goal) - symbols.keys():
        message = f"{quoted(min(unknown))} in the goal is not 0 or a colour of this file."
        raise fault(line.number, message)
    return [symbols[square] for square in goal]
