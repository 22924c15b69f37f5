"""Any bytes give a puzzle or a named problem."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from pipeline.core.deadline import Deadline
from pipeline.core.problems import Refusal
from pipeline.files.class_list import read_names
from pipeline.files.manifest import open_book
from pipeline.jobs.build.preview import Previewer
from pipeline.jobs.importing.request import Import
from pipeline.jobs.proof import Checking
from pipeline.judges import Verdict, judge, validate_file
from pipeline.kinds import KINDS
from tests.breadth import fewer
from tests.files.test_foreign import CWD, LINK, MK, NIN, NON, XML, G
from tests.jobs.test_artwork import MARKDOWN, advert, embedded
from tests.support import COLOURED, NONOGRAM, SAMPLE, TAKARA, manifest, write
from tests.witnesses import witness

SCRAPS = [*'0129-.,:#"[]{}<>/=&\\ \n\0STxr²٣', "null", "true", "1e999", "rows", "goal ", "color a "]
SUDOKU = "".join(json.loads((SAMPLE / "more" / "1-sudoku-1.json").read_bytes())["grid"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("STr.#<>=c-0123² \ud800"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text("ab", max_size=2), inner),
    max_leaves=8,
)


@st.composite
def mangled(draw, original):
    data = bytearray(original.encode() if isinstance(original, str) else original)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        scrap = draw(st.sampled_from(SCRAPS).map(str.encode) | st.binary(max_size=3))
        data[start : start + draw(st.integers(0, 4))] = scrap
    return bytes(data)


@st.composite
def with_an_odd_value(draw):
    data = json.loads(
        json.dumps(draw(st.sampled_from([COLOURED, *(witness(kind).LOPSIDED for kind in KINDS)])))
    )
    owner, key = data, draw(st.sampled_from(sorted(data)))
    while isinstance(owner[key], list) and owner[key] and draw(st.booleans()):
        owner, key = owner[key], draw(st.integers(0, len(owner[key]) - 1))
    owner[key] = draw(values)
    return json.dumps(data).encode()


def is_named(problems):
    return problems and all(problem.code and len(problem.message) < 400 for problem in problems)


@given(
    st.binary() | with_an_odd_value() | mangled(json.dumps(TAKARA)) | mangled(json.dumps(NONOGRAM))
)
@settings(max_examples=fewer(1200))
def test_puzzle_files(data):
    report = validate_file(write("p.json", data))
    if report.puzzle:
        assert judge(report.puzzle, Deadline(), advice=True).verdict != "internal-error"
    else:
        assert is_named(report.problems)


MANIFEST = """title = "T"
trim = "6x9"
isbn = "0306406152"
[cover]
spine = 1
[[section]]
puzzles = ["*.json"]"""


@given(mangled(MANIFEST))
@settings(max_examples=fewer(400))
def test_manifests(data):
    write("p.json", TAKARA)
    book = open_book(write("book.toml", data))
    assert is_named(book.problems) or book.files


def small_png():
    stream = BytesIO()
    Image.frombytes("L", (3, 2), b"\0\0\xff\0\xff\xff").save(stream, "PNG")
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "original"),
    [
        ("a.non", NON + "color a #f00\ngoal 101000111"),
        ("a.xml", XML),
        ("a.txt", "3x3:cCcAa,1,S3,0,0,S2,2\n3x3:1.1/1/1.1/1.1//3"),
        ("a.png", small_png()),
        ("a.non", "By Bo\ncolor background 123 .\nrows 1,columns 2\nrows\na: 1*\ncolumns\n1a\n0"),
        ("a.nin", NIN),
        ("a.mk", MK),
        ("a.cwd", CWD),
        ("a.g", "Set: Hook\nby Bo\n" + G),
        ("a.txt", LINK),
        ("a.sdm", SUDOKU),
        (
            "a.ss",
            "\n".join(f"{SUDOKU[n : n + 3]}|{SUDOKU[n + 3 : n + 9]}" for n in range(0, 81, 9)),
        ),
    ],
    ids=["non", "xml", "ids", "png", "nonny", "nin", "mk", "cwd", "g", "link", "sdm", "ss"],
)
@given(data=st.data())
@settings(max_examples=fewer(200))
def test_imports(name, original, data):
    file = write(name, data.draw(mangled(original)))
    for report, _ in Import(files=[file], folder=Path("out")).run(Checking()):
        assert report.verdict is not Verdict.INTERNAL_ERROR
        if report.puzzle:
            Path(report.file).unlink()
        else:
            assert is_named(report.problems)


@given(mangled('Name,Group\r\nAna, easy\n"Lee, Bo";gentle\n宝\n'))
@settings(max_examples=fewer(200))
def test_class_lists(data):
    try:
        assert all(pupil.name.strip() for pupil in read_names(write("class.csv", data)))
    except Refusal as error:
        assert is_named(error.problems)


OWN_KEYS = """look = "zen"
language = "de"
logo = "photo.png"
[[front]]
text = "*For* you"
style = "dedication"
[[back]]
file = "page.md"
[[back]]
file = "advert.pdf"
[cover]
layout = "hero"
palette = "grape"
badges = ["Volume 2"]
"""


@pytest.mark.parametrize("name", ["book.toml", "page.md", "advert.pdf"])
@given(data=st.data())
@settings(max_examples=fewer(30))
def test_own_pages_and_their_keys(name, data):
    write("photo.png", small_png()), write("page.md", MARKDOWN), advert(embedded(), pages=1)
    manifest(OWN_KEYS, write("p.json", TAKARA))
    write(name, data.draw(mangled(Path(name).read_bytes())))
    preview = Previewer().preview(open_book(Path("book.toml")))
    if edition := preview.edition:
        try:
            assert all(edition.page_pdf(page) for page in (3, edition.pages - 1, edition.pages))
        except Refusal as error:
            assert is_named(error.problems)
    else:
        assert is_named(preview.problems)
