"""Find the puzzle files that a folder or a pattern stands for."""

import glob
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from pipeline.core.book import MOST_PUZZLES
from pipeline.core.problems import Problem, Refusal, refusal
from pipeline.core.typed import cleaned
from pipeline.files.disk import unreadable

MANIFEST = "book.toml"

# Names that were surely meant to be read, and what to do about each. Backups are not among them.
NEAR_MISSES = {
    r"books?(\.toml)*\.(toml|tml|tmol|txt|text|rtf|docx?)": (
        f"this is not read as the manifest. Name it {MANIFEST}, in small letters, as plain text."
    ),
    r".*\.(json\s*\.(txt|text|rtf|docx?)|json\s+|jsn|josn|jason|json5|jsonc)": (
        "this is left out, since its name does not end in .json. Rename it if it is a puzzle."
    ),
    r".*\.(non|nonpack|pbn|xpbn|sdk|sdm|opensudoku)": (
        'this is left out, since it is in another format. Run "puzzlebook import" on it.'
    ),
}


class Found(NamedTuple):
    puzzles: list[Path]
    near_misses: list[Problem]


def under(folder: Path) -> Found:
    return _classified(_files_under(folder))


def matching(pattern: str, base: Path) -> Found:
    """The puzzle files that a pattern matches. A name that exists is not read as a pattern."""
    if named := located(pattern, base):
        return under(named) if named.is_dir() else Found([named], [])
    parts = PurePath(pattern.replace("\\", "/")).parts
    if "\0" in pattern or not parts:
        return Found([], [])

    def files() -> Iterator[Path]:
        for path in _expanded(base, parts):
            yield from _files_under(path) if path.is_dir() else [path]

    found = _classified(files())
    with_another_ending = _expanded(base, [*parts[:-1], f"{parts[-1]}.*"])
    warnings = [*found.near_misses, *_classified(with_another_ending).near_misses]
    return Found(found.puzzles, warnings)


def located(name: str, base: Path) -> Path | None:
    """The file or folder that a manifest names, however the disk spells its accents."""
    path = base
    with suppress(OSError, ValueError):  # no file has an impossible name
        for part in PurePath(name.replace("\\", "/")).parts:
            if (path / part).exists():
                path /= part
            elif alike := [other for other in path.iterdir() if cleaned(other.name) == part]:
                path = min(alike)
            else:
                return None
        return path
    return None


def check_within(path: Path, folder: Path | None) -> None:
    if folder and ("\0" in str(path) or not Path(os.path.realpath(path)).is_relative_to(folder)):
        message = (
            "this leads outside the studio's folder. Copy the file in, or open a folder above."
        )
        raise refusal("outside-folder", message)


def in_natural_order(paths: Iterable[Path]) -> list[Path]:
    """The paths sorted with numbers by value, so that 2.json comes before 10.json."""

    def key(path: Path) -> tuple[list[list[str | int]], Path]:
        names = (*path.parent.parts, path.stem)
        pieces = (re.split(r"(\d+)", cleaned(name).casefold()) for name in names)
        return [[int(p) if i % 2 else p for i, p in enumerate(name)] for name in pieces], path

    return sorted(_within_the_limit(paths), key=key)


def too_many() -> Refusal:
    return refusal("too-large", f"this is over the limit of {MOST_PUZZLES:,} puzzles. Split it.")


def _within_the_limit(paths: Iterable[Path]) -> Iterator[Path]:
    for number, path in enumerate(paths, 1):
        if number > MOST_PUZZLES:
            raise too_many()
        yield path


def _classified(files: Iterable[Path]) -> Found:
    """Split files into puzzles and near misses. A file reached by several links counts once."""
    near_misses: list[Problem] = []

    def puzzles() -> Iterator[Path]:
        seen = set()
        for file in files:
            place = os.path.realpath(file.parent), file.name
            if place in seen or file.name.startswith("."):
                continue
            seen.add(place)
            if file.suffix.lower() == ".json":
                yield file
            elif file.name != MANIFEST:
                near_misses.extend(_near_miss(file))

    return Found(in_natural_order(puzzles()), near_misses)


def _near_miss(file: Path) -> Iterator[Problem]:
    for pattern, message in NEAR_MISSES.items():
        if re.fullmatch(pattern, file.name, re.IGNORECASE):
            yield Problem("near-miss", message, severity="warning", file=str(file))


def _expanded(base: Path, parts: Sequence[str]) -> Iterator[Path]:
    """The paths that match a pattern's parts. Unlike `glob`, `**` stops at a link that loops."""
    if not parts:
        yield base
        return
    if parts[0] == "**":
        places = [folder for folder, _ in _walk(base)] if base.is_dir() else []
    else:
        places = [base / name for name in _names_matching(parts[0], base)]
    for place in places:
        yield from _expanded(place, parts[1:])


def _names_matching(pattern: str, folder: Path) -> list[str]:
    """The names that match a pattern, with accents composed or, as on a Mac, decomposed."""
    spellings = {pattern, unicodedata.normalize("NFD", pattern)}
    return sorted({name for one in spellings for name in glob.iglob(one, root_dir=folder)})  # noqa: PTH207


def _files_under(folder: Path) -> Iterator[Path]:
    return (parent / name for parent, names in _walk(folder) for name in sorted(names))


def _walk(folder: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder that is not hidden, with the names of its files."""

    def refuse(error: OSError) -> None:
        raise unreadable(error)

    seen = set()  # a link may lead back to a folder above it
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        seen.add(Path(parent).resolve())
        folders[:] = [
            f for f in sorted(folders) if f[0] != "." and Path(parent, f).resolve() not in seen
        ]
        yield Path(parent), names
