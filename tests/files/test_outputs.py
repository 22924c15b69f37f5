"""A file that the user did not name is replaced only if it is as we wrote it."""

import errno
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter

from pipeline.core.shapes import Page
from pipeline.files.outputs import write_pdfs
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint
from tests.support import NONOGRAM, TAKARA, codes, refused, run, write

COVER = Path("cover.pdf")


def pdf(width):
    return paint([Page(width, 100, [])], Fonts())


def files():
    return {str(path): path.read_bytes() for path in Path().glob("*.pdf")}


def test_our_own_file_and_a_named_one_are_simply_replaced():
    write(COVER, "the user's")
    assert write_pdfs({COVER: pdf(100)}, named=[COVER]) == []
    assert write_pdfs({COVER: pdf(200)}, named=[]) == []
    assert list(files()) == ["cover.pdf"]
    assert PdfReader(COVER, strict=True).pages[0].mediabox.width == 200


@pytest.mark.parametrize("incremental", [False, True])
def test_an_edit_of_our_file_is_kept_under_a_free_name(incremental):
    write_pdfs({COVER: pdf(100)}, named=[])
    writer = PdfWriter(COVER, incremental=incremental)
    writer.pages[0].rotate(90)
    writer.write(COVER)
    edited = COVER.read_bytes()
    write("cover-kept-1.pdf", "an older one")
    assert codes(write_pdfs({COVER: pdf(100)}, named=[])) == ["kept-aside"]
    assert (files()["cover-kept-1.pdf"], files()["cover-kept-2.pdf"]) == (b"an older one", edited)


def test_a_write_that_fails_keeps_nothing_aside(monkeypatch):
    write(COVER, "the user's")
    replace = Path.replace

    def guarded(source, target):
        if target.name == "last.pdf":
            raise OSError(errno.EIO, "Input/output error")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", guarded)
    contents = {COVER: pdf(100), Path("last.pdf"): pdf(100)}
    assert codes(refused(lambda: write_pdfs(contents, named=[]))) == ["unwritable"]
    assert files() == {"cover.pdf": b"the user's"}


@pytest.mark.parametrize(
    ("command", "theirs"),
    [
        ("build p --printer kdp -o mine.pdf", "mine-cover"),
        ("build p", "build/p-book"),
        ("cover p", "build/p-cover"),
    ],
)
def test_the_commands_keep_a_designers_file_once_and_say_so(command, theirs):
    for number in range(16):
        write(f"p/{number}.json", TAKARA)
    write(f"{theirs}.pdf", "a designer's")
    assert f"kept as {Path(theirs).name}-kept-1.pdf" in run(command).stderr
    assert "kept" not in run(f"{command} --trim 7x10").stderr
    assert [file.read_text() for file in Path().rglob("*-kept-*")] == ["a designer's"]


@pytest.mark.parametrize(("job", "pdf"), [("build", "book"), ("answers", "answers")])
def test_a_book_of_the_same_name_in_another_folder_replaces_nothing(job, pdf):
    write("a/p/1.json", TAKARA), write("b/p/1.json", NONOGRAM)
    run(f"{job} a/p")
    assert "kept" not in run(f"{job} a/p --look zen").stderr
    first = Path(f"build/p-{pdf}.pdf").read_bytes()
    assert "made from a/p" in run(f"{job} b/p").stderr
    assert Path(f"build/p-{pdf}-kept-1.pdf").read_bytes() == first
