"""Files as each release wrote them. They are never edited, and must always open whole."""

import json
import re
import tomllib
from pathlib import Path

import pytest

import pipeline
from pipeline.files.manifest import open_book
from pipeline.files.puzzles import puzzle_bytes
from pipeline.layout.looks import LOOKS
from tests.support import page_texts, run

RELEASES = Path(__file__).with_name("releases")
FIRST, SECOND = RELEASES / "format-1", RELEASES / "version-1.1"

# Latin letters that are in no phrase: the names of typefaces, and the ends of a train track.
TYPEFACES = {name for look in LOOKS.values() for name in look.typefaces}
UNTRANSLATABLE = re.compile("|".join([*sorted(TYPEFACES, key=len, reverse=True), r"\b[AB]\b"]))


def name_of(value):
    return value.relative_to(RELEASES).as_posix() if isinstance(value, Path) else None


@pytest.mark.parametrize("file", sorted(RELEASES.rglob("*.json")), ids=name_of)
def test_a_puzzle_opens_whole(file):
    report, written = pipeline.verify(file), json.loads(file.read_bytes())
    written.pop("$schema", None)  # it is for editors, and is not kept
    assert report.verdict == "ok"
    assert json.loads(puzzle_bytes(report.puzzle)) == written


def assert_holds(opened, table, folder):
    """Each key of a manifest's table has come through with its value."""
    for key, written in table.items():
        value = getattr(opened, key)
        if isinstance(written, dict):
            assert_holds(value, written, folder)
        elif key in ("front", "back") and isinstance(written, list):
            for page, own in zip(value, written, strict=True):
                assert_holds(page, own, folder)
        elif isinstance(value, Path):
            assert value.samefile(folder / written), key
        elif isinstance(written, list):
            assert list(value) == written, key
        else:
            assert str(value) == str(written), key


@pytest.mark.parametrize(("release", "puzzles"), [(FIRST, [5, 2]), (SECOND, [4, 1])], ids=name_of)
def test_a_manifest_opens_whole(release, puzzles):
    file = release / "every-key.toml"
    book, written = open_book(file), tomllib.loads(file.read_text(encoding="utf-8"))
    assert book.problems == ()
    assert (release / written.pop("words")).samefile(book.words.file)
    assert [len(section.files) for section in book.sections] == puzzles
    for section, table in zip(book.sections, written.pop("section"), strict=True):
        del table["puzzles"]
        assert_holds(section, table, release)
    del written["format"]
    assert_holds(book, written, release)


@pytest.mark.parametrize(("release", "puzzles"), [(FIRST, 7), (SECOND, 8)], ids=name_of)
def test_the_book_that_new_started_builds(release, puzzles):
    assert f"{puzzles} puzzles" in run("build --jobs 1", release).stdout


@pytest.mark.parametrize(
    ("file", "grades"),
    [
        ("names.txt", ["Easy", "Easy", "Easy"]),
        ("groups.txt", ["Gentle", "Easy", "Easy"]),
        ("spreadsheet.csv", ["Gentle", "Easy", "Easy"]),
    ],
)
def test_a_class_list_gives_the_same_pupils_and_groups(file, grades):
    lesson = "lesson class --kind tents --size 6x6 --seed 1 --jobs 1 --key key.pdf --names"
    run(lesson, SECOND / "classes" / file)
    pupils = re.findall(r"(\w+) · (\w+)", " ".join(page_texts("key.pdf")))
    assert pupils == list(zip(["Ana", "Ben", "Chloé"], grades, strict=True))


@pytest.mark.parametrize(
    ("release", "line"),
    [
        (FIRST, "build every-key.toml"),
        (FIRST, "worksheet every-key.toml --example --title Урок --key key.pdf"),
        (FIRST, "answers every-key.toml --explain"),
        (FIRST, "daily --date 2027-01-05 --words words.toml"),
        (SECOND, "build every-key.toml"),
        (SECOND, "build translated.toml"),
        (SECOND, "worksheet translated.toml --title Урок --key key.pdf"),
        (SECOND, "answers translated.toml --explain"),
        (SECOND, "daily --date 2027-01-05 --kind tents --words words.toml"),
    ],
    ids=name_of,
)
def test_a_book_that_was_translated_whole_has_no_english(release, line):
    """The words file has every phrase of its release, in Cyrillic letters."""
    arguments = [release / word if word.endswith(".toml") else word for word in line.split()]
    run("", *arguments, "-o", "out.pdf")
    whole = " ".join(text for file in Path().glob("*.pdf") for text in page_texts(file))
    assert len(re.findall("[а-я]+", whole)) > 20
    assert re.findall("[A-Za-z]+", UNTRANSLATABLE.sub("", whole)) == []
