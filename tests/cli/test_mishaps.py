"""The real command, in real processes, when things go wrong round it."""

import ctypes
import errno
import json
import os
import signal
import struct
import subprocess
import sys
import time
import zlib
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer

from pipeline.cli import app
from pipeline.cli.wildcards import with_paths_expanded
from pipeline.core.deadline import Deadline, OutOfTime
from pipeline.core.interrupts import starting_processes
from tests.support import GENTLE, TAKARA, run, write

COMMAND = [sys.executable, "-m", "pipeline"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc and resource limits")


def command(*arguments, program=COMMAND, **options):
    done = subprocess.run([*program, *map(str, arguments)], capture_output=True, **options)
    assert b"Traceback" not in done.stderr
    return done


def wait_for(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


def is_running(process):
    status = Path(f"/proc/{process}/stat")
    return status.exists() and ") Z" not in status.read_text()


@on_linux
@pytest.mark.parametrize(
    ("mishap", "code", "says"),
    [
        (lambda parent, workers: os.killpg(parent, signal.SIGINT), 130, "Stopped"),
        (lambda parent, workers: os.kill(parent, signal.SIGTERM), 130, "Stopped"),
        (lambda parent, workers: os.kill(workers[0], signal.SIGKILL), 1, "[worker-killed]"),
    ],
    ids=["ctrl-c", "terminated", "worker killed"],
)
def test_a_run_that_is_cut_short_keeps_its_puzzles_and_leaves_no_process(mishap, code, says):
    process = subprocess.Popen(
        [*COMMAND, "generate", "takara", "--out", "out", "--count", "9000", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    wait_for(lambda: len(children.read_text().split()) == 2)
    workers, made = list(map(int, children.read_text().split())), len(list(Path("out").iterdir()))
    wait_for(lambda: len(list(Path("out").iterdir())) > made + 5)
    mishap(process.pid, workers)
    _, said = process.communicate(timeout=60)
    assert (process.returncode, says in said, "Traceback" in said) == (code, True, False)
    assert not any(map(is_running, workers))
    assert {file.suffix for file in Path("out").iterdir()} == {".json"}
    run("validate out")


@on_linux
def test_a_full_disk_leaves_the_earlier_output_and_no_partial_file():
    import resource

    write("out/sheet.pdf", "earlier")

    def fill_up():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    done = command("worksheet", GENTLE, "-o", "out/sheet.pdf", preexec_fn=fill_up)
    assert (done.returncode, b"[unwritable]" in done.stderr) == (1, True)
    assert [(f.name, f.read_text()) for f in Path("out").iterdir()] == [("sheet.pdf", "earlier")]


def test_a_read_only_folder_for_the_key_stops_the_worksheet_too(monkeypatch):
    write_bytes = Path.write_bytes

    def guarded(path, data):  # permissions do not bind root, which CI is
        if path.parent.name == "locked":
            raise PermissionError(errno.EACCES, "Permission denied")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", guarded)
    said = run("worksheet -o sheet.pdf --key locked/key.pdf", GENTLE, code=1).stderr
    assert "key.pdf: this cannot be written: Permission denied" in said
    assert [path for path in Path().rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    ("step", "nonograms"),
    [("kinds.nonogram.generator.Pictures.subjects", 3), ("jobs.newbook.first_volume.fitted", 0)],
)
def test_new_keeps_what_it_has_made_when_it_is_stopped(monkeypatch, step, nonograms):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(f"pipeline.{step}", interrupted)
    run(f"new b --takara 3 --nonograms {nonograms}", code=130)
    assert "3 puzzles" in run("build b").stdout


@on_linux
def test_bombs_are_refused_within_a_gigabyte():
    import resource

    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 12_000, 12_000, 8, 6, 0, 0, 0))
    write(
        "in/huge.png", b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(10**6)))
    )
    write("in/deep.json", "[" * 500_000)
    write("in/deep.xml", "<a>" * 300_000)
    write("in/long.json", {"kind": "nonogram", "rows": [[1] * 300_000], "columns": [1]})
    write("in/wide.non", "width 999999999\nheight 999999999\ngoal 1")
    write("in/wide.txt", "999x999:z,S1")

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    done = command("import", "in", "--out", "out", preexec_fn=cap)
    assert (done.returncode, b"6 files: 6 invalid" in done.stdout) == (1, True)
    assert len(done.stdout) < 1500


def test_spawned_workers_and_a_path_with_spaces_and_japanese():
    start = (
        "import multiprocessing, pipeline.cli, pipeline.core.workers as workers;"
        "multiprocessing.set_start_method('spawn'); workers.ALONE = 0; pipeline.cli.main()"
    )
    spawning, folder = [sys.executable, "-c", start], "宝 の 本"
    made = command(
        "generate", "takara", "--out", folder, "--jobs", 2, "--seed", 1, program=spawning
    )
    built = command("build", folder, "--jobs", 2, program=spawning)
    assert (made.returncode, built.returncode) == (0, 0)
    run("build --jobs 1 -o alone.pdf", folder)
    assert Path("build/宝-の-本-book.pdf").read_bytes() == Path("alone.pdf").read_bytes()


@on_linux
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_while_a_worker_is_still_starting(method):
    """Each worker runs the script's first lines again as it starts, and presses Ctrl-C there."""
    script = f"""
import multiprocessing, os, signal
if __name__ == "__mp_main__":
    os.killpg(0, signal.SIGINT)
else:
    import pipeline.cli, pipeline.core.workers
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method("{method}")
    pipeline.core.workers.ALONE = 0
    pipeline.cli.main()
"""
    program = [sys.executable, write("start.py", script)]
    done = command("verify", GENTLE, "--jobs", 2, program=program, start_new_session=True)
    said = [line for line in done.stderr.splitlines() if not line.startswith(b"Verifying")]
    assert (done.returncode, [line[:8] for line in said]) == (130, [b"Stopped."])


def test_on_windows_workers_inherit_that_ctrl_c_is_ignored(monkeypatch):
    calls = []
    kernel = SimpleNamespace(SetConsoleCtrlHandler=lambda _, ignore: calls.append(ignore))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    with starting_processes():
        calls.append("start")
    assert calls == [True, "start", False]


def test_a_console_that_cannot_show_the_treasure():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = command("solve", "--explain", write("探.json", TAKARA), env=environment)
    assert done.returncode == 0
    assert all(text in done.stdout for text in (b">=2", b"S---+", b"\\u63a2.json: ok"))


def test_output_piped_to_a_reader_that_leaves():
    process = subprocess.Popen(
        [*COMMAND, "verify", GENTLE], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.close()
    assert process.stderr.read() == b""
    process.wait()


def test_help_loads_nothing_heavy():
    done = command("--help", program=[sys.executable, "-X", "importtime", "-m", "pipeline"])
    assert b"Commands:" in done.stdout
    assert not any(name in done.stderr for name in (b"reportlab", b"jsonschema", b"pysat", b"PIL"))


def test_the_work_is_done_although_nobody_reads_the_output():
    for name in "abc":
        write(f"in/{name}.txt", "##\n#.")
    process = subprocess.Popen([*COMMAND, "import", "in", "--out", "out"], stdout=subprocess.PIPE)
    process.stdout.close()
    assert (process.wait(), len(list(Path("out").iterdir()))) == (0, 3)


@on_linux
def test_standard_error_may_be_closed():
    done = command("verify", "--json", GENTLE, preexec_fn=lambda: os.close(2))
    assert (done.returncode, len(json.loads(done.stdout))) == (0, len(list(GENTLE.iterdir())))


@on_linux
def test_a_pipe_is_read_if_something_writes_to_it_and_refused_if_not():
    os.mkfifo("pipe.json")
    assert "a pipe" in run("verify pipe.json", code=1).stdout
    assert command("verify", "/dev/stdin", input=json.dumps(TAKARA).encode()).returncode == 0


@on_linux
def test_an_output_that_is_a_link_is_written_through_unless_it_leads_to_no_plain_file():
    Path("link.pdf").symlink_to(write("elsewhere/sheet.pdf", "earlier"))
    run("worksheet -o link.pdf", GENTLE / "01.json")
    assert Path("link.pdf").is_symlink()
    assert Path("elsewhere/sheet.pdf").read_bytes().startswith(b"%PDF")
    os.mkfifo("pipe.pdf")
    Path("loop.pdf").symlink_to("loop.pdf")
    for name in ("pipe.pdf", "loop.pdf"):
        assert "[bad-output]" in run("worksheet -o", name, GENTLE / "01.json", code=2).stderr


def test_export_never_replaces_a_folder():
    mine = write("out/1-p-puzzle.png/notes.txt", "mine")
    said = run("export --out out --overwrite", write("p.json", TAKARA), code=2).stderr
    assert "a folder" in said
    assert [path for path in Path("out").rglob("*") if path.is_file()] == [mine]


def test_new_works_again_after_it_failed(monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        run("new b --takara 2", code=1)
    run("new b --takara 2")
    assert Path("b/book.toml").exists()


@on_linux
def test_ctrl_c_while_the_program_is_starting():
    start = (
        "import os, signal, sys, pipeline.__main__ as program;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'typer'"
        " and os.kill(os.getpid(), signal.SIGINT)); program.main()"
    )
    assert command("--help", program=[sys.executable, "-c", start]).returncode == 130


@on_linux
def test_ctrl_c_stops_a_search_every_time():
    script = """
import itertools, os, signal, threading
from pipeline.core.deadline import Deadline
from pipeline.core.sat import Minicard, next_model

signal.signal(signal.SIGINT, signal.default_int_handler)
for _ in range(3):
    solver = Minicard()  # 15 pigeons in 14 holes
    for pigeon in range(15):
        solver.add_clause([14 * pigeon + hole for hole in range(1, 15)])
    for hole in range(1, 15):
        solver.add_atmost([14 * pigeon + hole for pigeon in range(15)], 1)
    try:
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        next_model(solver, Deadline(20))
    except KeyboardInterrupt:
        print("stopped")
"""
    assert command(program=[sys.executable, "-c", script]).stdout.split() == [b"stopped"] * 3


def test_time_spent_waiting_for_the_processor_is_not_counted():
    deadline = Deadline(0.05)
    time.sleep(0.1)
    deadline.check()
    with pytest.raises(OutOfTime):
        while True:
            deadline.check()


def test_on_windows_only_paths_are_expanded():
    for name in ("test1", "a.json", "b.json"):
        write(name, "")
    typed = ["worksheet", "--example", "*.json", "--title", "test?", "--words", "test?", "none*"]
    assert list(with_paths_expanded(typed, typer.main.get_command(app))) == [
        *("worksheet", "--example", "a.json", "b.json"),
        *("--title", "test?", "--words", "test1", "none*"),
    ]
