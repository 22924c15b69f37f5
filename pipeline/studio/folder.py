"""The folder that the studio works in. No path leads out of it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain, count, islice
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.problems import Problem, Refusal, quoted, reading, refusal
from pipeline.files.disk import file_stem, read_bytes, read_text
from pipeline.files.folders import check_within, in_natural_order
from pipeline.files.manifest import open_book
from pipeline.files.saving import add_file, replace_files

DEEPEST = 4  # folders below it that are looked into
MOST_FILES = 20_000


class Conflict(Refusal):
    """A file is no longer as the page last saw it."""


@dataclass(frozen=True)
class Folder:
    root: Path

    def path(self, name: str) -> Path:
        path = Path(os.path.normpath(self.root / name))
        check_within(path, self.root)
        return path

    def file(self, name: str, ending: str) -> Path:
        path = self.path(name)
        if path.suffix.lower() != ending or not os.path.isfile(path):  # noqa: PTH113 (never raises)
            raise refusal("not-found", f"there is no {ending} file {quoted(name)} in this folder.")
        return path

    def name(self, path: Path | str) -> str:
        """The path relative to the studio's folder, which is how the page names files."""
        return Path(os.path.relpath(path, self.root)).as_posix()

    def book(self, name: str) -> Book:
        return open_book(self.file(name, ".toml"), within=self.root)

    def manifests(self) -> list[Path]:
        return list(filter(self.is_manifest, self.files(".toml")))

    def is_manifest(self, path: Path) -> bool:
        if path.suffix.lower() == ".toml":
            with suppress(Refusal):
                return bool(re.search(r"(?m)^\s*(\[\[\s*section|section\s*=)", read_text(path)))
        return False

    def files(self, ending: str) -> list[Path]:
        found = (path for path in islice(self._walk(), MOST_FILES) if path.suffix.lower() == ending)
        return in_natural_order(path for path in found if path.is_file() and not path.is_symlink())

    def new_folder(self, title: str, parent: Path | None = None) -> Path:
        """An unused path for a new folder, named after `title`."""
        paths = ((parent or self.root) / name for name in free_names(title.lower(), ""))
        return next(path for path in paths if not os.path.lexists(path))

    def add(self, folder: Path, title: str, ending: str, data: bytes) -> Path:
        check_within(folder, self.root)
        return add_file(folder, free_names(title, ending), data)

    def save(self, path: Path, seen: str, data: bytes) -> None:
        """Replace a file, or raise `Conflict` if its version is no longer `seen`."""
        check_unchanged(path, seen)
        replace_files({path: data})

    def _walk(self) -> Iterator[Path]:
        for parent, folders, names in os.walk(self.root):
            is_deepest = len(Path(parent).relative_to(self.root).parts) >= DEEPEST
            folders[:] = [] if is_deepest else [own for own in folders if not own.startswith(".")]
            yield from (Path(parent, name) for name in names if not name.startswith("."))


def version_of(path: Path) -> str:
    with reading(path):
        return sha256(read_bytes(path)).hexdigest()[:24]


def check_unchanged(path: Path, seen: str) -> None:
    if version_of(path) != seen:
        message = "this file was changed by another program or tab, so nothing was written over it."
        raise Conflict(Problem("changed-elsewhere", message, file=str(path)))


def free_names(title: str, ending: str) -> Iterator[str]:
    stem = file_stem(title)
    return chain([stem + ending], (f"{stem}-{copy}{ending}" for copy in count(2)))
