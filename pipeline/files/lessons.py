"""A lesson's own file: its settings, its class, and which puzzles each pupil had."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from pipeline.core.generator import WordList
from pipeline.core.problems import reading
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import GRADES
from pipeline.core.words import english
from pipeline.files import schema
from pipeline.files.class_list import Pupil
from pipeline.files.toml import read_toml

LESSON = "lesson.toml"


class Handed(NamedTuple):
    pupil: Pupil
    files: Sequence[str]  # the names of their puzzles' files


class SavedLesson(NamedTuple):
    settings: Mapping[str, Any]  # by the names of `lesson`'s options
    handed: Sequence[Handed]
    earlier: Sequence[Path] = ()  # the class's lessons before it


def read_lesson(folder: Path) -> SavedLesson | None:
    if not (path := folder / LESSON).is_file():
        return None
    with reading(path):
        schema.check_settings(data := read_toml(path), "lesson")
        if "words" in data:
            data["words"] = english().overridden(data["words"], file=str(path))
    if "size" in data:
        data["size"] = Size(*data["size"])
    if Path(data.get("shape", "")).suffix:
        data["shape"] = folder / data["shape"]
    data["list_"] = tuple(
        WordList(own.get("title", ""), tuple(own["words"])) for own in data.pop("list", ())
    )
    handed = [
        Handed(Pupil(own.get("name", ""), GRADES[own["group"]]), own["puzzles"])
        for own in data.pop("pupil")
    ]
    earlier = [Path(os.path.normpath(folder / own)) for own in data.pop("earlier", ())]
    return SavedLesson(data, handed, earlier)


def lesson_bytes(lesson: SavedLesson, folder: Path) -> bytes:
    """Paths are written from `folder`, so that they can be moved together."""

    def relative(path: Path) -> str:
        return Path(os.path.relpath(path, folder)).as_posix()

    data: dict[str, Any] = {
        key: str(own) if isinstance(own, str) else own for key, own in lesson.settings.items()
    }
    data["size"] = data["size"] and list(data["size"])
    data["words"] = data["words"] and dict(data["words"].own)
    if isinstance(data["shape"], Path):
        data["shape"] = relative(data["shape"])
    data["earlier"] = list(map(relative, lesson.earlier))
    data["list"] = [{"title": own.title, "words": list(own.words)} for own in data.pop("list_")]
    data["pupil"] = [
        {"name": pupil.name, "group": str(pupil.group), "puzzles": list(files)}
        for pupil, files in lesson.handed
    ]
    given = {key: own for key, own in data.items() if own or own is False}
    return tomlkit.dumps(given).encode()
