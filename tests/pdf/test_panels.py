"""Each hint and each panel of a worked example, read back and compared with the answer."""

import json
import re
from itertools import groupby, pairwise

import pytest

import pipeline
from pipeline.files.puzzles import puzzle_bytes
from pipeline.kinds import KINDS
from pipeline.layout.teaching import lessons
from tests.breadth import only
from tests.pages import CLOSE, pages_of, squeezed
from tests.phrases import Phrases
from tests.printed import Printed
from tests.readback import marks_of, size_of
from tests.support import SAMPLE, WITH_A_LADDER, lesson_file, manifest, page_texts, run, write
from tests.witnesses import witness

SAY = Phrases()
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
PIECES = {"─": "LR", "│": "UD", "┌": "DR", "┐": "DL", "└": "UR", "┘": "UL"}
ADDRESS = re.compile(r"\b(r\d+c\d+|[rc]\d+|(row|column|box) \d+)\b", re.IGNORECASE)


def route_of(data):
    """The squares of a route and the places half way between them, and its last square."""
    if data["kind"] == "tracks":
        rows = enumerate(data["solution"])
        pieces = {(r, c): own for r, row in rows for c, own in enumerate(row) if own in PIECES}
        halves = (((r, c), STEPS[move]) for (r, c), own in pieces.items() for move in PIECES[own])
        return {*pieces, *((r + down / 2, c + right / 2) for (r, c), (down, right) in halves)}, None
    way = [divmod("".join(data["grid"]).index("S"), len(data["grid"][0]))]
    for move in data["solution"]:
        way.append((way[-1][0] + STEPS[move][0], way[-1][1] + STEPS[move][1]))
    return {*way, *(((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(way))}, way[-1]


def results_at(data, place, say):
    """For a kind whose witness does not say."""
    kind, (row, column) = data["kind"], place
    if kind in ("takara", "tracks"):
        used, end = route_of(data)
        if row % 1 or column % 1:
            names = ["links" if place in used else "cut"]
        else:
            names = ["on" if place in used else "off", "real" if place == end else "fake"]
    elif (value := data["solution"][int(row)][int(column)]).isdigit():
        others = (("not_one", digit) for digit in "123456789" if digit != value)
        return [("put", value), ("not_several", ""), *others]
    else:
        names = ["clear", "cross"] if value == "." else ["fill"]
    return [(name, "") for name in names]


def true_results(data, place, count):
    """The sentences that the answer makes true of a ring at this place, with their names."""
    kind = data["kind"]
    return {
        squeezed(SAY(key, count=count, values=values)): name
        for name, values in getattr(witness(kind), "results_at", results_at)(data, place, SAY)
        if (key := f"{kind}.so.{name}") in SAY.all
    }


def is_a_ring(line):
    return (
        line.pen and not line.filled and len(line.points) > 20 and line.points[0] == line.points[-1]
    )


def rings_in(grid):
    """Each to the nearest half of a square."""
    rings = filter(is_a_ring, grid.outlines_inside())
    middles = (ring.box.middle for ring in rings if ring.box.width > 0.55)
    return {(round(y * 2) / 2, round(x * 2) / 2) for x, y in middles}


def rings_on_a_strip(page, frame, below, size):
    """For a nonogram's hint: its map says which line the strip is. `below` ends its card."""
    small_map = Printed(page, frame, *size)
    line = [
        square
        for square in small_map.squares()
        if any(own.filled for own in small_map.outlines_in(*square))
    ]
    own = [own for own in page.outlines if frame.order < own.order < below]
    strips = [o.box for o in own if o.pen == 1.5 and len(o.points) == 5 and o.box.height < 20]
    middles = [
        (box.left + (place + 0.5) * box.height, box.middle[1])
        for box in strips
        for place in range(round(box.width / box.height))
    ]
    rings = [ring.box for ring in own if is_a_ring(ring)]
    return {
        square for square, at in zip(line, middles, strict=True) if any(r.holds(*at) for r in rings)
    }


def struck_in(grid):
    """Each pencil mark that has a short slanting line through it, with its square."""
    return {
        (square, text.text)
        for square in grid.squares()
        for line in grid.outlines_in(*square)
        if len(line.points) == 2 and 0 < line.box.width < 0.5 and line.box.height
        for text in grid.texts_in(*square)
        if text.text.isdigit() and text.box.holds(*line.box.middle)
    }


def results_on(page):
    """The ends of the sentences, which are in bolder type."""
    runs = groupby(page.texts, key=lambda text: "Semibold" in text.font and text.text.islower())
    ends = (squeezed(" ".join(text.text for text in run)) for is_bold, run in runs if is_bold)
    return [end for end in ends if end.endswith(".")]


def assert_is_true(result, rings, data, steps, grid=None, is_hint=False):
    """The rings are on what some steps settle, and a grid has the marks of the steps so far."""
    assert rings
    kind, rules_out = data["kind"], False
    for ring in rings if result != squeezed(SAY("place.reader.as_shown")) else ():
        assert result in true_results(data, ring, len(rings)), (ring, result)
        rules_out = true_results(data, ring, len(rings))[result].startswith("not_")

    def place_of(square, sign):
        down, right = STEPS.get(sign.removeprefix("cut "), (0, 0))
        return square[0] + down / 2, square[1] + right / 2

    settled = [
        {place_of(*m) for m in step.marks if m.sign.startswith("not ") == rules_out}
        for step in steps
    ]
    assert rings <= set().union(*settled)
    if grid:
        ringed = [place for place, own in enumerate(settled) if own & rings]
        own = witness(kind)
        may_be_undrawn = getattr(own, "may_be_undrawn", lambda mark, _: mark[1].startswith("not "))
        earlier = {m for m in marks_of(kind, steps[: ringed[0]]) if not may_be_undrawn(m, is_hint)}
        assert earlier <= own.read_marks(grid) <= marks_of(kind, steps[: ringed[-1] + 1])
        assert grid.shaded()
        struck = struck_in(grid)
        assert all(data["solution"][row][column] != digit for (row, column), digit in struck)
        assert not rules_out or rings <= {square for square, _ in struck}


def solved(file):
    report, steps = pipeline.solve(file)
    return json.loads(puzzle_bytes(report.puzzle)), steps


@pytest.mark.parametrize("kind", WITH_A_LADDER)
def test_each_ring_is_on_what_its_step_settles_and_its_sentence_agrees_with_the_answer(kind):
    harder = [name for name, grade in KINDS[kind].techniques.items() if grade > 1]
    files = [lesson_file(kind, name, "p") for name in harder if name in lessons(kind)]
    files += [max(SAMPLE.glob("nonograms/large/*"))] if kind == "nonogram" else []
    run("build -o book.pdf --jobs 1 --hints --trim letter", manifest("", files))
    pages, puzzles = pages_of("book.pdf"), list(map(solved, files))
    assert ADDRESS.findall(" ".join(page_texts("book.pdf"))) == []

    hinted = set()
    for page in (page for page in pages if page.find(SAY("hint.pictures"))):
        heads = [one.text for one, other in pairwise(page.texts) if other.text.startswith("page ")]
        ends = [*(frame.order for frame in page.frames[1:]), 10**9]
        for head, frame, below, result in zip(
            heads, page.frames, ends, results_on(page), strict=True
        ):
            hinted.add(number := int(head.rstrip("abc")))
            data, steps = puzzles[number - 1]
            if kind == "nonogram":
                assert_is_true(
                    result, rings_on_a_strip(page, frame, below, size_of(data)), data, steps
                )
            else:
                grid = Printed(page, frame, *size_of(data))
                assert grid.side >= 3.5 / 25.4 * 72
                assert_is_true(result, rings_in(grid), data, steps, grid, is_hint=True)
        assert min(text.size for text in page.texts) >= 7
    assert len(hinted) >= len(files) - 2  # one may be gentle, and one may be all secrets

    (page,) = (page for page in pages if page.find(SAY("book.example_key")))
    data, steps = solved(lesson_file(kind, "example-1"))
    results = results_on(page)
    assert len(results) == 6
    for frame, result in zip(page.frames[-6:], results, strict=True):
        grid = Printed(page, frame, *size_of(data))
        if result != squeezed(SAY("place.reader.solved")):
            assert_is_true(result, rings_in(grid), data, steps, grid)
    widths = [frame.box.width for frame in page.frames[-6:]]
    assert max(widths) - min(widths) < CLOSE


@pytest.mark.parametrize(("trim", "cards"), [("letter", 8), ("6x9", 4)])
@pytest.mark.parametrize("look", only(["zen"], of=["plain", "classic", "zen", "playful"]))
def test_how_many_hints_of_nine_by_nine_a_page_holds(trim, cards, look):
    easy = next(file for file in sorted(SAMPLE.rglob("*.json")) if is_an_easy_nine_by_nine(file))
    book = manifest("hints = true\ntechniques = false", [easy] * 9)
    run(f"build -o book.pdf --jobs 1 --trim {trim} --look {look}", book)
    page = next(page for page in pages_of("book.pdf") if page.find(SAY("hint.pictures")))
    assert page.text.count("sotheringed") >= cards


def is_an_easy_nine_by_nine(file):
    puzzle = pipeline.read(file)
    return (puzzle.kind, puzzle.size) == ("sudoku", (9, 9)) and pipeline.verify(file).difficulty < 4


@pytest.mark.parametrize(
    ("language", "half"),
    only([("de", 1)], of=[("en", 0), ("de", 1), ("es", 0), ("fr", 1), ("ja", 0)]),
)
def test_no_sheet_or_slide_has_an_address_or_a_label_unless_it_asks(language, half):
    """Each language has the slides of half of the kinds."""
    say = Phrases(language)
    keys = "square", "row", "column", "box", "row_label", "column_label"
    forms = (re.escape(say(f"place.{key}", row=0, column=0, number=0)) for key in keys)
    forms = "|".join(forms).replace("0", r"\d+")
    address = re.compile(
        rf"(?<![a-zäöü])(?:{forms})(?!の ?盤面)"
    )  # "a grid of 4 rows" is no address
    files = [lesson_file(kind, "what_if", kind) for kind in WITH_A_LADDER]
    others = [lesson_file(kind, "example-1", kind) for kind in KINDS if kind not in WITH_A_LADDER]
    run(
        f"worksheet -o sheets.pdf --key key.pdf --example --jobs 1 --language {language}",
        *files,
        *others,
    )
    run(f"build -o book.pdf --jobs 1 --hints --language {language}", manifest("", files + others))
    slides = files[half::2]
    for number, file in enumerate(slides):
        run(f"solve -o {number}.pdf --language {language}", file)
    for pdf in ("sheets", "key", "book", *range(len(slides))):
        assert address.findall(" ".join(page_texts(f"{pdf}.pdf"))) == [], pdf
    for line in ("worksheet", "solve", "build"):
        run(f"{line} -o labelled.pdf --labels --language {language}", files[0])
        assert address.findall(" ".join(page_texts("labelled.pdf")))


def test_a_sudoku_with_shapes_has_one_shape_for_each_digit_and_speaks_of_them():
    data = witness("sudoku").LOPSIDED
    book = manifest("hints = true", write("p.json", data), section='symbols = "Shapes"')
    run("build -o book.pdf", book)
    run("worksheet -o sheet.pdf --key key.pdf --symbols shapes p.json")
    for pdf, rows in (("sheet.pdf", data["grid"]), ("key.pdf", data["solution"])):
        (page,) = pages_of(pdf)
        grid, pairs = Printed(page, page.frames[0], 6, 6), set()
        for row, column in grid.squares():
            fill = next((own for own in grid.outlines_in(row, column) if own.filled), None)
            pairs.add((rows[row][column], fill and (len(fill.points), round(fill.darkness, 1))))
            assert grid.text_in(row, column) == ""
        assert len(pairs) == len(dict(pairs)) == len({shape for _, shape in pairs})
    text = " ".join(page_texts("book.pdf"))
    assert re.findall(r"ringed square is (\S)", text)
    assert set(re.findall(r"ringed square is (\S)", text)) <= set("○■△★◇▼")
    assert "digit" not in text
    said = run("worksheet -o other.pdf --symbols shapes", lesson_file("tents", "what_if")).stderr
    assert "[unused-setting]" in said
