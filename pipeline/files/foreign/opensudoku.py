"""Collections and saved games of the app OpenSudoku, which are XML."""

import re
from functools import partial
from xml.etree.ElementTree import Element

from pipeline.core.problems import quoted
from pipeline.core.typed import one_line
from pipeline.files.foreign.entry import Data, Draft, Entry, fault, warning
from pipeline.files.foreign.safe_xml import line_of
from pipeline.files.foreign.sudoku import SQUARES, sudoku_data

ROOT = "opensudoku"
CAPTIONS = {"author": "author", "source": "source", "sourceURL": "source"}
REMARKS = ("name", "description", "comment")


def entries(root: Element) -> list[Entry]:
    texts = {element: one_line(element.text or "") for element in root}
    captions = {CAPTIONS[e.tag]: text for e, text in texts.items() if e.tag in CAPTIONS and text}
    remarks = tuple(
        warning(line_of(element), f"the collection's {element.tag}, {quoted(text)}, is not kept.")
        for element, text in texts.items()
        if element.tag in REMARKS and text
    )
    return [
        Entry(line_of(game), partial(_puzzle, game, Draft(captions, () if place else remarks)))
        for place, game in enumerate(root.iter("game"))
    ]


def _puzzle(game: Element, collection: Draft) -> Draft:
    return collection.adding(_givens(game))


def _givens(game: Element) -> Data:
    """The puzzle in a game. Of a saved game, only the digits that the player cannot change."""
    data = game.get("data", "").strip()
    if "|" in data:
        fields = re.sub(r"^version:\s*\d+\s*", "", data).removesuffix("|").split("|")
        each = max(1, len(fields) // SQUARES)
        squares = (fields[start : start + each] for start in range(0, len(fields), each))
        data = "".join(square[0] if square[-1] == "0" else "0" for square in squares)
    if not re.fullmatch(f"[0-9.]{{{SQUARES}}}", data):
        raise fault(line_of(game), f"this game's data is not the {SQUARES} squares of a Sudoku.")
    return sudoku_data(data)
