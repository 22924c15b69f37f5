"""Read a periodical's pages back. The tests take a few, and the soak takes many."""

import json
import re
from itertools import combinations
from math import dist
from pathlib import Path
from random import Random

import pypdfium2
import pytest

import pipeline
from pipeline.kinds import KINDS
from tests.pages import pages_of
from tests.phrases import Phrases
from tests.printed import Printed
from tests.readback import assert_is_the_answer, assert_is_the_puzzle, size_of
from tests.support import ink_box, rendered

MM = 72 / 25.4
FORMATS = {
    "a4": "sudoku=1,maze=1,wordsearch=1",
    "90x250mm": "sudoku=1,tents=1",
    "190x80mm": "sudoku=1",
}


def sides_of(trim):
    return [int(own) * MM for own in re.findall(r"\d+", trim.replace("a4", "210x297"))]


def shows(page, frame, data, check):
    try:
        check(Printed(page, frame, *size_of(data)), data)
    except (AssertionError, AttributeError, LookupError, ValueError):  # it is another grid
        return False
    return True


def assert_is_a_series(folder, trim, count):
    """Each issue is one page of its size, with its own puzzles and the answers to the last's."""
    pdfs, before = sorted(Path(folder).glob("*.pdf")), []
    assert len(pdfs) == count
    for number, pdf in enumerate(pdfs, 1):
        (page,) = pages_of(pdf)
        assert pypdfium2.PdfDocument(pdf)[0].get_size() == pytest.approx(sides_of(trim), abs=0.01)
        assert f"No.{number}" in page.text
        puzzles = [json.loads(own.read_bytes()) for own in pdf.with_suffix("").glob("*.json")]
        wanted = [(own, assert_is_the_puzzle) for own in puzzles]
        wanted += [(own, assert_is_the_answer) for own in before]
        for data, check in wanted:
            frames = [frame for frame in page.frames if shows(page, frame, data, check)]
            assert frames, (pdf, data)
            assert name_over(page, frames[0], puzzles + before) in names_of(data), (pdf, data)
        before = puzzles


def names_of(data):
    """What a puzzle may be called on the page: by its kind, or by its title."""
    return {Phrases()(f"{data['kind']}.name"), data.get("title")} - {None}


def name_over(page, frame, puzzles):
    """The nearest of the puzzles' names that stands above a grid, or beside its top."""
    names, corner = {name for data in puzzles for name in names_of(data)}, frame.box[:2]
    above = [text for text in page.texts if text.box.top < frame.box.middle[1]]
    places = [(text.box[:2], name) for text in above for name in names if name in text.text]
    return min(places, key=lambda place: dist(place[0], corner))[1]


def random_order(seed):
    """A space from 50 mm a side up to tabloid, and from one to six puzzles."""
    random = Random(seed)
    sides = [random.randint(50, 279), random.randint(50, 431)]
    kinds = random.choices(list(KINDS), k=random.randint(1, 6))
    return "{}x{}mm".format(*random.sample(sides, 2)), {own: kinds.count(own) for own in kinds}


def assert_fills_or_is_refused(folder, trim, puzzles):
    """Returns whether the space was refused. The one that is then offered must do."""
    order = {"puzzles": puzzles, "count": 2, "seed": 1, "difficulty": "easy"}
    try:
        made, is_refused = pipeline.periodical(folder, trim=trim, **order), False
    except pipeline.Refusal as error:
        trim, is_refused = re.search(r"A space of (\S+) would do", str(error))[1], True
        made = pipeline.periodical(folder, trim=trim, **order)
    width, height = sides_of(trim)
    for pdf in made.files:
        (page,) = pages_of(pdf)
        left, top, right, bottom = ink_box(rendered(pdf))
        assert min(left, top, width - right, height - bottom) > 1.5 * MM
        margin = min(12 * MM, 0.06 * min(width, height))
        assert (
            max((right - left) / (width - 2 * margin), (bottom - top) / (height - 2 * margin))
            >= 0.9
        )
        assert collisions_on(page) == [], pdf
    return is_refused


def collisions_on(page):
    """Type that lies over other type, a line of words that runs into a grid, or two grids."""

    def overlap(one, other):
        return all(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) > 0.5 for n in (0, 1))

    grids = [frame.box for frame in page.frames if min(frame.box.width, frame.box.height) > 10 * MM]
    found = [pair for pair in combinations(page.texts, 2) if overlap(pair[0].box, pair[1].box)]
    words = [text for text in page.texts if re.search("[a-z]{3}", text.text)]
    found += [(text, grid) for text in words for grid in grids if overlap(text.box, grid)]
    return found + [pair for pair in combinations(grids, 2) if overlap(*pair)]
