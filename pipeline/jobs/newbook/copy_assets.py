"""Copy the files that a manifest names into another book's folder, which then stands alone."""

import os
from collections.abc import MutableMapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from pipeline.core.problems import reading
from pipeline.core.typed import cleaned
from pipeline.files.disk import read_bytes, read_text
from pipeline.files.folders import MANIFEST, located
from pipeline.files.markdown_pictures import with_pictures_moved
from pipeline.jobs.artwork.read_assets import TEXT_ENDINGS

Table = MutableMapping[str, Any]

FROM_ELSEWHERE = "files"  # the folder for files from outside the old book's folder
MOST_MEGABYTES = 500


@dataclass
class Assets:
    home: Path  # the old manifest's folder
    contents: dict[Path, bytes] = field(default_factory=dict)  # by place in the new folder
    places: dict[Path, Path] = field(default_factory=dict)  # by old file

    def pack(self, manifest: Table) -> None:
        """Read the files that the manifest names, and change its paths to those of the copies."""
        fonts, pages = manifest.get("fonts", {}), _own_pages(manifest)
        named = [(manifest, key) for key in ("font", "words", "logo")]
        named += [(fonts, key) for key in fonts]
        named += [(table, "image") for table in (manifest.get("cover", {}), *manifest["section"])]
        named.append((manifest.get("cover", {}), "art"))
        named += [(page, "file") for page in pages]
        for table, key in named:
            if key in table:
                _set(table, key, self._moved(cleaned(table[key]), self.home, Path()))
        for page in pages:
            if "text" in page:
                _set(page, "text", self._relinked(page["text"], self.home, Path()))

    def _relinked(self, markdown: str, old_folder: Path, new_folder: Path) -> str:
        return with_pictures_moved(markdown, lambda name: self._moved(name, old_folder, new_folder))

    def _moved(self, name: str, old_folder: Path, new_folder: Path) -> str:
        """Copy the file `name` of the old folder, and return the copy's path from the new one."""
        if not (file := located(name, old_folder)) or not file.is_file():
            return name
        if file.resolve() not in self.places:
            self._copy(file)
        return Path(os.path.relpath(self.places[file.resolve()], new_folder)).as_posix()

    def _copy(self, file: Path) -> None:
        place = self.places[file.resolve()] = self._free_place(file)
        with reading(file):
            self.contents[place] = read_bytes(file, MOST_MEGABYTES)
            if file.suffix.lower() in TEXT_ENDINGS:
                text = read_text(file)
                if (relinked := self._relinked(text, file.parent, place.parent)) != text:
                    self.contents[place] = relinked.encode()

    def _free_place(self, file: Path) -> Path:
        path, home = (Path(os.path.normpath(own.absolute())) for own in (file, self.home))
        is_inside = path.is_relative_to(home)
        place = path.relative_to(home) if is_inside else Path(FROM_ELSEWHERE, file.name)
        taken = {MANIFEST, *(str(other).casefold() for other in self.places.values())}
        others = (place.with_stem(f"{file.stem}-{number}") for number in count(2))
        free = place
        while str(free).casefold() in taken:
            free = next(others)
        return free


def _own_pages(manifest: Table) -> list[Table]:
    return [*manifest.get("front", ()), *manifest.get("back", ())]


def _set(table: Table, key: str, value: str) -> None:
    """Set a key only if its value differs, so that an unchanged one keeps its formatting."""
    if table[key] != value:
        table[key] = value
