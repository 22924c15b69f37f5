"""Write a job's outputs without losing a file that holds other work, or the job's own work.

Each PDF carries a checksum of itself, in a comment. A file whose checksum is missing or wrong
is not as we left it. The usual folder also has a record of what each PDF in it was made from,
since two books or lessons in different folders can have one name.
"""

import json
import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from pipeline.core.problems import Problem, Refusal, listed
from pipeline.files.folders import MANIFEST
from pipeline.files.saving import InUse, replace_files, retried

USUAL_FOLDER = Path("build")
SOURCES = USUAL_FOLDER / ".sources.json"
CHECKSUM = re.compile(rb"%puzzlebook [0-9a-f]{64}\n")


def write_pdfs(
    contents: Mapping[Path, bytes],
    *,
    named: Collection[Path | None],
    source: Path | None = None,
    puzzles: Mapping[Path, bytes] | None = None,
) -> list[Problem]:
    """Write PDFs, and return a warning for each earlier file that was kept under another name.

    `named` are the paths that the user gave, which are simply replaced. `source` is the book or
    folder that the PDFs are made from. `puzzles` are new puzzle files that are saved with them;
    then no earlier PDF can have been of the same puzzles, and each is kept.
    """
    pdfs = {path: _with_checksum(pdf) for path, pdf in contents.items()}
    sources, own = _recorded_sources(), _as_recorded(source) if source else ""
    try:
        earlier = {
            path: retried(path.read_bytes, path)
            for path in pdfs
            if path not in named and os.path.isfile(path)  # noqa: PTH113 (never raises)
        }
    except InUse as error:
        raise _saved_elsewhere(pdfs, puzzles or {}, error) from None
    others = {
        path: data
        for path, data in earlier.items()
        if data != pdfs[path] and (puzzles or sources.get(path, own) != own or not _is_ours(data))
    }
    kept, warnings = _kept_aside(others, sources, taken=pdfs)
    sources |= {path: own for path in pdfs if path.parent == USUAL_FOLDER}
    record = {SOURCES: _record_of(sources)} if sources.keys() & pdfs.keys() else {}
    try:
        replace_files({**kept, **(puzzles or {}), **record, **pdfs})
    except InUse as error:
        raise _saved_elsewhere(pdfs, puzzles or {}, error) from None
    return warnings


def write_pictures(contents: Mapping[Path, bytes]) -> None:
    try:
        replace_files(contents)
    except InUse as error:
        raise _saved_elsewhere(contents, {}, error) from None


def _saved_elsewhere(
    outputs: Mapping[Path, bytes], puzzles: Mapping[Path, bytes], error: InUse
) -> Refusal:
    """Save the outputs under other names, all of them so that they stay a set, and say so."""
    names = _free_names(outputs, "new", taken=outputs)
    replace_files({**puzzles, **{names[path]: data for path, data in outputs.items()}})
    message = (
        "this cannot be replaced, as another program has it open. The earlier files are as they "
        f"were, and the new work is saved as {listed(names.values(), most=4)}."
    )
    return Refusal(Problem("unwritable", message, file=error.problems[0].file))


def _kept_aside(
    earlier: Mapping[Path, bytes], sources: Mapping[Path, str], taken: Collection[Path]
) -> tuple[dict[Path, bytes], list[Problem]]:
    """The earlier files under their new names, and a warning for each."""
    names, warnings = _free_names(earlier, "kept", taken), []
    for path, aside in names.items():
        reason = "may hold somebody's own work"
        if _is_ours(earlier[path]):
            reason = f"was made from {sources.get(path) or 'other puzzles'}"
        message = (
            f"the file that was here {reason}, so it is kept as {aside.name}. "
            "Delete that if you do not need it."
        )
        warnings.append(Problem("kept-aside", message, severity="warning", file=str(path)))
    return {names[path]: data for path, data in earlier.items()}, warnings


def _free_names(paths: Collection[Path], label: str, taken: Collection[Path]) -> dict[Path, Path]:
    """Another name for each path. All get one number, so that sheets still match their key."""
    sets = ({path: path.with_stem(f"{path.stem}-{label}-{n}") for path in paths} for n in count(1))
    return next(
        names
        for names in sets
        if not any(name in taken or os.path.lexists(name) for name in names.values())
    )


def _as_recorded(source: Path) -> str:
    """The source's path, relative to the current folder if inside it, so that it can be moved."""
    path, here = source.resolve(), Path.cwd().resolve()
    path = path.parent if path.name == MANIFEST else path
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def _recorded_sources() -> dict[Path, str]:
    with suppress(OSError, ValueError, AttributeError):  # a record that is lost is begun again
        return {USUAL_FOLDER / name: own for name, own in json.loads(SOURCES.read_bytes()).items()}
    return {}


def _record_of(sources: Mapping[Path, str]) -> bytes:
    return json.dumps({path.name: own for path, own in sources.items()}, indent=2).encode()


def _with_checksum(pdf: bytes) -> bytes:
    """The PDF with its checksum in a comment after the trailer, where it moves no object."""
    place, whole = max(0, pdf.rfind(b"startxref")), memoryview(pdf)
    comment = f"%puzzlebook {sha256(pdf).hexdigest()}\n".encode()
    return b"".join((whole[:place], comment, whole[place:]))


def _is_ours(data: bytes) -> bool:
    return _with_checksum(CHECKSUM.sub(b"", data)) == data
