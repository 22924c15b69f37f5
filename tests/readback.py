"""Checks that a printed grid, or a legend, shows what a puzzle's file says, for any kind."""

import json
import re
from functools import cache

from tests.pages import squeezed
from tests.printed import Printed
from tests.support import judged
from tests.varied import uncaptioned
from tests.witnesses import witness


def size_of(data):
    if own := getattr(witness(data["kind"]), "size_of", None):
        return own(data)
    rows = data.get("grid") or data["solution"]
    return len(rows[0]), len(rows)


def puzzle_heading(number, data, say, is_mixed=False, is_graded=True):
    """Of a puzzle with no title of its own. A playful band that has a name names no grade."""
    kind = say(f"{data['kind']}.name") if is_mixed or not is_graded else ""
    has_grade = is_graded and not (kind and say.has_chests)
    grade = say(f"grade.{_grade_of(json.dumps(data))}") if has_grade else ""
    return f"{number} " + say("book.separator").join(filter(None, [kind, grade]))


@cache
def _grade_of(text):
    return str(judged(json.loads(text)).difficulty)


def answer_heading(number, data, say):
    return f"{number} {say(data['kind'] + '.name')}"


def places_of(text, pages):
    """Each is a page that says this, and the lines that do."""
    return [(page, lines) for page in pages for lines in page.find(text)]


def only_place_of(text, pages):
    places = places_of(text, pages)
    assert len(places) == 1, f"{text!r} is on {[page for page, _ in places]}"
    return places[0]


def grid_under(heading, pages, data):
    page, lines = only_place_of(heading, pages)
    return Printed(page, page.frame_under(lines[0]), *size_of(data))


def marks_of(kind, steps):
    """Those that the steps make, and those that go without saying."""
    implied = getattr(witness(kind), "implied", lambda mark: ())
    marks = {(tuple(square), sign) for step in steps for square, sign in step.marks}
    return marks.union(*map(implied, marks))


def assert_is_the_puzzle(grid, data):
    clues = {key: value for key, value in _as_read(data).items() if key != "solution"}
    _assert_same(witness(data["kind"]).read_puzzle(grid), clues, grid)
    if not getattr(witness(data["kind"]), "HAS_NO_LINES", False):
        _assert_same(grid.ruled_lines(), ([*range(1, grid.height)], [*range(1, grid.width)]), grid)


def assert_is_the_answer(grid, data):
    read, written = witness(data["kind"]).read_answer(grid), _as_read(data)
    _assert_same(read, {key: written[key] for key in (*read, "solution")}, grid)


def assert_are_the_sheets_and_key(sheets, key, puzzles, say):
    """Each sheet has one puzzle with its rules and legend, and the key has each one's answer."""
    is_mixed = len({data["kind"] for data in puzzles}) > 1
    for number, (sheet, data) in enumerate(zip(sheets, puzzles, strict=True), 1):
        assert len(sheet.frames) == 1
        heading = puzzle_heading(number, data, say, is_mixed)
        assert_is_the_puzzle(grid_under(heading, [sheet], data), data)
        assert squeezed(say(f"{data['kind']}.short_rules")) in sheet.text
        assert_has_the_legend([sheet], [data], say)
        assert_is_the_answer(grid_under(answer_heading(number, data, say), key, data), data)
    assert sum(len(page.frames) for page in key) == len(puzzles)


def assert_has_true_labels(grid, say):
    keys = "place.row_label", "place.column_label"
    patterns = (re.escape(say(key, number=0)).replace("0", r"(\d+)") for key in keys)
    wanted = tuple({n: n + 1 for n in range(lines)} for lines in (grid.height, grid.width))
    _assert_same(grid.labels(*patterns), wanted, grid)


def assert_has_the_legend(pages, puzzles, say):
    """For puzzles of one kind: all their symbols and no others, each beside its own words."""
    kind = puzzles[0]["kind"]
    own, wanted, found = witness(kind), {}, {}
    for data in puzzles:
        fields = own.legend_fields(data) if hasattr(own, "legend_fields") else {}
        for name in say.names_under(f"{kind}.legend."):
            meaning = say(f"{kind}.legend.{name}", **fields)
            if name in own.legend_of(data):
                wanted[meaning] = name
            for place in places_of(meaning, pages):
                found[meaning] = own.read_symbol(Printed.symbol_beside(*place))
    assert found == wanted, f"the legend on {pages} has {found}, and not {wanted}"


def _as_read(data):
    clues = {key: value for key, value in uncaptioned(data).items() if key != "kind"}
    return getattr(witness(data["kind"]), "as_read", dict)(clues)


def _assert_same(read, written, grid):
    assert read == written, f"{grid.page} shows\n{read}\nand not\n{written}"
