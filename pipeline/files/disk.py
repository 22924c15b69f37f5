"""Read files within limits, and check that outputs would replace nothing that they should not."""

import os
import re
from collections.abc import Iterable
from json import detect_encoding
from pathlib import Path
from typing import BinaryIO

from pipeline.core.problems import Problem, Refusal, misuse, refusal
from pipeline.core.typed import cleaned
from pipeline.files.saving import writing

MEGABYTE = 1024 * 1024
CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # file managers leave these about


def read_bytes(path: Path, megabytes: int = 1) -> bytes:
    try:
        with _opened(path) as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise unreadable(error) from None
    if len(data) > megabytes * MEGABYTE:
        raise refusal("too-large", f"this file is over the limit of {megabytes} MB.")
    if not data and path.is_fifo():
        raise refusal("unreadable", "this is a pipe with nothing in it, and not a file.")
    return data


def _opened(path: Path) -> BinaryIO:
    """Open a file to read. If it is a pipe, do not wait for a program to write to it."""
    if not path.is_fifo():
        return path.open("rb")
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return os.fdopen(descriptor, "rb")


def read_text(path: Path, megabytes: int = 1) -> str:
    try:
        data = read_bytes(path, megabytes)
        return re.sub("\r\n?", "\n", data.decode(detect_encoding(data)))  # UTF-8 or UTF-16
    except UnicodeDecodeError as error:
        raise not_utf8(error) from None


def unreadable(error: OSError) -> Refusal:
    message = f"this cannot be read: {error.strerror}."
    return Refusal(Problem("unreadable", message, file=str(error.filename or "")))


def not_utf8(error: UnicodeDecodeError) -> Refusal:
    line = error.object.count(b"\n", 0, error.start) + 1
    message = 'this is not UTF-8 text. In your editor choose "Save as", with the encoding UTF-8.'
    return refusal("bad-encoding", message, f"line {line}")


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Refuse, before any work is done, an output that would replace something it should not."""
    seen: set[str] = set()
    sources = list(inputs)
    for path in outputs:
        with writing(path):
            name = os.path.realpath(path).casefold()  # as Windows and macOS compare them
            if path.is_dir():
                fault = "this is a folder. Give the name of a PDF file"
            elif path.exists() and any(s.exists() and path.samefile(s) for s in sources):
                fault = "this is one of the inputs. Choose another name for the output"
            elif path.suffix.lower() != ".pdf":
                fault = "the output is a PDF. Give a name that ends in .pdf"
            elif name in seen:
                fault = "two outputs have this one name. Give each its own"
            else:
                seen.add(name)
                continue
        raise misuse("bad-output", f"{fault}.", path)


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise misuse("bad-output", "this is a file. Give the name of a folder.", folder)


def check_empty(folder: Path) -> None:
    """Refuse a folder with files in it. Empty subfolders, which a failed run leaves, are fine."""
    check_folder(folder)
    if any(not path.is_dir() and path.name not in CLUTTER for path in folder.rglob("*")):
        raise misuse("not-empty", "this folder is not empty. Name a new one.", folder)


def file_stem(text: str) -> str:
    """Some text as a file name that every system accepts."""
    stem = re.sub(r"[^\w.]+", "-", cleaned(text))[:60].strip("-.") or "puzzle"
    reserved = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem, re.IGNORECASE)
    return f"puzzle-{stem}" if reserved else stem
