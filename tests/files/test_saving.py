"""A set of files is put in place whole or not at all, whatever happens at any step."""

import errno
import os
import re
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

import pytest

from pipeline.core.problems import Refusal
from pipeline.files import saving
from pipeline.files.saving import add_file, replace_files
from tests.support import GENTLE, ROOT, TAKARA, manifest, page_texts, run, write

EARLIER = {"out/a": b"old a", "out/c": b"old c", "out/other": b"mine"}
NEW = {"out/a": b"new a", "out/deep/b": b"new b", "out/c": b"new c"}
SAVES = {
    "a set": (lambda: replace_files({Path(name): NEW[name] for name in NEW}), NEW),
    "one file": (lambda: replace_files({Path("out/a"): b"new"}), {"out/a": b"new"}),
    "a free name": (lambda: add_file(Path("out"), iter("acd"), b"new"), {"out/d": b"new"}),
}


@pytest.fixture(autouse=True)
def _ctrl_c_interrupts_and_nothing_waits(monkeypatch):
    monkeypatch.setattr(saving, "sleep", lambda seconds: None)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def on_disk(folder="out"):
    return {f.as_posix(): f.read_bytes() for f in Path(folder).rglob("*") if f.is_file()}


def afresh():
    shutil.rmtree("out", ignore_errors=True)
    for name, data in EARLIER.items():
        write(name, data)


def ctrl_c_at_line(number):
    """A tracer that presses Ctrl-C before that many lines of the save have run."""
    lines = count()

    def trace(frame, event, _):
        if frame.f_code.co_filename != saving.__file__:
            return None
        if event == "line" and next(lines) == number:
            signal.raise_signal(signal.SIGINT)
        return trace

    return trace


@pytest.mark.parametrize("name", SAVES)
def test_ctrl_c_at_every_line(name):
    save, new = SAVES[name]
    outcomes = []
    for number in count():
        afresh()
        sys.settrace(ctrl_c_at_line(number))
        try:
            save()
            break
        except KeyboardInterrupt:
            outcomes.append([EARLIER, EARLIER | new].index(on_disk()))
        finally:
            sys.settrace(None)
    assert outcomes == sorted(outcomes)
    assert outcomes.count(1) > 20


@pytest.mark.parametrize("name", SAVES)
@pytest.mark.parametrize("is_done_first", [False, True])
@pytest.mark.parametrize("error", [OSError(errno.EIO, "Input/output error"), KeyboardInterrupt()])
def test_a_failure_at_every_step(name, is_done_first, error, monkeypatch):
    def failing(real, steps, number):
        def step(*arguments, **options):
            if next(steps) != number:
                return real(*arguments, **options)
            if is_done_first:
                real(*arguments, **options)
            raise error

        return step

    save, new = SAVES[name]
    for number in count():
        afresh()
        with monkeypatch.context() as patch:
            steps = count()
            for method in ("mkdir", "touch", "write_bytes", "replace"):
                patch.setattr(Path, method, failing(getattr(Path, method), steps, number))
            try:
                save()
            except (Refusal, KeyboardInterrupt):
                assert on_disk() in (EARLIER, EARLIER | new)
            else:
                break
    assert (number > 2, on_disk()) == (True, EARLIER | new)


@pytest.mark.parametrize(
    ("line", "files"),
    [
        ("replace book.toml 1 --jobs 1", ["p/1.json", ".replaced/1-1.json"]),
        ("new b --takara 1 --jobs 1", ["b/book.toml", "b/takara-1-gentle/001.json"]),
        ("worksheet p -o a.pdf --key b.pdf", ["a.pdf", "b.pdf"]),
        ("export p --out x --format svg", ["x/1-1-puzzle.svg", "x/1-1-answer.svg"]),
    ],
)
def test_a_command_that_is_stopped_at_every_move_saves_all_its_files(line, files, monkeypatch):
    write("p/1.json", (GENTLE / "01.json").read_bytes()), manifest(puzzles="p")
    write("a.pdf", "earlier"), write("b.pdf", "earlier")
    before, replace = on_disk("."), Path.replace

    def interrupted(source, target):
        signal.raise_signal(signal.SIGINT)
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    assert "Stopped" in run(line, code=130).stderr
    after = on_disk(".")
    assert {name for name in before | after if before.get(name) != after.get(name)} == set(files)


def hold(monkeypatch, name, tries=sys.maxsize):
    """Windows lets nobody move a file that a viewer has open, or put another in its place."""
    replace, refusals = Path.replace, count(1)

    def guarded(source, target):
        if name in (source.name, target.name) and next(refusals) <= tries:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", guarded)


def test_a_file_that_a_scanner_holds_for_a_moment_is_waited_for(monkeypatch):
    afresh(), hold(monkeypatch, "c", tries=3)
    SAVES["a set"][0]()
    assert on_disk() == EARLIER | NEW


def test_with_the_key_open_in_a_viewer_the_new_pair_is_kept_beside_the_old(monkeypatch):
    write("sheet.pdf", "sheet"), write("key.pdf", "key"), hold(monkeypatch, "key.pdf")
    said = run("lesson l --groups gentle=1 -o sheet.pdf --key key.pdf", code=1).stderr
    assert "saved as sheet-new-1.pdf and key-new-1.pdf" in said
    assert [Path(f"{name}.pdf").read_text() for name in ("sheet", "key")] == ["sheet", "key"]
    assert page_texts("key-new-1.pdf")[0].startswith("Answer key")
    assert sorted(map(os.path.basename, on_disk("."))) == [
        *("01.json", "key-new-1.pdf", "key.pdf", "lesson.toml", "sheet-new-1.pdf", "sheet.pdf")
    ]


def test_with_a_puzzle_open_elsewhere_its_replacement_is_kept_out_of_the_book(monkeypatch):
    earlier = write("p/1.json", (GENTLE / "01.json").read_bytes()).read_bytes()
    hold(monkeypatch, "1.json")
    run("replace p 1", code=1)
    assert Path("p/1.json").read_bytes() == earlier
    assert "1 ok" in run("verify p/.replaced/1-new-1.json").stdout


def test_with_a_picture_open_elsewhere_the_new_ones_get_other_names(monkeypatch):
    write("x/1-p-answer.png", "earlier"), hold(monkeypatch, "1-p-answer.png")
    run("export --out x --overwrite", write("p.json", TAKARA), code=1)
    assert len(on_disk("x")) == 3


def test_no_other_module_writes_a_file():
    writes = re.compile(r"write_bytes|write_text|\.touch\(|\.rename\(|shutil\.(copy|move)")
    writers = {f.name for f in ROOT.glob("pipeline/**/*.py") if writes.search(f.read_text("utf-8"))}
    assert writers - {"cut.py"} == {"saving.py"}  # cutting the fonts is no job of the product's
