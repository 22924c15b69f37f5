"""The XML of webpbn.com."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from pipeline.core.problems import Problem, quoted
from pipeline.files.foreign.clues import Runs, check_size, nonogram
from pipeline.files.foreign.entry import (
    Data,
    Draft,
    Entry,
    fault,
    warning,
)
from pipeline.files.foreign.lines import check_length
from pipeline.files.foreign.safe_xml import line_of


def entries(root: Element) -> list[Entry]:
    puzzles = [root] if root.tag == "puzzle" else root.findall("puzzle")
    return [Entry(line_of(puzzle), partial(_puzzle, puzzle, root)) for puzzle in puzzles]


def _puzzle(puzzle: Element, puzzle_set: Element) -> Draft:
    if (kind := puzzle.get("type", "grid")) != "grid":
        message = f"this puzzle's type is {quoted(kind)}. Only square grids can be imported."
        raise fault(line_of(puzzle), message, "unsupported")

    colours, symbols = {"white": "fff", "black": "000"}, {".": "white", "X": "black"}
    for colour in puzzle.findall("color"):
        name, digits = colour.get("name", ""), (colour.text or "").strip().removeprefix("#")
        if not re.fullmatch("([0-9a-fA-F]{3}){1,2}", digits):
            raise fault(line_of(colour), f"{quoted(digits)} is not a colour of 3 or 6 hex digits.")
        colours[name] = digits
        if char := colour.get("char"):
            symbols[char] = name
    background = puzzle.get("backgroundcolor", "white")
    inks = colours.keys() - {background, ""}

    default = puzzle.get("defaultcolor", "black")
    clues = {}
    for block in puzzle.findall("clues"):
        if (name := block.get("type", "")) not in ("rows", "columns") or name in clues:
            raise fault(line_of(block), 'give <clues> once as type "rows" and once as "columns".')
        check_size(line_of(block), len(block.findall("line")))
        clues[name] = [_runs(line, default, inks) for line in block.findall("line")]
    goals = (s for s in puzzle.findall("solution") if s.get("type", "goal") == "goal")
    image = next((image for goal in goals for image in goal.findall("image")), None)
    picture = [] if image is None else _picture(image, symbols, background)
    chars = [colour.get("char") for colour in puzzle.findall("color") if colour.get("char")]
    if picture and len(set(chars)) < len(chars):
        raise fault(line_of(puzzle), "two colours have the same char. Give each its own.")
    draft = nonogram(
        line_of(puzzle),
        clues=clues,
        picture=picture,
        colours=colours,
        background=colours.get(background, "fff"),
    )
    return draft.adding(_captions(puzzle, puzzle_set), *_remarks(puzzle))


def _remarks(puzzle: Element) -> Iterator[Problem]:
    for tag in ("description", "note"):
        remark = puzzle.find(tag)
        if remark is not None and "".join(remark.itertext()).strip():
            message = f"the <{tag}> is not kept. If it holds a credit, add that to the puzzle file."
            yield warning(line_of(remark), message)


def _captions(puzzle: Element, puzzle_set: Element) -> Data:
    def text(key: str) -> str:
        found = [*puzzle.findall(key), *puzzle_set.findall(key)]
        return "".join(found[0].itertext()).strip() if found else ""

    captions = {key: text(key) for key in ("title", "author", "copyright", "license")}
    if re.match("CC[ -]?(BY|0)", captions["copyright"]) and not captions["license"]:
        captions["license"] = captions.pop("copyright")  # the format has no place for a licence
    return captions | {"source": text("source") and f"{text('source')} {text('id')}"}


def _runs(line: Element, default: str, inks: set[str]) -> Runs:
    check_size(line_of(line), len(line))
    runs = []
    for count in line.findall("count"):
        length, colour = (count.text or "").strip(), count.get("color", default)
        if not re.fullmatch("[0-9]{1,4}", length):
            raise fault(line_of(count), f"{quoted(length)} is not the length of a run.")
        if not int(length):
            message = "a count of 0 is a hidden clue, which is not supported."
            raise fault(line_of(count), message, "unsupported")
        if colour not in inks:
            raise fault(line_of(count), f"{quoted(colour)} is the background, or is not defined.")
        runs.append((int(length), colour))
    if "".join([line.text or "", *(child.tail or "" for child in line)]).strip():
        raise fault(line_of(line), "put each run of this line in a <count> of its own.")
    return runs


def _picture(image: Element, symbols: dict[str, str], background: str) -> list[list[str]]:
    check_length(image.text or "", line_of(image))
    pieces = (image.text or "").split("|")
    if len(pieces) % 2 == 0 or "".join(pieces[::2]).strip():
        raise fault(line_of(image), "each row of the image needs a | of its own at both ends.")
    check_size(line_of(image), len(pieces) // 2)
    squares = [[c for c in row if c in symbols or not c.isspace()] for row in pieces[1::2]]
    check_size(line_of(image), max(map(len, squares), default=0))
    if unknown := {c for row in squares for c in row} - symbols.keys():
        raise fault(line_of(image), f"{quoted(min(unknown))} in the image is no colour's char.")
    return [["" if symbols[c] == background else symbols[c] for c in row] for row in squares]
